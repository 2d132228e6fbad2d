#include "curves/bezier.h"
#include "ropes/rope_parts.h"

#include <kerf/geometry/angles.h>
#include <kerf/geometry/cut.h>
#include <kerf/level/body_geometry.h>

#include <numbers>

namespace kerf {
namespace {

// Thinner fixtures would break the fixture rule.
constexpr double thinnestWire = 0.05;

double wireOf(const Rope& rope)
{
    return std::max(rope.thickness * 0.28, thinnestWire);
}

// How far a link reaches past its hinges, so that no gap opens where the rope bends.
double overhangOf(const Rope& rope)
{
    if (rope.kind == RopeKind::Bridge)
        return 0;
    return rope.kind == RopeKind::Rope ? rope.thickness / 2 : wireOf(rope);
}

// So that a link never reaches the next but one.
double shortestLinkOf(const Rope& rope)
{
    return std::max(2.5 * overhangOf(rope), 0.1);
}

// A box about the origin, with each corner rounded off in so many edges.
Ring roundedBox(Vec2 half, double radius, int edges)
{
    radius = std::min({radius, half.x, half.y});
    Ring ring;
    for (int corner = 0; corner < 4; ++corner) {
        const Vec2 center{(half.x - radius) * (corner % 3 == 0 ? 1 : -1), (half.y - radius) * (corner < 2 ? 1 : -1)};
        for (int i = 0; i <= edges; ++i) {
            const double quarters = corner + static_cast<double>(i) / edges;
            ring.push_back(roundedForFile(center + direction(quarters * std::numbers::pi / 2) * radius));
        }
    }
    ring.erase(std::unique(ring.begin(), ring.end()), ring.end());
    if (ring.front() == ring.back())
        ring.pop_back();
    return ring;
}

// A chain shows its links from the face and from the side in turn.
Polygon outlineOfLink(const Rope& rope, double span, size_t index)
{
    const Vec2 half{span / 2 + overhangOf(rope), rope.thickness / 2};
    if (rope.kind != RopeKind::Chain)
        return {roundedBox(half, rope.thickness * (rope.kind == RopeKind::Rope ? 0.3 : 0.18), 1)};
    const double wire = wireOf(rope);
    if (index % 2 == 1)
        return {roundedBox({half.x, std::min(wire * 0.75, half.y)}, wire * 0.45, 1)};
    Polygon ring{roundedBox(half, half.y, 2)};
    if (const Vec2 inner = half - Vec2{wire, wire}; 2 * std::min(inner.x, inner.y) > thinnestWire) {
        Ring& hole = ring.holes.emplace_back(roundedBox(inner, inner.y, 2));
        std::ranges::reverse(hole);
    }
    return ring;
}

// Many points along the catenary between the ends whose middle hangs `sag` below the line between them.
std::vector<Vec2> catenary(const Segment& ends, Vec2 down, double sag, int count)
{
    const double rise = -dot(ends.to - ends.from, down);
    const Vec2 across = ends.to - ends.from + down * rise;
    if (sag < 1e-4)
        return {ends.from, ends.to};
    // The height over end A at a share of the way. `bend` is half the span over the radius at the lowest point.
    const auto height = [&](double bend, double share) {
        const double radius = length(across) / 2 / bend;
        const double tilt = std::asinh(rise / (2 * radius * std::sinh(bend)));
        return 2 * radius * std::sinh(bend * share) * std::sinh(tilt + bend * (share - 1));
    };
    Range bend{0, 10};
    for (int i = 0; i < 50; ++i) {
        const double middle = (bend.min + bend.max) / 2;
        (rise / 2 - height(middle, 0.5) < sag ? bend.min : bend.max) = middle;
    }
    std::vector<Vec2> points(count + 1);
    for (int i = 0; i <= count; ++i) {
        const double share = static_cast<double>(i) / count;
        points[i] = ends.from + across * share - down * height(bend.max, share);
    }
    return points;
}

double lengthOfPath(const std::vector<Vec2>& path)
{
    double total = 0;
    for (const Segment& segment : segmentsOf(path))
        total += distance(segment.from, segment.to);
    return total;
}

std::vector<Vec2> pathOfRope(const Level& level, const Rope& rope)
{
    return catenary(endsOf(level, rope), sagDirection(level), std::min(rope.sag, mostSag(level, rope)),
                    std::max(64, 4 * rope.links));
}

std::vector<Segment> bordersOf(const Body& body)
{
    std::vector<Segment> borders;
    for (const Shape& shape : body.shapes) {
        const Chain* chain = shape.chain();
        const std::vector<Segment> edges = !chain        ? edgesOf(*outlineOf(shape))
                                           : chain->loop ? edgesOf({chain->points})
                                                         : segmentsOf(chain->points);
        borders.insert(borders.end(), edges.begin(), edges.end());
    }
    return borders;
}

// `path` starts at the anchor. All is in the body's frame.
Vec2 lastWayOut(const std::vector<Vec2>& path, const std::vector<Segment>& borders)
{
    for (size_t i = path.size() - 1; i > 0; --i) {
        const Segment step{path[i - 1], path[i]};
        std::optional<Vec2> last;
        for (const Segment& border : borders) {
            const bool goesOut = det(border.from, border.to, step.to) < 0;
            if (!goesOut || det(border.from, border.to, step.from) < 0)
                continue;
            // It may leave through a corner, or from a point of the border.
            const Vec2 exit = meetingPoint(step, border);
            if (distance(border, exit) <= onCutTolerance &&
                (!last || distance(exit, step.to) < distance(*last, step.to)))
                last = exit;
        }
        if (last)
            return roundedForFile(*last);
    }
    return path.front();
}

void moveEndToBorder(const Level& level, Rope& rope, bool isEndA)
{
    const auto body = level.bodies.find(isEndA ? rope.bodyA : rope.bodyB);
    if (!body)
        return;
    std::vector<Vec2> path = toLocal(pathOfRope(level, rope), body->pose);
    if (!isEndA)
        std::ranges::reverse(path);
    const std::vector<Segment> borders = bordersOf(*body);
    Vec2& anchor = isEndA ? rope.anchorA : rope.anchorB;
    anchor = roundedForFile(lastWayOut(path, borders));
    if (rope.kind != RopeKind::Bridge)
        return;
    const Vec2 down = rotated(sagDirection(level), -body->pose.angle);
    for (const Segment& border : borders) {
        const Segment side = dot(border.to - border.from, down) > 0 ? border : Segment{border.to, border.from};
        const double drop = dot(side.to - side.from, down);
        const bool isSteep = drop > rope.thickness && drop > 0.7 * distance(side.from, side.to);
        if (isSteep && distance(side.from, anchor) < rope.thickness) {
            anchor = roundedForFile(lerp(side.from, side.to, rope.thickness / 2 / drop));
            return;
        }
    }
}

} // namespace

Segment endsOf(const Level& level, const Rope& rope)
{
    const auto inWorld = [&](const Id& id, Vec2 anchor) {
        const auto body = level.bodies.find(id);
        return body ? body->pose.toWorld(anchor) : anchor;
    };
    return {inWorld(rope.bodyA, rope.anchorA), inWorld(rope.bodyB, rope.anchorB)};
}

Vec2 sagDirection(const Level& level)
{
    const Vec2 gravity = level.settings.gravity;
    return length(gravity) > 1e-9 ? gravity / length(gravity) : Vec2{0, -1};
}

double mostSag(const Level& level, const Rope& rope)
{
    const Segment ends = endsOf(level, rope);
    return std::min(2 * std::abs(cross(ends.to - ends.from, sagDirection(level))), sagOfRope.max);
}

std::vector<Vec2> hingesOf(const Level& level, const Rope& rope)
{
    const std::vector<Vec2> path = pathOfRope(level, rope);
    const double total = lengthOfPath(path);
    const double count = std::clamp<double>(std::floor(total / shortestLinkOf(rope)), 1, std::max(rope.links, 1));
    std::vector<Vec2> hinges{path.front()};
    double passed = 0;
    for (const Segment& step : segmentsOf(path)) {
        const double size = distance(step.from, step.to);
        for (auto i = static_cast<double>(hinges.size()); i < count && i * total / count < passed + size; ++i)
            hinges.push_back(lerp(step.from, step.to, (i * total / count - passed) / size));
        passed += size;
    }
    hinges.push_back(path.back());
    return hinges;
}

std::vector<Body> draftLinks(const Level& level, const Rope& rope)
{
    static const std::array<Material, 3> materials{Material{.friction = 0.6, .color = "#b79a66"},
                                                   Material{.friction = 0.3, .color = "#7d8a97"},
                                                   Material{.friction = 0.7, .color = "#b07a44"}};
    std::vector<Body> links;
    for (const Segment& span : segmentsOf(hingesOf(level, rope))) {
        Body link;
        link.pose = {roundedForFile(lerp(span.from, span.to, 0.5)),
                     roundedForFile({angleOf(span.to - span.from), 0}).x};
        // Without it, a rope would swing for minutes.
        link.linearDamping = 0.2;
        link.angularDamping = 0.5;
        Shape& shape = link.shapes.emplace_back();
        shape.geometry = outlineOfLink(rope, std::max(distance(span.from, span.to), thinnestWire), links.size());
        shape.material = materials.at(static_cast<size_t>(rope.kind));
        links.push_back(std::move(link));
    }
    return links;
}

Vec2 tipOfLink(const Body& link, const Rope& rope)
{
    return {link.shapes.empty() ? 0 : localBounds(link).max.x - overhangOf(rope), 0};
}

double standardThickness(RopeKind kind)
{
    return kind == RopeKind::Rope ? 0.1 : 0.2;
}

int standardLinks(const Level& level, const Rope& rope)
{
    // Box2D passes a pull along only a few links in a step, so a longer rope gets longer links.
    constexpr double mostLinks = 24;
    const double pitch = rope.kind == RopeKind::Bridge ? 0.6 : rope.kind == RopeKind::Rope ? 0.4 : 0.3;
    return static_cast<int>(std::clamp(std::round(lengthOfPath(pathOfRope(level, rope)) / pitch), 2.0, mostLinks));
}

void moveEndsToBorders(const Level& level, Rope& rope)
{
    // Moving an end changes how the rope hangs.
    for (int round = 0; round < 3; ++round) {
        moveEndToBorder(level, rope, true);
        moveEndToBorder(level, rope, false);
    }
}

} // namespace kerf
