#include "import/common/scanner.h"

#include <kerf/base/error.h>

#include <QByteArrayView>

#include <algorithm>

namespace kerf {
namespace {

// Of what would be a number at the start of the text. An "e" without digits is a unit's first letter, as in "2em".
size_t numberLength(std::string_view text)
{
    const auto after = [&](size_t at, std::string_view choices) {
        return at < text.size() && choices.find(text[at]) != std::string_view::npos ? at + 1 : at;
    };
    const auto afterDigits = [&](size_t at) {
        while (at < text.size() && text[at] >= '0' && text[at] <= '9')
            ++at;
        return at;
    };
    const size_t end = afterDigits(after(afterDigits(after(0, "+-")), "."));
    const size_t exponent = after(end + 1, "+-");
    return after(end, "eE") > end && afterDigits(exponent) > exponent ? afterDigits(exponent) : end;
}

} // namespace

std::string_view trimmed(std::string_view text)
{
    constexpr std::string_view spaces = " \t\r\n";
    text.remove_prefix(std::min(text.find_first_not_of(spaces), text.size()));
    return text.substr(0, text.find_last_not_of(spaces) + 1);
}

std::string excerpt(std::string_view utf8)
{
    size_t end = 120;
    if (utf8.size() <= end)
        return std::string(utf8);
    while (end > 0 && (utf8[end] & 0xC0) == 0x80)
        --end;
    return std::string(utf8.substr(0, end)) + "…";
}

std::string_view Scanner::rest()
{
    skip(std::min(m_rest.find_first_not_of(" \t\r\n,"), m_rest.size()));
    return m_rest;
}

std::optional<double> Scanner::number()
{
    const std::string_view digits = rest().substr(0, numberLength(rest()));
    bool isRead = false;
    const double value = QByteArrayView(digits.data(), std::ssize(digits)).toDouble(&isRead);
    if (!isRead)
        return std::nullopt;
    skip(digits.size());
    return value;
}

std::vector<double> Scanner::numbers()
{
    // Two for each vertex that an import may have, so no list that could come in is refused.
    constexpr size_t mostNumbers = 1'000'000;
    std::vector<double> values;
    while (const auto value = number()) {
        if (values.size() == mostNumbers)
            throw Error(Message::tr("a list has more than the limit of %1 numbers").arg(mostNumbers));
        values.push_back(*value);
    }
    return values;
}

std::optional<double> numberIn(std::string_view text)
{
    Scanner scanner(text);
    const auto value = scanner.number();
    return scanner.atEnd() && text.find(',') == std::string_view::npos ? value : std::nullopt;
}

std::vector<Vec2> paired(const std::vector<double>& numbers)
{
    std::vector<Vec2> points;
    for (size_t i = 1; i < numbers.size(); i += 2)
        points.push_back({numbers[i - 1], numbers[i]});
    return points;
}

} // namespace kerf
