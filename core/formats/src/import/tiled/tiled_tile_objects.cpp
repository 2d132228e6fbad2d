#include "import/common/shapes.h"
#include "import/tiled/tiled_map.h"

#include <kerf/geometry/measure.h>
#include <kerf/level/body_geometry.h>

#include <QPainter>

#include <numbers>

// The art and the bodies of tile objects. Their markers are made with the other objects.

namespace kerf {
namespace {

// Which point of its box an object's position is, as shares of the box's size.
Vec2 anchorOf(const std::string& alignment, bool isIsometric)
{
    if (alignment.empty() || alignment == "unspecified")
        return {isIsometric ? 0.5 : 0, 1};
    const auto share = [](bool isFirst, bool isLast) { return 0.5 + (isLast ? 0.5 : 0) - (isFirst ? 0.5 : 0); };
    return {share(alignment.ends_with("left"), alignment.ends_with("right")),
            share(alignment.starts_with("top"), alignment.starts_with("bottom"))};
}

} // namespace

const TiledMap::Pictures& TiledMap::picturesOf(const CellLook& look, const std::string& name)
{
    // In pixels. A shape that reaches further out of its tile shows its plain color there.
    constexpr int widestRim = 512;
    const TileArt& art = look.art;
    const auto [entry, isNew] = m_pictures.try_emplace(
        {art.sheet.cacheKey(), art.source.x(), art.source.y(), look.size, look.collision, art.opacity});
    Pictures& pictures = entry->second;
    if (!isNew)
        return pictures;
    const QRect own({}, art.source.size());
    std::vector<const Polygon*> solids;
    pictures.covered = own;
    for (size_t i = 0; look.collision && i < look.collision->solids.size(); ++i) {
        solids.push_back(&look.collision->solids[i]);
        pictures.covered |= pixelsAround(bounds(solids.back()->outline));
    }
    pictures.covered &= own.adjusted(-widestRim, -widestRim, widestRim, widestRim);
    spendOnPicture(pictures.covered.size(), m_builder.budget());
    QImage picture = clearPicture(pictures.covered.size());
    {
        QPainter painter(&picture);
        art.paint(painter, -pictures.covered.topLeft());
    }
    if (!solids.empty())
        pictures.texture = m_builder.addPicture(name, picture);
    eraseCovered(picture, pictures.covered.topLeft(), solids);
    if (const QRect part = paintedPartOf(picture); !part.isEmpty()) {
        pictures.rest = m_builder.addPicture(name, picture.copy(part));
        pictures.restPart = part.translated(pictures.covered.topLeft());
    }
    return pictures;
}

bool TiledMap::addTileObject(const TileObject& object, const TiledLayer& layer, int drawOrder)
{
    const CellLook look = lookOf(object.cell, layer);
    if (!object.cell.tileset)
        return false;
    const TiledTileset& set = *object.cell.tileset;
    const Vec2 box = object.size.x != 0 && object.size.y != 0 ? object.size : look.size;
    const Vec2 anchor = anchorOf(set.objectAlignment, m_grid.isIsometric());
    TilePose pose = poseOf(object.cell, look.size, box);
    pose.center -= {anchor.x * box.x, anchor.y * box.y};
    const double meters = m_builder.pixelSize();
    const QTransform toBody = pose.transform(look.size) * QTransform::fromScale(meters, -meters);
    // Where a part of the tile's pixels lies in the object's frame.
    const auto placed = [&](const std::string& file, const QRect& part) {
        return Texture{file,
                       {mapped(toBody, centerOf(part)), -pose.rotation * std::numbers::pi / 180 + 0.0},
                       Vec2{part.width() * pose.scale.x, part.height() * pose.scale.y} * meters};
    };

    // The image names its body, so that needs an id also in a map too old to have any.
    const auto idOf = [&](const std::string& part) {
        if (object.id == 0)
            return m_builder.idFor("~tile object " + std::to_string(m_tileObjectsWithoutId++));
        return m_builder.idFor(part + " of object " + std::to_string(object.id));
    };

    const Collision none;
    const Collision& collision = look.collision ? *look.collision : none;
    Body body{object.common, {BodyType::Static, object.pose}};
    if (collision.circle && std::abs(std::abs(pose.scale.x / pose.scale.y) - 1) < 1e-6) {
        const double radius = collision.circle->radius * std::abs(pose.scale.x) * meters;
        body.shapes.push_back(shapeOf(Circle{mapped(toBody, collision.circle->center), radius}));
    } else {
        for (const Polygon& solid : collision.solids)
            body.shapes.push_back(shapeOf(mapped(toBody, solid)));
    }
    for (std::vector<Vec2> line : collision.lines) {
        for (Vec2& point : line)
            point = mapped(toBody, point);
        body.shapes.push_back(shapeOf(chainThrough(std::move(line))));
    }

    Image image{object.common};
    Texture art;
    if (look.art.sheet.isNull()) {
        // It has only its shapes.
    } else if (collision.solids.empty() && layer.tint == noTint && !look.image->needsPicture()) {
        art = placed(look.image->file, {{}, look.art.source.size()});
        image.opacity = look.art.opacity;
        if (look.art.source != look.art.sheet.rect()) {
            image.sourceSize = extentOf(look.art.source);
            image.sourceOrigin = centerOf(look.art.source) - image.sourceSize / 2;
        }
    } else {
        const Pictures& pictures = picturesOf(look, set.name);
        art = placed(pictures.rest, pictures.restPart);
        if (!pictures.texture.empty())
            body.texture = placed(pictures.texture, pictures.covered);
    }
    m_builder.settings().pixelArt = m_builder.settings().pixelArt || !look.art.sheet.isNull();

    const bool isTextured = body.texture.has_value();
    image.pose = {object.pose.toWorld(art.pose.position), object.pose.angle + art.pose.angle};
    if (!body.shapes.empty()) {
        forEachLocalPoint(body, [](Vec2& point) { requireWithinReach({point}); });
        const Vec2 center = area(body) > 0 ? massOf({}, body).center : localBounds(body).center();
        moveOrigin(body, center);
        body.id = idOf("body");
        body.className = body.className.empty() ? collision.kind.className : body.className;
        body.properties.insert(collision.kind.properties.begin(), collision.kind.properties.end());
        image.body = body.id;
        image.pose = {art.pose.position - center, art.pose.angle};
        m_builder.addBody(std::move(body), BodyPlacement::AsIs, object.place);
    }
    if (!art.file.empty()) {
        image.id = idOf("art");
        image.properties.clear();
        image.file = art.file;
        image.size = art.size;
        image.drawOrder = drawOrder;
        m_builder.addImage(std::move(image), object.place);
    }
    return isTextured;
}

void TiledMap::addTileObjects(std::vector<TileObject> objects, const TiledLayer& layer, const Progress& progress)
{
    if (objects.empty())
        return;
    if (layer.sortsByY)
        std::ranges::stable_sort(objects, {}, [](const TileObject& object) { return -object.pose.position.y; });
    int drawOrder = m_artOrder.next();
    size_t done = 0;
    for (const TileObject& object : objects) {
        progress.report(done++, objects.size());
        const bool isTextured = atPlace(object.place, [&] { return addTileObject(object, layer, drawOrder); });
        if (isTextured && !layer.hidden && drawOrder < 0) {
            m_artOrder.passTexturedBodies();
            drawOrder = m_artOrder.next();
        }
    }
}

} // namespace kerf
