#include "import/svg/units.h"

#include <QByteArray>

#include <algorithm>
#include <map>
#include <numbers>

namespace kerf {

std::optional<double> Quantity::pixels(double whole) const
{
    static const std::map<std::string_view, double> units{
        {"", 1},           {"px", 1},         {"pt", 96.0 / 72}, {"pc", 16},  {"in", 96}, {"mm", 96 / 25.4},
        {"cm", 96 / 2.54}, {"q", 96 / 101.6}, {"em", 16},        {"rem", 16}, {"ex", 8},  {"ch", 8}};
    if (isRelative())
        return number * whole / 100;
    const auto found = units.find(unit);
    return found == units.end() ? std::nullopt : std::optional(number * found->second);
}

std::optional<double> Quantity::radians() const
{
    static const std::map<std::string_view, double> halfTurns{
        {"", 180}, {"deg", 180}, {"grad", 200}, {"turn", 0.5}, {"rad", std::numbers::pi}};
    const auto found = halfTurns.find(unit);
    return found == halfTurns.end() ? std::nullopt : std::optional(number * std::numbers::pi / found->second);
}

bool Quantity::isRelative() const
{
    return unit == "%" || unit.ends_with("vw") || unit.ends_with("vh") || unit == "vmin" || unit == "vmax";
}

std::optional<Quantity> nextQuantity(Scanner& scanner)
{
    const std::string_view before = scanner.rest();
    const std::optional<double> number = scanner.number();
    if (!number)
        return std::nullopt;
    const std::string_view rest = scanner.rest();
    const char last = before[before.size() - rest.size() - 1];
    const bool isAttached = last == '.' || (last >= '0' && last <= '9');
    const auto isOfUnit = [](char c) { return c == '%' || (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z'); };
    const size_t size = isAttached ? std::ranges::find_if_not(rest, isOfUnit) - rest.begin() : 0;
    scanner.skip(size);
    return Quantity{*number, lowerCase(rest.substr(0, size))};
}

std::optional<double> lengthIn(std::string_view text, double whole)
{
    Scanner scanner(text);
    std::optional<Quantity> value = nextQuantity(scanner);
    if (!value || (!value->unit.empty() && !scanner.atEnd()))
        return std::nullopt;
    // Some programs put a space before the unit.
    value->unit += lowerCase(trimmed(scanner.rest()));
    return value->pixels(whole);
}

double lengthOf(const XmlElement& element, std::string_view attribute, double whole, double absent)
{
    const std::string* text = element.find(attribute);
    if (!text || trimmed(*text).empty() || *text == "auto" || *text == "null")
        return absent;
    const std::optional<double> value = lengthIn(*text, whole);
    if (!value)
        element.fail(
            Message::tr("%1 is \"%2\", which is not a number").arg(std::string(attribute)).arg(excerpt(*text)));
    return *value;
}

double opacityIn(std::string_view text)
{
    Scanner scanner(text);
    return std::clamp(nextQuantity(scanner).value_or(Quantity{1}).of(1), 0.0, 1.0);
}

std::string lowerCase(std::string_view text)
{
    return QByteArray(text.data(), std::ssize(text)).toLower().toStdString();
}

} // namespace kerf
