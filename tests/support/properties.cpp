#include "support/properties.h"

#include "support/shapes.h"

#include <kerf/geometry/measure.h>

#include <numbers>

namespace kerf::test {
namespace {

int anyInteger(int low, int high)
{
    return *rc::gen::resize(rc::kNominalSize, rc::gen::inRange(low, high + 1));
}

// Points round the origin, each in a sector of its own, so that they never cross.
Ring pointsRound(int count, double nearest)
{
    Ring ring;
    for (int i = 0; i < count; ++i)
        ring.push_back(rotated({anyNumber(nearest, 1), 0}, 2 * std::numbers::pi * (i + anyNumber(0, 0.45)) / count));
    return ring;
}

Polygon stretchedAndPlaced(Polygon polygon)
{
    const Vec2 scale{anyNumber(0.8, 6), anyNumber(0.8, 6)};
    forEachRing(polygon, [&](Ring& ring) {
        for (Vec2& point : ring)
            point = {point.x * scale.x, point.y * scale.y};
    });
    return toWorld(polygon, {anyPoint(3), anyNumber(-3, 3)});
}

} // namespace

double anyNumber(double low, double high)
{
    constexpr int steps = 1'000'003;
    return low + (high - low) * anyInteger(0, steps) / steps;
}

Vec2 anyPoint(double reach)
{
    return {anyNumber(-reach, reach), anyNumber(-reach, reach)};
}

Polygon anyConvexPolygon()
{
    return stretchedAndPlaced({pointsRound(anyInteger(3, 16), 1)});
}

Polygon anyStarPolygon()
{
    Polygon polygon{pointsRound(anyInteger(8, 40), 0.4)};
    if (anyInteger(0, 1) == 1) {
        Ring hole = pointsRound(anyInteger(4, 9), 0.3);
        std::ranges::reverse(hole);
        for (Vec2& point : hole)
            point = point * 0.3;
        polygon.holes.push_back(hole);
    }
    return stretchedAndPlaced(polygon);
}

Polygon anyPerforatedPlate()
{
    const int columns = anyInteger(2, 5);
    const int rows = anyInteger(1, 3);
    Polygon plate = rectangle({0, 0}, {2.0 * columns + 1, 3.0 * rows + 1});
    // A row's holes touch in a chain that may reach the left edge but never the right, so the plate stays connected.
    for (int row = 0; row < rows; ++row) {
        for (int column = 0; column < columns; ++column) {
            const Vec2 at{2.0 * column + 1, 3.0 * row + 2};
            if (anyInteger(0, 3) > 0)
                plate.holes.push_back({at + Vec2{-1, 0}, at + Vec2{0, 1}, at + Vec2{1, 0}, at + Vec2{0, -1}});
        }
    }
    return plate;
}

Polygon anyPolygon()
{
    const int kind = anyInteger(0, 3);
    return kind == 0 ? anyConvexPolygon() : kind == 1 ? anyPerforatedPlate() : anyStarPolygon();
}

Segment anyLineAcross(const Polygon& polygon)
{
    const std::vector<Segment> edges = edgesOf(polygon);
    const auto anyVertex = [&] { return edges[anyInteger(0, static_cast<int>(edges.size()) - 1)].from; };
    const Box box = bounds(polygon.outline);
    Vec2 through{anyNumber(box.min.x, box.max.x), anyNumber(box.min.y, box.max.y)};
    Vec2 direction = rotated({1, 0}, anyNumber(0, 2 * std::numbers::pi));
    const int kind = anyInteger(0, 4);
    if (kind >= 2)
        through = anyVertex();
    if (const Vec2 other = anyVertex(); kind >= 3 && other != through)
        direction = (other - through) / distance(other, through);
    if (kind == 4)
        through += leftNormal(direction) * std::pow(10, anyNumber(-9, -2));
    const Vec2 reach = direction * (length(box.size()) + 1);
    return {through - reach, through + reach};
}

bool holds(const std::function<void()>& property)
{
    if (const QByteArray given = qgetenv("RC_PARAMS"); !given.contains("max_success"))
        qputenv("RC_PARAMS", QByteArray("max_success=300 " + given));
    return rc::check([&] { property(); });
}

} // namespace kerf::test
