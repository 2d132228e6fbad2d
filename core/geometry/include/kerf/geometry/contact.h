#pragma once

#include <kerf/geometry/polygon.h>

namespace kerf {

struct SharedBorder {
    int a = 0; ///< Less than `b`.
    int b = 0;
    double length = 0;
    Vec2 middle; ///< The middle of its longest stretch.
};

/// Each pair of polygons whose borders run together, within `onCutTolerance`, sorted by index.
std::vector<SharedBorder> sharedBorders(const std::vector<const Polygon*>& polygons);

/// A shape of a body after a cut, or one piece of such a shape.
struct BodyPart {
    const Polygon* polygon = nullptr; ///< For a chain, any one of its points as the outline.
    int shape = 0;                    ///< The pieces of one shape share this.
    bool isPiece = false;
};

/// Which parts stay on one body after `cut`: those that still touch away from it. A group that holds no piece goes
/// with the nearest piece, or past the limit of work with the first. Gives each part's group, numbered from 0 in the
/// order of the parts.
std::vector<int> groupParts(const std::vector<BodyPart>& parts, const std::vector<Segment>& cut);

/// The index of the polygon that holds the point, or else of the nearest; -1 if there are none.
int nearestPolygon(const std::vector<const Polygon*>& polygons, Vec2 point);

} // namespace kerf
