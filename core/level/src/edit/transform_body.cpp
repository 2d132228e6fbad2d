#include "breakable/pattern_basis.h"
#include "edit/refit.h"
#include "edit/transform_parts.h"

#include <kerf/cutting/repair.h>
#include <kerf/geometry/cut.h>
#include <kerf/level/body_geometry.h>
#include <kerf/level/curves.h>
#include <kerf/level/edit/outline.h>
#include <kerf/level/stated_mass.h>
#include <kerf/level/steps.h>

#include <utility>

namespace kerf {
namespace {

// What a transform does within a body's own frame.
struct LocalMap {
    Vec2 x;
    Vec2 y;

    LocalMap(const Transform& transform, double oldAngle, double newAngle)
        : x(withoutRoundoff(rotated(transform.ofVector(rotated({1, 0}, oldAngle)), -newAngle))),
          y(withoutRoundoff(rotated(transform.ofVector(rotated({0, 1}, oldAngle)), -newAngle)))
    {
    }

    Vec2 operator()(Vec2 point) const { return withoutRoundoff(x * point.x + y * point.y); }
    bool keepsLengths() const
    {
        return withoutRoundoff(length(x)) == 1 && withoutRoundoff(length(y)) == 1 && withoutRoundoff(dot(x, y)) == 0;
    }
};

void rewind(Polygon& polygon)
{
    forEachRing(polygon, [](Ring& ring) {
        if (!ring.empty())
            std::reverse(ring.begin() + 1, ring.end());
    });
}

void undoMirroredWinding(Body& body)
{
    for (Shape& shape : body.shapes) {
        if (auto* polygon = std::get_if<Polygon>(&shape.geometry)) {
            rewind(*polygon);
            for (Curve& curve : shape.curves)
                curve = reversed(std::move(curve), true);
        }
    }
    flipChains(body);
    if (body.breakable) {
        for (Piece& piece : body.breakable->pieces)
            rewind(piece.polygon);
        for (PaintedRegion& region : body.breakable->regions)
            rewind(region.polygon);
    }
}

void turnGrain(Breakable& breakable, const LocalMap& map)
{
    for (Step& step : breakable.steps) {
        if (auto* shatter = std::get_if<ShatterStep>(&step.action); shatter && shatter->angle) {
            const Vec2 grain = map(rotated({1, 0}, *shatter->angle));
            shatter->angle = std::atan2(grain.y, grain.x);
        }
    }
}

// A circle of another size is another polygon, which the scaled pieces do not tile.
bool hasSpoiledPieces(const Body& body)
{
    return std::ranges::any_of(solidsOf(body), [](const Solid& solid) {
        return solid.polygon && (solid.shape->circle() || isSliver(*solid.polygon) || findFlaw(*solid.polygon));
    });
}

// A pattern that no longer fits is laid anew.
void replayAfresh(Body& body, const Progress& progress)
{
    for (Step& step : body.breakable->steps) {
        if (auto* shatter = std::get_if<ShatterStep>(&step.action))
            shatter->basis.reset();
    }
    replaySteps(body, progress);
}

// A larger curve needs more points, and a smaller one fewer. Where those would make a flaw, the scaled ones stay.
void flattenAnew(Body& body, const Progress& progress)
{
    if (std::ranges::all_of(body.shapes, [](const Shape& shape) { return shape.curves.empty(); }))
        return;
    std::vector<Shape> before = body.shapes;
    for (Shape& shape : body.shapes) {
        if (shape.curves.empty())
            continue;
        Shape fresh = shape;
        try {
            setCurves(fresh, shape.curves);
            requireValid(fresh.geometry);
            shape = std::move(fresh);
        } catch (const Error&) {
            shape.curves.clear();
        }
    }
    refitPieces(body, std::move(before), {}, progress);
}

// Tiles keep their size, and the first of them its top left corner.
void transformTexture(Texture& texture, const Transform& transform, const Pose& oldFrame, const Pose& newFrame)
{
    const Vec2 old = texture.size;
    transformPicture(texture.pose, texture.size, transform, oldFrame, newFrame);
    if (!texture.tiled)
        return;
    const Vec2 size{std::copysign(old.x, texture.size.x), std::copysign(old.y, texture.size.y)};
    texture.pose.position =
        withoutRoundoff(texture.pose.toWorld(Vec2{size.x - texture.size.x, texture.size.y - size.y} / 2));
    texture.size = size;
}

} // namespace

void transformPicture(Pose& pose, Vec2& size, const Transform& transform, const Pose& oldFrame, const Pose& newFrame)
{
    const double angle = oldFrame.angle + pose.angle;
    Vec2 stretch{length(transform.ofVector(rotated({1, 0}, angle))),
                 length(transform.ofVector(rotated({0, 1}, angle)))};
    if (transform.mirrors())
        (transform.factors.x < 0 ? stretch.x : stretch.y) *= -1;
    size = withoutRoundoff(Vec2{size.x * stretch.x, size.y * stretch.y});
    pose = {withoutRoundoff(newFrame.toLocal(transform.ofPoint(oldFrame.toWorld(pose.position)))),
            withoutRoundoff(transform.ofAngle(angle) - newFrame.angle)};
}

Body transformedBody(Body body, const Transform& transform, Finish finish, const Progress& progress)
{
    const Pose old = std::exchange(body.pose, transform.ofPose(body.pose));
    if (const double speed = length(body.linearVelocity);
        speed > 0 && (old.angle != body.pose.angle || !transform.isRigid())) {
        const Vec2 heading = transform.ofVector(body.linearVelocity);
        body.linearVelocity = withoutRoundoff(heading * (speed / length(heading)));
    }
    if (transform.isRigid())
        return body;

    pinPatterns(body);
    std::ranges::for_each(body.shapes, keepCurves);
    const LocalMap map(transform, old.angle, body.pose.angle);
    std::optional<Texture> texture = std::exchange(body.texture, std::nullopt);
    MassProperties bulk = body.statedMass ? bulkOf(body.shapes) : MassProperties();
    bulk.center = map(bulk.center);
    forEachLocalPoint(body, [&](Vec2& point) { point = map(point); });
    if (texture)
        transformTexture(*texture, transform, old, body.pose);
    body.texture = std::move(texture);
    for (Shape& shape : body.shapes) {
        if (auto* circle = std::get_if<Circle>(&shape.geometry))
            circle->radius =
                withoutRoundoff(circle->radius * std::sqrt(std::abs(transform.factors.x * transform.factors.y)));
    }
    if (body.breakable)
        turnGrain(*body.breakable, map);
    if (transform.mirrors()) {
        undoMirroredWinding(body);
        body.angularVelocity = withoutRoundoff(-body.angularVelocity);
    }
    if (!map.keepsLengths())
        followShapes(body, bulk);
    dropRedundantBases(body);
    if (finish == Finish::Draft || map.keepsLengths())
        return body;

    for (Shape& shape : body.shapes)
        requireValid(shape.geometry, body.pose);
    if (body.breakable && hasSpoiledPieces(body))
        replayAfresh(body, progress);
    flattenAnew(body, progress);
    return body;
}

} // namespace kerf
