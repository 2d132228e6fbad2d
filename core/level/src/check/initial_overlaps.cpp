#include "check/initial_overlaps.h"

#include <kerf/base/budget.h>
#include <kerf/geometry/box_tree.h>
#include <kerf/layout/faults.h>

#include <set>

namespace kerf {
namespace {

// Bodies at rest overlap by Box2D's slop, and by as much as their fixtures stray from their outlines.
constexpr double deepestRest = 0.05;
// What the test of two fixtures costs, against the limit of work.
constexpr work::Steps stepsOfColliderPair = 60;

// What Box2D collides, in the world: a convex fixture, one edge of a chain, or a circle around a single point.
struct Collider {
    int body = 0;
    Ring points;
    double radius = 0;
    CollisionFilter filter;

    Box box() const { return bounds(points).grown(radius); }
};

void addColliders(const Layout& layout, int index, std::vector<Collider>& colliders)
{
    const LayoutBody& body = layout.bodies[index];
    if (!body.enabled)
        return;
    const auto add = [&](const Surface& surface, const Ring& points, double radius) {
        if (!surface.sensor)
            colliders.push_back({index, toWorld(points, body.pose), radius, surface.filter});
    };
    for (const LayoutPiece& piece : body.intact.empty() ? body.pieces : body.intact) {
        for (const Ring& fixture : piece.fixtures)
            add(piece, fixture, 0);
    }
    for (const LayoutCircle& circle : body.circles)
        add(circle, {circle.center}, circle.radius);
    if (body.type == BodyType::Dynamic)
        return;
    for (const LayoutChain& chain : body.chains) {
        for (const Segment& edge : chain.loop ? edgesOf({chain.points}) : segmentsOf(chain.points))
            add(chain, {edge.from, edge.to}, 0);
    }
}

// How far `b` must move to be outside one of the edges of `a`. Negative if it already is.
double depthBehindEdges(const Ring& a, const Ring& b)
{
    double least = std::numeric_limits<double>::infinity();
    for (size_t i = 0; i < a.size(); ++i) {
        const Vec2 along = a[(i + 1) % a.size()] - a[i];
        double deepest = -std::numeric_limits<double>::infinity();
        for (const Vec2 point : b)
            deepest = std::max(deepest, cross(along, point - a[i]) / length(along));
        least = std::min(least, deepest);
    }
    return least;
}

// The shortest move that parts the two. Negative if they are apart.
double penetration(const Collider& a, const Collider& b)
{
    if (a.points.size() > 1 && b.points.size() > 1)
        return std::min(depthBehindEdges(a.points, b.points), depthBehindEdges(b.points, a.points));
    const Vec2 center = (a.points.size() == 1 ? a : b).points.front();
    const Ring& other = (a.points.size() == 1 ? b : a).points;
    if (other.size() == 1)
        return a.radius + b.radius - distance(center, other.front());
    const double gap = distanceToBorder({other}, center);
    return a.radius + b.radius + (other.size() > 2 && contains(other, center) ? gap : -gap);
}

Vec2 middleOfOverlap(const Box& a, const Box& b)
{
    return Box{{std::max(a.min.x, b.min.x), std::max(a.min.y, b.min.y)},
               {std::min(a.max.x, b.max.x), std::min(a.max.y, b.max.y)}}
        .center();
}

} // namespace

void findInitialOverlaps(const Layout& layout, const Progress& progress,
                         const std::function<void(const InitialOverlap&)>& visit)
{
    std::vector<Collider> moving;
    std::vector<Collider> obstacles;
    for (int index = 0; index < static_cast<int>(layout.bodies.size()); ++index)
        addColliders(layout, index, layout.bodies[index].type == BodyType::Dynamic ? moving : obstacles);
    if (obstacles.empty())
        return;
    std::set<std::pair<int, int>> jointed;
    for (const LayoutJoint& joint : layout.joints) {
        if (!joint.collideConnected)
            jointed.insert(std::minmax(joint.bodyA, joint.bodyB));
    }
    std::vector<Box> boxes(obstacles.size());
    std::ranges::transform(obstacles, boxes.begin(), &Collider::box);
    const BoxTree tree(boxes);

    int lastBuried = -1;
    for (size_t i = 0; i < moving.size(); ++i) {
        progress.report(i, moving.size());
        const Collider& own = moving[i];
        if (own.body == lastBuried)
            continue;
        std::vector<int> nearby;
        tree.search(own.box(), [&](int other) { nearby.push_back(other); });
        std::ranges::sort(nearby);
        const auto buries = [&](int index) {
            const Collider& other = obstacles[index];
            work::spend(stepsOfColliderPair);
            throwIfExhausted();
            return collide(own.filter, other.filter) && !jointed.contains(std::minmax(own.body, other.body)) &&
                   penetration(own, other) > deepestRest;
        };
        if (const auto found = std::ranges::find_if(nearby, buries); found != nearby.end()) {
            visit({own.body, obstacles[*found].body, middleOfOverlap(own.box(), boxes[*found])});
            lastBuried = own.body;
        }
    }
}

} // namespace kerf
