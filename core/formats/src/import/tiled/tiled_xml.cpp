#include "import/common/scanner.h"
#include "import/importers.h"
#include "import/tiled/tiled_map.h"

#include <kerf/base/error.h>

namespace kerf {
namespace {

// A string of several lines is the element's text.
std::string valueOf(const XmlElement& property)
{
    return property.value("value", property.text);
}

// A class or a list, as the JSON form of the map would hold it.
std::string jsonOf(const XmlElement& property)
{
    const std::string type = property.value("type");
    std::string members;
    if (type == "list") {
        for (const XmlElement& item : property.children)
            members += (members.empty() ? "" : ",") + jsonOf(item);
        return '[' + members + ']';
    }
    if (type == "class") {
        for (const XmlElement& list : property.children) {
            for (const XmlElement& member : list.children)
                members += (members.empty() ? "" : ",") + quotedJson(member.value("name")) + ':' + jsonOf(member);
        }
        return '{' + members + '}';
    }
    if (type == "bool")
        return valueOf(property) == "true" ? "true" : "false";
    const bool isNumber = type == "int" || type == "float" || type == "object";
    return isNumber ? exactText(property.number("value")) : quotedJson(valueOf(property));
}

void readProperties(const XmlElement& owner, Properties& properties, const SourceFile& file, const TiledMap& map)
{
    const XmlElement* list = owner.child("properties");
    if (!list)
        return;
    for (const XmlElement& source : list->children) {
        const std::string type = source.value("type");
        properties[source.value("name")] = atPlace(source.place(), [&] {
            if (type == "class" || type == "list")
                return TiledMap::jsonProperty(jsonOf(source));
            return map.property(type, valueOf(source), file);
        });
    }
}

std::uint32_t tileNumber(const XmlElement& source, std::string_view attribute)
{
    return static_cast<std::uint32_t>(std::clamp(source.number(attribute), 0.0, 4e9));
}

std::vector<Vec2> pointsOf(const XmlElement& source)
{
    const std::string text = source.value("points");
    Scanner scanner(text);
    const std::vector<double> numbers = atPlace(source.place(), [&] { return scanner.numbers(); });
    if (!scanner.atEnd() || numbers.size() % 2 != 0)
        source.fail(Message::tr("the points must be pairs of numbers, such as 0,0 16,8"));
    return paired(numbers);
}

class XmlMapReader {
public:
    XmlMapReader(const SourceFile& file, TiledMap& map) : m_file(file), m_map(map)
    {
        for (const XmlElement& source : file.xml->children) {
            if (source.name == "tileset") {
                m_tilesets[tileNumber(source, "firstgid")] = source.find("source")
                                                                 ? map.tileset(file, source.value("source"))
                                                                 : map.keep(readXmlTileset(source, file, map));
            }
        }
    }

    // What the element does not state stays as it is in `object`.
    TiledObject overridden(TiledObject object, const XmlElement& source) const
    {
        static const std::map<std::string_view, TiledShape> shapes{
            {"ellipse", TiledShape::Ellipse}, {"capsule", TiledShape::Capsule},   {"point", TiledShape::Point},
            {"polygon", TiledShape::Polygon}, {"polyline", TiledShape::Polyline}, {"text", TiledShape::Text}};
        object.id = std::llround(source.number("id"));
        object.name = source.value("name", object.name);
        object.className = source.value("type", source.value("class", object.className));
        object.position = {source.number("x"), source.number("y")};
        object.size = {source.number("width", object.size.x), source.number("height", object.size.y)};
        object.rotation = source.number("rotation", object.rotation);
        if (source.find("gid"))
            object.setTile(source.number("gid"), m_tilesets);
        for (const XmlElement& child : source.children) {
            if (const auto shape = shapes.find(child.name); shape != shapes.end()) {
                object.shape = shape->second;
                object.points = pointsOf(child);
            }
        }
        readProperties(source, object.properties, m_file, m_map);
        return object;
    }

    void readLayers(const XmlElement& parent, const TiledLayer& group)
    {
        for (const XmlElement& source : parent.children) {
            if (source.name == "group")
                readLayers(source, m_map.inGroup(layerOf(source), group));
            else if (source.name == "objectgroup")
                readObjects(source, m_map.inGroup(layerOf(source), group));
            else if (source.name == "imagelayer")
                readImageLayer(source, m_map.inGroup(layerOf(source), group));
            else if (source.name == "layer")
                m_map.addTileLayer(layerOf(source));
        }
    }

private:
    TiledLayer layerOf(const XmlElement& source) const
    {
        TiledLayer layer{source.value("name"),
                         {source.number("offsetx"), source.number("offsety")},
                         source.number("opacity", 1),
                         source.value("visible") == "0",
                         source.value("locked") == "1"};
        readProperties(source, layer.properties, m_file, m_map);
        return layer;
    }

    void readObjects(const XmlElement& list, const TiledLayer& layer)
    {
        size_t done = 0;
        for (const XmlElement& source : list.children) {
            m_map.builder().progress().report(done++, list.children.size());
            if (source.name != "object")
                continue;
            const std::string* base = source.find("template");
            m_map.addObject(overridden(base ? m_map.fromTemplate(m_file, *base) : TiledObject(), source), layer);
        }
    }

    void readImageLayer(const XmlElement& source, TiledLayer layer)
    {
        const XmlElement* image = source.child("image");
        if (!image)
            return;
        layer.offset += {source.number("x"), source.number("y")};
        m_map.addImageLayer(layer, m_file.resolve(image->value("source")),
                            {image->number("width"), image->number("height")},
                            source.value("repeatx") == "1" || source.value("repeaty") == "1");
    }

    const SourceFile& m_file;
    TiledMap& m_map;
    TiledTilesets m_tilesets;
};

bool isTiledXml(const SourceFile& file)
{
    return file.xml && file.xml->name == "map" &&
           (file.xml->find("orientation") || file.xml->find("tilewidth") || file.xml->child("objectgroup"));
}

void readTiledXml(const SourceFile& file, LevelBuilder& builder)
{
    const XmlElement& root = *file.xml;
    TiledMap map(
        builder, file,
        {root.value("orientation"), {root.number("tilewidth"), root.number("tileheight")}, root.number("height")});
    builder.settings().className = root.value("class");
    readProperties(root, builder.settings().properties, file, map);
    map.readLevelMetadata();
    XmlMapReader(file, map).readLayers(root, {});
    map.finish();
}

} // namespace

TiledTileset readXmlTileset(const XmlElement& source, const SourceFile& file, const TiledMap& map)
{
    TiledTileset tileset;
    for (const XmlElement& child : source.children) {
        if (child.name != "tile")
            continue;
        TiledTile& tile = tileset[tileNumber(child, "id")];
        tile.className = child.value("type", child.value("class"));
        tile.hasCollision = child.child("objectgroup") != nullptr;
        if (const XmlElement* image = child.child("image"))
            tile.image = file.resolve(image->value("source"));
        readProperties(child, tile.properties, file, map);
    }
    return tileset;
}

TiledObject readXmlTemplate(const SourceFile& file, TiledMap& map)
{
    const XmlElement* object = file.xml->child("object");
    if (!object)
        throw Error(Message::tr("this is not a Tiled template"));
    return XmlMapReader(file, map).overridden({}, *object);
}

Importer tiledXmlImporter()
{
    return {Message::tr("Tiled map"), {"tmx", "xml"}, ImportKind::PixelMap, isTiledXml, readTiledXml};
}

} // namespace kerf
