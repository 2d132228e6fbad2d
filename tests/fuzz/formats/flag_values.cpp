#include "fuzz/target.h"

#include <kerf/base/error.h>
#include <kerf/formats/exporter.h>
#include <kerf/formats/sprites.h>
#include <kerf/formats/typed_values.h>

// The input is the value of every flag and export option in turn. It is refused if none takes it.

namespace kerf::fuzz {
namespace {

template <class Parse>
bool takes(Parse parse)
{
    try {
        parse();
        return true;
    } catch (const Error& error) {
        require(!error.message().isEmpty(), "a refusal says why");
        return false;
    }
}

void tryNumber(const std::string& text)
{
    const double value = parseNumber(text, limits::effort);
    require(limits::effort.contains(value), "a number is in its range");
    require(parseNumber(exactText(value), limits::effort) == value, "a number reads back as it is written");
}

void tryGrid(const std::string& text)
{
    const Vec2 cell = parseGrid(text);
    require(limits::gridCell.contains(cell.x) && limits::gridCell.contains(cell.y), "a grid's cell is in its range");
}

void tryInteger(const std::string& text)
{
    constexpr Range range{-1e3, 4294967295};
    require(static_cast<double>(parseInteger(text, range)) == parseNumber(text, range), "no fraction is cut off");
}

void tryPoints(const std::string& text)
{
    const std::vector<Vec2> points = parsePoints(text, {1, 100}, "X,Y,...");
    require(2 * std::ssize(points) == std::ranges::count(text, ',') + 1, "no number is dropped");
    for (const Vec2 point : points)
        require(limits::coordinate.contains(point.x) && limits::coordinate.contains(point.y), "a point is in range");
    require(takes([&] { parseLine(text); }) == (points.size() == 2), "a line is two points");
}

void tryOption(const ExportOption& option, const std::string& text)
{
    const Property value = option.parse(text);
    std::optional<Property> again;
    takes([&] { again = option.valueIn({{option.name, value}}); });
    require(again == value, "a remembered target gives an option the value that was typed");
}

} // namespace

bool run(std::string_view input)
{
    const std::string text(input);
    bool isTaken = takes([&] {
        require(exporters()[parseChoice(text, namesIn(exporters()))].name == text, "a choice is the one named");
    });
    for (const auto attempt : {tryNumber, tryGrid, tryInteger, tryPoints})
        isTaken = takes([&] { attempt(text); }) || isTaken;
    for (const Exporter& exporter : exporters()) {
        for (const ExportOption& option : exporter.options)
            isTaken = takes([&] { tryOption(option, text); }) || isTaken;
    }
    return isTaken;
}

} // namespace kerf::fuzz
