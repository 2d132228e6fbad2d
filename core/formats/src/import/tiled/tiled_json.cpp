#include "import/common/json_values.h"
#include "import/common/scanner.h"
#include "import/importers.h"
#include "import/tiled/tiled_map.h"

#include <kerf/base/error.h>

namespace kerf {
namespace {

using Kind = CheckedJson::Kind;

TiledValue typedValueIn(const CheckedJson& entry);

// The members of a class state no types, and so JSON's own stand in.
TiledValue valueIn(const CheckedJson& source, TiledValue value)
{
    if (source.kind() == Kind::Object) {
        value.type = "class";
        for (const auto& [name, member] : source.members())
            value.members.push_back(valueIn(member, {name}));
    } else if (source.kind() == Kind::Array) {
        value.type = "list";
        for (const CheckedJson& item : source.items())
            value.members.push_back(item.kind() == Kind::Object && item.find("value") ? typedValueIn(item)
                                                                                      : valueIn(item, {}));
    } else {
        value.text = source.kind() == Kind::Text ? source.text() : source.json();
        static const std::map<Kind, std::string> types{
            {Kind::Null, "null"}, {Kind::Flag, "bool"}, {Kind::Number, "number"}, {Kind::Text, "string"}};
        if (value.type.empty() || value.hasMembers())
            value.type = types.at(source.kind());
    }
    return value;
}

bool isNumeric(const std::string& type)
{
    return type == "int" || type == "float";
}

TiledValue typedValueIn(const CheckedJson& entry)
{
    const TiledValue value{textOr(entry, "name"), textOr(entry, "type"), textOr(entry, "propertytype")};
    const auto source = isNumeric(value.type) ? findNonNull(entry, "value") : entry.find("value");
    return source ? valueIn(*source, value) : TiledValue{value.name};
}

void addPropertyAt(const CheckedJson& place, const TiledValue& value, Properties& properties, const SourceFile& file,
                   const TiledMap& map)
{
    if (const auto failure = failureOf([&] { map.addProperty(properties, value, file); }))
        place.fail(*failure);
}

// Before Tiled 1.2 the properties were an object, and their types stood beside it.
void readOldProperties(const CheckedJson& list, const std::optional<CheckedJson>& types, Properties& properties,
                       const SourceFile& file, const TiledMap& map)
{
    for (const auto& [name, value] : list.members()) {
        const std::string type = types ? textOr(*types, name) : "";
        if (value.kind() != Kind::Null || isNumeric(type))
            addPropertyAt(value, valueIn(value, {name, type}), properties, file, map);
    }
}

void readProperties(const CheckedJson& owner, Properties& properties, const SourceFile& file, const TiledMap& map)
{
    if (const auto list = owner.find("properties"); list && list->kind() == Kind::Object) {
        readOldProperties(*list, owner.find("propertytypes"), properties, file, map);
        return;
    }
    for (const CheckedJson& entry : itemsAt(owner, "properties")) {
        TiledValue value = typedValueIn(entry);
        value.name = entry.at("name").text();
        addPropertyAt(entry.find("value").value_or(entry), value, properties, file, map);
    }
}

std::uint32_t tileNumber(const CheckedJson& value)
{
    return static_cast<std::uint32_t>(value.integer({0, 4e9}));
}

Vec2 pairIn(const CheckedJson& source, std::string_view x, std::string_view y, double absent = 0)
{
    return {numberOr(source, x, absent), numberOr(source, y, absent)};
}

SheetSource sheetIn(const CheckedJson& owner, const SourceFile& file)
{
    return {file.resolve(textOr(owner, "image")), {}, tiledColor(textOr(owner, "transparentcolor"))};
}

// What the JSON does not state stays as it is in `object`.
TiledObject overridden(TiledObject object, const CheckedJson& source, const TiledTilesets& tilesets,
                       const SourceFile& file, const TiledMap& map)
{
    object.id = std::llround(numberOr(source, "id"));
    object.name = textOr(source, "name", object.name);
    object.className = textOr(source, "type", textOr(source, "class", object.className));
    object.position = pairIn(source, "x", "y");
    object.size = {numberOr(source, "width", object.size.x), numberOr(source, "height", object.size.y)};
    object.rotation = numberOr(source, "rotation", object.rotation);
    object.hidden = !flagOr(source, "visible", !object.hidden);
    if (const auto gid = findNonNull(source, "gid"); gid && gid->number() != 0)
        object.cell.emplace(static_cast<std::uint32_t>(gid->integer({-0x1p31, 0x1p32 - 1})), tilesets);
    for (const auto& [key, shape] :
         {std::pair{"ellipse", TiledShape::Ellipse}, {"capsule", TiledShape::Capsule}, {"point", TiledShape::Point}}) {
        if (flagOr(source, key))
            object.shape = shape;
    }
    for (const auto& [key, shape] : {std::pair{"polygon", TiledShape::Polygon}, {"polyline", TiledShape::Polyline}}) {
        if (const auto points = source.find(key)) {
            object.shape = shape;
            object.points = namedPoints(*points);
        }
    }
    if (source.find("text"))
        object.shape = TiledShape::Text;
    readProperties(source, object.properties, file, map);
    return object;
}

class JsonMapReader {
public:
    JsonMapReader(const SourceFile& file, TiledMap& map, const std::vector<CheckedJson>& tilesets)
        : m_file(file), m_map(map)
    {
        for (const CheckedJson& source : tilesets) {
            m_tilesets[tileNumber(source.at("firstgid"))] = source.find("source")
                                                                ? map.tileset(file, source.at("source").text())
                                                                : map.keep(readJsonTileset(source, file, map));
        }
    }

