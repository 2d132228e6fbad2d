#include "import/tiled/tiled_values.h"

#include "import/common/scanner.h"
#include "import/tiled/tiled_map.h"

#include <kerf/base/error.h>

namespace kerf {
namespace {

// Tiled puts the alpha first.
std::string withAlphaLast(std::string color)
{
    for (char& digit : color)
        digit = digit >= 'A' && digit <= 'F' ? static_cast<char>(digit - 'A' + 'a') : digit;
    if (color.size() != 9)
        return color;
    return '#' + color.substr(3) + (color.starts_with("#ff") ? "" : color.substr(1, 2));
}

std::string declaredTypeOf(const TiledValue& value)
{
    if (!value.customType.empty())
        return value.customType;
    const bool isWholeFloat = value.type == "float" && value.number() == std::floor(value.number());
    return isWholeFloat || value.hasMembers() ? value.type : "";
}

Property jsonProperty(const std::string& json)
{
    // In a level file the value lies a few levels deep itself.
    constexpr size_t levelsAround = 10;
    const JsonValue value = orThrow(JsonValue::parse(json));
    if (!JsonValue::parse(std::string(levelsAround, '[') + json + std::string(levelsAround, ']')))
        throw Error(Message::tr("nested more than %1 levels deep").arg(limits::nesting - levelsAround));
    return {PropertyType::Json, value.json()};
}

// Calls `visit` with each member at any depth, and the path to it.
template <class Visit>
void forEachMember(const TiledValue& value, const std::string& prefix, const Visit& visit)
{
    for (size_t i = 0; i < value.members.size(); ++i) {
        const std::string path = prefix + (value.type == "list" ? std::to_string(i) : value.members[i].name);
        visit(value.members[i], path);
        forEachMember(value.members[i], path + '.', visit);
    }
}

} // namespace

double TiledValue::number() const
{
    const std::optional<double> parsed = text.empty() ? 0 : numberIn(text);
    if (!parsed)
        throw Error(Message::tr("\"%1\" is not a number").arg(excerpt(text)));
    return *parsed;
}

std::string TiledValue::json() const
{
    if (type == "bool")
        return text == "true" || text == "1" ? "true" : "false";
    if (type == "null")
        return type;
    if (!hasMembers())
        return isNumber() ? exactText(number()) : quotedJson(text);
    std::string items;
    for (const TiledValue& member : members)
        items += (items.empty() ? "" : ",") + (type == "class" ? quotedJson(member.name) + ':' : "") + member.json();
    return type == "class" ? '{' + items + '}' : '[' + items + ']';
}

Property TiledMap::plainProperty(const TiledValue& value, const SourceFile& file) const
{
    if (value.type == "bool")
        return {.type = PropertyType::Flag, .flag = value.json() == "true"};
    if (value.type == "color" && isColor(withAlphaLast(value.text)))
        return {PropertyType::Color, withAlphaLast(value.text)};
    if (value.type == "file" && (value.text.empty() || !file.resolveProperty(value.text).empty()))
        return {PropertyType::File, file.resolveProperty(value.text)};
    if (value.type == "object")
        return {PropertyType::Reference, objectId(std::llround(value.number())).text};
    if (value.isNumber())
        return {.type = PropertyType::Number, .number = value.number()};
    return {PropertyType::Text, value.text};
}

void TiledMap::addProperty(Properties& properties, const TiledValue& value, const SourceFile& file) const
{
    Property property = value.hasMembers() ? jsonProperty(value.json()) : plainProperty(value, file);
    property.declaredType = declaredTypeOf(value);
    std::string memberTypes;
    forEachMember(value, "", [&](const TiledValue& member, const std::string& path) {
        passOn(value.name.size() + path.size());
        const bool isLink = member.type == "file" || member.type == "object";
        if (isLink)
            properties[value.name + '.' + path] = plainProperty(member, file);
        const std::string type = isLink || member.type == "color" ? member.type : declaredTypeOf(member);
        if (!type.empty() && type != "class" && type != "list")
            memberTypes += (memberTypes.empty() ? "" : ",") + quotedJson(path) + ':' + quotedJson(type);
    });
    if (!memberTypes.empty())
        property.declaredType += " {" + memberTypes + '}';
    properties[value.name] = std::move(property);
}

} // namespace kerf
