#include "export/love/lua_table.h"

#include "export/object_notes.h"

#include <algorithm>
#include <array>

namespace kerf {
namespace {

using Kind = JsonValue::Kind;

struct LuaCode {
    std::string text;
    size_t tables = 0; ///< How many it makes in the function that holds it.
};

std::string luaString(std::string_view text)
{
    std::string out = "\"";
    for (const char character : text) {
        const auto byte = static_cast<unsigned char>(character);
        if (character == '"' || character == '\\')
            out += {'\\', character};
        else if (byte < ' ' || byte == 127)
            out += '\\' + std::to_string(1000 + byte).substr(1);
        else
            out += character;
    }
    return out + '"';
}

LuaCode luaTableOf(const std::vector<LuaCode>& items, int depth)
{
    // In characters. Longer rows make a shorter file, and a diff that is harder to read.
    constexpr size_t longestRow = 100;
    LuaCode code{"{", 1};
    size_t width = 0;
    for (const LuaCode& item : items) {
        code.tables += item.tables;
        width += item.text.size() + 2;
    }
    const bool isRow = code.tables == 1 || width <= longestRow;
    const std::string lineStart = '\n' + std::string(2 * depth, ' ');
    for (const LuaCode& item : items) {
        if (isRow)
            code.text.append(&item == items.data() ? "" : ", ").append(item.text);
        else
            code.text.append(lineStart).append("  ").append(item.text).append(",");
    }
    code.text += isRow ? "}" : lineStart + '}';
    return code;
}

LuaCode luaListOf(const std::vector<LuaCode>& items, int depth)
{
    constexpr size_t mostTables = 1000;
    if (LuaCode whole = luaTableOf(items, depth); whole.tables <= mostTables)
        return whole;
    std::vector<LuaCode> parts;
    for (auto next = items.begin(); next != items.end();) {
        std::vector<LuaCode> part;
        for (size_t tables = 0; next != items.end() && tables < mostTables; tables += next++->tables)
            part.push_back(*next);
        parts.push_back({"function() return " + luaTableOf(part, depth).text + " end", 1});
    }
    const LuaCode gathered = luaTableOf(parts, depth);
    return {"gather" + gathered.text, gathered.tables};
}

// Lua's tables hold no null, its numbers are doubles, and its parser nests only so far.
bool fitsLua(const JsonValue& value, int depthLeft = 32)
{
    constexpr double largestExactInteger = 9007199254740991;
    if (value.kind() == Kind::Null || depthLeft == 0)
        return false;
    if (value.kind() == Kind::Number)
        return std::abs(value.number()) <= largestExactInteger || value.json().find_first_of(".e") != std::string::npos;
    const auto fits = [&](const JsonValue& inner) { return fitsLua(inner, depthLeft - 1); };
    if (value.kind() == Kind::Object)
        return std::ranges::all_of(value.members(), [&](const auto& member) { return fits(member.second); });
    return value.kind() != Kind::Array || std::ranges::all_of(value.items(), fits);
}

LuaCode userMember(const std::string& key, const LuaCode& value)
{
    return {'[' + luaString(key) + "] = " + value.text, value.tables};
}

LuaCode luaAsItIs(const JsonValue& value, int depth)
{
    std::vector<LuaCode> items;
    switch (value.kind()) {
    case Kind::Text:
        return {luaString(value.text())};
    case Kind::Number:
        return {exactText(value.number())};
    case Kind::Array:
        for (const JsonValue& item : value.items())
            items.push_back(luaAsItIs(item, depth + 1));
        return luaListOf(items, depth);
    case Kind::Object:
        for (const auto& [key, member] : value.members())
            items.push_back(userMember(key, luaAsItIs(member, depth + 1)));
        return luaTableOf(items, depth);
    default:
        return {value.json()};
    }
}

LuaCode luaProperties(const JsonValue& properties, int depth, ObjectNotes& notes)
{
    std::vector<LuaCode> items;
    for (const auto& [key, value] : properties.members()) {
        const bool fits = fitsLua(value);
        if (!fits)
            notes.add(Message::tr("Lua has no such value, so the property holds its JSON as text"), key);
        items.push_back(userMember(key, fits ? luaAsItIs(value, depth + 1) : LuaCode{luaString(value.json())}));
    }
    return luaTableOf(items, depth);
}

bool isPointJson(const JsonValue& value)
{
    return value.kind() == Kind::Array && value.size() == 2 && value.items()[0].kind() == Kind::Number;
}

LuaCode luaLayoutValue(std::string_view key, const JsonValue& value, int depth, ObjectNotes& notes)
{
    constexpr std::array indexKeys{"a", "b", "body", "bodyA", "bodyB", "joint1", "joint2", "triangles"};
    std::vector<LuaCode> items;
    if (key == "properties")
        return luaProperties(value, depth, notes);
    if (value.kind() == Kind::Number && std::ranges::count(indexKeys, key) > 0)
        return {exactText(value.number() + 1)};
    if (isPointJson(value)) {
        const std::vector<JsonValue> xy = value.items();
        return {"{x = " + exactText(xy[0].number()) + ", y = " + exactText(xy[1].number()) + '}', 1};
    }
    if (value.kind() == Kind::Object) {
        for (const auto& [name, member] : value.members()) {
            items.push_back(luaLayoutValue(name, member, depth + 1, notes));
            items.back().text.insert(0, name + " = ");
        }
        return luaTableOf(items, depth);
    }
    if (value.kind() != Kind::Array)
        return luaAsItIs(value, depth);
    for (const JsonValue& item : value.items()) {
        if (!isPointJson(item)) {
            items.push_back(luaLayoutValue(key, item, depth + 1, notes));
            continue;
        }
        for (const JsonValue& coordinate : item.items())
            items.push_back({exactText(coordinate.number())});
    }
    return luaListOf(items, depth);
}

} // namespace

std::string luaTable(const JsonValue& layout, ObjectNotes& notes)
{
    return luaLayoutValue({}, layout, 0, notes).text;
}

} // namespace kerf
