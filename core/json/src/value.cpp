#include "parser.h"

#include <algorithm>
#include <cmath>

namespace kerf {
namespace {

const Json& jsonAt(const void* node)
{
    return *static_cast<const Json*>(node);
}

bool findPath(const Json& from, const Json* target, std::string& path)
{
    if (&from == target)
        return true;
    if (!from.is_structured())
        return false;
    size_t index = 0;
    for (auto child = from.begin(); child != from.end(); ++child, ++index) {
        if (findPath(*child, target, path)) {
            path.insert(0, from.is_array() ? "[" + std::to_string(index) + "]" : "." + child.key());
            return true;
        }
    }
    return false;
}

Message kindName(JsonValue::Kind kind)
{
    switch (kind) {
    case JsonValue::Kind::Flag:
        return Message::tr("true or false");
    case JsonValue::Kind::Number:
        return Message::tr("a number");
    case JsonValue::Kind::Text:
        return Message::tr("text");
    case JsonValue::Kind::Array:
        return Message::tr("a list");
    case JsonValue::Kind::Object:
        return Message::tr("an object");
    case JsonValue::Kind::Null:
        break;
    }
    return Message::verbatim("null");
}

} // namespace

Result<JsonValue> JsonValue::parse(std::string_view utf8, Comments comments)
{
    JsonSize size;
    Result<Json> root = parseJson(utf8, comments, size);
    if (!root)
        return root.error();
    JsonValue value;
    value.m_root = std::make_shared<const Json>(std::move(*root));
    return value.withNode(value.m_root.get());
}

JsonValue JsonValue::reportingTo(Message* fault) const
{
    JsonValue value = *this;
    value.m_fault = fault;
    return value;
}

JsonValue JsonValue::withNode(const void* node) const
{
    JsonValue value = *this;
    value.m_node = node;
    return value;
}

JsonValue::Kind JsonValue::kind() const
{
    const Json& node = jsonAt(m_node);
    if (node.is_number())
        return Kind::Number;
    if (node.is_structured())
        return node.is_array() ? Kind::Array : Kind::Object;
    if (node.is_string())
        return Kind::Text;
    return node.is_boolean() ? Kind::Flag : Kind::Null;
}

bool JsonValue::require(Kind wanted) const
{
    if (kind() == wanted || hasFailed())
        return kind() == wanted;
    constexpr size_t longestQuote = 40;
    const bool isLong = jsonAt(m_node).is_structured() || (kind() == Kind::Text && text().size() > longestQuote);
    const bool canQuote = !isLong && json().size() <= longestQuote;
    fail(Message::tr("expected %1, found %2")
             .arg(kindName(wanted))
             .arg(canQuote ? Message::verbatim(json()) : kindName(kind())));
    return false;
}

bool JsonValue::flag() const
{
    return require(Kind::Flag) && jsonAt(m_node).get<bool>();
}

double JsonValue::number() const
{
    return require(Kind::Number) ? jsonAt(m_node).get<double>() : 0;
}

double JsonValue::number(Range range) const
{
    const double value = number();
    if (value < range.min)
        fail(Message::tr("%1 is below the lowest value allowed, %2").arg(exactText(value)).arg(exactText(range.min)));
    if (value > range.max)
        fail(Message::tr("%1 is above the highest value allowed, %2").arg(exactText(value)).arg(exactText(range.max)));
    return std::clamp(value, range.min, range.max);
}

long long JsonValue::integer(Range range) const
{
    const double value = number(range);
    if (value != std::floor(value))
        fail(Message::tr("expected a whole number, found %1").arg(exactText(value)));
    return static_cast<long long>(value);
}

const std::string& JsonValue::text() const
{
    static const std::string none;
    return require(Kind::Text) ? jsonAt(m_node).get_ref<const std::string&>() : none;
}

Vec2 JsonValue::point(Range range) const
{
    const Json& node = jsonAt(m_node);
    if (!node.is_array() || node.size() != 2) {
        fail(Message::tr("expected a point, as [x, y]"));
        return {};
    }
    const auto coordinate = [&](const Json& item) {
        const bool isGood = item.is_number() && range.contains(item.get<double>());
        return isGood ? item.get<double>() : withNode(&item).number(range);
    };
    return {coordinate(node[0]), coordinate(node[1])};
}

std::vector<Vec2> JsonValue::points() const
{
    if (!require(Kind::Array))
        return {};
    std::vector<Vec2> result;
    result.reserve(size());
    JsonValue item = *this;
    for (const Json& node : jsonAt(m_node)) {
        item.m_node = &node;
        result.push_back(item.point());
        if (hasFailed())
            return {};
    }
    return result;
}

std::vector<JsonValue> JsonValue::items() const
{
    if (!require(Kind::Array))
        return {};
    std::vector<JsonValue> result;
    result.reserve(size());
    for (const Json& node : jsonAt(m_node))
        result.push_back(withNode(&node));
    return result;
}

std::vector<std::pair<std::string, JsonValue>> JsonValue::members() const
{
    if (!require(Kind::Object))
        return {};
    std::vector<std::pair<std::string, JsonValue>> result;
    result.reserve(size());
    for (const auto& [key, node] : jsonAt(m_node).get_ref<const Json::object_t&>())
        result.emplace_back(key, withNode(&node));
    return result;
}

size_t JsonValue::size() const
{
    return jsonAt(m_node).size();
}

std::optional<JsonValue> JsonValue::find(std::string_view key) const
{
    if (!require(Kind::Object))
        return {};
    const auto& object = jsonAt(m_node).get_ref<const Json::object_t&>();
    const auto member = object.find(key);
    if (member == object.end() || member->second.is_null())
        return std::nullopt;
    return withNode(&member->second);
}

JsonValue JsonValue::at(std::string_view key) const
{
    if (std::optional<JsonValue> member = find(key))
        return std::move(*member);
    fail(Message::tr("the key \"%1\" is missing").arg(std::string(key)));
    static const Json null;
    return withNode(&null);
}

std::string JsonValue::json() const
{
    return jsonAt(m_node).dump();
}

std::string JsonValue::place() const
{
    std::string path;
    findPath(jsonAt(m_root.get()), &jsonAt(m_node), path);
    return path.starts_with('.') ? path.substr(1) : path;
}

void JsonValue::fail(const Message& cause) const
{
    if (m_fault && !hasFailed())
        *m_fault = cause.at(place());
}

std::string quotedJson(std::string_view text)
{
    const auto isPlain = [](char c) { return c >= ' ' && c <= '~' && c != '"' && c != '\\'; };
    if (std::ranges::all_of(text, isPlain))
        return '"' + std::string(text) + '"';
    return Json(text).dump(-1, ' ', false, Json::error_handler_t::replace);
}

} // namespace kerf
