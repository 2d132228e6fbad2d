#pragma once

#include <kerf/layout/shapes.h>

#include <unordered_map>

class b2Body;
class b2Fixture;
class b2World;

namespace kerf {

/// A Box2D body, and which shape of its definition each fixture stands for.
struct BuiltBody {
    b2Body* body = nullptr;
    std::unordered_map<const b2Fixture*, ShapeRef> shapes;
};

/// The definition must have no faults, or be part of a body that Box2D already holds.
BuiltBody createBody(b2World& world, const LayoutBody& definition);

/// Fills an empty definition from a body that the game made, with a piece for each polygon fixture.
BuiltBody readBody(b2Body& body, LayoutBody& definition);

/// The definition with what Box2D now holds: the pose, the velocities, and whatever the game has changed.
LayoutBody presentState(const BuiltBody& built, LayoutBody definition);

MassProperties readMass(const b2Body& body);

} // namespace kerf