    const TiledTilesets& tilesets() const { return m_tilesets; }

    void readLayers(const CheckedJson& parent, const TiledLayer& group)
    {
        for (const CheckedJson& source : itemsAt(parent, "layers")) {
            const std::string type = textOr(source, "type");
            const TiledLayer layer = m_map.inGroup(layerOf(source), group);
            if (type == "group")
                readLayers(source, layer);
            else if (type == "objectgroup")
                readObjects(itemsAt(source, "objects"), layer);
            else if (type == "imagelayer")
                readImageLayer(source, layer);
            else
                readTileLayer(source, layer);
        }
    }

private:
    TiledLayer layerOf(const CheckedJson& source) const
    {
        TiledLayer layer{.name = textOr(source, "name"),
                         .offset = pairIn(source, "offsetx", "offsety"),
                         .opacity = numberOr(source, "opacity", 1),
                         .hidden = !flagOr(source, "visible", true),
                         .locked = flagOr(source, "locked"),
                         .id = std::llround(numberOr(source, "id")),
                         .className = textOr(source, "class"),
                         .tint = tiledColor(textOr(source, "tintcolor")).value_or(noTint),
                         .parallax = pairIn(source, "parallaxx", "parallaxy", 1),
                         .blendMode = textOr(source, "mode"),
                         .sortsByY = textOr(source, "draworder") != "index"};
        readProperties(source, layer.properties, m_file, m_map);
        return layer;
    }

    void readObjects(const std::vector<CheckedJson>& objects, const TiledLayer& layer)
    {
        m_map.addObjectLayer(layer, objects.size(), [this, objects](size_t i) {
            const auto base = objects[i].find("template");
            return overridden(base ? m_map.fromTemplate(m_file, base->text()) : TiledObject(), objects[i], m_tilesets,
                              m_file, m_map);
        });
    }

    void readImageLayer(const CheckedJson& source, TiledLayer layer)
    {
        if (textOr(source, "image").empty())
            return;
        layer.offset += pairIn(source, "x", "y");
        m_map.addImageLayer(layer, sheetIn(source, m_file), pairIn(source, "imagewidth", "imageheight"),
                            {flagOr(source, "repeatx"), flagOr(source, "repeaty")});
    }

    // `holder` is the layer itself, or one of its chunks.
    void addCells(const CheckedJson& holder, const CheckedJson& layer, Vec2 origin,
                  std::vector<TiledCells>& chunks) const
    {
        const auto data = holder.find("data");
        if (!data)
            return;
        const Vec2 size = pairIn(holder, "width", "height");
        const std::string compression = textOr(layer, "compression");
        const bool isPacked = data->kind() == Kind::Text;
        // As text, a list takes far less memory than its items would.
        const std::string text = isPacked ? data->text() : data->json();
        const std::string_view items = std::string_view(text).substr(text.empty() ? 0 : 1, text.size() - 2);
        const auto failure = failureOf([&] {
            TiledCells& cells = chunks.emplace_back(origin, size, m_map.builder().budget());
            if (isPacked)
                cells.decode(text, "base64", compression);
            else
                cells.decode(data->kind() == Kind::Array ? items : text, "csv", "");
        });
        if (failure)
            data->fail(*failure);
    }

    void readTileLayer(const CheckedJson& source, const TiledLayer& layer)
    {
        const Vec2 origin = pairIn(source, "x", "y");
        std::vector<TiledCells> chunks;
        addCells(source, source, origin, chunks);
        for (const CheckedJson& chunk : itemsAt(source, "chunks"))
            addCells(chunk, source, origin + pairIn(chunk, "x", "y"), chunks);
        if (const auto failure = failureOf([&] { m_map.addTileLayer(layer, chunks); }))
            source.fail(*failure);
    }

