#include "import/common/shapes.h"
#include "import/tiles/tile_layer.h"

#include <kerf/geometry/measure.h>

#include <QPainter>

// The second half of a TilePlan: painting it, and adding its bodies and images.

namespace kerf {

QImage TilePlan::painted(const QRect& area) const
{
    const Page first = pageAt({area.left() + 0.5, area.top() + 0.5});
    const Page last = pageAt({area.right() + 0.5, area.bottom() + 0.5});
    std::vector<QRect> reaches;
    reaches.reserve(m_layer.stamps.size());
    for (const TileStamp& stamp : m_layer.stamps)
        reaches.push_back(stamp.art.reach());
    QImage picture = clearPicture(area.size());
    QPainter painter(&picture);
    // Page by page, each within its own pixels, since a tile on a border is listed in both.
    for (int x = first.first; x <= last.first; ++x) {
        for (int y = first.second; y <= last.second; ++y) {
            const auto page = m_pages.find({x, y});
            if (page == m_pages.end())
                continue;
            const QRect shown = (page->second & area).translated(-area.topLeft());
            painter.resetTransform();
            painter.setClipRect(shown);
            for (const std::uint32_t index : m_tilesOfPage.at({x, y})) {
                const PlacedTile& tile = m_layer.tiles[index];
                const QPoint at = QPoint(qRound(tile.x), qRound(tile.y)) - area.topLeft();
                if (reaches[tile.stamp].translated(at).intersects(shown))
                    m_layer.stamps[tile.stamp].art.paint(painter, at);
            }
        }
    }
    return picture;
}

void TilePlan::addBodies(const Object& common, const std::vector<std::string>& textures) const
{
    const Message place = nameOr(m_layer.name, {});
    const auto inMeters = [&](std::vector<Vec2>& points) {
        for (Vec2& point : points)
            point = m_builder.fromPixels(point);
    };
    size_t number = 0;
    const auto newBody = [&] {
        Body body{common, {BodyType::Static, {m_builder.fromPixels(m_layer.offset)}}};
        body.name = m_layer.name + (m_solids.size() + m_lines.size() > 1 ? '.' + std::to_string(++number) : "");
        return body;
    };
    double wholeArea = 0;
    for (const Solid& solid : m_solids)
        wholeArea += area(solid.outline);
    for (const Solid& solid : m_solids) {
        // The file has no name for an outline. The main one stays the same object, wherever it is edited; a later
        // import knows the others by where they lie.
        Body body = newBody();
        if (area(solid.outline) > wholeArea / 2)
            body.id = m_builder.idFor(m_layer.key + " ground");
        if (!solid.kind.className.empty())
            body.className = solid.kind.className;
        for (const auto& [name, property] : solid.kind.properties)
            body.properties[name] = property;
        Polygon outline = solid.outline;
        forEachRing(outline, inMeters);
        body.shapes.push_back(shapeOf(std::move(outline)));
        body.shapes.back().material.color = solid.kind.color;
        if (!textures.empty()) {
            const QRect& covered = m_textures[solid.texture];
            body.texture = {textures[solid.texture],
                            {m_builder.fromPixels(centerOf(covered))},
                            extentOf(covered) * m_builder.pixelSize()};
        }
        m_builder.addBody(std::move(body), BodyPlacement::Centered, place);
    }
    for (std::vector<Vec2> line : m_lines) {
        Body body = newBody();
        inMeters(line);
        body.shapes.push_back(shapeOf(chainThrough(std::move(line))));
        m_builder.addBody(std::move(body), BodyPlacement::Centered, place);
    }
}

void TilePlan::addArt(const Object& common, int drawOrder, const Page& page, const QRect& area) const
{
    QImage picture = painted(area);
    std::vector<const Polygon*> covering;
    for (const Solid& solid : m_solids) {
        if (solid.reach.intersects(area))
            covering.push_back(&solid.outline);
    }
    eraseCovered(picture, area.topLeft(), covering);
    const QRect part = paintedPartOf(picture);
    if (part.isEmpty())
        return;
    Image image{common};
    image.id = m_builder.idFor(m_layer.key + " art " + std::to_string(page.first) + ',' + std::to_string(page.second));
    image.name = m_layer.name;
    image.file = m_builder.addPicture(m_layer.name, part == picture.rect() ? picture : picture.copy(part));
    image.pose.position = m_builder.fromPixels(m_layer.offset + centerOf(part.translated(area.topLeft())));
    image.size = extentOf(part) * m_builder.pixelSize();
    image.drawOrder = drawOrder;
    m_builder.addImage(std::move(image), nameOr(m_layer.name, {}));
}

void TilePlan::add(const Object& common, int drawOrder, const Progress& progress) const
{
    const size_t pictureCount = m_textures.size() + m_pages.size();
    size_t done = 0;
    std::vector<std::string> textures;
    textures.reserve(m_textures.size());
    for (const QRect& area : m_textures) {
        progress.report(done++, pictureCount);
        textures.push_back(m_builder.addPicture(m_layer.name, painted(area)));
    }
    addBodies(common, textures);
    for (const auto& [page, area] : m_pages) {
        progress.report(done++, pictureCount);
        addArt(common, drawOrder, page, area);
    }
    if (!m_pages.empty())
        m_builder.settings().pixelArt = true;
}

} // namespace kerf
