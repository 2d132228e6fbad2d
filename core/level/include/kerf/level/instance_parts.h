#pragma once

#include <kerf/level/flatten.h>

// A part is a body that an instance brings. Its id in the flat level, its flat id, is "INSTANCE/PART".
//
// A joint that holds a part has the instance as that end's body, and gives its anchor, axis and angle in the frame of
// the instance's pose. They thus stay true when the part is cut in the source, which gives its pieces new origins.

namespace kerf {

/// `&Joint::bodyA` or `&Joint::bodyB`.
using JointEnd = Id Joint::*;

/// The instance's source, flat, reseeded, mirrored and scaled, in the frame of the instance's pose. Ids and paths are
/// the source's. Null if the source is missing or past a limit. Recent results are kept, so asking again is cheap.
std::shared_ptr<const FlatLevel> flatSourceOf(const Level& level, const Instance& instance);

Id flatIdOf(const Id& instance, const Id& part);

/// The id of the body at this end, or the flat id of the part.
Id flatIdOf(const Joint& joint, JointEnd end);

/// The level's own body, or a copy of the part with this flat id as it stands in the world. Null if there is neither.
std::shared_ptr<const Body> findBodyOrPart(const Level& level, const Id& flatId);

/// As `findBodyOrPart`. Of a part that has been cut in its source, it is the piece that holds the anchor.
std::shared_ptr<const Body> heldBody(const Level& level, const Joint& joint, JointEnd end);

/// The pose of the body or the instance, in which a joint gives its anchor. For a flat id, that of the instance.
std::optional<Pose> jointFrameOf(const Level& level, const Id& id);

/// Names a body or a part as this end, and leaves the settings as they are.
void setEnd(const Level& level, Joint& joint, JointEnd end, const Id& flatId);

/// Gives one end's settings in another frame, so that nothing moves in the world.
void reframeEnd(Joint& joint, JointEnd end, const Pose& from, const Pose& to);

/// Turns each end that is on the instance into one on the body of the flat level. `flatSource` is the instance's.
/// Throws an Error that names the joint if its part is no longer there.
void tieToFlatBodies(const Level& level, Joint& joint, const Instance& instance, const Level& flatSource);

} // namespace kerf
