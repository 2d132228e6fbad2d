#include "export/godot/godot_scene.h"

#include <kerf/formats/files.h>
#include <kerf/formats/images.h>
#include <kerf/geometry/circle.h>
#include <kerf/geometry/measure.h>
#include <kerf/geometry/triangulation.h>
#include <kerf/json/writer.h>
#include <kerf/layout/strips.h>

#include <utility>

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

// Godot 3 has no such setting on a node, so the add-on sets it on the texture.
void makeRepeat(const Tscn& tscn, Tscn::Values& values, Tscn::Values& meta)
{
    if (tscn.isFour())
        values.emplace_back("texture_repeat", "2");
    else
        meta.emplace_back("kerf_repeats", "true");
}

void addTriangles(const Tscn& tscn, const std::vector<int>& corners, Tscn::Values& values)
{
    std::string triangles;
    for (size_t i = 0; i < corners.size(); i += 3) {
        triangles.append(triangles.empty() ? "" : ", ").append(tscn.pick("PoolIntArray(", "PackedInt32Array("));
        triangles += std::to_string(corners[i]) + ", " + std::to_string(corners[i + 1]) + ", " +
                     std::to_string(corners[i + 2]) + ')';
    }
    if (!triangles.empty())
        values.emplace_back("polygons", '[' + triangles + ']');
}

Tscn::Values textureValues(GodotScene& scene, const Texture& texture, Vec2 imageSize, const Ring& vertices)
{
    std::vector<Vec2> uvs;
    for (const Vec2 local : toLocal(vertices, texture.pose))
        uvs.push_back({(0.5 + local.x / texture.size.x) * imageSize.x, (0.5 + local.y / texture.size.y) * imageSize.y});
    return {{"texture", scene.tscn.texture(texture.file)}, {"uv", scene.tscn.vectors(uvs)}};
}

template <class Shape>
void addPolygonLook(GodotScene& scene, const std::string& parent, const LayoutBody& body, const Polygon& polygon,
                    const Shape& shape, Vec2 origin)
{
    const Texture* texture = textureOf(body, shape);
    const std::optional<Vec2> imageSize = texture ? imageSizeOf(scene, texture->file) : std::nullopt;
    if (shape.sensor && !imageSize)
        return;
    const Triangulation mesh = polygon.holes.empty() ? Triangulation{polygon.outline} : triangulate(polygon);
    Tscn::Values values = imageSize ? textureValues(scene, *texture, *imageSize, mesh.vertices)
                                    : Tscn::Values{{"color", Tscn::color(shape.material.color)}};
    Tscn::Values meta{godotPartMark};
    if (imageSize && !body.texture) {
        meta.emplace_back("kerf_texture", quotedJson(texture->file));
        makeRepeat(scene.tscn, values, meta);
    } else if (imageSize && texture->tiled && scene.tscn.isFour()) {
        makeRepeat(scene.tscn, values, meta);
    } else if (imageSize && texture->tiled) {
        scene.notes.add(Message::tr("for Godot 3 to tile the image, turn on Repeat in its import settings"),
                        texture->file);
    }
    values.emplace_back("polygon", scene.tscn.vectors(translated(mesh.vertices, -origin)));
    std::vector<int> corners;
    for (const auto& triangle : mesh.triangles)
        corners.insert(corners.end(), triangle.begin(), triangle.end());
    addTriangles(scene.tscn, corners, values);
    scene.tscn.addNode(parent, "Look", "Polygon2D", values, {}, meta);
}

// What lies on each piece, art by art, so that the add-on can hand it to the body that gets the piece.
std::vector<Strip> stripsByPiece(const LayoutBody& body)
{
    std::vector<std::vector<Strip>> ofArt(body.edging.arts.size());
    const auto add = [&](LayoutBody part, const auto& isNear) {
        part.edging.arts = body.edging.arts;
        for (size_t art = 0; art < ofArt.size(); ++art) {
            part.edging.edges.clear();
            std::ranges::copy_if(
                body.edging.edges, std::back_inserter(part.edging.edges),
                [&](const Edging::Edge& edge) { return std::cmp_equal(edge.art, art) && isNear(edge); });
            for (Strip& strip : stripsOf(part).value_or(std::vector<Strip>()))
                ofArt[art].push_back(std::move(strip));
        }
    };
    for (const LayoutPiece& piece : body.pieces) {
        LayoutBody part;
        part.pieces = {piece};
        add(std::move(part), [&, box = bounds(piece.polygon.outline)](const Edging::Edge& edge) {
            return edge.chain < 0 && meets(edge.line, box, 2 * body.edging.arts[edge.art].size.y);
        });
    }
    LayoutBody rest;
    rest.circles = body.circles;
    add(std::move(rest), [](const Edging::Edge& /*edge*/) { return true; });
    std::vector<Strip> strips;
    for (std::vector<Strip>& own : ofArt)
        std::ranges::move(own, std::back_inserter(strips));
    return strips;
}

} // namespace

void addGodotStrips(GodotScene& scene, const GodotBody& source, Vec2 origin)
{
    const LayoutBody& body = *source.inMeters;
    const bool isByPiece = body.toughness && !body.strips.empty();
    const double scale = scene.layout.pixelsPerMeter;
    for (Strip& strip : isByPiece ? stripsByPiece(body) : std::vector(body.strips)) {
        const std::optional<Vec2> size = imageSizeOf(scene, strip.file);
        if (!size)
            continue;
        for (Vec2& vertex : strip.mesh.vertices)
            vertex = Vec2{vertex.x * scale, -vertex.y * scale} - origin;
        // Godot repeats an image both ways, so without half a pixel's margin its top would show at its bottom.
        for (Vec2& uv : strip.mesh.uvs)
            uv = {uv.x * size->x, 0.5 + uv.y * (size->y - 1)};
        Tscn::Values values{{"texture", scene.tscn.texture(strip.file)},
                            {"uv", scene.tscn.vectors(strip.mesh.uvs)},
                            {"polygon", scene.tscn.vectors(strip.mesh.vertices)}};
        addTriangles(scene.tscn, strip.mesh.triangles, values);
        Tscn::Values meta{{"kerf_strip", "true"}};
        // A slice could divide it only by leaving half of it in the air, so it goes with the body.
        if (!isByPiece)
            meta.push_back(godotPartMark);
        makeRepeat(scene.tscn, values, meta);
        scene.tscn.addNode(source.path, "Strip", "Polygon2D", values, {}, meta);
    }
}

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
