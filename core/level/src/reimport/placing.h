#pragma once

#include "reimport/frame_map.h"

#include <kerf/level/import_snapshot.h>

namespace kerf {

/// Where an imported object is now, beside where its file had it.
struct Whereabouts {
    Vec2 inFile;
    FrameMap fileToLevel;
};

/// `entry` is what the file last said of the object.
Whereabouts whereaboutsOf(const Body& body, const ImportedObject& entry);
Whereabouts whereaboutsOf(const Pose& pose, const ImportedObject& entry);

/// From the file's coordinates to the level's: the move, turn or scale that most of the objects have shared in Kerf, or
/// else the offset at which the import was placed.
FrameMap commonPlacement(const std::vector<Whereabouts>& objects, Vec2 offset);

/// What an object does in the level, to follow its move from `before` to `now` in the file.
Transform followingMove(const Whereabouts& object, const Pose& before, const Pose& now, const FrameMap& placement);

} // namespace kerf
