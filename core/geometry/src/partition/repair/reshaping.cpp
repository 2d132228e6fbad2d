#include "partition/repair/reshaping.h"

#include "partition/convex.h"

#include <kerf/geometry/angles.h>
#include <kerf/geometry/measure.h>

#include <numbers>

namespace kerf::partitioning {
namespace {

// Aiming a little past a limit keeps rounding from falling short of it.
constexpr double overshoot = 1.001;

double edgeLength(const Ring& ring, size_t i)
{
    return distance(ring[i], ring[nextIndex(ring, i)]);
}

class Changes {
public:
    Changes(const Ring& ring, const FixtureRule& rule) : m_ring(ring), m_rule(rule) {}

    void forShortEdge(size_t i)
    {
        const Vec2 from = m_ring[i];
        const Vec2 to = m_ring[next(i)];
        replace(i, 2, {from});
        replace(i, 2, {to});
        replace(i, 2, {lerp(from, to, 0.5)});
        extendNeighborsOf(i);
        const double spacing = m_rule.minSpacing * overshoot;
        const Vec2 lacking = unit(to - from) * spacing - (to - from);
        for (const double share : {0.0, 0.5, 1.0})
            replace(i, 2, {from - lacking * share, to + lacking * (1 - share)});
        // Cutting more of the corner off also makes the edge longer.
        const Vec2 back = unit(m_ring[previous(i)] - from);
        const Vec2 on = unit(m_ring[next(next(i))] - to);
        if (const double opening = dot(on - back, unit(to - from)); opening > 0.01) {
            const double step = length(lacking) / opening;
            if (step < std::min(edgeLength(m_ring, previous(i)), edgeLength(m_ring, next(i))))
                replace(i, 2, {from + back * step, to + on * step});
        }
    }

    void forFlatCorner(size_t i)
    {
        const Vec2 before = m_ring[previous(i)];
        const Vec2 after = m_ring[next(i)];
        for (const size_t dropped : {previous(i), i, next(i)})
            replace(dropped, 1, {});
        extendNeighborsOf(previous(i));
        extendNeighborsOf(i);
        const Vec2 push = leftNormal(unit(before - after)) * (m_rule.minBulge * overshoot - bulgeAt(m_ring, i));
        replace(i, 1, {m_ring[i] + push});
        if (m_ring.size() == 3) {
            replace(previous(i), 3, {before - push, m_ring[i], after - push});
            return;
        }
        // One straight edge through the corner, in place of its two.
        const Segment tangent{m_ring[i], m_ring[i] + after - before};
        const Segment incoming{m_ring[previous(previous(i))], before};
        const Segment outgoing{after, m_ring[next(next(i))]};
        if (turnsLeft(incoming, tangent) && turnsLeft(tangent, outgoing))
            replace(previous(i), 3, {meetingPoint(incoming, tangent), meetingPoint(outgoing, tangent)});
        const Vec2 lift = leftNormal(unit(before - after)) * bulgeAt(m_ring, i);
        replace(previous(i), 3, {before + lift, after + lift});
    }

    void forSpareVertex(size_t i)
    {
        replace(i, 1, {});
        extendNeighborsOf(i);
    }

    std::vector<Ring> take() { return std::move(m_changes); }

private:
    size_t next(size_t i) const { return nextIndex(m_ring, i); }
    size_t previous(size_t i) const { return previousIndex(m_ring, i); }

    static bool turnsLeft(const Segment& a, const Segment& b)
    {
        return cross(unit(a.to - a.from), unit(b.to - b.from)) > 1e-6;
    }

    void replace(size_t first, size_t count, std::initializer_list<Vec2> points)
    {
        Ring changed = points;
        for (size_t i = count; i < m_ring.size(); ++i)
            changed.push_back(m_ring[(first + i) % m_ring.size()]);
        if (Ring hull = convexHull(std::move(changed)); hull.size() >= 3)
            m_changes.push_back(std::move(hull));
    }

