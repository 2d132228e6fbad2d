#include "import/common/scanner.h"
#include "import/importers.h"
#include "import/tiled/tiled_map.h"

#include <kerf/base/error.h>

namespace kerf {
namespace {

TiledValue valueIn(const XmlElement& property)
{
    // A string of several lines is the element's text.
    TiledValue value{property.value("name"), property.value("type"), property.value("propertytype"),
                     property.value("value", property.text)};
    const XmlElement* members = value.type == "list" ? &property : property.child("properties");
    if (members && value.hasMembers()) {
        for (const XmlElement& member : members->children)
            value.members.push_back(valueIn(member));
    }
    return value;
}

void readProperties(const XmlElement& owner, Properties& properties, const SourceFile& file, const TiledMap& map)
{
    const XmlElement* list = owner.child("properties");
    if (!list)
        return;
    for (const XmlElement& source : list->children)
        atPlace(source.place(), [&] { map.addProperty(properties, valueIn(source), file); });
}

SheetSource sheetIn(const XmlElement& image, const SourceFile& file)
{
    const XmlElement* data = image.find("source") ? nullptr : image.child("data");
    return {file.resolve(image.value("source")),
            data ? QByteArray::fromBase64(QByteArray::fromStdString(data->text)) : QByteArray(),
            tiledColor(image.value("trans"))};
}

Vec2 pairIn(const XmlElement& source, std::string_view x, std::string_view y, double absent = 0)
{
    return {source.number(x, absent), source.number(y, absent)};
}

std::vector<const XmlElement*> childrenNamed(const XmlElement& parent, std::string_view name)
{
    std::vector<const XmlElement*> found;
    for (const XmlElement& child : parent.children) {
        if (child.name == name)
            found.push_back(&child);
    }
    return found;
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

// What the element does not state stays as it is in `object`.
TiledObject overridden(TiledObject object, const XmlElement& source, const TiledTilesets& tilesets,
                       const SourceFile& file, const TiledMap& map)
{
    static const std::map<std::string_view, TiledShape> shapes{
        {"ellipse", TiledShape::Ellipse}, {"capsule", TiledShape::Capsule},   {"point", TiledShape::Point},
        {"polygon", TiledShape::Polygon}, {"polyline", TiledShape::Polyline}, {"text", TiledShape::Text}};
    object.id = std::llround(source.number("id"));
    object.name = source.value("name", object.name);
    object.className = source.value("type", source.value("class", object.className));
    object.position = pairIn(source, "x", "y");
    object.size = {source.number("width", object.size.x), source.number("height", object.size.y)};
    object.rotation = source.number("rotation", object.rotation);
    object.hidden = source.value("visible", object.hidden ? "0" : "1") == "0";
    if (const double gid = source.number("gid"); gid != 0)
        object.cell.emplace(atPlace(source.place(), [&] { return flaggedGid(gid); }), tilesets);
    for (const XmlElement& child : source.children) {
        if (const auto shape = shapes.find(child.name); shape != shapes.end()) {
            object.shape = shape->second;
            object.points = pointsOf(child);
        }
    }
    readProperties(source, object.properties, file, map);
    return object;
}

class XmlMapReader {
public:
    XmlMapReader(const SourceFile& file, TiledMap& map) : m_file(file), m_map(map)
    {
        for (const XmlElement* source : childrenNamed(*file.xml, "tileset")) {
            m_tilesets[tileNumber(*source, "firstgid")] = source->find("source")
                                                              ? map.tileset(file, source->value("source"))
                                                              : map.keep(readXmlTileset(*source, file, map));
        }
    }

    const TiledTilesets& tilesets() const { return m_tilesets; }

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
                readTileLayer(source, m_map.inGroup(layerOf(source), group));
        }
    }

private:
    TiledLayer layerOf(const XmlElement& source) const
    {
        TiledLayer layer{.name = source.value("name"),
                         .offset = pairIn(source, "offsetx", "offsety"),
                         .opacity = source.number("opacity", 1),
                         .hidden = source.value("visible") == "0",
                         .locked = source.value("locked") == "1",
                         .id = std::llround(source.number("id")),
                         .className = source.value("class"),
                         .tint = tiledColor(source.value("tintcolor")).value_or(noTint),
                         .parallax = pairIn(source, "parallaxx", "parallaxy", 1),
                         .blendMode = source.value("mode"),
                         .sortsByY = source.value("draworder") != "index"};
        readProperties(source, layer.properties, m_file, m_map);
        return layer;
    }

    void readObjects(const XmlElement& list, const TiledLayer& layer)
    {
        const std::vector<const XmlElement*> objects = childrenNamed(list, "object");
        m_map.addObjectLayer(layer, objects.size(), [this, objects](size_t i) {
            const std::string* base = objects[i]->find("template");
            return overridden(base ? m_map.fromTemplate(m_file, *base) : TiledObject(), *objects[i], m_tilesets, m_file,
                              m_map);
        });
    }

