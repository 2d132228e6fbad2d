#pragma once

#include <kerf/geometry/vec2.h>

#include <box2d/b2_body.h>

namespace kerf {

inline b2Vec2 toBox2D(Vec2 point)
{
    return {static_cast<float>(point.x), static_cast<float>(point.y)};
}

inline Vec2 fromBox2D(b2Vec2 point)
{
    return {point.x, point.y};
}

inline Pose poseOf(const b2Body& body)
{
    return {fromBox2D(body.GetPosition()), body.GetAngle()};
}

} // namespace kerf