    void extendNeighborsOf(size_t edge)
    {
        const Segment incoming{m_ring[previous(edge)], m_ring[edge]};
        const Segment outgoing{m_ring[next(edge)], m_ring[next(next(edge))]};
        if (turnsLeft(incoming, outgoing))
            replace(edge, 2, {meetingPoint(incoming, outgoing)});
    }

    const Ring& m_ring;
    const FixtureRule& m_rule;
    std::vector<Ring> m_changes;
};

// The narrowest box round a ring, in a frame whose x axis runs along it.
struct Strip {
    Vec2 axis;
    Box box;
};

Strip narrowestStrip(const Ring& ring)
{
    Strip best;
    for (size_t i = 0; i < ring.size(); ++i) {
        Strip strip{unit(ring[nextIndex(ring, i)] - ring[i])};
        for (const Vec2 point : ring)
            strip.box.add(Vec2{dot(strip.axis, point), cross(strip.axis, point)});
        if (i == 0 || strip.box.size().y < best.box.size().y)
            best = strip;
    }
    return best;
}

} // namespace

int countFaults(const Ring& ring, const FixtureRule& rule)
{
    int faults = std::max(0, static_cast<int>(ring.size()) - rule.maxVertices);
    for (size_t i = 0; i < ring.size(); ++i)
        faults += edgeLength(ring, i) < rule.minSpacing || bulgeAt(ring, i) < rule.minBulge ? 1 : 0;
    return faults;
}

std::vector<Ring> smallChanges(const Ring& ring, const FixtureRule& rule)
{
    size_t shortest = 0;
    size_t flattest = 0;
    for (size_t i = 1; i < ring.size(); ++i) {
        shortest = edgeLength(ring, i) < edgeLength(ring, shortest) ? i : shortest;
        flattest = bulgeAt(ring, i) < bulgeAt(ring, flattest) ? i : flattest;
    }
    Changes changes(ring, rule);
    if (edgeLength(ring, shortest) < rule.minSpacing) {
        changes.forShortEdge(shortest);
    } else if (bulgeAt(ring, flattest) < rule.minBulge) {
        changes.forFlatCorner(flattest);
    } else if (std::ssize(ring) > rule.maxVertices) {
        for (size_t i = 0; i < ring.size(); ++i)
            changes.forSpareVertex(i);
    }
    return changes.take();
}

std::vector<Ring> substitutes(const Ring& ring, const FixtureRule& rule)
{
    const Strip strip = narrowestStrip(ring);
    const Vec2 size = strip.box.size();
    const double spacing = std::max(rule.minSpacing, std::numbers::sqrt2 * rule.minBulge) * overshoot;
    std::vector<Ring> shapes;
    if (size.y > 3 * spacing || size.x <= 0)
        return shapes;
    const auto add = [&](Ring shape) {
        for (Vec2& point : shape)
            point = turnedBy(point + strip.box.center(), strip.axis);
        shapes.push_back(convexHull(std::move(shape)));
    };
    const auto addRectangle = [&](Vec2 full, double y) {
        const Vec2 half{std::max(full.x, spacing) / 2, std::max(full.y, spacing) / 2};
        add({{-half.x, y - half.y}, {half.x, y - half.y}, {half.x, y + half.y}, {-half.x, y + half.y}});
    };
    const double meanHeight = signedArea(ring) / size.x;
    addRectangle(size, 0);
    addRectangle(size * std::sqrt(meanHeight / size.y), 0);

    // A triangle differs least from a strip when it is sqrt(2) times as high.
    const double half = std::max(size.x, spacing) / 2;
    const double height =
        std::max({rule.minBulge * overshoot, std::numbers::sqrt2 * meanHeight,
                  std::sqrt(std::max(0.0, spacing * spacing - half * half)), rule.minArea * overshoot / half});
    for (const double side : {-1.0, 1.0}) {
        if (size.y < spacing)
            addRectangle(size, side * (spacing - size.y) / 2);
        add({{-half, side * size.y / 2}, {half, side * size.y / 2}, {0, side * (size.y / 2 - height)}});
        const double butt = std::max(spacing, height) / 2;
        add({{side * half, -butt}, {side * half, butt}, {-side * half, 0}});
    }
    return shapes;
}

} // namespace kerf::partitioning
