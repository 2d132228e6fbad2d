#include "import/common/scanner.h"

#include <algorithm>
#include <charconv>

namespace kerf {

std::string_view trimmed(std::string_view text)
{
    constexpr std::string_view spaces = " \t\r\n";
    text.remove_prefix(std::min(text.find_first_not_of(spaces), text.size()));
    return text.substr(0, text.find_last_not_of(spaces) + 1);
}

std::string_view Scanner::rest()
{
    skip(std::min(m_rest.find_first_not_of(" \t\r\n,"), m_rest.size()));
    return m_rest;
}

std::optional<double> Scanner::number()
{
    const std::string_view digits = rest().substr(rest().starts_with('+') ? 1 : 0);
    double value = 0;
    const auto [end, error] = std::from_chars(digits.data(), digits.data() + digits.size(), value);
    if (error != std::errc() || !std::isfinite(value))
        return std::nullopt;
    skip(end - m_rest.data());
    return value;
}

std::vector<double> Scanner::numbers()
{
    std::vector<double> values;
    while (const auto value = number())
        values.push_back(*value);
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
