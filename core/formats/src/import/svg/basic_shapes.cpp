#include "import/svg/basic_shapes.h"

#include "import/svg/units.h"

#include <algorithm>
#include <array>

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

// It starts on the right, and so do its dashes.
void drawEllipse(Vec2 center, Vec2 radii, Pen& pen)
{
    if (radii.x <= 0 || radii.y <= 0)
        return;
    pen.moveTo(center + Vec2{radii.x, 0});
    for (const Vec2 to : {Vec2{0, radii.y}, Vec2{-radii.x, 0}, Vec2{0, -radii.y}, Vec2{radii.x, 0}})
        pen.arcTo(radii, 0, false, true, center + to);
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
    if (element.name == "polygon" && !points.empty())
        pen.close();
    if (scanner.atEnd() && numbers.size() % 2 == 0)
        return std::nullopt;
    return text.size() - scanner.rest().size();
}

} // namespace

bool isShapeElement(const XmlElement& element)
{
    constexpr std::array names{"path", "rect", "circle", "ellipse", "line", "polygon", "polyline"};
    return std::ranges::count(names, element.name) > 0;
}

std::pair<Vec2, Vec2> ellipseOf(const XmlElement& element, Vec2 page)
{
    const double radius = lengthOf(element, "r", meanSide(page));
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
        drawEllipse(center, radii, pen);
    }
    return std::nullopt;
}

} // namespace kerf
