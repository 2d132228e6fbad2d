#include "edit/refit.h"

#include <kerf/base/error.h>
#include <kerf/geometry/measure.h>
#include <kerf/level/body_geometry.h>
#include <kerf/level/edit/outline.h>
#include <kerf/level/edit/transform.h>
#include <kerf/level/names.h>

#include <numbers>

namespace kerf {
namespace {

Vec2 centerOf(const Geometry& geometry)
{
    if (const auto* circle = std::get_if<Circle>(&geometry))
        return circle->center;
    const auto* polygon = std::get_if<Polygon>(&geometry);
    const Vec2 center = polygon ? centroid(*polygon) : bounds(std::get<Chain>(geometry).points).center();
    // A round origin leaves round vertices round.
    return Vec2{std::round(center.x * 1e5), std::round(center.y * 1e5)} / 1e5;
}

Geometry inFrame(Geometry geometry, const Pose& frame)
{
    requireValid(geometry);
    Body holder;
    holder.shapes.emplace_back().geometry = std::move(geometry);
    forEachLocalPoint(holder, [&](Vec2& point) { point = withoutRoundoff(frame.toLocal(point)); });
    return std::move(holder.shapes.front().geometry);
}

} // namespace

bool isOpenLayer(const Level& level, const Id& layer)
{
    const Layer* found = findLayer(level, layer);
    return !found || (!found->hidden && !found->locked);
}

void requireOpenLayer(const Level& level, const Id& layer)
{
    if (isOpenLayer(level, layer))
        return;
    throw Error(findLayer(level, layer)->hidden
                    ? Message::tr("The current layer is hidden. Show it, or choose another in the outliner.")
                    : Message::tr("The current layer is locked. Unlock it, or choose another in the outliner."));
}

Object newObject(const Level& level, const std::string& name, const Id& layer, IdSource& ids)
{
    requireOpenLayer(level, layer);
    NameSource names;
    forEachKind(level, [&](const auto& objects) {
        for (const auto& object : objects)
            names.reserve(object->name);
    });
    return {.id = ids.next(), .name = names.unique(name), .layer = layer, .order = nextOrder(level)};
}

Id addBody(Level& level, Object object, BodyType type, Geometry geometry, IdSource& ids)
{
    requireValid(geometry);
    Body body{std::move(object), {.type = type, .pose = {withoutRoundoff(centerOf(geometry))}}};
    body.shapes.push_back({{}, ids.next(), inFrame(std::move(geometry), body.pose)});
    level.bodies.put(body);
    return body.id;
}

void addShape(Level& level, const Id& body, Geometry geometry, IdSource& ids)
{
    level.bodies.change(body, [&](Body& owner) {
        const Surface surface = owner.shapes.empty() ? Surface() : static_cast<const Surface&>(owner.shapes.front());
        std::vector<Shape> before = owner.shapes;
        owner.shapes.push_back({surface, ids.next(), inFrame(std::move(geometry), owner.pose)});
        refitPieces(owner, std::move(before));
    });
}

Chain facingUp(Chain chain)
{
    std::vector<Vec2>& points = chain.points;
    if (!points.empty() && (chain.loop ? signedArea(points) < 0 : points.front().x < points.back().x))
        std::reverse(points.begin(), points.end());
    return chain;
}

Polygon regularOutline(Vec2 center, Vec2 firstVertex, int sides)
{
    Polygon polygon;
    for (int i = 0; i < sides; ++i)
        polygon.outline.push_back(
            withoutRoundoff(center + rotated(firstVertex - center, 2 * std::numbers::pi * i / sides)));
    return polygon;
}

} // namespace kerf
