#pragma once

#include <kerf/geometry/measure.h>

#include <unordered_set>

class b2Body;
class b2Fixture;
class b2Joint;
class b2World;

// Each query gathers all that it finds, so that the world can be changed afterward.

namespace kerf {

/// The bodies that may have a fixture in the box, each once.
std::vector<b2Body*> bodiesIn(const b2World& world, const Box& box);

/// The bodies that may have a fixture within `margin` of the line, each once.
std::vector<b2Body*> bodiesAlong(const b2World& world, const Segment& line, double margin);

/// The fixtures that a ray along the line and a ray the opposite way both hit. The line passes through them.
std::unordered_set<const b2Fixture*> fixturesPierced(const b2World& world, const Segment& line);

/// From a point of the world to the nearest fixture that is not a sensor; infinite if there is none.
double gapTo(const b2Body& body, Vec2 point);

// These two only compare the pointer, so it may be stale.
bool holdsBody(const b2World& world, const b2Body* body);
bool holdsJoint(const b2Body& body, const b2Joint* joint);

} // namespace kerf
