#include "flags.h"

#include <QStringList>

namespace kerf::cli {

Flag required(Flag flag)
{
    flag.isRequired = true;
    return flag;
}

Flag switchFlag(std::string name, Message help, bool& isSet)
{
    return {std::move(name), "", std::move(help), [&isSet](const std::string& /*text*/) { isSet = true; }};
}

Flag levelArgument(std::string& path)
{
    return required(
        {"LEVEL", "FILE", Message::tr("The level to read."), [&path](const std::string& text) { path = text; }});
}

Flag outputFlag(std::string& path)
{
    return required({"-o,--output", "OUT", Message::tr("The file to write, or - for standard output."),
                     [&path](const std::string& text) {
                         if (text.empty())
                             throw Error(Message::tr("expected the name of a file"));
                         path = text;
                     }});
}

Flag jsonFlag(bool& isSet)
{
    return switchFlag("--json", Message::tr("Print JSON instead of text."), isSet);
}

double parseNumber(const std::string& text, Range range)
{
    bool isNumber = false;
    const double value = QString::fromStdString(text).toDouble(&isNumber);
    if (!isNumber || !std::isfinite(value))
        throw Error(Message::tr("\"%1\" is not a number").arg(text));
    if (!range.contains(value))
        throw Error(
            Message::tr("%1 is not between %2 and %3").arg(text).arg(exactText(range.min)).arg(exactText(range.max)));
    return value;
}

long long parseInteger(const std::string& text, Range range)
{
    const double value = parseNumber(text, range);
    if (value != std::floor(value))
        throw Error(Message::tr("expected a whole number, found %1").arg(text));
    return static_cast<long long>(value);
}

std::vector<Vec2> parsePoints(const std::string& text, Range count, const std::string& form)
{
    const QStringList numbers = QString::fromStdString(text).split(',');
    if (numbers.size() % 2 != 0 || !count.contains(static_cast<double>(numbers.size()) / 2))
        throw Error(Message::tr("expected %1, found \"%2\"").arg(form).arg(text));
    std::vector<Vec2> points;
    for (qsizetype i = 0; i < numbers.size(); i += 2) {
        points.push_back({parseNumber(numbers[i].toStdString(), limits::coordinate),
                          parseNumber(numbers[i + 1].toStdString(), limits::coordinate)});
    }
    return points;
}

std::vector<Vec2> parseLine(const std::string& text)
{
    return parsePoints(text, {2, 2}, "X1,Y1,X2,Y2");
}

} // namespace kerf::cli
