#pragma once

#include <kerf/geometry/polygon.h>

#include <vector>

namespace kerf {

/// What a convex polygon must keep, after rounding to 32-bit floats, for every current Box2D to accept it unchanged.
/// A fixture is also strictly convex and counter-clockwise.
struct FixtureRule {
    int maxVertices = 8;
    double minSpacing = 0.025; ///< Between any two vertices, in meters.
    double minBulge = 0.0125;  ///< From a vertex to the line through its two neighbors, in meters.
    double minArea = 0.00025;  ///< In square meters.

    bool operator==(const FixtureRule&) const = default;
};

/// Whether Box2D may be given this ring as it is, in meters in its body's frame.
bool keepsRule(const Ring& fixture, const FixtureRule& rule = {});

/// Convex, counter-clockwise fixtures that cover `piece`. Each one keeps the rule, and the same input gives the same
/// fixtures. To keep it they may differ from the piece within `rule.minSpacing` of its border, and overlap by as much.
/// Bad input never throws. A sliver (see `isSliver`) may get no fixture at all. There is none for a coordinate that is
/// not finite or past 1e7 m, a rule that makes no sense, or a piece so intricate that it would take many seconds.
std::vector<Ring> partition(const Polygon& piece, const FixtureRule& rule = {});

} // namespace kerf
