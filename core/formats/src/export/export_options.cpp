#include <kerf/formats/export_options.h>
#include <kerf/formats/failures.h>
#include <kerf/formats/typed_values.h>

#include <array>

namespace kerf {
namespace {

std::string typedText(const Property& value)
{
    if (value.type == PropertyType::Flag)
        return value.flag ? "true" : "false";
    return value.type == PropertyType::Number ? exactText(value.number) : value.text;
}

} // namespace

Property ExportOption::parse(const std::string& text) const
{
    constexpr std::array<std::string_view, 2> flagNames{"true", "false"};
    if (kind == Kind::Number)
        return {.type = PropertyType::Number, .number = parseNumber(text, range)};
    if (kind == Kind::Flag)
        return {.type = PropertyType::Flag, .flag = parseChoice(text, flagNames) == 0};
    if (kind == Kind::Line)
        parseLine(text);
    else
        parseChoice(text, namesIn(choices));
    return {PropertyType::Text, text};
}

std::optional<Property> ExportOption::valueIn(const Properties& options) const
{
    const auto stored = options.find(name);
    if (stored == options.end())
        return std::nullopt;
    return atPlace(Message::tr("option \"%1\"").arg(name), [&] { return parse(typedText(stored->second)); });
}

double ExportOption::numberIn(const Properties& options) const
{
    const auto value = valueIn(options);
    return value ? value->number : standard;
}

std::string ExportOption::choiceIn(const Properties& options) const
{
    const auto value = valueIn(options);
    return value ? value->text : choices.front().name;
}

bool ExportOption::flagIn(const Properties& options) const
{
    return valueIn(options).value_or(Property()).flag;
}

std::optional<Segment> ExportOption::lineIn(const Properties& options) const
{
    const auto value = valueIn(options);
    return value ? std::optional(parseLine(value->text)) : std::nullopt;
}

} // namespace kerf
