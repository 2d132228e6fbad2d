#include "import/common/json_values.h"
#include "import/common/scanner.h"
#include "import/importers.h"
#include "import/tiled/tiled_map.h"

#include <kerf/base/error.h>

namespace kerf {
namespace {

using Kind = CheckedJson::Kind;

// Each item of a list comes with its type, which the XML form of the same list does not show.
std::string listJson(const CheckedJson& list)
{
    std::string items;
    for (const CheckedJson& item : list.items()) {
        const CheckedJson value = item.kind() == Kind::Object ? item.find("value").value_or(item) : item;
        items += (items.empty() ? "" : ",") + (value.kind() == Kind::Array ? listJson(value) : value.json());
    }
    return '[' + items + ']';
}

Property propertyOf(const CheckedJson& value, std::string type, const SourceFile& file, const TiledMap& map)
{
    if (type.empty() && value.kind() != Kind::Text)
        type = value.kind() == Kind::Flag ? "bool" : "float";
    try {
        if (value.kind() == Kind::Object || value.kind() == Kind::Array)
            return TiledMap::jsonProperty(value.kind() == Kind::Array ? listJson(value) : value.json());
        return map.property(type, value.kind() == Kind::Text ? value.text() : value.json(), file);
    } catch (const Error& error) {
        value.fail(error.message());
    }
}

bool isNumeric(const std::string& type)
{
    return type == "int" || type == "float";
}

void readProperties(const CheckedJson& owner, Properties& properties, const SourceFile& file, const TiledMap& map)
{
    const auto list = owner.find("properties");
    if (list && list->kind() == Kind::Object) {
        // Before Tiled 1.2 the types stood beside the values.
        const auto types = owner.find("propertytypes");
        for (const auto& [name, value] : list->members()) {
            const std::string type = types ? textOr(*types, name) : "";
            if (value.kind() != Kind::Null || isNumeric(type))
                properties[name] = propertyOf(value, type, file, map);
        }
        return;
    }
    for (const CheckedJson& entry : itemsAt(owner, "properties")) {
        const auto value = isNumeric(textOr(entry, "type")) ? findNonNull(entry, "value") : entry.find("value");
        properties[entry.at("name").text()] = value ? propertyOf(*value, textOr(entry, "type"), file, map) : Property();
    }
}

std::uint32_t tileNumber(const CheckedJson& value)
{
    return static_cast<std::uint32_t>(value.integer({0, 4e9}));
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

    // What the JSON does not state stays as it is in `object`.
    TiledObject overridden(TiledObject object, const CheckedJson& source) const
    {
        object.id = std::llround(numberOr(source, "id"));
        object.name = textOr(source, "name", object.name);
        object.className = textOr(source, "type", textOr(source, "class", object.className));
        object.position = {numberOr(source, "x"), numberOr(source, "y")};
        object.size = {numberOr(source, "width", object.size.x), numberOr(source, "height", object.size.y)};
        object.rotation = numberOr(source, "rotation", object.rotation);
        if (const auto gid = findNonNull(source, "gid"))
            object.setTile(gid->number(), m_tilesets);
        for (const auto& [key, shape] : {std::pair{"ellipse", TiledShape::Ellipse},
                                         {"capsule", TiledShape::Capsule},
                                         {"point", TiledShape::Point}}) {
            if (flagOr(source, key))
                object.shape = shape;
        }
        for (const auto& [key, shape] :
             {std::pair{"polygon", TiledShape::Polygon}, {"polyline", TiledShape::Polyline}}) {
            if (const auto points = source.find(key)) {
                object.shape = shape;
                object.points = namedPoints(*points);
            }
        }
        if (source.find("text"))
            object.shape = TiledShape::Text;
        readProperties(source, object.properties, m_file, m_map);
        return object;
    }

    void readLayers(const CheckedJson& parent, const TiledLayer& group)
    {
        for (const CheckedJson& source : itemsAt(parent, "layers")) {
            const std::string type = textOr(source, "type");
            if (type == "group")
                readLayers(source, m_map.inGroup(layerOf(source), group));
            else if (type == "objectgroup")
                readObjects(itemsAt(source, "objects"), m_map.inGroup(layerOf(source), group));
            else if (type == "imagelayer")
                readImageLayer(source, m_map.inGroup(layerOf(source), group));
            else
                m_map.addTileLayer(layerOf(source));
        }
    }

private:
    TiledLayer layerOf(const CheckedJson& source) const
    {
        TiledLayer layer{textOr(source, "name"),
                         {numberOr(source, "offsetx"), numberOr(source, "offsety")},
                         numberOr(source, "opacity", 1),
                         !flagOr(source, "visible", true),
                         flagOr(source, "locked")};
        readProperties(source, layer.properties, m_file, m_map);
        return layer;
    }

    void readObjects(const std::vector<CheckedJson>& objects, const TiledLayer& layer)
    {
        for (size_t i = 0; i < objects.size(); ++i) {
            m_map.builder().progress().report(i, objects.size());
            const auto base = objects[i].find("template");
            m_map.addObject(overridden(base ? m_map.fromTemplate(m_file, base->text()) : TiledObject(), objects[i]),
                            layer);
        }
    }

    void readImageLayer(const CheckedJson& source, TiledLayer layer)
    {
        const std::string image = textOr(source, "image");
        if (image.empty())
            return;
        layer.offset += {numberOr(source, "x"), numberOr(source, "y")};
        m_map.addImageLayer(layer, m_file.resolve(image),
                            {numberOr(source, "imagewidth"), numberOr(source, "imageheight")},
                            flagOr(source, "repeatx") || flagOr(source, "repeaty"));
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
                 {textOr(root, "orientation"),
                  {numberOr(root, "tilewidth"), numberOr(root, "tileheight")},
                  numberOr(root, "height")});
    builder.settings().className = textOr(root, "class");
    readProperties(root, builder.settings().properties, file, map);
    map.readLevelMetadata();
    JsonMapReader(file, map, itemsAt(root, "tilesets")).readLayers(root, {});
    map.finish();
}

} // namespace

TiledTileset readJsonTileset(const CheckedJson& source, const SourceFile& file, const TiledMap& map)
{
    TiledTileset tileset;
    const auto readTile = [&](std::uint32_t number, const CheckedJson& entry) {
        TiledTile& tile = tileset[number];
        tile.className = textOr(entry, "type", textOr(entry, "class"));
        tile.hasCollision = entry.find("objectgroup").has_value();
        tile.image = file.resolve(textOr(entry, "image"));
        readProperties(entry, tile.properties, file, map);
    };
    // Before Tiled 1.2 the tiles were keyed by their numbers, and their properties stood apart.
    const auto numberOf = [](const std::string& key) {
        return static_cast<std::uint32_t>(std::clamp(numberIn(key).value_or(0), 0.0, 4e9));
    };
    if (const auto tiles = source.find("tiles"); tiles && tiles->kind() == Kind::Object) {
        for (const auto& [key, entry] : tiles->members())
            readTile(numberOf(key), entry);
    } else {
        for (const CheckedJson& entry : itemsAt(source, "tiles"))
            readTile(tileNumber(entry.at("id")), entry);
    }
    if (const auto lists = source.find("tileproperties"); lists && lists->kind() == Kind::Object) {
        for (const auto& [key, list] : lists->members()) {
            for (const auto& [name, value] : list.members())
                tileset[numberOf(key)].properties[name] = propertyOf(value, "", file, map);
        }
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
    return JsonMapReader(file, map, tilesets).overridden({}, file.json->at("object"));
}

Importer tiledJsonImporter()
{
    return {Message::tr("Tiled JSON map"), {"tmj", "json"}, ImportKind::PixelMap, isTiledJson, readTiledJson};
}

} // namespace kerf
