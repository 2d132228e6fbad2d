#include "import/svg/basic_shapes.h"

#include "import/common/scanner.h"

#include <algorithm>
#include <array>
#include <map>

namespace kerf {
namespace {

// One radius stands for both.
Vec2 radiiOf(const XmlElement& element, Vec2 page)
{
    const double x = lengthOf(element, "rx", page.x, -1);
    const double y = lengthOf(element, "ry", page.y, -1);
    return {std::max(x < 0 ? y : x, 0.0), std::max(y < 0 ? x : y, 0.0)};
}

void drawRoundedBox(Vec2 low, Vec2 high, Vec2 radii, Pen& pen)
{
    if (high.x <= low.x || high.y <= low.y)
        return;
    const auto corner = [&](Vec2 from, Vec2 to) {
        pen.lineTo(from);
        pen.arcTo(radii, 0, false, true, to);
    };
    pen.moveTo({low.x + radii.x, low.y});
    corner({high.x - radii.x, low.y}, {high.x, low.y + radii.y});
    corner({high.x, high.y - radii.y}, {high.x - radii.x, high.y});
    corner({low.x + radii.x, high.y}, {low.x, high.y - radii.y});
    corner({low.x, low.y + radii.y}, {low.x + radii.x, low.y});
    pen.close();
}

void drawRectangle(const XmlElement& element, Vec2 page, Pen& pen)
{
    const Vec2 low{lengthOf(element, "x", page.x), lengthOf(element, "y", page.y)};
    const Vec2 size{lengthOf(element, "width", page.x), lengthOf(element, "height", page.y)};
    const Vec2 asked = radiiOf(element, page);
    const Vec2 radii{std::min(asked.x, size.x / 2), std::min(asked.y, size.y / 2)};
    drawRoundedBox(low, low + size, radii.x > 0 && radii.y > 0 ? radii : Vec2(), pen);
}

std::optional<size_t> drawPoints(const XmlElement& element, Pen& pen)
{
    const std::string text = element.value("points");
    Scanner scanner(text);
    const std::vector<double> numbers = scanner.numbers();
    const std::vector<Vec2> points = paired(numbers);
    if (!points.empty())
        pen.moveTo(points.front());
    for (const Vec2 point : points)
        pen.lineTo(point);
    if (element.name == "polygon")
        pen.close();
    if (scanner.atEnd() && numbers.size() % 2 == 0)
        return std::nullopt;
    return text.size() - scanner.rest().size();
}

} // namespace

double lengthOf(const XmlElement& element, std::string_view attribute, double whole, double absent)
{
    static const std::map<std::string_view, double> units{{"", 1},     {"px", 1},         {"pt", 96.0 / 72}, {"pc", 16},
                                                          {"in", 96},  {"mm", 96 / 25.4}, {"cm", 96 / 2.54}, {"em", 16},
                                                          {"rem", 16}, {"ex", 8}};
    const std::string* text = element.find(attribute);
    if (!text || trimmed(*text).empty() || *text == "auto" || *text == "null")
        return absent;
    Scanner scanner(*text);
    const auto number = scanner.number();
    const std::string_view unit = trimmed(scanner.rest());
    if (!number || (unit != "%" && !units.contains(unit)))
        element.fail(
            Message::tr("%1 is \"%2\", which is not a number").arg(std::string(attribute)).arg(excerpt(*text)));
    return *number * (unit == "%" ? whole / 100 : units.at(unit));
}

bool isShapeElement(const XmlElement& element)
{
    constexpr std::array names{"path", "rect", "circle", "ellipse", "line", "polygon", "polyline"};
    return std::ranges::count(names, element.name) > 0;
}

std::pair<Vec2, Vec2> ellipseOf(const XmlElement& element, Vec2 page)
{
    const double radius = lengthOf(element, "r", length(page) / std::sqrt(2));
    return {{lengthOf(element, "cx", page.x), lengthOf(element, "cy", page.y)},
            element.name == "circle" ? Vec2{radius, radius} : radiiOf(element, page)};
}

std::optional<size_t> drawShape(const XmlElement& element, Vec2 page, Pen& pen)
{
    if (element.name == "path")
        return drawPathData(element.value("d"), pen);
    if (element.name == "polygon" || element.name == "polyline")
        return drawPoints(element, pen);
    if (element.name == "rect") {
        drawRectangle(element, page, pen);
    } else if (element.name == "line") {
        pen.moveTo({lengthOf(element, "x1", page.x), lengthOf(element, "y1", page.y)});
        pen.lineTo({lengthOf(element, "x2", page.x), lengthOf(element, "y2", page.y)});
    } else {
        const auto [center, radii] = ellipseOf(element, page);
        drawRoundedBox(center - radii, center + radii, radii, pen);
    }
    return std::nullopt;
}

} // namespace kerf
