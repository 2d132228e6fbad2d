#include "import/common/shapes.h"
#include "import/tiled/tiled_map.h"

#include <kerf/cutting/booleans.h>
#include <kerf/geometry/measure.h>

#include <numbers>
#include <unordered_map>

// What a tile shows and how it collides, and the layers of them.

namespace kerf {
namespace {

// Shapes that are drawn by hand miss the border of their tile by a hair, and would then not touch their neighbors.
Vec2 drawnToBorder(Vec2 point, Vec2 tileSize)
{
    const auto drawn = [](double value, double side) {
        const double reach = std::min(0.5, side / 64);
        if (std::abs(value) <= reach)
            return 0.0;
        return std::abs(value - side) <= reach ? side : value;
    };
    return {drawn(point.x, tileSize.x), drawn(point.y, tileSize.y)};
}

QRect pixelRectOf(Vec2 origin, Vec2 size)
{
    return pixelsAround({origin, origin + size});
}

// Empty if the image has no such tile.
QRect partOfSheet(const TiledTileset& set, std::uint32_t number, QSize sheet)
{
    const Vec2 step = set.tileSize + Vec2{set.spacing, set.spacing};
    const double columns = std::floor((sheet.width() - set.margin + set.spacing) / step.x);
    if (!(step.x >= 1 && step.y >= 1 && columns >= 1))
        return {};
    const Vec2 origin{set.margin + std::fmod(number, columns) * step.x,
                      set.margin + std::floor(number / columns) * step.y};
    const QRect part = pixelRectOf(origin, set.tileSize);
    return QRect({}, sheet).contains(part) ? part : QRect();
}

bool staysInCell(const TileStamp& stamp, Vec2 cellSize)
{
    const Box cell{{0, -cellSize.y}, {cellSize.x, 0}};
    return std::ranges::all_of(stamp.solids, [&](const Polygon& solid) {
        const Box box = bounds(solid.outline);
        return cell.contains(box.min) && cell.contains(box.max);
    });
}

} // namespace

TiledCell::TiledCell(std::uint32_t gid, const TiledTilesets& tilesets)
    : number(gid & ~tiledFlip::all), flips(gid & tiledFlip::all)
{
    if (auto set = tilesets.upper_bound(number); set != tilesets.begin()) {
        --set;
        tileset = set->second;
        number -= set->first;
    }
}

const TiledTile* TiledTileset::find(std::uint32_t number) const
{
    const auto found = tiles.find(number);
    return found == tiles.end() ? nullptr : &found->second;
}

const TiledMap::Collision& TiledMap::collisionOf(const TiledTileset& set, const TiledTile& tile, Vec2 size)
{
    // In pixels.
    constexpr double weldDistance = 0.01;
    const auto [entry, isNew] = m_collisions.try_emplace(&tile);
    Collision& collision = entry->second;
    if (!isNew)
        return collision;
    collision.kind = static_cast<const TileKind&>(tile);
    const TiledGrid grid = set.grid.tileSize.y > 0 ? set.grid : TiledGrid();
    const Vec2 gridOrigin{0, grid.isIsometric() ? size.y - grid.tileSize.y : 0};
    for (const TiledObject& shape : tile.shapes) {
        requireWithinReach({m_builder.fromPixels(shape.size)});
        const Pose pose{gridOrigin + grid.placeOf(shape.position),
                        std::fmod(shape.rotation, 360) * std::numbers::pi / 180};
        std::vector<Vec2> path = toWorld(shape.path(grid, curveTolerance()), pose);
        m_builder.budget().joinedVertices.spend(path.size());
        if (path.size() < 2) {
            m_builder.leftOut(Message::tr("points, text and templates among the collision shapes of tiles"),
                              nameOr(set.name, {}));
            continue;
        }
        const bool isRound = shape.shape == TiledShape::Ellipse || shape.shape == TiledShape::Capsule;
        for (Vec2& point : path) {
            requireWithinReach({m_builder.fromPixels(point)});
            point = isRound ? point : drawnToBorder(point, size);
        }
        if (collision.kind.className.empty())
            collision.kind.className = shape.className;
        collision.kind.properties.insert(shape.properties.begin(), shape.properties.end());
        if (shape.shape == TiledShape::Polyline) {
            collision.lines.push_back(std::move(path));
            continue;
        }
        if (tile.shapes.size() == 1 && shape.isCircle(grid))
            collision.circle = {pose.toWorld(shape.size / 2), std::abs(shape.size.x) / 2};
        for (Polygon& solid : filled({std::move(path)}, FillRule::EvenOdd, m_builder.budget().fill))
            collision.solids.push_back(std::move(solid));
    }
    if (collision.solids.size() > 1) {
        spendOnCrossings(collision.solids, m_builder.budget().overlay);
        collision.solids = united(collision.solids, weldDistance);
    }
    return collision;
}

TiledMap::CellLook TiledMap::lookOf(const TiledCell& cell, const TiledLayer& layer)
{
    const Message place = nameOr(layer.name, {});
    if (!cell.tileset) {
        m_builder.leftOut(Message::tr("tiles that no tileset has"), place);
        return {};
    }
    const TiledTileset& set = *cell.tileset;
    const TiledTile* tile = set.find(cell.number);
    const std::uint32_t shownNumber = tile ? tile->firstFrame.value_or(cell.number) : cell.number;
    const TiledTile* shown = set.find(shownNumber);
    if (tile && tile->firstFrame)
        m_builder.leftOut(Message::tr("the animation of tiles; they show their first frame"), nameOr(set.name, {}));

    CellLook look{.size = set.tileSize, .image = shown && !shown->image.isEmpty() ? &shown->image : &set.image};
    QImage& sheet = look.art.sheet;
    sheet = m_sheets.find(*look.image, layer.tint);
    if (look.image == &set.image) {
        look.art.source = partOfSheet(set, shownNumber, sheet.size());
    } else {
        const Vec2 whole = sheet.isNull() ? shown->statedSize : extentOf(sheet.rect());
        look.size = shown->size.x > 0 && shown->size.y > 0 ? shown->size : whole;
        look.art.source = pixelRectOf(shown->origin, look.size) & sheet.rect();
    }
    if (look.art.source.isEmpty() && (!sheet.isNull() || look.image->isEmpty()))
        m_builder.leftOut(Message::tr("the art of tiles that have no image"), place);
    if (look.art.source.isEmpty())
        sheet = {};
    if (!(look.size.x > 0 && look.size.y > 0))
        look.size = {std::max(m_grid.tileSize.x, 1.0), std::max(m_grid.tileSize.y, 1.0)};
    look.art.opacity = std::clamp(layer.opacity, 0.0, 1.0);
    if (tile && !tile->shapes.empty())
        look.collision = &collisionOf(set, *tile, look.size);
    return look;
}

TilePose TiledMap::poseOf(const TiledCell& cell, Vec2 tileSize, Vec2 box) const
{
    const auto has = [&](std::uint32_t flip) { return (cell.flips & flip) != 0; };
    TilePose pose{box / 2, 0, {box.x / tileSize.x, box.y / tileSize.y}};
    if (cell.tileset->keepsAspect)
        pose.scale = Vec2{1, 1} * std::min(pose.scale.x, pose.scale.y);
    pose.center += {cell.tileset->tileOffset.x * pose.scale.x, cell.tileset->tileOffset.y * pose.scale.y};
    Vec2 mirror{has(tiledFlip::horizontal) ? -1.0 : 1.0, has(tiledFlip::vertical) ? -1.0 : 1.0};
    if (m_grid.orientation == "hexagonal") {
        pose.rotation = (has(tiledFlip::diagonal) ? 60 : 0) + (has(tiledFlip::third) ? 120 : 0);
    } else if (has(tiledFlip::diagonal)) {
        // With its sides swapped, it keeps its bottom left corner.
        pose.rotation = 90;
        mirror = {mirror.y, -mirror.x};
        pose.center += Vec2{1, 1} * (box.y - box.x) / 2;
    }
    pose.scale = {pose.scale.x * mirror.x, pose.scale.y * mirror.y};
    return pose;
}

TileStamp TiledMap::stampOf(const TiledCell& cell, const TiledLayer& layer)
{
    passOn(sizeof(TileStamp));
    const CellLook look = lookOf(cell, layer);
    TileStamp stamp{look.art};
    if (!cell.tileset)
        return stamp;
    const Vec2 box = cell.tileset->fillsCell ? m_grid.tileSize : look.size;
    TilePose pose = poseOf(cell, look.size, box);
    pose.center.y -= box.y;
    stamp.art.placement = pose.transform(look.size);
    if (!look.collision) {
        const TiledTile* tile = cell.tileset->find(cell.number);
        if (tile && (!tile->className.empty() || !tile->properties.empty()))
            m_builder.leftOut(Message::tr("the classes and properties of tiles that are only art"),
                              nameOr(layer.name, {}));
        return stamp;
    }
    stamp.kind = &look.collision->kind;
    for (const Polygon& solid : look.collision->solids) {
        passOn(vertexCount(solid) * sizeof(Vec2));
        stamp.solids.push_back(mapped(stamp.art.placement, solid));
    }
    for (std::vector<Vec2> line : look.collision->lines) {
        passOn(line.size() * sizeof(Vec2));
        for (Vec2& point : line)
            point = mapped(stamp.art.placement, point);
        stamp.lines.push_back(std::move(line));
    }
    return stamp;
}

void TiledMap::addTileLayer(TiledLayer layer, const std::vector<TiledCells>& chunks)
{
    // Layers of one name would become one, and lose their place among the others.
    if (layer.name.empty())
        layer.name = "tiles";
    if (const int uses = ++m_usesOfName[layer.name]; uses > 1)
        layer.name += ' ' + std::to_string(uses);

    TileLayer tiles{layer.name, keyOf(layer), layer.offset};
    std::unordered_map<std::uint32_t, size_t> stampOfGid;
    for (const TiledCells& cells : chunks) {
        cells.forEach([&](std::int64_t column, std::int64_t row, std::uint32_t gid) {
            if ((gid & ~tiledFlip::all) == 0)
                return;
            const auto [entry, isNew] = stampOfGid.try_emplace(gid, tiles.stamps.size());
            if (isNew)
                tiles.stamps.push_back(stampOf({gid, m_mapTilesets}, layer));
            const Vec2 corner = m_grid.cornerOf(column, row);
            tiles.tiles.push_back(placedAt(entry->second, corner));
            m_tileBounds.add(layer.offset + corner);
            m_tileBounds.add(layer.offset + corner + Vec2{m_grid.tileSize.x, -m_grid.tileSize.y});
        });
    }
    if (!tiles.tiles.empty() && !(m_grid.tileSize.x >= 1 && m_grid.tileSize.y >= 1))
        throw Error(Message::tr("a map with tiles needs a tile width and a tile height"));

    const bool isSquare = !m_grid.isIsometric() && !m_grid.isStaggered();
    const float across = isSquare && m_grid.renderOrder.starts_with("left") ? -1 : 1;
    const float down = isSquare && m_grid.renderOrder.ends_with("up") ? -1 : 1;
    const auto turnOf = [&](const PlacedTile& tile) { return std::pair(tile.y * down, tile.x * across); };
    if (!std::ranges::is_sorted(tiles.tiles, {}, turnOf))
        std::ranges::stable_sort(tiles.tiles, {}, turnOf);
    tiles.solidsMayOverlap = !isSquare || !std::ranges::all_of(tiles.stamps, [&](const TileStamp& stamp) {
        return staysInCell(stamp, m_grid.tileSize);
    });

    const auto plan = std::make_shared<const TilePlan>(std::move(tiles), m_builder);
    if (plan->isEmpty())
        return;
    m_layers.emplace_back([this, plan, layer](const Progress& progress) {
        Object common = objectOn(layer);
        common.className = layer.className;
        plan->add(common, m_artOrder.next(), progress);
        if (plan->hasTexturedBodies() && !layer.hidden)
            m_artOrder.passTexturedBodies();
    });
}

} // namespace kerf
