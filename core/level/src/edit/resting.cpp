#include <kerf/geometry/angles.h>
#include <kerf/level/body_geometry.h>
#include <kerf/level/edit/resting.h>
#include <kerf/level/instance_parts.h>

#include <numbers>

// All work is done in a frame in which gravity points down. There each shape is split into upright trapezoids. Two of
// those overlap for one range of heights, and the load rests at the upper end of such a range.

namespace kerf {
namespace {

// In meters. Shapes that stand side by side or one on the other touch within rounding, and do not overlap.
constexpr double touching = 1e-6;

/// From left to right.
struct Slope {
    Vec2 left;
    Vec2 right;

    double heightAt(double x) const
    {
        return left.y + (right.y - left.y) * std::clamp((x - left.x) / (right.x - left.x), 0.0, 1.0);
    }
};

struct Trapezoid {
    double left = 0;
    double right = 0;
    Slope bottom;
    Slope top;
};

/// The edges of one shape that are not upright.
struct Silhouette {
    std::vector<Slope> edges;
    bool hasInside = true;
    Box box;

    void addLine(const Ring& points, bool isClosed)
    {
        box.add(bounds(points));
        for (size_t i = isClosed ? 0 : 1; i < points.size(); ++i) {
            const Vec2 from = points[(i + points.size() - 1) % points.size()];
            if (from.x != points[i].x)
                edges.push_back(from.x < points[i].x ? Slope{from, points[i]} : Slope{points[i], from});
        }
    }
};

// It encloses the circle, and touches it at the top, the bottom and the sides.
Ring ringAround(Vec2 center, double radius)
{
    constexpr int sides = 64;
    constexpr double half = std::numbers::pi / sides;
    Ring ring(sides);
    for (int i = 0; i < sides; ++i)
        ring[i] = center + direction((2 * i + 1) * half) * (radius / std::cos(half));
    return ring;
}

// Pieces fill their shapes, which have far fewer edges, unless some were removed.
std::vector<Solid> coarsestSolidsOf(const Body& body)
{
    const auto removes = [](const Step& step) { return std::holds_alternative<RemoveStep>(step.action); };
    if (body.breakable && std::ranges::any_of(body.breakable->steps, removes))
        return solidsOf(body);
    std::vector<Solid> solids;
    solids.reserve(body.shapes.size());
    for (const Shape& shape : body.shapes)
        solids.push_back({&shape, shape.polygon()});
    return solids;
}

struct Outlines {
    std::vector<Silhouette> shapes;
    std::vector<Box> bodies;
    Box box;

    Outlines(const std::vector<PlacedBody>& placed, double tilt)
    {
        for (const auto& [body, pose] : placed) {
            Box ofBody;
            for (const Solid& solid : coarsestSolidsOf(*body)) {
                if (body->enabled && !solid.shape->sensor)
                    ofBody.add(add(solid, {rotated(pose.position, -tilt), pose.angle - tilt}));
            }
            if (!ofBody.isEmpty())
                box.add(bodies.emplace_back(ofBody));
        }
    }

