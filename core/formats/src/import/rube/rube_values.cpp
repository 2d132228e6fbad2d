#include "import/rube/rube_values.h"

#include "import/common/scanner.h"

#include <bit>
#include <charconv>

namespace kerf {
namespace {

// A number, or the bits of a 32-bit float as eight hex digits.
double floatOf(const CheckedJson& value)
{
    if (value.kind() != CheckedJson::Kind::Text)
        return value.number();
    const std::string& digits = value.text();
    std::uint32_t bits = 0;
    const char* end = std::from_chars(digits.data(), digits.data() + digits.size(), bits, 16).ptr;
    if (digits.size() != 8 || end != digits.data() + digits.size() || std::isnan(std::bit_cast<float>(bits)))
        value.fail(Message::tr("\"%1\" is neither a number nor one in eight hex digits").arg(excerpt(digits)));
    constexpr float largest = std::numeric_limits<float>::max();
    return std::clamp(std::bit_cast<float>(bits), -largest, largest);
}

std::string colorOf(const CheckedJson& channels)
{
    constexpr std::string_view hex = "0123456789abcdef";
    if (channels.items().size() != 4)
        channels.fail(Message::tr("a color needs four numbers"));
    std::string color = "#";
    for (const CheckedJson& channel : channels.items()) {
        const long long value = channel.integer({0, 255});
        color += {hex[value / 16], hex[value % 16]};
    }
    return color.ends_with("ff") ? color.substr(0, 7) : color;
}

} // namespace

RubeObject::RubeObject(const CheckedJson& source, LevelBuilder& builder, const std::string& list, size_t index)
    : RubeObject(source, builder,
                 nameOr(textOr(source, "name"), Message::verbatim(list + '[' + std::to_string(index) + ']')))
{
}

double RubeObject::number(std::string_view key, double absent) const
{
    const auto value = findNonNull(m_source, key);
    return value ? floatOf(*value) : absent;
}

double RubeObject::number(std::string_view key, Range range, double absent) const
{
    return m_builder.within(range, number(key, absent), key, m_place);
}

double RubeObject::length(std::string_view key, Range range) const
{
    return m_builder.within(range, number(key) * m_builder.options().scale, key, m_place);
}

Vec2 RubeObject::vector(std::string_view key) const
{
    const auto value = findNonNull(m_source, key);
    if (!value || (value->kind() == CheckedJson::Kind::Number && value->number() == 0))
        return {};
    return {part(*value).number("x"), part(*value).number("y")};
}

Vec2 RubeObject::vector(std::string_view key, Range range) const
{
    const Vec2 value = vector(key);
    return {m_builder.within(range, value.x, key, m_place), m_builder.within(range, value.y, key, m_place)};
}

std::vector<Vec2> RubeObject::points(std::string_view key) const
{
    const auto lists = m_source.find(key);
    if (!lists)
        return {};
    const std::vector<CheckedJson> xs = itemsAt(*lists, "x");
    const std::vector<CheckedJson> ys = itemsAt(*lists, "y");
    if (xs.size() != ys.size())
        lists->fail(Message::tr("there are %1 values for x but %2 for y").arg(xs.size()).arg(ys.size()));
    std::vector<Vec2> result;
    for (size_t i = 0; i < xs.size(); ++i)
        result.push_back(Vec2{floatOf(xs[i]), floatOf(ys[i])} * m_builder.options().scale);
    return result;
}

std::optional<size_t> RubeObject::index(std::string_view key, size_t count) const
{
    const double value = numberOr(m_source, key);
    if (value < 0 || value >= static_cast<double>(count))
        return std::nullopt;
    return static_cast<size_t>(value);
}

Properties RubeObject::properties() const
{
    Properties result;
    for (const CheckedJson& entry : itemsAt(m_source, "customProperties")) {
        const RubeObject value = part(entry);
        const std::string name = entry.at("name").text();
        if (value.has("int") || value.has("float")) {
            result[name] = {.type = PropertyType::Number, .number = value.number(value.has("int") ? "int" : "float")};
            result[name].declaredType = value.has("int") ? "" : "float";
        } else if (value.has("bool")) {
            result[name] = {.type = PropertyType::Flag, .flag = value.flag("bool")};
        } else if (value.has("vec2")) {
            const Vec2 point = value.vector("vec2");
            result[name] = {
                PropertyType::Json,
                orThrow(JsonValue::parse('[' + exactText(point.x) + ',' + exactText(point.y) + ']')).json()};
            result[name].declaredType = "vec2";
        } else if (value.has("color")) {
            result[name] = {PropertyType::Color, colorOf(entry.at("color"))};
        } else if (value.has("string")) {
            result[name] = {PropertyType::Text, entry.at("string").text()};
        } else {
            m_builder.leftOut(Message::tr("properties without a value"), nameOr(name, m_place));
        }
    }
    if (const std::string path = textOr(m_source, "path"); !path.empty())
        result.emplace("path", Property{PropertyType::Text, path});
    return result;
}

void RubeObject::describe(Object& object) const
{
    object.name = textOr(m_source, "name");
    object.properties = properties();
}

Id rubeBodyId(const LevelBuilder& builder, size_t index)
{
    return builder.idFor("~body " + std::to_string(index));
}

} // namespace kerf
