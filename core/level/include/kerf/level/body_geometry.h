#pragma once

#include <kerf/geometry/measure.h>
#include <kerf/level/level.h>

namespace kerf {

bool isCuttable(const Body& body);

/// Null if the body has no such shape.
const Shape* findShape(const Body& body, const Id& id);

/// A polygon as it is, a circle as the polygon that a cut would make of it, and nothing for a chain.
std::optional<Polygon> outlineOf(const Shape& shape);

/// One part of a body as it is now: a whole shape, or one piece of a breakable body.
struct Solid {
    const Shape* shape = nullptr;
    const Polygon* polygon = nullptr; ///< Null for a whole circle and for a chain.
};

/// The pieces or polygons first, in the order of the layout's `pieces`; then whole circles and chains.
/// They point into `body`.
std::vector<Solid> solidsOf(const Body& body);

Box localBounds(const Body& body);
Box worldBounds(const Body& body);
double area(const Body& body);

/// In the body's frame. A body without mass has the center of its area.
MassProperties massOf(const Level& level, const Body& body);

/// The breakable body's own toughness, or else that of its first shape's material.
double toughnessOf(const Level& level, const Body& body);

/// The shape's material, with the strength that a breakable body gives to those without one.
Material materialOf(const Level& level, const Body& body, const Shape& shape);

/// Whether a load can break the body.
bool hasStrength(const Level& level, const Body& body);

inline constexpr double standardTensileStrength = 25'000; ///< N/m.

/// Sets the tensile strength of a breakable body's shapes. A named material stays as it is, and its own strength
/// counts.
void setStrength(Body& body, std::optional<double> strength);

/// Gives a breakable body the standard strength, unless it has one.
void giveStrength(const Level& level, Body& body);

/// Calls `change` on every point that is given in the body's frame: of shapes, steps, pieces, regions and the texture.
void forEachLocalPoint(Body& body, const std::function<void(Vec2&)>& change);

/// Puts the origin at a point of the body's frame. Nothing moves in the world; joints and images are the caller's.
void moveOrigin(Body& body, Vec2 to);

/// Moving the origin rounds every vertex, which can push one that all but touches an edge across it. This repairs such
/// a polygon, and leaves one with a real flaw as it is.
void repairRounding(Shape& shape);

} // namespace kerf
