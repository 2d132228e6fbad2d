#include "diagnosis/parts.h"

#include <kerf/base/error.h>
#include <kerf/base/limits.h>
#include <kerf/cutting/repair.h>
#include <kerf/geometry/cut.h>
#include <kerf/geometry/fixtures.h>
#include <kerf/geometry/measure.h>

namespace kerf {
namespace {

using namespace diagnosis;

Ring mirroredIf(bool mirrors, Ring points)
{
    for (Vec2& point : points)
        point.y = mirrors ? 0 - point.y : point.y;
    return points;
}

Ring inMeters(Ring points, const Specimen& specimen)
{
    for (Vec2& point : points) {
        point = point / specimen.pixelsPerMeter;
        if (!limits::coordinate.contains(point.x) || !limits::coordinate.contains(point.y)) {
            throw Error(Message::tr("The point (%1, %2) is more than %3 m from the origin. Check the pixels per meter.")
                            .arg(point.x)
                            .arg(point.y)
                            .arg(limits::coordinate.max));
        }
    }
    return mirroredIf(specimen.yDown, points);
}

// Without the vertices that crowd a neighbor or lie on an edge, unless that would spoil the polygon.
Polygon withoutIdleVertices(const Polygon& polygon)
{
    const double spacing = FixtureRule().minSpacing;
    Ring spaced;
    for (const Vec2 point : polygon.outline) {
        if (spaced.empty() || (distance(point, spaced.back()) >= spacing && distance(point, spaced.front()) >= spacing))
            spaced.push_back(point);
    }
    const double rounding = roundingOf(spaced);
    Polygon lean{{}, polygon.holes};
    for (size_t i = 0; i < spaced.size(); ++i) {
        const Vec2 before = lean.outline.empty() ? spaced.back() : lean.outline.back();
        if (distance(Segment{before, spaced[(i + 1) % spaced.size()]}, spaced[i]) > rounding)
            lean.outline.push_back(spaced[i]);
    }
    return findFlaw(lean) ? polygon : lean;
}

// Valid polygons for what the author most likely meant.
std::vector<Polygon> untangled(Ring points, Message& how)
{
    // With more, the repair would be slow and unlikely to be what was meant.
    constexpr size_t mostCrossingsMended = 2000;
    const Polygon polygon = tidied({points});
    if (!findFlaw(polygon)) {
        how = Message::tr(
            "Adds it counter-clockwise, without crowded or collinear vertices. Kerf splits it into fixtures.");
        return {polygon};
    }
    if (points.size() < 3 || findCrossings(points, mostCrossingsMended).size() == mostCrossingsMended)
        return {};
    std::sort(points.begin(), points.end());
    points.erase(std::unique(points.begin(), points.end()), points.end());
    if (const Ring ordered = orderCounterClockwise(points); isConvex(ordered)) {
        how = Message::tr("Adds the same points in counter-clockwise order.");
        return {{ordered}};
    }
    how = Message::tr("Adds all that the outline encloses, parted where it crosses itself.");
    return repaired(polygon);
}

void tryCut(const std::vector<Polygon>& polygons, const Segment& line, Diagnosis& result)
{
    size_t pieces = 0;
    int slivers = 0;
    for (const Polygon& polygon : polygons) {
        const Cut cut = cutPolygon(polygon, line);
        pieces += cut.pieces.size();
        slivers += cut.joinedSlivers;
    }
    result.isCut = pieces > 0;
    if (result.isCut)
        result.cutSummary = Message::tr("Kerf cuts it into %1 pieces.").arg(pieces);
    else if (slivers > 0)
        result.cutSummary = Message::tr("Kerf leaves it whole: the line would only shave off a sliver.");
    else
        result.cutSummary =
            Message::tr("The line does not pass through the polygon from edge to edge, so nothing is cut.");
}

} // namespace

Diagnosis diagnose(const Specimen& specimen)
{
    constexpr size_t mostPoints = 10'000;
    if (specimen.points.size() > mostPoints)
        throw Error(
            Message::tr("There are %1 points, and the limit is %2.").arg(specimen.points.size()).arg(mostPoints));
    const Ring exact = inMeters(specimen.points, specimen);
    Diagnosis result{roundedToFloats(exact)};
    result.findings = findDefects(result.points);
    // A game with y down hands the engine its numbers as they are.
    const Ring asGiven = mirroredIf(specimen.yDown, result.points);
    for (const Engine engine :
         {Engine::Box2D23, Engine::Box2D241, Engine::Box2D242, Engine::Box2D3, Engine::Planck, Engine::Love}) {
        Verdict& verdict = result.verdicts.emplace_back(verdictOf(engine, asGiven));
        verdict.shape = mirroredIf(specimen.yDown, verdict.shape);
    }

    // The level gets 0.1 and not the float nearest to it.
    const std::vector<Polygon> valid = untangled(exact, result.mending);
    for (const Polygon& polygon : valid) {
        if (Polygon lean = withoutIdleVertices(polygon); !isSliver(lean))
            result.mended.push_back(std::move(lean));
    }
    if (result.mended.empty())
        result.mending = Message::tr("It is too thin or too tangled to mend.");

    if (specimen.line) {
        const Ring ends = roundedToFloats(inMeters({specimen.line->from, specimen.line->to}, specimen));
        const Segment line{ends[0], ends[1]};
        result.line = line;
        tryCut(valid, line, result);
        const Ring outline = valid.size() == 1 ? roundedToFloats(valid[0].outline) : result.points;
        const bool isConcave =
            valid.size() > 1 ||
            (valid.size() == 1 && (!valid[0].holes.empty() || !isConvex(withoutIdleVertices(valid[0]).outline)));
        result.pitfalls = checkPitfalls(outline, line, isConcave);
    }
    return result;
}

} // namespace kerf
