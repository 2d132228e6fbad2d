#pragma once

#include <kerf/base/progress.h>
#include <kerf/level/level.h>

namespace kerf {

class World;

/// What `keepState` could not keep.
struct KeepOutcome {
    int unlinkedInstances = 0; ///< Those whose bodies broke or came apart, and so became plain objects.
    int strangers = 0;         ///< Those that were spawned, such as thrown balls. They are left out.
};

/// Gives the level the state of a world that was loaded from its layout: poses, velocities, breaks, slices and carves.
///
/// A group that broke off and still holds bonds becomes a breakable body with a shape for each piece. One that has most
/// of its body's pieces, unsliced, stays that body, with one more step that removes the rest. So does the only one that
/// is left or stands, with new shapes. A crack becomes a bond of no strength. Joints and images follow their pieces. An
/// instance that moved as a whole takes its new pose.
KeepOutcome keepState(Level& level, const World& world, IdSource& ids, const Progress& progress = {});

} // namespace kerf
