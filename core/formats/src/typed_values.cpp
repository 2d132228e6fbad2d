#include <kerf/base/error.h>
#include <kerf/formats/typed_values.h>

#include <QStringList>

#include <algorithm>
#include <cmath>

namespace kerf {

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

Segment parseLine(const std::string& text)
{
    const std::vector<Vec2> ends = parsePoints(text, {2, 2}, lineForm);
    return {ends[0], ends[1]};
}

size_t parseChoice(const std::string& text, std::span<const std::string_view> names)
{
    const auto name = std::ranges::find(names, text);
    if (name == names.end())
        throw Error(Message::tr("%1 is not one of: %2").arg(text).arg(joinedNames(names)));
    return static_cast<size_t>(name - names.begin());
}

} // namespace kerf
