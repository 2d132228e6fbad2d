#pragma once

#include <kerf/runtime/layout.h>

class b2Body;
class b2Fixture;
class b2World;

namespace kerf {

struct FixtureSource {
    const b2Fixture* fixture = nullptr;
    const Surface* surface = nullptr; ///< Points into the definition that the body was built from.
    int piece = -1;
};

struct BuiltBody {
    b2Body* body = nullptr;
    std::vector<FixtureSource> fixtures;
};

/// The definition must have no faults, or be part of a body that Box2D already holds.
BuiltBody createBody(b2World& world, const LayoutBody& definition);

/// `intact` for a breakable body that has it, otherwise `pieces`.
const std::vector<LayoutPiece>& collidingPieces(const LayoutBody& definition);

BodySettings readSettings(const b2Body& body);
MassProperties readMass(const b2Body& body);

/// Overwrites what Box2D knows of a surface.
void readSurface(const b2Fixture& fixture, Surface& surface);

struct ReadBody {
    LayoutBody definition;
    std::vector<const b2Fixture*> pieceFixtures;
    std::vector<const b2Fixture*> circleFixtures;
};

/// A body that the game made, with a piece for each polygon fixture.
ReadBody readBody(const b2Body& body);

} // namespace kerf
