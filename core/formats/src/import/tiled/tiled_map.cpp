#include "import/tiled/tiled_map.h"

#include "import/common/scanner.h"
#include "import/common/shapes.h"

#include <kerf/base/error.h>

#include <QColor>

#include <numbers>

namespace kerf {
namespace {

using std::numbers::pi;

Ring ellipseIn(Vec2 size, double tolerance)
{
    const int steps = (arcSteps(length(size) / 2, 2 * pi, tolerance) + 3) / 4 * 4;
    // The corners lie a little outside the curve, so that the area is right.
    const double growth = std::sqrt(2 * pi / steps / std::sin(2 * pi / steps));
    Ring ring;
    for (int i = 0; i < steps; ++i) {
        const Vec2 way = rotated({growth, 0}, 2 * pi * i / steps);
        ring.push_back({size.x / 2 * (1 + way.x), size.y / 2 * (1 + way.y)});
    }
    return ring;
}

Ring capsuleIn(Vec2 size, double tolerance)
{
    const double radius = std::min(size.x, size.y) / 2;
    const Vec2 reach = size / 2 - Vec2{radius, radius};
    const Vec2 start = size.x > size.y ? Vec2{0, -radius} : Vec2{radius, 0};
    const int steps = arcSteps(radius, pi, tolerance);
    Ring ring;
    for (const double end : {1.0, -1.0}) {
        for (int i = 0; i <= steps; ++i)
            ring.push_back(size / 2 + (reach + rotated(start, pi * i / steps)) * end);
    }
    return ring;
}

// By how many of its widths and heights each repeat of an image is moved, so that together they span the area.
// Empty if there is no area, or if it takes too many.
std::vector<Vec2> stepsToCover(const Box& area, Vec2 corner, Vec2 size, TiledRepeats repeats)
{
    constexpr double mostRepeats = 1000;
    Vec2 first;
    Vec2 count{1, 1};
    for (const auto& [isRepeated, axis] : {std::pair(repeats.x, &Vec2::x), std::pair(repeats.y, &Vec2::y)}) {
        if (!isRepeated)
            continue;
        if (area.isEmpty())
            return {};
        first.*axis = std::floor((area.min.*axis - corner.*axis) / size.*axis);
        count.*axis = std::ceil((area.max.*axis - corner.*axis) / size.*axis) - first.*axis;
    }
    if (!(count.x >= 1 && count.y >= 1 && count.x * count.y <= mostRepeats))
        return {};
    std::vector<Vec2> steps;
    steps.reserve(static_cast<size_t>(count.x * count.y));
    for (int row = 0; row < count.y; ++row) {
        for (int column = 0; column < count.x; ++column)
            steps.push_back({first.x + column, first.y + row});
    }
    return steps;
}

} // namespace

std::optional<QRgb> tiledColor(const std::string& text)
{
    const QColor color(QString::fromStdString(text.starts_with('#') ? text : '#' + text));
    return color.isValid() ? std::optional(color.rgba()) : std::nullopt;
}

bool TiledObject::isCircle(const TiledGrid& grid) const
{
    const bool isRound = shape == TiledShape::Ellipse || shape == TiledShape::Capsule;
    return isRound && std::abs(size.x - size.y) < 1e-3 && !grid.isIsometric();
}

std::vector<Vec2> TiledObject::path(const TiledGrid& grid, double tolerance) const
{
    Ring result = points;
    if (shape != TiledShape::Polygon && shape != TiledShape::Polyline) {
        if (cell || shape == TiledShape::Point || shape == TiledShape::Text || size == Vec2() || lacksTemplate)
            return {};
        if (shape == TiledShape::Rectangle)
            result = {{0, 0}, {0, size.y}, size, {size.x, 0}};
        else
            result = shape == TiledShape::Ellipse ? ellipseIn(size, tolerance) : capsuleIn(size, tolerance);
    }
    for (Vec2& point : result)
        point = grid.projected(point);
    return result;
}

// Tiled may have saved an exported TMX as JSON, so either form can hold the stand-ins for what XML lacks.
TiledMap::TiledMap(LevelBuilder& builder, const SourceFile& file, TiledGrid grid)
    : m_builder(builder), m_unpacker(builder, file, HostFormat::TiledXml), m_grid(std::move(grid)), m_sheets(builder)
{
    if (m_grid.isIsometric() && m_grid.tileSize.y <= 0)
        throw Error(Message::tr("an isometric map needs a tile height"));
    if (m_grid.orientation == "oblique")
        builder.leftOut(Message::tr("the skew of the oblique map"));
}

Id TiledMap::objectId(long long number) const
{
    return number == 0 ? Id() : m_builder.idFor("object " + std::to_string(number));
}

void TiledMap::start(const TiledTilesets& tilesets, bool hasBackground)
{
    m_mapTilesets = tilesets;
    for (const auto& [firstGid, set] : tilesets)
        m_firstGids.emplace(set, firstGid);
    if (hasBackground)
        m_builder.leftOut(Message::tr("the background color of the map"));
    readLevelMetadata();
}

void TiledMap::finish()
{
    const double share = 1 / static_cast<double>(std::max<size_t>(m_layers.size(), 1));
    double done = 0;
    for (auto& addLayer : m_layers) {
        std::exchange(addLayer, {})(m_builder.progress().part(done, done + share));
        done += share;
    }
    addBodiesWithMetadata();
}

TiledLayer TiledMap::inGroup(TiledLayer layer, const TiledLayer& group)
{
    passOn(group.name.size() + bytesOf(group.properties));
    if (!group.name.empty())
        layer.name = group.name + '/' + layer.name;
    layer.offset += group.offset;
    layer.opacity *= group.opacity;
    layer.tint = tinted(layer.tint, group.tint);
    layer.parallax = {layer.parallax.x * group.parallax.x, layer.parallax.y * group.parallax.y};
    layer.hidden = layer.hidden || group.hidden;
    layer.locked = layer.locked || group.locked;
    layer.properties.insert(group.properties.begin(), group.properties.end());
    if (!group.className.empty())
        m_builder.leftOut(Message::tr("the classes of object layers and groups"), nameOr(group.name, {}));
    if (!layer.blendMode.empty() && layer.blendMode != "normal")
        m_builder.leftOut(Message::tr("the blend modes of layers"), nameOr(layer.name, {}));
    return layer;
}

template <class Read>
void TiledMap::readLinked(const SourceFile& from, const std::string& named, const Message& loss, Read read)
{
    try {
        const SourceFile file = from.linked(named, m_builder.budget());
        atPlace(Message::verbatim(named), [&] { read(file); });
    } catch (const Error& error) {
        if (m_builder.budget().linkedBytes.isUsedUp())
            throw Error(error.message().at(excerpt(named)));
        m_builder.leftOut(loss, error.message());
    }
}

TiledObject TiledMap::fromTemplate(const SourceFile& from, const std::string& named)
{
    const auto [entry, isNew] = m_templates.try_emplace(from.resolve(named), TiledObject{.lacksTemplate = true});
    TiledObject& base = entry->second;
    if (isNew) {
        readLinked(from, named, Message::tr("templates that cannot be read; their objects came in as markers"),
                   [&](const SourceFile& file) {
                       base = file.xml ? readXmlTemplate(file, *this) : readJsonTemplate(file, *this);
                   });
    }
    passOn(sizeof(base) + base.name.size() + base.className.size() + base.points.size() * sizeof(Vec2) +
           bytesOf(base.properties));
    return base;
}

const TiledTileset* TiledMap::tileset(const SourceFile& from, const std::string& named)
{
    const auto [entry, isNew] = m_tilesets.try_emplace(from.resolve(named));
    const TiledTileset*& tiles = entry->second;
    if (isNew) {
        readLinked(from, named, Message::tr("tilesets that cannot be read"), [&](const SourceFile& file) {
            tiles = keep(file.xml ? readXmlTileset(*file.xml, file, *this) : readJsonTileset(*file.json, file, *this));
        });
    }
    if (!tiles)
        tiles = keep({});
    return tiles;
}

// What all the objects of the layer start from.
Object TiledMap::objectOn(const TiledLayer& layer)
{
    passOn(bytesOf(layer.properties));
    const bool isBase = layer.properties.contains(metadataKey::base);
    Object common{.layer = m_builder.layerNamed(isBase ? "" : layer.name, layer.hidden, layer.locked),
                  .properties = layer.properties};
    common.properties.erase(metadataKey::base);
    if (layer.parallax != Vec2{1, 1}) {
        m_builder.leftOut(
            Message::tr("the parallax of layers; the properties parallaxX and parallaxY hold its factors"),
            nameOr(layer.name, {}));
        for (const auto& [name, factor] : {std::pair{"parallaxX", layer.parallax.x}, {"parallaxY", layer.parallax.y}}) {
            const double number = m_builder.within(limits::signedValue, factor, name, nameOr(layer.name, {}));
            common.properties.emplace(name, Property{.type = PropertyType::Number, .number = number});
        }
    }
    return common;
}

// Layers have ids since Tiled 1.2.
std::string TiledMap::keyOf(const TiledLayer& layer)
{
    return layer.id == 0 ? "named layer " + layer.name : "numbered layer " + std::to_string(layer.id);
}

double TiledMap::curveTolerance() const
{
    return m_builder.options().curveTolerance / m_builder.pixelSize();
}

std::optional<Shape> TiledMap::shapeFor(const TiledObject& object) const
{
    const Vec2 size = object.size;
    if (object.isCircle(m_grid) && size != Vec2() && !object.cell && !object.lacksTemplate)
        return shapeOf(Circle{m_builder.fromPixels(size / 2), std::abs(size.x) / 2 * m_builder.pixelSize()});
    requireWithinReach({m_builder.fromPixels(size)});
    Ring points = object.path(m_grid, curveTolerance());
    for (Vec2& point : points)
        point = m_builder.fromPixels(point);
    if (object.shape == TiledShape::Polyline)
        return shapeOf(chainThrough(std::move(points)));
    if (points.empty() && object.shape != TiledShape::Polygon)
        return std::nullopt;
    return shapeOf(Polygon{std::move(points)});
}

void TiledMap::addObject(const TiledObject& object, const TiledLayer& layer, std::vector<TileObject>& tiles)
{
    const Message place = nameOr(object.name, Message::tr("object %1").arg(object.id));
    if (object.shape == TiledShape::Text) {
        m_builder.leftOut(Message::tr("text"), place);
        return;
    }
    Object common = objectOn(layer);
    common.name = object.name;
    common.className = object.className;
    common.hidden = object.hidden;
    Properties properties = object.properties;
    const TiledTileset* set = object.cell ? object.cell->tileset : nullptr;
    if (const TiledTile* tile = set ? set->find(object.cell->number) : nullptr) {
        passOn(tile->className.size() + bytesOf(tile->properties));
        common.className = object.className.empty() ? tile->className : object.className;
        properties.insert(tile->properties.begin(), tile->properties.end());
    }
    properties.merge(common.properties);
    common.properties = std::move(properties);
    const Pose pose{m_builder.fromPixels(m_grid.placeOf(object.position) + layer.offset),
                    -std::fmod(object.rotation, 360) * pi / 180 + 0.0};
    if (object.cell)
        tiles.push_back({common, object.id, pose, *object.cell, object.size, place});

    common.id = objectId(object.id);
    std::optional<Shape> shape = atPlace(place, [&] { return shapeFor(object); });
    if (addWithMetadata(common, pose, shape, place))
        return;
    if (shape) {
        m_builder.addBody({std::move(common), {BodyType::Static, pose}, {std::move(*shape)}}, BodyPlacement::Centered,
                          place);
        return;
    }
    // A template counts from its own tilesets, and a game from those of the map.
    if (const auto first = m_firstGids.find(set); object.cell && (!set || first != m_firstGids.end())) {
        const double gid = static_cast<double>(object.cell->number) + (set ? first->second : 0);
        common.properties.emplace("gid", Property{.type = PropertyType::Number, .number = gid});
    }
    if (!object.cell && object.shape != TiledShape::Point && !object.lacksTemplate)
        m_builder.repaired(Message::tr("shapes without a size became markers"), place);
    m_builder.addMarker({std::move(common), pose}, place);
}

void TiledMap::addObjectLayer(const TiledLayer& layer, size_t count, const std::function<TiledObject(size_t)>& object)
{
    ++m_usesOfName[layer.name];
    if (!layer.className.empty())
        m_builder.leftOut(Message::tr("the classes of object layers and groups"), nameOr(layer.name, {}));
    m_layers.emplace_back([this, layer, count, object](const Progress& progress) {
        std::vector<TileObject> tiles;
        for (size_t i = 0; i < count; ++i) {
            progress.part(0, 0.5).report(i, count);
            addObject(object(i), layer, tiles);
        }
        addTileObjects(std::move(tiles), layer, progress.part(0.5, 1));
    });
}

void TiledMap::addImageLayer(const TiledLayer& layer, const SheetSource& source, Vec2 statedSize, TiledRepeats repeats)
{
    ++m_usesOfName[layer.name];
    m_layers.emplace_back([this, layer, source, statedSize, repeats](const Progress& progress) {
        progress.report(0, 1);
        const Message place = nameOr(layer.name, {});
        std::string file = source.file;
        if (source.needsPicture() || layer.tint != noTint) {
            if (const QImage picture = m_sheets.find(source, layer.tint); !picture.isNull()) {
                spendOnPicture(picture.size(), m_builder.budget());
                file = m_builder.addPicture(layer.name, picture);
            }
        }
        const Vec2 size =
            statedSize.x > 0 && statedSize.y > 0 ? statedSize : m_builder.sizeOfPicture(file).value_or(Vec2());
        if (size == Vec2()) {
            m_builder.leftOut(Message::tr("image layers whose image cannot be read"), place);
            return;
        }
        Image image{objectOn(layer)};
        image.name = layer.name;
        image.className = layer.className;
        image.file = file;
        image.size = size * m_builder.pixelSize();
        image.opacity = m_builder.within(limits::share, layer.opacity, "opacity", place);
        image.drawOrder = m_artOrder.next();
        std::vector<Vec2> steps = stepsToCover(m_tileBounds, layer.offset, size, repeats);
        if (steps.empty()) {
            m_builder.leftOut(Message::tr("the repeats of image layers"), place);
            steps.emplace_back();
        }
        for (const Vec2 step : steps) {
            image.id = m_builder.idFor(keyOf(layer) +
                                       (step == Vec2() ? "" : " at " + exactText(step.x) + ',' + exactText(step.y)));
            image.pose.position =
                m_builder.fromPixels(layer.offset + Vec2{step.x * size.x, step.y * size.y} + size / 2);
            m_builder.addImage(image, place);
        }
    });
}

} // namespace kerf