    Box add(const Solid& solid, const Pose& pose)
    {
        Silhouette& shape = shapes.emplace_back();
        if (solid.polygon) {
            shape.addLine(toWorld(solid.polygon->outline, pose), true);
            for (const Ring& hole : solid.polygon->holes)
                shape.addLine(toWorld(hole, pose), true);
        } else if (const Circle* circle = solid.shape->circle()) {
            shape.addLine(ringAround(pose.toWorld(circle->center), circle->radius), true);
        } else {
            shape.addLine(toWorld(solid.shape->chain()->points, pose), solid.shape->chain()->loop);
            shape.hasInside = solid.shape->chain()->loop && signedArea(solid.shape->chain()->points) > 0;
        }
        return shape.box;
    }
};

void addTrapezoids(const Silhouette& shape, double left, double right, std::vector<Trapezoid>& into)
{
    std::vector<Slope> edges;
    std::ranges::copy_if(shape.edges, std::back_inserter(edges),
                         [&](const Slope& edge) { return edge.right.x > left && edge.left.x < right; });
    std::vector<double> stops;
    for (const Slope& edge : edges) {
        const Trapezoid flat{std::max(edge.left.x, left), std::min(edge.right.x, right), edge, edge};
        if (shape.hasInside)
            stops.insert(stops.end(), {flat.left, flat.right});
        else
            into.push_back(flat);
    }
    std::ranges::sort(stops);
    stops.erase(std::unique(stops.begin(), stops.end()), stops.end());
    std::ranges::sort(edges, {}, [](const Slope& edge) { return edge.left.x; });
    std::vector<Slope> crossed;
    auto next = edges.begin();
    for (size_t i = 1; i < stops.size(); ++i) {
        for (; next != edges.end() && next->left.x < stops[i]; ++next)
            crossed.push_back(*next);
        std::erase_if(crossed, [&](const Slope& edge) { return edge.right.x < stops[i]; });
        const double middle = (stops[i - 1] + stops[i]) / 2;
        std::ranges::sort(crossed, {}, [&](const Slope& edge) { return edge.heightAt(middle); });
        for (size_t k = 1; k < crossed.size(); k += 2)
            into.push_back({stops[i - 1], stops[i], crossed[k - 1], crossed[k]});
    }
}

std::vector<Trapezoid> trapezoidsOf(const Outlines& outlines, double left, double right)
{
    std::vector<Trapezoid> trapezoids;
    for (const Silhouette& shape : outlines.shapes) {
        if (shape.box.max.x > left && shape.box.min.x < right)
            addTrapezoids(shape, left, right, trapezoids);
    }
    return trapezoids;
}

double aligningShift(const Box& load, const std::vector<Box>& obstacles, double most)
{
    std::optional<double> best;
    for (const Box& box : obstacles) {
        if (box.min.y > load.max.y)
            continue;
        for (const double shift : {box.center().x - load.center().x, box.min.x - load.min.x, box.max.x - load.max.x,
                                   box.min.x - load.max.x, box.max.x - load.min.x}) {
            if (std::abs(shift) < std::abs(best.value_or(most)))
                best = shift;
        }
    }
    return best.value_or(0);
}

// The lifts at which the load would overlap something, once it is moved sideways by `shift`.
std::vector<Range> blockedLifts(const Outlines& load, const Outlines& obstacles, double shift)
{
    std::vector<Trapezoid> own = trapezoidsOf(load, load.box.min.x, load.box.max.x);
    // The time grows with the product of the two counts, and the pointer must stay lively.
    constexpr size_t mostPairs = 4'000'000;
    const std::vector<Trapezoid> others = trapezoidsOf(obstacles, load.box.min.x + shift, load.box.max.x + shift);
    if (own.size() * others.size() > mostPairs) {
        const auto [min, max] = load.box;
        own = {{min.x, max.x, {min, {max.x, min.y}}, {{min.x, max.y}, max}}};
    }
    std::vector<Range> blocked;
    for (const Trapezoid& a : own) {
        for (const Trapezoid& b : others) {
            const double left = std::max(a.left + shift, b.left);
            const double right = std::min(a.right + shift, b.right);
            if (right - left <= touching)
                continue;
            const auto gap = [&](const Slope& ofB, const Slope& ofA, double x) {
                return ofB.heightAt(x) - ofA.heightAt(x - shift);
            };
            blocked.push_back({std::min(gap(b.bottom, a.top, left), gap(b.bottom, a.top, right)),
                               std::max(gap(b.top, a.bottom, left), gap(b.top, a.bottom, right))});
        }
    }
    return blocked;
}

std::optional<double> restingLift(std::vector<Range> blocked)
{
    std::ranges::sort(blocked, {}, &Range::min);
    std::optional<double> lift;
    for (const Range& range : blocked) {
        if (range.min >= std::max(lift.value_or(0), 0.0) - touching)
            break;
        lift = std::max(lift.value_or(range.max), range.max);
    }
    return lift;
}

} // namespace

std::vector<PlacedBody> placedBodiesOf(const Level& level, const std::vector<Id>& objects)
{
    std::vector<PlacedBody> placed;
    for (const Id& id : objects) {
        if (const auto body = level.bodies.find(id))
            placed.push_back({body, body->pose});
        const auto instance = level.instances.find(id);
        const auto source = instance ? flatSourceOf(level, *instance) : nullptr;
        if (!source)
            continue;
        for (const auto& part : source->level.bodies)
            placed.push_back(
                {part, {instance->pose.toWorld(part->pose.position), instance->pose.angle + part->pose.angle}});
    }
    return placed;
}

Vec2 restingOffset(const std::vector<PlacedBody>& load, const std::vector<PlacedBody>& obstacles,
                   const RestingRule& rule)
{
    const double tilt = std::atan2(rule.gravity.x, -rule.gravity.y);
    const Outlines own(load, tilt);
    if (rule.gravity == Vec2() || own.box.isEmpty())
        return {};
    const Outlines others(obstacles, tilt);
    const double shift = aligningShift(own.box, others.bodies, rule.mostShift);
    const double lift = restingLift(blockedLifts(own, others, shift)).value_or(0);
    return rotated({shift, lift < -rule.mostDrop ? 0 : lift}, tilt);
}

} // namespace kerf
