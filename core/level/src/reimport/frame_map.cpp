#include "reimport/frame_map.h"

#include <kerf/level/edit/outline.h>
#include <kerf/level/stated_mass.h>

namespace kerf {
namespace {

void reverseRings(Polygon& polygon)
{
    forEachRing(polygon, [](Ring& ring) { std::ranges::reverse(ring); });
}

} // namespace

FrameMap FrameMap::of(const Pose& pose)
{
    const Vec2 along = rotated({1, 0}, pose.angle);
    return {along, leftNormal(along), pose.position};
}

FrameMap FrameMap::of(const Origin& origin)
{
    const auto& [zero, right, up] = origin.frame;
    const FrameMap map{withoutRoundoff(right - zero), withoutRoundoff(up - zero), zero};
    return std::abs(map.determinant()) > 1e-12 ? map : FrameMap();
}

FrameMap FrameMap::inverse() const
{
    FrameMap back{Vec2{y.y, -x.y} / determinant(), Vec2{-y.x, x.x} / determinant()};
    back.shift = -back.ofVector(shift);
    return back;
}

bool FrameMap::isNear(const FrameMap& other) const
{
    return distance(x, other.x) < 1e-9 && distance(y, other.y) < 1e-9 && distance(shift, other.shift) < 1e-7;
}

// The singular value decomposition: a turn, a scale along the axes, and another turn.
Transform FrameMap::asTransform() const
{
    const Vec2 turning{(x.x + y.y) / 2, (x.y - y.x) / 2};
    const Vec2 mirroring{(x.x - y.y) / 2, (x.y + y.x) / 2};
    const double turn = std::atan2(turning.y, turning.x);
    // Where one of the two is absent its angle is free, and is chosen so that the first turn is none.
    const double axis = length(mirroring) < 1e-9 ? turn : std::atan2(mirroring.y, mirroring.x);
    const double sum = length(turning) < 1e-9 ? axis : turn;
    const auto rounded = [](double factor) {
        return std::abs(std::abs(factor) - 1) < 1e-9 ? std::round(factor) : factor;
    };
    return {{{}, (axis - sum) / 2},
            {rounded(length(turning) + length(mirroring)), rounded(length(turning) - length(mirroring))},
            {withoutRoundoff(shift), (axis + sum) / 2}};
}

void FrameMap::storeIn(Origin& origin) const
{
    origin.frame = Origin().frame;
    if (!isNear({}))
        std::ranges::transform(origin.frame, origin.frame.begin(), *this);
}

FrameMap operator*(const FrameMap& outer, const FrameMap& inner)
{
    return {outer.ofVector(inner.x), outer.ofVector(inner.y), outer.shift + outer.ofVector(inner.shift)};
}

Polygon mapped(Polygon polygon, const FrameMap& map)
{
    forEachRing(polygon, [&](Ring& ring) { std::ranges::transform(ring, ring.begin(), map); });
    if (map.determinant() < 0)
        reverseRings(polygon);
    return polygon;
}

void mapPicture(Pose& pose, Vec2& size, const FrameMap& map)
{
    if (map.isNear({}))
        return;
    const FrameMap own = map * FrameMap::of(pose);
    pose = {withoutRoundoff(own.shift), withoutRoundoff(std::atan2(own.x.y, own.x.x))};
    size = withoutRoundoff(Vec2{size.x * length(own.x), size.y * own.determinant() / length(own.x)});
}

Body mapped(Body body, const FrameMap& map)
{
    if (map.isNear({}))
        return body;
    std::optional<Texture> texture = body.texture;
    if (texture)
        mapPicture(texture->pose, texture->size, map);
    MassProperties bulk = body.statedMass ? bulkOf(body.shapes) : MassProperties();
    bulk.center = map(bulk.center);
    forEachLocalPoint(body, [&](Vec2& point) { point = map(point); });
    body.texture = std::move(texture);
    for (Shape& shape : body.shapes) {
        if (auto* circle = std::get_if<Circle>(&shape.geometry))
            circle->radius = withoutRoundoff(circle->radius * std::sqrt(std::abs(map.determinant())));
        else if (auto* polygon = std::get_if<Polygon>(&shape.geometry); polygon && map.determinant() < 0)
            reverseRings(*polygon);
    }
    if (map.determinant() < 0)
        flipChains(body);
    followShapes(body, bulk);
    return body;
}

} // namespace kerf
