#include <kerf/layout/property_json.h>

#include <array>
#include <cmath>

namespace kerf {
namespace {

constexpr std::array<std::pair<PropertyType, std::string_view>, 3> taggedTypes{
    {{PropertyType::Color, "color"}, {PropertyType::File, "file"}, {PropertyType::Reference, "reference"}}};

std::optional<Property> readTagged(const JsonValue& object)
{
    const auto tag = object.find("type");
    const auto value = object.find("value");
    const auto isText = [](const auto& member) { return member && member->kind() == JsonValue::Kind::Text; };
    if (object.size() != 2 || !isText(tag) || !isText(value))
        return std::nullopt;
    for (const auto& [type, name] : taggedTypes) {
        if (tag->text() == name)
            return Property{type, value->text()};
    }
    return std::nullopt;
}

Property propertyOf(const JsonValue& value)
{
    // Past this a double would change a whole number, such as a 64-bit id.
    constexpr double largestExactInteger = 9007199254740991;
    const JsonValue::Kind kind = value.kind();
    if (kind == JsonValue::Kind::Text)
        return {PropertyType::Text, value.text()};
    if (kind == JsonValue::Kind::Flag)
        return {.type = PropertyType::Flag, .flag = value.flag()};
    if (kind == JsonValue::Kind::Number &&
        (std::abs(value.number()) <= largestExactInteger || value.json().find_first_of(".e") != std::string::npos))
        return {.type = PropertyType::Number, .number = value.number()};
    if (const auto tagged = kind == JsonValue::Kind::Object ? readTagged(value) : std::nullopt)
        return *tagged;
    return {PropertyType::Json, value.json()};
}

} // namespace

void readProperty(const JsonValue& value, Property& property)
{
    property = propertyOf(value);
}

std::string propertyJson(const Property& property)
{
    for (const auto& [type, name] : taggedTypes) {
        if (property.type == type)
            return R"({"type": )" + quotedJson(name) + R"(, "value": )" + quotedJson(property.text) + '}';
    }
    if (property.type == PropertyType::Number)
        return std::isfinite(property.number) ? exactText(property.number) : "null";
    if (property.type == PropertyType::Flag)
        return property.flag ? "true" : "false";
    return property.type == PropertyType::Json ? property.text : quotedJson(property.text);
}

} // namespace kerf
