#pragma once

#include <kerf/level/joints.h>

class QPainter;
class QTransform;

namespace kerf {

struct PaintStyle;

/// The radius, in pixels, of the arc that shows a selected revolute joint's limits.
inline constexpr double jointArcRadius = 44;
/// How long, in pixels, a selected joint's axis is at least.
inline constexpr double jointAxisReach = 64;

/// The stretches of the world along which the joint is drawn and can be picked.
std::vector<Segment> linesOf(const JointSettings& joint, const JointPlace& place);

/// Where a limit of a prismatic, wheel or distance joint lies in the world.
Vec2 stopAt(const JointPlace& place, double limit);

/// The painter is in screen pixels, and `toScreen` maps the world to them.
void paintJoint(QPainter& painter, const QTransform& toScreen, const JointSettings& joint, const JointPlace& place,
                const PaintStyle& style);

/// The range through which a revolute joint may turn, with a line at its present angle.
void paintLimitArc(QPainter& painter, const QTransform& toScreen, const JointSettings& joint, const JointPlace& place,
                   const PaintStyle& style, double radius);

/// Outlines a body that a joint holds, and writes the letter at the upper corner that is further from the anchor.
void paintJointBody(QPainter& painter, const QTransform& toScreen, const Body& body, Vec2 anchor, char letter,
                    const PaintStyle& style);

} // namespace kerf
