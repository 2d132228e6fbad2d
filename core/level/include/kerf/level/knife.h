#pragma once

#include <kerf/geometry/trace.h>
#include <kerf/level/level.h>

namespace kerf {

struct CutRequest {
    std::vector<Vec2> path;              ///< Two or more points, in the world.
    std::optional<std::vector<Id>> only; ///< The bodies that may be cut; without a list, all.
    bool makeBreakable = false;          ///< It also gives a strength to a body that has none.
};

/// How one shape, or one piece of a breakable body, divides. It is all in the body's frame.
struct ShapeCut {
    size_t solid = 0; ///< An index into `solidsOf(body)`.
    Polygon whole;
    bool listedClockwise = false;
    Cut cut;
    CutTrace trace;
    std::vector<std::string> labels; ///< One for each of `trace.points`.
};

struct BodyCut {
    std::shared_ptr<const Body> body;
    std::vector<ShapeCut> shapes;
};

/// A body that the path meets and leaves whole.
struct SparedBody {
    std::shared_ptr<const Body> body;
    Message reason; ///< A clause in lower case that names the body.
};

/// What a cut would do. The preview shows it and the commit applies it, so the two cannot differ.
struct CutPlan {
    CutRequest request;
    std::vector<BodyCut> cuts;
    std::vector<SparedBody> spared;
    int uncutSlivers = 0; ///< Slivers of shapes that stay whole because of them.

    size_t pieceCount() const;
    int joinedSlivers() const;
    /// For a plan without cuts: why, as a sentence.
    Message whyNothingIsCut() const;
    /// Empty if no sliver was joined.
    Message sliverNotice() const;
};

/// It never throws: where the work is past the limit, nothing is cut and `spared` says why.
CutPlan planCut(const Level& level, const CutRequest& request);

/// Replaces each plain body by its pieces, and adds a step to each breakable one. `level` must be the one that was
/// planned on. Returns the bodies that are new or changed. Throws an Error if the pieces are more than a level can
/// have.
std::vector<Id> applyCut(Level& level, const CutPlan& plan);

} // namespace kerf
