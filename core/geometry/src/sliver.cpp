#include <kerf/geometry/angles.h>
#include <kerf/geometry/box_tree.h>
#include <kerf/geometry/cut.h>

#include <numbers>

// If a disc fits, it can slide until it touches the border. So it is enough to try the centers that lie one radius
// inside an edge or round a reflex corner, and the cost does not grow with the length of a thin strip.

namespace kerf {
namespace {

// In meters: just over half the fixture rule's spacing. A smaller disc would pass pieces that get no fixture.
constexpr double discRadius = 0.0135;
// Centers are tried a little further in, so that the chords that stand for an arc keep the disc clear.
constexpr double trackRadius = 0.0138;
// Finer steps round a concave corner would let the track lie nearer to the disc, and cost more searches.
constexpr double arcStep = std::numbers::pi / 9;

struct Interval {
    double low = -std::numeric_limits<double>::infinity();
    double high = std::numeric_limits<double>::infinity();

    bool isEmpty() const { return low >= high; }

    // Keeps the t for which start + t * rate lies between min and max.
    void clip(double start, double rate, double min, double max)
    {
        if (rate != 0) {
            const double a = (min - start) / rate;
            const double b = (max - start) / rate;
            low = std::max(low, std::min(a, b));
            high = std::min(high, std::max(a, b));
        } else if (start < min || start > max) {
            high = low;
        }
    }
};

// The stretch of the track, in meters from its start, on which the disc would overlap the edge.
Interval blockedStretch(Vec2 start, Vec2 heading, const Segment& edge)
{
    const double edgeLength = distance(edge.from, edge.to);
    const Vec2 along = (edge.to - edge.from) / edgeLength;
    Interval blocked;
    blocked.clip(dot(along, start - edge.from), dot(along, heading), 0, edgeLength);
    blocked.clip(cross(along, start - edge.from), cross(along, heading), -discRadius, discRadius);
    for (const Vec2 end : {edge.from, edge.to}) {
        const double aside = cross(heading, end - start);
        if (std::abs(aside) >= discRadius)
            continue;
        const double middle = dot(heading, end - start);
        const double half = std::sqrt(discRadius * discRadius - aside * aside);
        blocked = blocked.isEmpty()
                      ? Interval{middle - half, middle + half}
                      : Interval{std::min(blocked.low, middle - half), std::max(blocked.high, middle + half)};
    }
    return blocked;
}

bool hasRoomOn(const Segment& track, const EdgeIndex& border)
{
    const double trackLength = distance(track.from, track.to);
    if (trackLength == 0)
        return false;
    const Vec2 heading = (track.to - track.from) / trackLength;
    std::vector<Interval> blocked{{trackLength, trackLength}};
    border.tree().searchAlong(track, discRadius, [&](int index) {
        const Interval stretch = blockedStretch(track.from, heading, border.edges()[index]);
        if (!stretch.isEmpty() && stretch.low < trackLength)
            blocked.push_back(stretch);
    });
    work::spend(50 + 20 * blocked.size());
    std::ranges::sort(blocked, {}, &Interval::low);
    double reached = 0;
    for (const Interval& stretch : blocked) {
        if (stretch.low > reached && border.contains(track.from + heading * ((reached + stretch.low) / 2)))
            return true;
        reached = std::max(reached, stretch.high);
    }
    return false;
}

Vec2 inwardOffset(Vec2 from, Vec2 to)
{
    return leftNormal(to - from) * (trackRadius / distance(from, to));
}

bool hasRoomAlong(const Ring& ring, const EdgeIndex& border)
{
    for (size_t i = 0; i < ring.size() && !work::exhausted(); ++i) {
        const Vec2 before = ring[(i + ring.size() - 1) % ring.size()];
        const Vec2 at = ring[i];
        const Vec2 after = ring[(i + 1) % ring.size()];
        const Vec2 incoming = inwardOffset(before, at);
        const Vec2 outgoing = inwardOffset(at, after);
        if (hasRoomOn({at + outgoing, after + outgoing}, border))
            return true;
        const double turn = angleOf({dot(incoming, outgoing), cross(incoming, outgoing)});
        const int steps = turn < 0 ? static_cast<int>(std::ceil(-turn / arcStep)) : 0;
        const auto onArc = [&](int step) { return at + rotated(incoming, turn * step / steps); };
        for (int step = 0; step < steps; ++step) {
            if (hasRoomOn({onArc(step), onArc(step + 1)}, border))
                return true;
        }
    }
    return false;
}

} // namespace

bool isSliver(const Polygon& polygon)
{
    constexpr double discArea = std::numbers::pi * discRadius * discRadius;
    const double solid = area(polygon);
    if (solid < discArea || !isInRange(polygon))
        return true;
    // More area than the band along the border can cover.
    if (solid > discRadius * perimeter(polygon) + discArea * static_cast<double>(polygon.holes.size()))
        return false;

    const EdgeIndex border(polygon);
    bool hasRoom = false;
    const auto search = [&] {
        forEachRing(polygon, [&](const Ring& ring) { hasRoom = hasRoom || hasRoomAlong(ring, border); });
    };
    return work::finishesWithin(work::limit / 4, search) && !hasRoom;
}

} // namespace kerf
