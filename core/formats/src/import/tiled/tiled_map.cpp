#include "import/tiled/tiled_map.h"

#include "import/common/scanner.h"
#include "import/common/shapes.h"

#include <kerf/base/error.h>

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

// Tiled puts the alpha first.
std::string withAlphaLast(std::string color)
{
    for (char& digit : color)
        digit = digit >= 'A' && digit <= 'F' ? static_cast<char>(digit - 'A' + 'a') : digit;
    if (color.size() != 9)
        return color;
    return '#' + color.substr(3) + (color.starts_with("#ff") ? "" : color.substr(1, 2));
}

} // namespace

void TiledObject::setTile(double flaggedGid, const TiledTilesets& tilesets)
{
    // Tiled keeps a tile's flips in the top four bits of its number.
    constexpr double firstFlag = 0x10000000;
    gid = static_cast<std::uint32_t>(flaggedGid - firstFlag * std::floor(flaggedGid / firstFlag));
    tile = nullptr;
    auto set = tilesets.upper_bound(gid);
    if (set == tilesets.begin() || !(--set)->second)
        return;
    if (const auto found = set->second->find(gid - set->first); found != set->second->end())
        tile = &found->second;
}

// Tiled may have saved an exported TMX as JSON, so either form can hold the stand-ins for what XML lacks.
TiledMap::TiledMap(LevelBuilder& builder, const SourceFile& file, TiledGrid grid)
    : m_builder(builder), m_unpacker(builder, file, HostFormat::TiledXml), m_grid(std::move(grid))
{
    if (m_grid.orientation == "isometric" && m_grid.tileSize.y <= 0)
        throw Error(Message::tr("an isometric map needs a tile height"));
    if (m_grid.orientation == "oblique")
        builder.leftOut(Message::tr("the skew of the oblique map"));
}

Id TiledMap::objectId(long long number) const
{
    return number == 0 ? Id() : m_builder.idFor("object " + std::to_string(number));
}

Property TiledMap::property(std::string_view type, const std::string& value, const SourceFile& file) const
{
    if (type == "bool")
        return {.type = PropertyType::Flag, .flag = value == "true" || value == "1"};
    if (type == "color" && isColor(withAlphaLast(value)))
        return {PropertyType::Color, withAlphaLast(value)};
    if (type == "file" && (value.empty() || !file.resolveProperty(value).empty()))
        return {PropertyType::File, file.resolveProperty(value)};
    if (type != "int" && type != "float" && type != "object")
        return {PropertyType::Text, value};
    const std::optional<double> number = value.empty() ? 0 : numberIn(value);
    if (!number)
        throw Error(Message::tr("\"%1\" is not a number").arg(excerpt(value)));
    if (type == "object")
        return {PropertyType::Reference, objectId(std::llround(*number)).text};
    return {.type = PropertyType::Number, .number = *number};
}

Property TiledMap::jsonProperty(const std::string& json)
{
    // In a level file the value lies a few levels deep itself.
    constexpr size_t levelsAround = 10;
    const JsonValue value = orThrow(JsonValue::parse(json));
    if (!JsonValue::parse(std::string(levelsAround, '[') + json + std::string(levelsAround, ']')))
        throw Error(Message::tr("nested more than %1 levels deep").arg(limits::nesting - levelsAround));
    return {PropertyType::Json, value.json()};
}

TiledLayer TiledMap::inGroup(TiledLayer layer, const TiledLayer& group)
{
    passOn(group.name.size() + bytesOf(group.properties));
    if (!group.name.empty())
        layer.name = group.name + '/' + layer.name;
    layer.offset += group.offset;
    layer.opacity *= group.opacity;
    layer.hidden = layer.hidden || group.hidden;
    layer.locked = layer.locked || group.locked;
    layer.properties.insert(group.properties.begin(), group.properties.end());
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
    return tiles;
}

// On an isometric map objects are stored along the grid's axes, where a cell is one tile's height each way.
Vec2 TiledMap::projected(Vec2 offset) const
{
    if (m_grid.orientation != "isometric")
        return offset;
    return {(offset.x - offset.y) * m_grid.tileSize.x / m_grid.tileSize.y / 2, (offset.x + offset.y) / 2};
}

