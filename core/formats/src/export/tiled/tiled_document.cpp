#include "export/tiled/tiled_document.h"

#include "export/xml_writer.h"

#include <kerf/base/error.h>
#include <kerf/json/writer.h>

namespace kerf {
namespace {

// The map is infinite, since a level reaches to every side of its origin. Tiled still wants a size.
constexpr int mapSide = 32;

const char* shapeName(TiledShape shape)
{
    if (shape == TiledShape::Polygon || shape == TiledShape::Polyline)
        return shape == TiledShape::Polygon ? "polygon" : "polyline";
    return shape == TiledShape::Ellipse ? "ellipse" : "point";
}

void writeValue(XmlWriter& out, const char* element, const TiledValue& value)
{
    out.open(element,
             {{"name", value.name}, {"type", value.type}, {"propertytype", value.customType}, {"value", value.text}});
    const bool isClass = value.type == "class" && !value.members.empty();
    if (isClass)
        out.open("properties");
    for (const TiledValue& member : value.members)
        writeValue(out, isClass ? "property" : "item", member);
    if (isClass)
        out.close();
    out.close();
}

void writeProperties(XmlWriter& out, const Properties& properties)
{
    if (properties.empty())
        return;
    out.open("properties");
    for (const TiledValue& value : tiledValuesOf(properties))
        writeValue(out, "property", value);
    out.close();
}

// The keys of a property or of a list's item, but for the name. The members of a class state no types.
std::string typeAndValueJson(const TiledValue& value);

std::string valueJson(const TiledValue& value)
{
    if (!value.hasMembers())
        return value.isNumber() ? value.text : value.json();
    const bool isClass = value.type == "class";
    std::string items;
    for (const TiledValue& member : value.members) {
        items += items.empty() ? "" : ", ";
        items += isClass ? quotedJson(member.name) + ": " + valueJson(member) : '{' + typeAndValueJson(member) + '}';
    }
    return isClass ? '{' + items + '}' : '[' + items + ']';
}

std::string typeAndValueJson(const TiledValue& value)
{
    return (value.customType.empty() ? "" : "\"propertytype\": " + quotedJson(value.customType) + ", ") +
           "\"type\": " + quotedJson(value.type) + ", \"value\": " + valueJson(value);
}

void writeProperties(JsonWriter& out, const Properties& properties)
{
    if (properties.empty())
        return;
    out.key("properties").beginArray();
    for (const TiledValue& value : tiledValuesOf(properties))
        out.raw("{\"name\": " + quotedJson(value.name) + ", " + typeAndValueJson(value) + '}');
    out.endArray();
}

void writeObject(JsonWriter& out, const TiledObject& object)
{
    out.beginObject();
    out.key("id").integer(object.id);
    out.key("name").text(object.name);
    out.key("type").text(object.className);
    out.key("x").number(object.position.x);
    out.key("y").number(object.position.y);
    out.key("width").number(object.size.x);
    out.key("height").number(object.size.y);
    out.key("rotation").number(object.rotation);
    out.key("visible").flag(!object.hidden);
    out.key(shapeName(object.shape));
    if (object.points.empty()) {
        out.flag(true);
    } else {
        out.beginArray();
        for (const Vec2 point : object.points)
            out.raw("{\"x\": " + exactText(point.x) + ", \"y\": " + exactText(point.y) + '}');
        out.endArray();
    }
    writeProperties(out, object.properties);
    out.endObject();
}

} // namespace

QByteArray tmxOf(const TiledDocument& map)
{
    const auto unlessZero = [](double value) { return value == 0 ? "" : exactText(value); };
    XmlWriter out;
    out.open("map", {{"version", "1.8"},
                     {"class", map.className},
                     {"orientation", "orthogonal"},
                     {"renderorder", "right-down"},
                     {"width", std::to_string(mapSide)},
                     {"height", std::to_string(mapSide)},
                     {"tilewidth", std::to_string(map.tileSize)},
                     {"tileheight", std::to_string(map.tileSize)},
                     {"infinite", "1"},
                     {"nextlayerid", std::to_string(map.layers.size() + 1)},
                     {"nextobjectid", std::to_string(map.nextObjectId)}});
    writeProperties(out, map.properties);
    int layerId = 0;
    for (const auto& [layer, objects] : map.layers) {
        out.open("objectgroup", {{"id", std::to_string(++layerId)},
                                 {"name", layer.name},
                                 {"draworder", "index"},
                                 {"visible", layer.hidden ? "0" : ""},
                                 {"locked", layer.locked ? "1" : ""}});
        writeProperties(out, layer.properties);
        for (const TiledObject& object : objects) {
            out.open("object", {{"id", std::to_string(object.id)},
                                {"name", object.name},
                                {"type", object.className},
                                {"x", exactText(object.position.x)},
                                {"y", exactText(object.position.y)},
                                {"width", unlessZero(object.size.x)},
                                {"height", unlessZero(object.size.y)},
                                {"rotation", unlessZero(object.rotation)},
                                {"visible", object.hidden ? "0" : ""}});
            writeProperties(out, object.properties);
            out.leaf(shapeName(object.shape), {{"points", pointList(object.points)}});
            out.close();
        }
        out.close();
    }
    return out.finish();
}

QByteArray tiledJsonOf(const TiledDocument& map)
{
    JsonWriter out;
    out.beginObject();
    out.key("type").text("map");
    out.key("version").text("1.8");
    if (!map.className.empty())
        out.key("class").text(map.className);
    out.key("orientation").text("orthogonal");
    out.key("renderorder").text("right-down");
    out.key("width").integer(mapSide);
    out.key("height").integer(mapSide);
    out.key("tilewidth").integer(map.tileSize);
    out.key("tileheight").integer(map.tileSize);
    out.key("infinite").flag(true);
    out.key("nextlayerid").integer(std::ssize(map.layers) + 1);
    out.key("nextobjectid").integer(map.nextObjectId);
    writeProperties(out, map.properties);
    out.key("tilesets").row({});
    out.key("layers").beginArray();
    int layerId = 0;
    for (const auto& [layer, objects] : map.layers) {
        out.beginObject();
        out.key("id").integer(++layerId);
        out.key("name").text(layer.name);
        out.key("type").text("objectgroup");
        out.key("draworder").text("index");
        out.key("x").integer(0);
        out.key("y").integer(0);
        out.key("opacity").integer(1);
        out.key("visible").flag(!layer.hidden);
        out.key("locked").flag(layer.locked);
        writeProperties(out, layer.properties);
        out.key("objects").beginArray();
        for (const TiledObject& object : objects)
            writeObject(out, object);
        out.endArray();
        out.endObject();
    }
    out.endArray();
    out.endObject();
    return QByteArray::fromStdString(orThrow(out.finish()));
}

} // namespace kerf
