#pragma once

#include "convert.h"

namespace kerf::box2d3 {

/// One shape, or the segments of a chain. `model` may be null.
std::vector<b2ShapeId> addFixture(b2BodyId body, const KerfNewFixture& fixture, std::span<const KerfVec2> points,
                                  b2ShapeId model);
/// The shape alone, or all the segments of its chain.
std::vector<b2ShapeId> fixtureOf(b2ShapeId shape);
/// `offset` is the other body's origin in the present one's frame.
std::vector<b2ShapeId> copyFixture(const std::vector<b2ShapeId>& fixture, b2BodyId body, b2Vec2 offset);
/// Skips what has gone already, and leaves the mass as it is.
void destroyFixture(const std::vector<b2ShapeId>& fixture);

KerfSurface readSurface(b2ShapeId shape);
/// In its body's frame: a circle's center, a segment's ends, or a polygon, which only comes near to what is rounded.
std::vector<b2Vec2> pointsOf(b2ShapeId shape);

} // namespace kerf::box2d3
