#include "diagnosis/parts.h"

#include <kerf/geometry/cut.h>
#include <kerf/geometry/fixtures.h>
#include <kerf/geometry/measure.h>

#include <array>

namespace kerf::diagnosis {
namespace {

/// What ordinary slicing code starts from. Kerf's own trace will not do: it has already dodged the faults.
struct PlainSplit {
    std::vector<Vec2> hits;
    std::array<Ring, 2> groups;
};

PlainSplit splitPlainly(const Ring& outline, const Segment& line)
{
    const double span = distance(line.from, line.to);
    const double tolerance = std::max(onCutTolerance, roundingOf(outline));
    const auto sideOf = [&](Vec2 point) {
        const double offset = det(line.from, line.to, point) / span;
        return offset > tolerance ? 1 : offset < -tolerance ? -1 : 0;
    };
    PlainSplit split;
    const auto hit = [&](Vec2 at) {
        if (distance(line, at) > 2 * tolerance)
            return;
        split.hits.push_back(at);
        for (Ring& group : split.groups)
            group.push_back(at);
    };
    for (const Segment& edge : edgesOf({outline})) {
        const int side = sideOf(edge.from);
        if (side == 0)
            hit(edge.from);
        else
            split.groups[side > 0 ? 0 : 1].push_back(edge.from);
        if (side * sideOf(edge.to) < 0)
            hit(meetingPoint(edge, line));
    }
    return span > 0 && split.hits.size() >= 2 ? split : PlainSplit();
}

void trigger(PitfallCheck& check, Message text, std::vector<Vec2> places = {})
{
    check = {check.pitfall, Risk::Triggered, check.name, std::move(text), std::move(places)};
}

PitfallCheck checkUpright(const PlainSplit& split)
{
    PitfallCheck check{Pitfall::UprightLine, Risk::Clear, Message::tr("The line is vertical in the body's frame")};
    if (!split.hits.empty() && roundedToFloat(split.hits.front().x) == roundedToFloat(split.hits.back().x)) {
        trigger(check,
                Message::tr("P and Q both have x = %1, so code that compares them by x alone skips the cut.")
                    .arg(split.hits.front().x),
                split.hits);
    }
    return check;
}

PitfallCheck checkCount(const PlainSplit& split)
{
    PitfallCheck check{Pitfall::TooManyVertices, Risk::Clear, Message::tr("An octagon loses a corner")};
    const size_t most = std::max(split.groups[0].size(), split.groups[1].size());
    if (most > static_cast<size_t>(FixtureRule().maxVertices))
        trigger(check, Message::tr("One group has %1 points, which overflows Box2D's limit of 8.").arg(most));
    return check;
}

PitfallCheck checkNearVertex(const PlainSplit& split, const Ring& outline)
{
    // In meters: Box2D 2.3.0 merges points this close, and later versions only closer ones.
    constexpr double widestWeld = 0.05;
    PitfallCheck check{Pitfall::NearVertex, Risk::Clear, Message::tr("The line passes a hair from a vertex")};
    double least = widestWeld;
    Vec2 nearest;
    for (const Vec2 hit : split.hits) {
        for (const Vec2 vertex : outline) {
            if (distance(hit, vertex) < least) {
                least = distance(hit, vertex);
                nearest = vertex;
            }
        }
    }
    if (least == widestWeld)
        return check;
    Message text = Message::tr(
        "A cut point is %3 m from the vertex at (%1, %2). Box2D 2.3 merges the two; later versions do not.");
    if (least == 0)
        text = Message::tr("The line passes through the vertex at (%1, %2). Code that adds both it and the cut point "
                           "has that point twice.");
    else if (least < FixtureRule().minSpacing)
        text = Message::tr("A cut point is %3 m from the vertex at (%1, %2). If Box2D merges the two and fewer than 3 "
                           "points are left, it asserts or makes a 2 m box.");
    trigger(check, text.arg(nearest.x).arg(nearest.y).arg(roundedText(least, 3)), {nearest});
    return check;
}

PitfallCheck checkCollinear(const PlainSplit& split)
{
    PitfallCheck check{Pitfall::CollinearPoints, Risk::Clear, Message::tr("Three points of a group are collinear")};
    std::vector<Vec2> places;
    for (const Ring& group : split.groups) {
        const double rounding = roundingOf(group);
        for (size_t i = 0; i < group.size() && group.size() > 2; ++i) {
            if (std::abs(bulgeAt(group, i)) <= rounding)
                places.push_back(group[i]);
        }
    }
    if (split.hits.size() > 2)
        places.push_back(split.hits[1]);
    if (!places.empty()) {
        trigger(check,
                Message::tr("(%1, %2) is in line with two others, so the order can cross itself, and Box2D before "
                            "2.4.2 may not finish its hull.")
                    .arg(places[0].x)
                    .arg(places[0].y),
                places);
    }
    return check;
}

} // namespace

std::vector<PitfallCheck> checkPitfalls(const Ring& outline, const Segment& line, bool isConcave)
{
    const PlainSplit split = splitPlainly(outline, line);
    PitfallCheck concave{Pitfall::Concave, Risk::Clear, Message::tr("The outline is concave or has holes")};
    if (isConcave && !split.hits.empty()) {
        trigger(concave,
                Message::tr("The line meets the outline %1 times. With a dent, two groups may not be enough, and "
                            "sorting by x scrambles them.")
                    .arg(split.hits.size()),
                split.hits);
    }
    return {checkUpright(split),
            {Pitfall::MovingBody, Risk::Unknown, Message::tr("The body is rotated or moving"),
             Message::tr("Give each piece the angle, the spin, and the velocity v + w × r of its own center of mass.")},
            {Pitfall::OwnMaterial, Risk::Unknown, Message::tr("The body has its own material"),
             Message::tr("Copy density, friction, filter and user data to each piece.")},
            checkCount(split),
            checkNearVertex(split, outline),
            checkCollinear(split),
            {Pitfall::TwoFixtures, Risk::Unknown, Message::tr("Two fixtures of one body are hit"),
             Message::tr("Gather all hits first, then change the world outside any callback.")},
            concave};
}

} // namespace kerf::diagnosis
