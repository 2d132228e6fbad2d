#include <kerf/base/budget.h>
#include <kerf/cutting/booleans.h>
#include <kerf/cutting/repair.h>
#include <kerf/geometry/box_tree.h>

#include "edge_contact.h"
#include "geos.h"
#include "geos_work.h"
#include "painting.h"

namespace kerf {
namespace {

void tidy(Ring& ring, bool counterClockwise)
{
    ring.erase(std::unique(ring.begin(), ring.end()), ring.end());
    if (ring.size() > 1 && ring.front() == ring.back())
        ring.pop_back();
    if (const double enclosed = signedArea(ring); counterClockwise ? enclosed < 0 : enclosed > 0)
        std::reverse(ring.begin() + 1, ring.end());
}

Message causeFor(std::string_view reason, bool hasHoles)
{
    if (reason.starts_with("Hole lies outside"))
        return Message::tr("a hole lies outside the outline at (%1, %2)");
    if (reason.starts_with("Holes are nested"))
        return Message::tr("a hole lies inside another at (%1, %2)");
    if (reason.starts_with("Interior is disconnected"))
        return Message::tr("holes divide the shape in two at (%1, %2)");
    if (reason.starts_with("Ring Self-intersection"))
        return Message::tr("a ring touches itself at (%1, %2)");
    return hasHoles ? Message::tr("the outline or a hole crosses itself or another at (%1, %2)")
                    : Message::tr("the outline crosses itself at (%1, %2)");
}

// A place where two edges meet, other than the vertex between two that follow each other.
std::optional<Vec2> findContact(const Polygon& polygon)
{
    const EdgeIndex border(polygon);
    const std::vector<Segment>& edges = border.edges();
    std::vector<size_t> next;
    forEachRing(polygon, [&](const Ring& ring) {
        const size_t first = next.size();
        for (size_t i = 1; i <= ring.size(); ++i)
            next.push_back(first + i % ring.size());
    });
    std::optional<Vec2> found;
    for (size_t i = 0; i < edges.size() && !found; ++i) {
        const Segment& edge = edges[i];
        if (const Segment& after = edges[next[i]]; liesOn(edge, after.to) || liesOn(after, edge.from))
            return edge.to;
        border.tree().searchAlong(edge, 1e-8, [&](size_t other) {
            if (found || other <= i || other == next[i] || next[other] == i)
                return;
            if (const Contact contact = contactOf(edge, edges[other]); contact != Contact::None)
                found = contact == Contact::Crossing ? meetingPoint(edge, edges[other]) : edge.from;
        });
    }
    return found;
}

// A vertex of a hole that lies outside the outline or in another hole. No two rings may meet.
std::optional<Vec2> findStrayHole(const Polygon& polygon)
{
    if (polygon.holes.empty())
        return std::nullopt;
    const EdgeIndex outline(tidied({polygon.outline}));
    const BoxTree holes(polygon.holes);
    for (size_t i = 0; i < polygon.holes.size(); ++i) {
        const Vec2 at = polygon.holes[i].front();
        bool isStray = !outline.contains(at);
        holes.search({at, at}, [&](size_t other) {
            work::spend(polygon.holes[other].size());
            isStray = isStray || (other != i && contains(polygon.holes[other], at));
        });
        if (isStray)
            return at;
    }
    return std::nullopt;
}

// Nothing for a polygon that is plainly valid, as most are. GEOS is slow to find that among long, slanting edges.
std::optional<Vec2> findDoubt(const Polygon& polygon)
{
    const std::optional<Vec2> contact = findContact(polygon);
    return contact ? contact : findStrayHole(polygon);
}

std::optional<Flaw> askGeos(const Polygon& polygon)
{
    spendOnGeos(ringsOfAll({polygon}), checkCosts);
    work::spend(polygon.holes.size() * polygon.outline.size());
    throwIfExhausted();
    const Geos geos;
    char* reason = nullptr;
    GEOSGeometry* location = nullptr;
    if (GEOSisValidDetail_r(geos.context(), geos.from(polygon).get(), 0, &reason, &location) == 1)
        return std::nullopt;
    const Geos::Geometry point = geos.own(location);
    const Message cause = causeFor(reason, !polygon.holes.empty());
    GEOSFree_r(geos.context(), reason);
    const Vec2 at = geos.placeOf(point.get());
    return Flaw{cause.arg(at.x).arg(at.y), at};
}

std::vector<Polygon> enclosedBy(const Polygon& polygon)
{
    std::vector<Polygon> holes;
    for (const Ring& hole : polygon.holes) {
        for (Polygon& part : paintedFaces({hole}, FillRule::NonZero))
            holes.push_back(std::move(part));
    }
    const std::vector<Polygon> solid = paintedFaces({polygon.outline}, FillRule::NonZero);
    return holes.empty() ? solid : subtracted(solid, holes);
}

} // namespace

Polygon tidied(Polygon polygon)
{
    tidy(polygon.outline, true);
    for (Ring& hole : polygon.holes)
        tidy(hole, false);
    return polygon;
}

std::optional<Flaw> findFlaw(const Polygon& polygon)
{
    if (polygon.holes.empty() && isConvex(polygon.outline) && isInRange(polygon))
        return std::nullopt;
    std::optional<Flaw> flaw;
    forEachRing(polygon, [&](const Ring& ring) {
        if (ring.size() < 3 && !flaw)
            flaw = {Message::tr("a ring has fewer than three different vertices"), ring.empty() ? Vec2() : ring[0]};
    });
    if (flaw)
        return flaw;

    if (!isInRange(polygon))
        return Flaw{Message::tr("a coordinate is not a number, or is far too large")};

    Vec2 doubt = polygon.outline.front();
    const auto check = [&] {
        if (const std::optional<Vec2> found = findDoubt(polygon)) {
            doubt = *found;
            flaw = askGeos(polygon);
        }
    };
    if (Budget(work::limit / 2).tryRun(check))
        return flaw;
    return Flaw{
        Message::tr("edges cross or crowd each other too much to be checked, as at (%1, %2)").arg(doubt.x).arg(doubt.y),
        doubt};
}

std::vector<Polygon> repaired(const Polygon& polygon)
{
    if (!isInRange(polygon))
        return {};
    const Message cause = Message::tr("the outline crosses or retraces itself too often to be repaired");
    return Budget::ofWork(work::limit, cause).run([&] { return enclosedBy(polygon); });
}

} // namespace kerf
