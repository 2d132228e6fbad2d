#pragma once

#include <kerf/level/body_geometry.h>

// A stated mass is that of a body's whole shapes. A part of the body, or what is left once pieces are removed, has
// the share that the densities give it, and the center and inertia of its own outline, as in a game.

namespace kerf {

/// As `massOf`, but from the densities alone.
MassProperties massOfShapes(const Level& level, const Body& body);

/// For `massOf`. The body must have a stated mass.
MassProperties statedMassLeft(const Level& level, const Body& body);

/// This many kilograms, spread over the body as its densities are, or evenly if they are all zero. A body without area
/// gets no inertia, and so cannot turn.
MassProperties spreadMass(const Level& level, const Body& body, double kilograms);

/// States the mass so that `massOf` gives it, also where pieces are removed.
void stateMass(const Level& level, Body& body, const MassProperties& mass);

/// Gives each part its share of the parent's stated mass, if it has one. The parts are plain, and in its frame.
void shareStatedMass(const Level& level, const Body& parent, std::vector<Body>& parts);

/// The mass at a density of 1.
MassProperties bulkOf(const std::vector<Solid>& solids);
MassProperties bulkOf(const std::vector<Shape>& shapes);

/// After shapes were scaled or carved from the bulk `before`, makes the stated mass grow or shrink as a density would.
void followShapes(Body& body, const MassProperties& before);

/// The nearest mass and inertia that Box2D can compute with.
MassProperties withinBox2DLimits(MassProperties mass);

} // namespace kerf
