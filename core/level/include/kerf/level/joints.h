#pragma once

#include <kerf/layout/joint_types.h>
#include <kerf/level/level.h>

namespace kerf {

/// Where a joint is in the world.
struct JointPlace {
    Vec2 anchorA; ///< For a type without anchors, the bodies' origins. For a mouse joint, its target.
    Vec2 anchorB;
    Vec2 axis{1, 0}; ///< Of unit length.
    /// Revolute: the direction from the pivot to body B while the joint's angle is zero. Limits count from it.
    double zeroAngle = 0;
    double angle = 0; ///< The joint's angle now.
};

/// Nothing if one of its bodies is missing.
std::optional<JointPlace> placeOf(const Level& level, const Joint& joint);

/// Points and the axis are in the world. A body inside an instance is named by its flat id.
struct JointRequest {
    JointType type = JointType::Revolute; ///< A gear still has to be coupled.
    Id bodyA;                             ///< Empty to fix body B to the world.
    Id bodyB;
    Vec2 anchorA;
    Vec2 anchorB;
    Vec2 axis{1, 0};
};

/// At rest as the bodies stand. Its limit and motor are off, but sized to the bodies so that they work once switched
/// on.
JointSettings jointSettingsFor(const Level& level, const JointRequest& request);

/// The static body without shapes that stands for the world. It is added to `layer` if the level has none.
Id worldBody(Level& level, const Id& layer, IdSource& ids);

/// For a joint to the world, it also adds a static body without shapes, unless the level has one.
/// Throws an Error if the layer is hidden or locked.
Id addJoint(Level& level, JointRequest request, const Id& layer, IdSource& ids);

/// Gives the joint the settings of a new one of that type in the same place.
void changeJointType(const Level& level, Joint& joint, JointType type);

/// Ties one end to another body, without moving the anchor. Throws an Error if that body holds the other end.
void reattach(const Level& level, Joint& joint, Id Joint::*end, const Id& body);

/// Sets `joint1` or `joint2`, and the body that the gear then turns.
void couple(const Level& level, Joint& gear, Id Joint::*end, const Id& joint);

/// Each takes the other limit along where it would pass it.
void setLowerLimit(JointSettings& joint, double limit);
void setUpperLimit(JointSettings& joint, double limit);

enum class JointPart { BothAnchors, AnchorA, AnchorB, Axis, LowerLimit, UpperLimit, GroundAnchorA, GroundAnchorB };

/// Drags a part to a point of the world. The length of a distance joint or a pulley follows its anchors.
void moveJointPart(const Level& level, Joint& joint, JointPart part, Vec2 to);

} // namespace kerf
