#pragma once

#include <kerf/fracture/exchange.h>

class b2Body;
class b2Fixture;
class b2World;

namespace kerf {

/// Without fixtures or mass.
b2Body& createBody(b2World& world, const BodySettings& settings);

/// With the friction, the filter and the like of `model`, if there is one. Null for a chain that rounding leaves too
/// short. It leaves the body's mass alone.
b2Fixture* addFixture(b2Body& body, const fracture::NewFixture& fixture, const b2Fixture* model);

/// It spoils the mass of a dynamic body, which must be set again.
void removeFixtures(b2Body& body, const std::vector<b2Fixture*>& fixtures);

void setMassAndVelocity(b2Body& body, const MassProperties& mass, const BodySettings& settings);

/// A body that the game made, with a piece for each polygon fixture.
LayoutBody readBody(const b2Body& body);

BodySettings readSettings(const b2Body& body);
MassProperties readMass(const b2Body& body);
fracture::BodyState readState(const b2Body& body, BodyId id);

/// Puts in what the game has changed on the fixture. Returns whether there was anything.
bool readSurface(const b2Fixture& fixture, Surface& surface);

} // namespace kerf