    const SourceFile& m_file;
    TiledMap& m_map;
    TiledTilesets m_tilesets;
};

bool isTiledJson(const SourceFile& file)
{
    return file.hasKey("layers") &&
           (file.hasKey("tilewidth") || file.hasKey("orientation") || file.hasKey("tiledversion"));
}

void readTiledJson(const SourceFile& file, LevelBuilder& builder)
{
    const CheckedJson& root = *file.json;
    TiledMap map(builder, file,
                 {textOr(root, "orientation"), pairIn(root, "tilewidth", "tileheight"), numberOr(root, "height"),
                  textOr(root, "renderorder"), textOr(root, "staggeraxis") == "x",
                  textOr(root, "staggerindex") == "even", numberOr(root, "hexsidelength")});
    builder.settings().className = textOr(root, "class");
    readProperties(root, builder.settings().properties, file, map);
    JsonMapReader reader(file, map, itemsAt(root, "tilesets"));
    map.start(reader.tilesets(), root.find("backgroundcolor").has_value());
    reader.readLayers(root, {});
    map.finish();
}

void readTile(const CheckedJson& source, TiledTile& tile, const SourceFile& file, const TiledMap& map)
{
    tile.className = textOr(source, "type", textOr(source, "class"));
    readProperties(source, tile.properties, file, map);
    tile.image = sheetIn(source, file);
    tile.statedSize = pairIn(source, "imagewidth", "imageheight");
    tile.origin = pairIn(source, "x", "y");
    tile.size = pairIn(source, "width", "height");
    if (const auto shapes = source.find("objectgroup")) {
        for (const CheckedJson& shape : itemsAt(*shapes, "objects"))
            tile.shapes.push_back(
                overridden({.lacksTemplate = shape.find("template").has_value()}, shape, {}, file, map));
    }
    if (const std::vector<CheckedJson> frames = itemsAt(source, "animation"); !frames.empty())
        tile.firstFrame = tileNumber(frames[0].at("tileid"));
}

} // namespace

TiledTileset readJsonTileset(const CheckedJson& source, const SourceFile& file, const TiledMap& map)
{
    TiledTileset tileset{.name = textOr(source, "name"),
                         .image = sheetIn(source, file),
                         .tileSize = pairIn(source, "tilewidth", "tileheight"),
                         .margin = numberOr(source, "margin"),
                         .spacing = numberOr(source, "spacing"),
                         .objectAlignment = textOr(source, "objectalignment"),
                         .fillsCell = textOr(source, "tilerendersize") == "grid",
                         .keepsAspect = textOr(source, "fillmode") == "preserve-aspect-fit"};
    if (const auto offset = source.find("tileoffset"))
        tileset.tileOffset = pairIn(*offset, "x", "y");
    if (const auto grid = source.find("grid"))
        tileset.grid = {textOr(*grid, "orientation"), pairIn(*grid, "width", "height"), 1};
    // Before Tiled 1.2 the tiles were keyed by their numbers, and their properties stood apart.
    const auto numberOf = [](const std::string& key) {
        return static_cast<std::uint32_t>(std::clamp(numberIn(key).value_or(0), 0.0, 4e9));
    };
    if (const auto tiles = source.find("tiles"); tiles && tiles->kind() == Kind::Object) {
        for (const auto& [key, entry] : tiles->members())
            readTile(entry, tileset.tiles[numberOf(key)], file, map);
    } else {
        for (const CheckedJson& entry : itemsAt(source, "tiles"))
            readTile(entry, tileset.tiles[tileNumber(entry.at("id"))], file, map);
    }
    if (const auto lists = source.find("tileproperties"); lists && lists->kind() == Kind::Object) {
        for (const auto& [key, list] : lists->members())
            readOldProperties(list, std::nullopt, tileset.tiles[numberOf(key)].properties, file, map);
    }
    return tileset;
}

TiledObject readJsonTemplate(const SourceFile& file, TiledMap& map)
{
    if (!file.hasKey("object"))
        throw Error(Message::tr("this is not a Tiled template"));
    std::vector<CheckedJson> tilesets;
    if (file.hasKey("tileset"))
        tilesets.push_back(file.json->at("tileset"));
    return overridden({}, file.json->at("object"), JsonMapReader(file, map, tilesets).tilesets(), file, map);
}

Importer tiledJsonImporter()
{
    return {Message::tr("Tiled JSON map"), {"tmj", "json"}, ImportKind::PixelMap, isTiledJson, readTiledJson};
}

} // namespace kerf
