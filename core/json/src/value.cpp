#include <kerf/base/error.h>
#include <kerf/json/value.h>

#include "line_and_column.h"

#include <nlohmann/json.hpp>

namespace kerf {
namespace {

using Json = nlohmann::json;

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

Message syntaxFault(std::string_view text, size_t offset)
{
    if (text.find_first_not_of(" \t\r\n") == std::string_view::npos)
        return Message::tr("the file is empty");
    const Message place = lineAndColumn(text, offset);
    if (offset >= text.size())
        return Message::tr("the file ends in the middle of its JSON").at(place);
    const char found = text[offset];
    const size_t before = offset > 0 ? text.find_last_not_of(" \t\r\n", offset - 1) : std::string_view::npos;
    if ((found == ']' || found == '}') && before != std::string_view::npos && text[before] == ',')
        return Message::tr("JSON allows no comma after the last item").at(lineAndColumn(text, before));
    if (found == '/')
        return Message::tr("JSON allows no comments").at(place);
    if (found == '\'' || text.substr(offset).starts_with("“"))
        return Message::tr("JSON needs straight double quotes").at(place);
    if (found > ' ' && found <= '~')
        return Message::tr("not valid JSON: '%1' cannot stand here").arg(std::string(1, found)).at(place);
    return Message::tr("not valid JSON: this character cannot stand here").at(place);
}

// The library gives no position for this fault, but quotes the number.
Message overflowFault(std::string_view text, std::string_view report)
{
    const size_t start = report.find('\'') + 1;
    const std::string_view number = report.substr(start, report.rfind('\'') - start);
    return Message::tr("the number %1 is too large")
        .arg(std::string(number.substr(0, 30)))
        .at(lineAndColumn(text, text.find(number)));
}

} // namespace

struct JsonValue::Document {
    Json root;
};

JsonValue::JsonValue(std::shared_ptr<const Document> document, const void* node)
    : m_document(std::move(document)), m_node(node)
{
}

JsonValue JsonValue::parse(std::string_view utf8, Comments comments)
{
    screenJson(utf8);
    const auto document = std::make_shared<Document>();
    try {
        document->root = Json::parse(utf8, nullptr, true, comments == Comments::Allow);
    } catch (const Json::parse_error& error) {
        throw Error(syntaxFault(utf8, std::max<size_t>(error.byte, 1) - 1));
    } catch (const Json::out_of_range& error) {
        throw Error(overflowFault(utf8, error.what()));
    }
    return {document, &document->root};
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

void JsonValue::require(Kind wanted) const
{
    if (kind() == wanted)
        return;
    constexpr size_t longestQuote = 40;
    const bool isLong = jsonAt(m_node).is_structured() || (kind() == Kind::Text && text().size() > longestQuote);
    const bool canQuote = !isLong && json().size() <= longestQuote;
    fail(Message::tr("expected %1, found %2")
             .arg(kindName(wanted))
             .arg(canQuote ? Message::verbatim(json()) : kindName(kind())));
}

bool JsonValue::flag() const
{
    require(Kind::Flag);
    return jsonAt(m_node).get<bool>();
}

double JsonValue::number() const
{
    require(Kind::Number);
    return jsonAt(m_node).get<double>();
}

double JsonValue::number(Range range) const
{
    const double value = number();
    if (value < range.min)
        fail(Message::tr("%1 is below the lowest value allowed, %2").arg(exactText(value)).arg(exactText(range.min)));
    if (value > range.max)
        fail(Message::tr("%1 is above the highest value allowed, %2").arg(exactText(value)).arg(exactText(range.max)));
    return value;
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
    require(Kind::Text);
    return jsonAt(m_node).get_ref<const std::string&>();
}

Vec2 JsonValue::point(Range range) const
{
    const Json& node = jsonAt(m_node);
    if (!node.is_array() || node.size() != 2)
        fail(Message::tr("expected a point, as [x, y]"));
    const auto coordinate = [&](const Json& item) {
        const bool isGood = item.is_number() && range.contains(item.get<double>());
        return isGood ? item.get<double>() : JsonValue(m_document, &item).number(range);
    };
    return {coordinate(node[0]), coordinate(node[1])};
}

std::vector<Vec2> JsonValue::points() const
{
    require(Kind::Array);
    std::vector<Vec2> result;
    result.reserve(size());
    JsonValue item = *this;
    for (const Json& node : jsonAt(m_node)) {
        item.m_node = &node;
        result.push_back(item.point());
    }
    return result;
}

std::vector<JsonValue> JsonValue::items() const
{
    require(Kind::Array);
    std::vector<JsonValue> result;
    result.reserve(size());
    for (const Json& node : jsonAt(m_node))
        result.push_back({m_document, &node});
    return result;
}

std::vector<std::pair<std::string, JsonValue>> JsonValue::members() const
{
    require(Kind::Object);
    std::vector<std::pair<std::string, JsonValue>> result;
    result.reserve(size());
    for (const auto& [key, node] : jsonAt(m_node).get_ref<const Json::object_t&>())
        result.emplace_back(key, JsonValue(m_document, &node));
    return result;
}

size_t JsonValue::size() const
{
    return jsonAt(m_node).size();
}

std::optional<JsonValue> JsonValue::find(std::string_view key) const
{
    require(Kind::Object);
    const auto& object = jsonAt(m_node).get_ref<const Json::object_t&>();
    const auto member = object.find(key);
    if (member == object.end() || member->second.is_null())
        return std::nullopt;
    return JsonValue(m_document, &member->second);
}

JsonValue JsonValue::at(std::string_view key) const
{
    std::optional<JsonValue> member = find(key);
    if (!member)
        fail(Message::tr("the key \"%1\" is missing").arg(std::string(key)));
    return std::move(*member);
}

std::string JsonValue::json() const
{
    return jsonAt(m_node).dump();
}

std::string JsonValue::place() const
{
    std::string path;
    findPath(m_document->root, &jsonAt(m_node), path);
    return path.starts_with('.') ? path.substr(1) : path;
}

void JsonValue::fail(const Message& cause) const
{
    throw Error(cause.at(place()));
}

std::string quotedJson(std::string_view text)
{
    const auto isPlain = [](char c) { return c >= ' ' && c <= '~' && c != '"' && c != '\\'; };
    if (std::ranges::all_of(text, isPlain))
        return '"' + std::string(text) + '"';
    return Json(text).dump(-1, ' ', false, Json::error_handler_t::replace);
}

} // namespace kerf
