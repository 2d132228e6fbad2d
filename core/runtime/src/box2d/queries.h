#pragma once

#include <kerf/geometry/measure.h>

class b2Body;
class b2Joint;
class b2World;

// Each query gathers all that it finds, so that the world can be changed afterward.

namespace kerf {

/// The bodies that may have a fixture in the box, each once.
std::vector<b2Body*> bodiesIn(const b2World& world, const Box& box);

/// The bodies that may have a fixture within `margin` of the line, each once.
std::vector<b2Body*> bodiesAlong(const b2World& world, const Segment& line, double margin);

// These two only compare the pointer, so it may be stale.
bool holdsBody(const b2World& world, const b2Body* body);
bool holdsJoint(const b2Body& body, const b2Joint* joint);

} // namespace kerf
