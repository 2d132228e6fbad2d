#include "shape_input.h"

#include <kerf/geometry/fixture_fit.h>
#include <kerf/geometry/fixtures.h>

#include <box2d/b2_polygon_shape.h>

// A polygon, then the rule, then whether to partition the rings as they are or each part that repair makes of them.

namespace kerf::fuzz {
namespace {

FixtureRule ruleFrom(ShapeInput& input)
{
    const unsigned kind = input.byte();
    if (kind < 192)
        return {};
    if (kind < 224)
        return {.minSpacing = 0.055, .minArea = 6e-4};
    if (kind < 255)
        return {.maxVertices = static_cast<int>(kind % 16) - 2};
    return {8, input.raw(), input.raw(), input.raw()};
}

void requireThatBox2DKeeps(const Ring& fixture)
{
    std::vector<b2Vec2> corners;
    for (const Vec2 point : fixture)
        corners.emplace_back(static_cast<float>(point.x), static_cast<float>(point.y));
    b2PolygonShape shape;
    shape.Set(corners.data(), static_cast<int>(corners.size()));
    require(shape.m_count == std::ssize(corners), "Box2D keeps every vertex");
}

std::vector<Ring> soundFixturesOf(const Polygon& piece, const FixtureRule& rule)
{
    std::vector<Ring> fixtures = partition(piece, rule);
    for (const Ring& fixture : fixtures) {
        require(keepsRule(fixture, rule), "every fixture keeps the rule");
        if (rule == FixtureRule())
            requireThatBox2DKeeps(fixture);
    }
    return fixtures;
}

} // namespace

bool run(std::string_view input)
{
    ShapeInput shapes(input);
    const Polygon scribble = shapes.scribble();
    const FixtureRule rule = ruleFrom(shapes);
    if (shapes.byte() >= 192)
        return !soundFixturesOf(scribble, rule).empty();

    const std::vector<Polygon> parts = validParts(scribble);
    for (const Polygon& part : parts) {
        const std::vector<Ring> fixtures = soundFixturesOf(part, rule);
        if (rule != FixtureRule() || isSliver(part))
            continue;
        require(!fixtures.empty(), "only a sliver gets no fixture");
        double covered = 0;
        for (const Ring& fixture : fixtures)
            covered += signedArea(fixture);
        require(findMisfit(part, fixtures) || std::abs(covered - area(part)) <= 0.00501 * perimeter(part),
                "fixtures cover the piece's area, unless a misfit is reported");
    }
    return !parts.empty();
}

} // namespace kerf::fuzz
