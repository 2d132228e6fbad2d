#pragma once

#include <kerf/geometry/cut.h>

#include <utility>

namespace kerf {

enum class Side { Left, Right, On };

struct TracedPoint {
    Vec2 at;
    double det = 0; ///< det(P, Q, at), where P is the first cut point and Q the last.
    Side side = Side::On;
};

/// Why a point took its slot. The first four belong to the convex method, the others to the boundary walk.
enum class Placement { Leftmost, Above, Below, Rightmost, Start, AlongBorder, AlongCut };

struct OrderStep {
    int point = 0;
    Placement placement = Placement::Start;
    int slot = 0;
    double det = 0; ///< Against the baseline, in the convex method. Zero is a tie that the placement settles.
};

/// How one piece was put in order. Every int but a slot is an index into `CutTrace::points`.
struct PieceTrace {
    Side side = Side::Left;
    std::vector<int> collected; ///< As gathered: the cut points, then the vertices in the polygon's order.
    std::vector<int> sorted;    ///< By x, then y; the baseline joins the first and the last. Empty for a walk.
    std::vector<OrderStep> steps;
    std::vector<int> order; ///< Counter-clockwise from the leftmost point, the lowest in a tie.
    std::vector<std::vector<int>> holes;
};

/// Why a cut that came near a polygon left it whole.
enum class Miss { None, Misses, OnlyTouches, EndsInside, SeparatesNothing, OnlySlivers };

/// What a cut did, in the polygon's frame.
struct CutTrace {
    bool usedConvexMethod = false;
    Miss miss = Miss::None; ///< Unless None, nothing below is filled in.
    /// The polygon's vertices (the outline, then each hole), then the new cut points.
    std::vector<TracedPoint> points;
    int vertexCount = 0;
    std::vector<int> cutPoints;              ///< In order along the cut. One may be a vertex.
    std::vector<std::pair<int, int>> chords; ///< The stretches of the cut that divide, in its direction.
    std::vector<PieceTrace> pieces;          ///< One for each of `Cut::pieces`.
};

/// `cutPolygon`, recording what it does.
Cut cutPolygon(const Polygon& polygon, const Segment& line, CutTrace& trace);

/// `orderCounterClockwise` for the points that `group` picks, recording each step.
PieceTrace orderGroup(const std::vector<Vec2>& points, std::vector<int> group);

} // namespace kerf
