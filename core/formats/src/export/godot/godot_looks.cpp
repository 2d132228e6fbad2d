#include "export/godot/godot_scene.h"

#include <kerf/formats/files.h>
#include <kerf/formats/images.h>
#include <kerf/geometry/circle.h>
#include <kerf/geometry/measure.h>
#include <kerf/geometry/triangulation.h>

namespace kerf {
namespace {

// Godot counts texture coordinates in pixels, and refuses a whole scene for one missing image.
std::optional<Vec2> imageSizeOf(GodotScene& scene, const std::string& file)
{
    const auto [entry, isNew] = scene.imageSizes.try_emplace(file);
    if (isNew) {
        const QSizeF size = imageSizeIfReadable(resolvePath(scene.folder, file));
        entry->second = {size.width(), size.height()};
        if (size.isEmpty())
            scene.notes.add(Message::tr("the image cannot be read, so the scene does not show it"), file);
    }
    return entry->second == Vec2() ? std::nullopt : std::optional(entry->second);
}

Tscn::Values textureValues(GodotScene& scene, const Texture& texture, Vec2 imageSize, const Ring& vertices)
{
    std::vector<Vec2> uvs;
    for (const Vec2 local : toLocal(vertices, texture.pose))
        uvs.push_back({(0.5 + local.x / texture.size.x) * imageSize.x, (0.5 + local.y / texture.size.y) * imageSize.y});
    Tscn::Values values{{"texture", scene.tscn.texture(texture.file)}, {"uv", scene.tscn.vectors(uvs)}};
    if (texture.tiled && scene.tscn.isFour())
        values.emplace_back("texture_repeat", "2");
    else if (texture.tiled)
        scene.notes.add(Message::tr("for Godot 3 to tile the image, turn on Repeat in its import settings"),
                        texture.file);
    return values;
}

void addPolygonLook(GodotScene& scene, const std::string& parent, const LayoutBody& body, const Polygon& polygon,
                    const Surface& surface, Vec2 origin)
{
    const std::optional<Vec2> imageSize = body.texture ? imageSizeOf(scene, body.texture->file) : std::nullopt;
    if (surface.sensor && !imageSize)
        return;
    const Triangulation mesh = polygon.holes.empty() ? Triangulation{polygon.outline} : triangulate(polygon);
    Tscn::Values values = imageSize ? textureValues(scene, *body.texture, *imageSize, mesh.vertices)
                                    : Tscn::Values{{"color", Tscn::color(surface.material.color)}};
    values.emplace_back("polygon", scene.tscn.vectors(translated(mesh.vertices, -origin)));
    std::string triangles;
    for (const auto& [a, b, c] : mesh.triangles) {
        triangles.append(triangles.empty() ? "" : ", ").append(scene.tscn.pick("PoolIntArray(", "PackedInt32Array("));
        triangles += std::to_string(a) + ", " + std::to_string(b) + ", " + std::to_string(c) + ')';
    }
    if (!triangles.empty())
        values.emplace_back("polygons", '[' + triangles + ']');
    scene.tscn.addNode(parent, "Look", "Polygon2D", values, {}, {godotPartMark});
}

} // namespace

void addGodotLooks(GodotScene& scene, const std::string& parent, const LayoutBody& body, Vec2 origin)
{
    for (const LayoutPiece& piece : solidPiecesOf(body))
        addPolygonLook(scene, parent, body, piece.polygon, piece, origin);
    for (const LayoutCircle& circle : body.circles)
        addPolygonLook(scene, parent, body, circleOutline(circle.center, circle.radius), circle, origin);
    for (const LayoutChain& chain : body.chains) {
        Ring points = translated(chain.points, -origin);
        if (chain.loop)
            points.push_back(points.front());
        scene.tscn.addNode(parent, "Look", "Line2D",
                           {{"points", scene.tscn.vectors(points)},
                            {"width", "2"},
                            {"default_color", Tscn::color(chain.material.color)}},
                           {}, {godotPartMark});
    }
}

void addGodotImage(GodotScene& scene, const std::string& parent, const LayoutImage& image, Vec2 origin)
{
    // Godot's own limit.
    constexpr int highestZ = 4096;
    Tscn::Values values = Tscn::placed({image.pose.position - origin, image.pose.angle});
    values.emplace_back("z_index", std::to_string(std::clamp(image.drawOrder, -highestZ, highestZ)));
    values.emplace_back("modulate", "Color(1, 1, 1, " + Tscn::number(image.opacity) + ')');
    if (const std::optional<Vec2> imageSize = imageSizeOf(scene, image.file)) {
        const bool isPart = image.sourceSize.x > 0 && image.sourceSize.y > 0;
        const Vec2 source = isPart ? image.sourceSize : *imageSize;
        values.emplace_back("scale", Tscn::vector({image.size.x / source.x, image.size.y / source.y}));
        values.emplace_back("texture", scene.tscn.texture(image.file));
        if (isPart) {
            values.emplace_back("region_enabled", "true");
            values.emplace_back("region_rect", "Rect2(" + Tscn::number(image.sourceOrigin.x) + ", " +
                                                   Tscn::number(image.sourceOrigin.y) + ", " + Tscn::number(source.x) +
                                                   ", " + Tscn::number(source.y) + ')');
        }
    }
    scene.tscn.addNode(parent, image.name, scene.tscn.pick("Sprite", "Sprite2D"), values, image);
}

} // namespace kerf
