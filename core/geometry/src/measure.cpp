#include <kerf/geometry/angles.h>
#include <kerf/geometry/measure.h>

namespace kerf {
namespace {

// The middle of the widest stretch of solid at height y, and that stretch's width.
std::pair<Vec2, double> widestSpan(const std::vector<Segment>& edges, double y)
{
    std::vector<double> crossings;
    for (const auto& [from, to] : edges) {
        if ((from.y > y) != (to.y > y))
            crossings.push_back(lerp(from, to, (y - from.y) / (to.y - from.y)).x);
    }
    std::ranges::sort(crossings);
    std::pair<Vec2, double> widest;
    for (size_t i = 1; i < crossings.size(); i += 2) {
        if (const double width = crossings[i] - crossings[i - 1]; width > widest.second)
            widest = {{crossings[i - 1] + width / 2, y}, width};
    }
    return widest;
}

} // namespace

Box bounds(const Segment& segment)
{
    Box box{segment.from, segment.from};
    box.add(segment.to);
    return box;
}

Box bounds(const Ring& points)
{
    Box box;
    for (const Vec2 point : points)
        box.add(point);
    return box;
}

bool meets(const Segment& segment, const Box& box, double margin)
{
    return box.overlaps(bounds(segment).grown(margin)) && lineMeets(segment, box, margin);
}

bool isInRange(const Polygon& polygon)
{
    bool isSound = true;
    forEachRing(polygon, [&](const Ring& ring) {
        isSound = isSound && std::ranges::all_of(ring, [](Vec2 point) { return isInRange(point); });
    });
    return isSound;
}

double roundedToFloat(double value)
{
    // Volatile, because GCC 12 drops a vectorized round trip through float.
    const volatile auto rounded = static_cast<float>(value);
    return rounded;
}

Ring roundedToFloats(Ring points)
{
    for (Vec2& point : points)
        point = {roundedToFloat(point.x), roundedToFloat(point.y)};
    return points;
}

std::vector<Segment> edgesOf(const Polygon& polygon)
{
    std::vector<Segment> edges;
    edges.reserve(vertexCount(polygon));
    forEachRing(polygon, [&](const Ring& ring) {
        for (size_t i = 0; i < ring.size(); ++i)
            edges.push_back({ring[i], ring[i + 1 < ring.size() ? i + 1 : 0]});
    });
    return edges;
}

std::vector<Segment> segmentsOf(const std::vector<Vec2>& path)
{
    std::vector<Segment> segments;
    for (size_t i = 1; i < path.size(); ++i)
        segments.push_back({path[i - 1], path[i]});
    return segments;
}

size_t vertexCount(const Polygon& polygon)
{
    size_t count = 0;
    forEachRing(polygon, [&](const Ring& ring) { count += ring.size(); });
    return count;
}

double perimeter(const Polygon& polygon)
{
    double total = 0;
    forEachRing(polygon, [&](const Ring& ring) {
        for (size_t i = 0, before = ring.size() - 1; i < ring.size(); before = i++)
            total += distance(ring[before], ring[i]);
    });
    return total;
}

bool contains(const Ring& ring, Vec2 point)
{
    bool inside = false;
    for (size_t i = 0, before = ring.size() - 1; i < ring.size(); before = i++) {
        const bool rises = ring[i].y > point.y;
        if (rises != (ring[before].y > point.y) && rises == (orientation(ring[before], ring[i], point) > 0))
            inside = !inside;
    }
    return inside;
}

bool isConvex(const Ring& ring)
{
    constexpr double roundingTurn = 1e-12;
    if (ring.size() < 3)
        return false;
    int reversals = 0;
    Vec2 before = ring[ring.size() - 2];
    Vec2 at = ring.back();
    for (const Vec2 after : ring) {
        const double turn = det(before, at, after);
        if (turn <= 0 && -turn >= roundingTurn * dot(at - before, after - at))
            return false;
        reversals += (before < at) != (at < after) ? 1 : 0;
        before = at;
        at = after;
    }
    return reversals == 2;
}

double bulgeAt(const Ring& ring, size_t index)
{
    const Vec2 before = ring[(index > 0 ? index : ring.size()) - 1];
    const Vec2 after = ring[index + 1 < ring.size() ? index + 1 : 0];
    return before == after ? 0 : det(before, ring[index], after) / distance(before, after);
}

double nearestShare(const Segment& segment, Vec2 point)
{
    const Vec2 along = segment.to - segment.from;
    const double squaredLength = dot(along, along);
    return squaredLength > 0 ? std::clamp(dot(point - segment.from, along) / squaredLength, 0.0, 1.0) : 0;
}

Vec2 nearestPoint(const Segment& segment, Vec2 point)
{
    return lerp(segment.from, segment.to, nearestShare(segment, point));
}

double distance(const Segment& segment, Vec2 point)
{
    return distance(nearestPoint(segment, point), point);
}

double distanceToBorder(const Polygon& polygon, Vec2 point)
{
    double nearest = std::numeric_limits<double>::infinity();
    forEachRing(polygon, [&](const Ring& ring) {
        for (size_t i = 0, before = ring.size() - 1; i < ring.size(); before = i++)
            nearest = std::min(nearest, distance(Segment{ring[before], ring[i]}, point));
    });
    return nearest;
}

bool crossProperly(const Segment& a, const Segment& b)
{
    return orientation(a.from, a.to, b.from) * orientation(a.from, a.to, b.to) < 0 &&
           orientation(b.from, b.to, a.from) * orientation(b.from, b.to, a.to) < 0;
}

Vec2 meetingPoint(const Segment& segment, const Segment& line)
{
    const double fromSide = det(line.from, line.to, segment.from);
    const double toSide = det(line.from, line.to, segment.to);
    // Dividing last keeps round numbers round.
    Vec2 point = segment.from + (segment.to - segment.from) * fromSide / (fromSide - toSide);
    if (line.from.x == line.to.x)
        point.x = line.from.x;
    if (line.from.y == line.to.y)
        point.y = line.from.y;
    return point;
}

Vec2 interiorPoint(const Polygon& polygon)
{
    // More lines find a roomier point, and each costs a pass over the edges.
    constexpr int scanLines = 9;
    const Box box = bounds(polygon.outline);
    const std::vector<Segment> edges = edgesOf(polygon);
    Vec2 best = centroid(polygon);
    double bestRoom = contains(polygon, best) ? 2 * distanceToBorder(polygon, best) : -1;
    for (int line = 0; line < scanLines; ++line) {
        const auto [middle, width] = widestSpan(edges, box.min.y + box.size().y * (line + 0.5) / scanLines);
        if (const double room = distanceToBorder(polygon, middle); width > 0 && room > bestRoom) {
            best = middle;
            bestRoom = room;
        }
    }
    return best;
}

Ring toWorld(Ring points, const Pose& pose)
{
    const Vec2 xAxis = rotated({1, 0}, pose.angle);
    for (Vec2& point : points)
        point = pose.position + turnedBy(point, xAxis);
    return points;
}

Ring toLocal(Ring points, const Pose& pose)
{
    for (Vec2& point : points)
        point = pose.toLocal(point);
    return points;
}

Polygon toWorld(Polygon polygon, const Pose& pose)
{
    forEachRing(polygon, [&](Ring& ring) { ring = toWorld(std::move(ring), pose); });
    return polygon;
}

Ring translated(Ring points, Vec2 by)
{
    for (Vec2& point : points)
        point += by;
    return points;
}

Polygon translated(Polygon polygon, Vec2 by)
{
    forEachRing(polygon, [&](Ring& ring) { ring = translated(std::move(ring), by); });
    return polygon;
}

} // namespace kerf