std::optional<Shape> TiledMap::shapeFor(const TiledObject& object) const
{
    const Vec2 size = object.size;
    const bool hasPoints = object.shape == TiledShape::Polygon || object.shape == TiledShape::Polyline;
    if (!hasPoints && (object.gid != 0 || object.shape == TiledShape::Point || size == Vec2() || object.lacksTemplate))
        return std::nullopt;
    const bool isRound = object.shape == TiledShape::Ellipse || object.shape == TiledShape::Capsule;
    if (isRound && std::abs(size.x - size.y) < 1e-3 && m_grid.orientation != "isometric")
        return shapeOf(Circle{m_builder.fromPixels(size / 2), std::abs(size.x) / 2 * m_builder.pixelSize()});

    requireWithinReach({m_builder.fromPixels(size)});
    const double tolerance = m_builder.options().curveTolerance / m_builder.pixelSize();
    Ring points = object.points;
    if (isRound)
        points = object.shape == TiledShape::Ellipse ? ellipseIn(size, tolerance) : capsuleIn(size, tolerance);
    else if (!hasPoints)
        points = {{0, 0}, {0, size.y}, size, {size.x, 0}};
    for (Vec2& point : points)
        point = m_builder.fromPixels(projected(point));
    if (object.shape == TiledShape::Polyline)
        return shapeOf(chainThrough(std::move(points)));
    return shapeOf(Polygon{std::move(points)});
}

void TiledMap::addObject(const TiledObject& object, const TiledLayer& layer)
{
    const Message place = nameOr(object.name, Message::tr("object %1").arg(object.id));
    if (object.shape == TiledShape::Text) {
        m_builder.leftOut(Message::tr("text"), place);
        return;
    }
    Object common{objectId(object.id), object.name, object.className,
                  m_builder.layerNamed(layer.properties.contains(metadataKey::base) ? "" : layer.name, layer.hidden,
                                       layer.locked)};
    common.properties = object.properties;
    passOn(bytesOf(layer.properties));
    if (object.tile) {
        passOn(object.tile->className.size() + bytesOf(object.tile->properties));
        common.className = object.className.empty() ? object.tile->className : object.className;
        common.properties.insert(object.tile->properties.begin(), object.tile->properties.end());
        if (object.tile->hasCollision)
            m_builder.leftOut(Message::tr("the collision shapes of tiles"), place);
    }
    common.properties.insert(layer.properties.begin(), layer.properties.end());
    common.properties.erase(metadataKey::base);

    const Vec2 origin{m_grid.orientation == "isometric" ? m_grid.rows * m_grid.tileSize.x / 2 : 0, 0};
    const Pose pose{m_builder.fromPixels(origin + projected(object.position) + layer.offset),
                    -std::fmod(object.rotation, 360) * pi / 180 + 0.0};
    std::optional<Shape> shape = atPlace(place, [&] { return shapeFor(object); });
    if (addWithMetadata(common, pose, shape, place))
        return;
    if (shape) {
        m_builder.addBody({std::move(common), {BodyType::Static, pose}, {std::move(*shape)}}, BodyPlacement::Centered,
                          place);
        return;
    }
    if (object.gid != 0)
        common.properties.emplace("gid",
                                  Property{.type = PropertyType::Number, .number = static_cast<double>(object.gid)});
    else if (object.shape != TiledShape::Point && !object.lacksTemplate)
        m_builder.repaired(Message::tr("shapes without a size became markers"), place);
    m_builder.addMarker({std::move(common), pose, object.tile ? object.tile->image : ""}, place);
}

void TiledMap::addImageLayer(const TiledLayer& layer, const std::string& file, Vec2 size, bool repeats)
{
    // Image layers count up from here, so that they stay behind the bodies.
    constexpr int lowestDrawOrder = -1000;
    const Message place = nameOr(layer.name, {});
    if (size.x <= 0 || size.y <= 0)
        size = m_builder.sizeOfPicture(file).value_or(Vec2());
    if (size == Vec2()) {
        m_builder.leftOut(Message::tr("image layers whose image cannot be read"), place);
        return;
    }
    Image image;
    image.name = layer.name;
    image.layer = m_builder.layerNamed(layer.name, layer.hidden, layer.locked);
    image.properties = layer.properties;
    image.file = file;
    image.pose.position = m_builder.fromPixels(layer.offset + size / 2);
    image.size = size * m_builder.pixelSize();
    image.opacity = m_builder.within(limits::share, layer.opacity, "opacity", place);
    image.drawOrder = lowestDrawOrder + m_imageLayers++;
    if (repeats)
        m_builder.leftOut(Message::tr("the repeats of image layers"), place);
    m_builder.addImage(std::move(image), place);
}

void TiledMap::addTileLayer(const TiledLayer& layer)
{
    m_builder.leftOut(Message::tr("tile layers"), nameOr(layer.name, {}));
}

} // namespace kerf
