#pragma once

#include <kerf/level/edit/create.h>

// A shape's `geometry` is what counts. Its `curves` only say how that may be edited, and give way where they differ.

namespace kerf {

/// With a corner at each point.
Curve curveThrough(const std::vector<Vec2>& points);

bool hasHandles(const Curve& curve);

/// The same line, run the other way. A closed one keeps its first point.
Curve reversed(Curve curve, bool keepsFirst);

/// The points that stand for the curve: within 1 cm of it, turning gently, and with none added closer than 5 cm to its
/// neighbors. They do not depend on where the curve lies or which way it runs. A closed one does not repeat its first.
/// Throws an Error if they would be more than a shape may have.
std::vector<Vec2> flattened(const Curve& curve, bool isClosed);

/// One for each ring of a polygon or for a chain, true to the geometry. None for a circle.
std::vector<Curve> curvesOf(const Shape& shape);

/// Gives a polygon or a chain these curves, and the geometry that they flatten to, which is not checked.
void setCurves(Shape& shape, std::vector<Curve> curves);

/// For a shape whose geometry was changed: each stretch of its curves that the geometry still follows stays, and the
/// rest becomes corners. Returns false if a curved stretch had to go.
bool keepCurves(Shape& shape);

/// Makes each stretch of the body's shapes that was flattened from `curve`, which is in the world, editable as such.
void adoptCurve(Body& body, const Curve& curve, bool isClosed);

struct StrokeFit {
    double tolerance = 0.1; ///< How far the curve may stray from the stroke, in meters. Above zero.
    bool isClosed = false;
};

/// Few smooth points along a stroke of the hand, and corners where it turns sharply. It has no points if the stroke is
/// too short to tell its shape.
Curve fitStroke(const std::vector<Vec2>& stroke, const StrokeFit& fit);

} // namespace kerf
