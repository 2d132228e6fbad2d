#include <kerf/runtime/drawing.h>

#include "strips/patch.h"

#include <kerf/layout/strips.h>

namespace kerf {
namespace {

// The patch has the image's coordinates as its points, and the body's in the place of the image's.
void addRepeat(strips::Patch patch, Vec2 corner, bool isMirrored, Mesh& mesh)
{
    for (const Segment& side : edgesOf({translated(Ring{{0, 0}, {1, 0}, {1, 1}, {0, 1}}, corner)}))
        patch = strips::leftOf(patch, side);
    if (isMirrored)
        std::ranges::reverse(patch);
    const auto first = static_cast<int>(mesh.vertices.size());
    for (const auto& [uv, point] : patch) {
        mesh.vertices.push_back(point);
        mesh.uvs.push_back({std::clamp(uv.x - corner.x, 0.0, 1.0), std::clamp(uv.y - corner.y, 0.0, 1.0)});
    }
    for (int i = 2; i < std::ssize(patch); ++i)
        mesh.triangles.insert(mesh.triangles.end(), {first, first + i - 1, first + i});
}

} // namespace

std::set<std::string> drawnImageFiles(const Layout& layout)
{
    std::set<std::string> files;
    for (const LayoutBody& body : layout.bodies) {
        if (body.texture)
            files.insert(body.texture->file);
    }
    for (const auto& [material, look] : layout.looks)
        forEachImageOf(look, [&](const std::string& file) { files.insert(file); });
    for (const LayoutImage& image : layout.images)
        files.insert(image.file);
    return files;
}

Mesh cutAtRepeats(const Mesh& mesh)
{
    double repeatsLeft = 1e6;
    Mesh cut;
    for (size_t first = 0; first + 2 < mesh.triangles.size(); first += 3) {
        strips::Patch patch;
        for (size_t i = first; i < first + 3; ++i)
            patch.push_back({mesh.uvs[mesh.triangles[i]], mesh.vertices[mesh.triangles[i]]});
        const bool isMirrored = det(patch[0].point, patch[1].point, patch[2].point) < 0;
        if (isMirrored)
            std::ranges::reverse(patch);
        const Box box = bounds(strips::cornersOf(patch));
        const Vec2 corner{std::floor(box.min.x), std::floor(box.min.y)};
        const double columns = std::max(1.0, std::ceil(box.max.x - corner.x));
        const double rows = std::max(1.0, std::ceil(box.max.y - corner.y));
        if (std::isnan(columns * rows) || columns * rows > repeatsLeft)
            continue;
        repeatsLeft -= columns * rows;
        for (int row = 0; row < rows; ++row) {
            for (int column = 0; column < columns; ++column)
                addRepeat(patch, corner + Vec2{1.0 * column, 1.0 * row}, isMirrored, cut);
        }
    }
    return cut;
}

} // namespace kerf