    void readImageLayer(const XmlElement& source, TiledLayer layer)
    {
        const XmlElement* image = source.child("image");
        if (!image)
            return;
        layer.offset += pairIn(source, "x", "y");
        m_map.addImageLayer(layer, sheetIn(*image, m_file), pairIn(*image, "width", "height"),
                            {source.value("repeatx") == "1", source.value("repeaty") == "1"});
    }

    // `holder` is the data itself, or one of its chunks.
    TiledCells cellsIn(const XmlElement& holder, const XmlElement& data, Vec2 origin, Vec2 size) const
    {
        return atPlace(holder.place(), [&] {
            TiledCells cells(origin, size, m_map.builder().budget());
            if (data.find("encoding")) {
                cells.decode(holder.text, data.value("encoding"), data.value("compression"));
                return cells;
            }
            std::vector<std::uint32_t> gids;
            for (const XmlElement* tile : childrenNamed(holder, "tile"))
                gids.push_back(flaggedGid(tile->number("gid")));
            cells.take(std::move(gids));
            return cells;
        });
    }

    void readTileLayer(const XmlElement& source, const TiledLayer& layer)
    {
        const XmlElement* data = source.child("data");
        if (!data)
            return;
        const Vec2 origin = pairIn(source, "x", "y");
        std::vector<TiledCells> chunks;
        for (const XmlElement* chunk : childrenNamed(*data, "chunk"))
            chunks.push_back(
                cellsIn(*chunk, *data, origin + pairIn(*chunk, "x", "y"), pairIn(*chunk, "width", "height")));
        if (chunks.empty() && (!trimmed(data->text).empty() || !data->children.empty())) {
            const Vec2 size{source.number("width", m_file.xml->number("width")),
                            source.number("height", m_file.xml->number("height"))};
            chunks.push_back(cellsIn(*data, *data, origin, size));
        }
        atPlace(source.place(), [&] { m_map.addTileLayer(layer, chunks); });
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
    TiledMap map(builder, file,
                 {root.value("orientation"), pairIn(root, "tilewidth", "tileheight"), root.number("height"),
                  root.value("renderorder"), root.value("staggeraxis") == "x", root.value("staggerindex") == "even",
                  root.number("hexsidelength")});
    builder.settings().className = root.value("class");
    readProperties(root, builder.settings().properties, file, map);
    XmlMapReader reader(file, map);
    map.start(reader.tilesets(), root.find("backgroundcolor") != nullptr);
    reader.readLayers(root, {});
    map.finish();
}

void readTile(const XmlElement& source, TiledTile& tile, const SourceFile& file, const TiledMap& map)
{
    tile.className = source.value("type", source.value("class"));
    readProperties(source, tile.properties, file, map);
    if (const XmlElement* image = source.child("image")) {
        tile.image = sheetIn(*image, file);
        tile.statedSize = pairIn(*image, "width", "height");
        tile.origin = pairIn(source, "x", "y");
        tile.size = pairIn(source, "width", "height");
    }
    if (const XmlElement* shapes = source.child("objectgroup")) {
        for (const XmlElement* shape : childrenNamed(*shapes, "object"))
            tile.shapes.push_back(
                overridden({.lacksTemplate = shape->find("template") != nullptr}, *shape, {}, file, map));
    }
    if (const XmlElement* animation = source.child("animation"); animation && animation->child("frame"))
        tile.firstFrame = tileNumber(*animation->child("frame"), "tileid");
}

} // namespace

TiledTileset readXmlTileset(const XmlElement& source, const SourceFile& file, const TiledMap& map)
{
    TiledTileset tileset{.name = source.value("name"),
                         .tileSize = pairIn(source, "tilewidth", "tileheight"),
                         .margin = source.number("margin"),
                         .spacing = source.number("spacing"),
                         .objectAlignment = source.value("objectalignment"),
                         .fillsCell = source.value("tilerendersize") == "grid",
                         .keepsAspect = source.value("fillmode") == "preserve-aspect-fit"};
    for (const XmlElement& child : source.children) {
        if (child.name == "image")
            tileset.image = sheetIn(child, file);
        else if (child.name == "tileoffset")
            tileset.tileOffset = pairIn(child, "x", "y");
        else if (child.name == "grid")
            tileset.grid = {child.value("orientation"), pairIn(child, "width", "height"), 1};
        else if (child.name == "tile")
            readTile(child, tileset.tiles[tileNumber(child, "id")], file, map);
    }
    return tileset;
}

TiledObject readXmlTemplate(const SourceFile& file, TiledMap& map)
{
    const XmlElement* object = file.xml->child("object");
    if (!object)
        throw Error(Message::tr("this is not a Tiled template"));
    return overridden({}, *object, XmlMapReader(file, map).tilesets(), file, map);
}

Importer tiledXmlImporter()
{
    return {Message::tr("Tiled map"), {"tmx", "xml"}, ImportKind::PixelMap, isTiledXml, readTiledXml};
}

} // namespace kerf
