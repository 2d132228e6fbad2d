#include "export/options.h"

#include "import/common/level_builder.h"
#include "import/common/scanner.h"

#include <kerf/runtime/detail/json.h>

namespace kerf {
namespace {

using OptionKind = ExportOption::Kind;

Segment lineFrom(const std::string& text)
{
    Scanner scanner(text);
    const std::vector<double> numbers = scanner.numbers();
    const auto isCoordinate = [](double number) { return limits::coordinate.contains(number); };
    if (!scanner.atEnd() || numbers.size() != 4 || !std::ranges::all_of(numbers, isCoordinate))
        throw Error(Message::tr("expected %1, found \"%2\"").arg("X1,Y1,X2,Y2").arg(text));
    return {{numbers[0], numbers[1]}, {numbers[2], numbers[3]}};
}

std::string typedText(const Property& value)
{
    if (value.type == PropertyType::Flag)
        return value.flag ? "true" : "false";
    return value.type == PropertyType::Number ? exactText(value.number) : value.text;
}

} // namespace

Property ExportOption::parse(const std::string& text) const
{
    if (kind == Kind::Number) {
        const std::optional<double> number = kerf::numberIn(text);
        if (!number)
            throw Error(Message::tr("\"%1\" is not a number").arg(text));
        if (!range.contains(*number)) {
            throw Error(Message::tr("%1 is not between %2 and %3")
                            .arg(text)
                            .arg(exactText(range.min))
                            .arg(exactText(range.max)));
        }
        return {.type = PropertyType::Number, .number = *number};
    }
    if (kind == Kind::Flag) {
        if (text != "true" && text != "false")
            throw Error(Message::tr("%1 is not one of: %2").arg(text).arg("true, false"));
        return {.type = PropertyType::Flag, .flag = text == "true"};
    }
    if (kind == Kind::Line) {
        lineFrom(text);
    } else if (std::ranges::find(choices, text, &Choice::name) == choices.end()) {
        std::string names;
        for (const Choice& choice : choices)
            names += (names.empty() ? "" : ", ") + choice.name;
        throw Error(Message::tr("%1 is not one of: %2").arg(text).arg(names));
    }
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
    return value ? std::optional(lineFrom(value->text)) : std::nullopt;
}

ExportOption pixelsOption()
{
    return {.name = "ppm",
            .kind = OptionKind::Number,
            .label = Message::tr("Pixels per meter"),
            .help = Message::tr("Pixels per meter, instead of the level's own."),
            .range = limits::pixelsPerMeter};
}

ExportOption profileOption()
{
    return {"profile",
            OptionKind::Choice,
            Message::tr("Engine"),
            Message::tr("The engine that must accept the fixtures. Old ones need vertices 0.055 m apart."),
            {{"current", Message::tr("Any current Box2D")},
             {"box2d-2.3", Message::tr("Box2D 2.3.0, 2.3.1 or old libGDX")}}};
}

ExportOption breakablesOption()
{
    return {"breakables",
            OptionKind::Choice,
            Message::tr("Breakable bodies"),
            Message::tr("Write each breakable body whole, or as a loose body for each piece."),
            {{"whole", Message::tr("Whole bodies")}, {"loose", Message::tr("Loose pieces")}}};
}

ExportOption lineOption()
{
    return {"line", OptionKind::Line, Message::tr("Cut line"),
            Message::tr("Show the groups and the order that this cut would give.")};
}

ExportOption orderOption()
{
    return {"order", OptionKind::Flag, Message::tr("Number the vertices"),
            Message::tr("Show the counter-clockwise order of every piece.")};
}

ExportOption transparentOption()
{
    return {"transparent", OptionKind::Flag, Message::tr("Transparent background"),
            Message::tr("Leave the background unpainted.")};
}

ExportOption maxSizeOption()
{
    return {.name = "max-size",
            .kind = OptionKind::Number,
            .label = Message::tr("Longest side"),
            .help = Message::tr("The most pixels on a side of the image. The default is 4096."),
            .range = {64, 8192},
            .standard = 4096};
}

ExportOption bodiesOption()
{
    return {"bodies",
            OptionKind::Choice,
            Message::tr("Bodies"),
            Message::tr("Pack only breakable and cut bodies, or all."),
            {{"pieces", Message::tr("Breakable and cut bodies")}, {"all", Message::tr("All bodies")}}};
}

ExportOption bleedOption()
{
    return {.name = "bleed",
            .kind = OptionKind::Number,
            .label = Message::tr("Overlap in pixels"),
            .help = Message::tr("How far a sprite reaches over its neighbors to hide the seam. The default is 1.5."),
            .range = {0, 16},
            .standard = 1.5};
}

} // namespace kerf
