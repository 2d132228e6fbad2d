#include "export/tiled/tiled_document.h"

#include <set>

namespace kerf {
namespace {

// See tiled_values.h for what a declared type holds.
struct DeclaredType {
    std::string name;
    std::optional<JsonValue> members;

    explicit DeclaredType(const std::string& text) : name(text)
    {
        const size_t start = text.find(" {");
        if (start == std::string::npos)
            return;
        if (const auto json = JsonValue::parse(text.substr(start + 1))) {
            name = text.substr(0, start);
            members = *json;
        }
    }

    std::string ofMember(const std::string& path) const
    {
        const auto type = members ? members->find(path) : std::nullopt;
        return type ? type->text() : "";
    }
};

// Empty unless it names an enum or a class.
std::string customTypeOf(const std::string& declared)
{
    static const std::set<std::string> builtIn{"class", "color", "file", "float", "list", "object", "vec2"};
    return builtIn.contains(declared) ? "" : declared;
}

TiledValue plainValueOf(const Property& value)
{
    const std::string customType = customTypeOf(DeclaredType(value.declaredType).name);
    switch (value.type) {
    case PropertyType::Number:
        if (value.declaredType != "float" && value.number == std::floor(value.number) &&
            std::abs(value.number) <= std::numeric_limits<int>::max())
            return {"", "int", customType, std::to_string(std::llround(value.number))};
        return {"", "float", "", exactText(value.number)};
    case PropertyType::Flag:
        return {"", "bool", "", value.flag ? "true" : "false"};
    case PropertyType::Color:
        return {"", "color", "", '#' + (value.text + "ff").substr(7, 2) + value.text.substr(1, 6)};
    case PropertyType::File:
        return {"", "file", "", value.text};
    case PropertyType::Reference:
        return {"", "object", "", std::to_string(std::llround(value.number))};
    default:
        return {"", "string", customType, value.text};
    }
}

bool holdsNull(const JsonValue& value)
{
    if (value.kind() == JsonValue::Kind::Array)
        return std::ranges::any_of(value.items(), holdsNull);
    if (value.kind() == JsonValue::Kind::Object)
        return std::ranges::any_of(value.members(), [](const auto& member) { return holdsNull(member.second); });
    return value.kind() == JsonValue::Kind::Null;
}

// One class or list. It takes back the properties that stand for its files and objects.
struct CompoundValue {
    std::string name;
    DeclaredType declared;
    const Properties& all;
    std::set<std::string>& takenBack;

    TiledValue valueOf(const JsonValue& json, const std::string& type, const std::string& prefix) const
    {
        using JsonKind = JsonValue::Kind;
        TiledValue value{"", json.kind() == JsonKind::Array ? "list" : "class", customTypeOf(type)};
        if (json.kind() == JsonKind::Array) {
            for (const JsonValue& item : json.items())
                value.members.push_back(memberOf(item, prefix + std::to_string(value.members.size())));
        } else if (json.kind() == JsonKind::Object) {
            for (const auto& [key, member] : json.members())
                value.members.emplace_back(memberOf(member, prefix + key)).name = key;
        } else if (json.kind() == JsonKind::Number) {
            value = plainValueOf({.type = PropertyType::Number, .number = json.number(), .declaredType = type});
        } else if (json.kind() == JsonKind::Flag) {
            value = plainValueOf({.type = PropertyType::Flag, .flag = json.flag()});
        } else {
            value.type = type == "color" || type == "file" ? type : "string";
            value.text = json.text();
        }
        return value;
    }

    TiledValue memberOf(const JsonValue& json, const std::string& path) const
    {
        const std::string type = declared.ofMember(path);
        const auto own = all.find(name + '.' + path);
        if (own != all.end() && (type == "file" || type == "object")) {
            takenBack.insert(own->first);
            return plainValueOf(own->second);
        }
        // The map numbers its objects anew, so the old number would name another one.
        return type == "object" ? TiledValue{"", type, "", "0"} : valueOf(json, type, path + '.');
    }
};

} // namespace

bool isTiledCompound(const Property& property)
{
    if (property.type != PropertyType::Json || property.declaredType.empty())
        return false;
    const auto json = JsonValue::parse(property.text);
    const bool isList = DeclaredType(property.declaredType).name == "list";
    return json && json->kind() == (isList ? JsonValue::Kind::Array : JsonValue::Kind::Object) && !holdsNull(*json);
}

std::vector<TiledValue> tiledValuesOf(const Properties& properties)
{
    std::vector<TiledValue> values;
    std::set<std::string> takenBack;
    for (const auto& [name, property] : properties) {
        if (isTiledCompound(property)) {
            const CompoundValue compound{name, DeclaredType(property.declaredType), properties, takenBack};
            values.push_back(compound.valueOf(*JsonValue::parse(property.text), compound.declared.name, ""));
        } else {
            values.push_back(plainValueOf(property));
        }
        values.back().name = name;
    }
    std::erase_if(values, [&](const TiledValue& value) { return takenBack.contains(value.name); });
    return values;
}

} // namespace kerf
