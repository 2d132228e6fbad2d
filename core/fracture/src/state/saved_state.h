#pragma once

#include "loads/forces.h"
#include "model/body.h"

#include <kerf/base/result.h>

// A running world as plain records. Geometry is in each body's own frame.

namespace kerf::fracture {

struct SavedTrail {
    int blade = 0;
    Ring points;
};

/// What a layout has no word for.
struct SavedBody {
    BodyId id{};
    BodyId root{};
    std::string rootName;
    int children = 0;
    std::vector<PieceTraits> pieces;
    std::vector<PieceBond> bonds; ///< One for each of the layout's, and then the cracks.
    std::vector<PendingCut> cuts;
    std::vector<SavedTrail> trails;
    Forces resting; ///< `other` is the id of the body that sleeps.
    std::optional<double> birth;
    std::optional<double> end;
    std::optional<double> settlesUntil;
    bool isUnbreakable = false;
    bool isSliced = false;
    bool isLoosePart = false;
    bool isDebris = false;
    bool startedAsleep = false;
    bool hasSeams = false;
    bool knowsSupports = false;
    bool learns = false;
};

struct SavedJoint {
    JointId id{};
    std::optional<Spring> spring;
};

struct SavedState {
    /// Its last body stands for the fixed world, and has no record of its own.
    Layout layout;
    std::vector<SavedBody> bodies;
    std::vector<SavedJoint> joints;
    std::vector<SavedTrail> blades; ///< Each with one point, in the world.
    double clock = 0;
    double preciseUntil = 0;
    std::uint64_t lastId = 0;
};

/// A line with the version and a checksum, and then JSON.
Result<std::string> writeState(const SavedState& state);

/// Checks the version, the checksum and the range of each number, but not whether the records agree.
Result<SavedState> readState(std::string_view text);

} // namespace kerf::fracture
