#include "machine.h"

#include "scenes.h"

namespace kerf::test {
namespace {

LayoutJoint jointOfType(int index, Vec2 position)
{
    using enum JointType;
    LayoutJoint joint;
    joint.name = "joint " + std::to_string(index);
    joint.id = "j" + std::to_string(index);
    joint.type = static_cast<JointType>(index);
    joint.bodyB = index + 1;
    const Vec2 anchor{0.25, 0.25};
    if (joint.type != Motor && joint.type != Gear)
        joint.anchorB = anchor;
    if (joint.type != Motor && joint.type != Gear && joint.type != Mouse)
        joint.anchorA = position + anchor;

    if (joint.type == Prismatic || joint.type == Wheel) {
        joint.axis = {0, 2};
        joint.enableLimit = true;
        joint.lowerLimit = -0.5;
        joint.upperLimit = 0.5;
    }
    if (joint.type == Distance)
        joint.anchorA.y += joint.length;
    if (joint.type == Wheel || joint.type == Mouse) {
        joint.frequency = 5;
        joint.dampingRatio = 0.7;
    }
    if (joint.type == Friction || joint.type == Motor || joint.type == Mouse)
        joint.maxForce = 1000;
    if (joint.type == Friction || joint.type == Motor)
        joint.maxTorque = 1000;
    if (joint.type == Motor)
        joint.linearOffset = position;
    if (joint.type == Mouse)
        joint.target = position + anchor;
    if (joint.type == Pulley) {
        joint.groundAnchorA = joint.groundAnchorB = position + anchor + Vec2{0, 1};
        joint.lengthA = joint.lengthB = 1;
    }
    if (joint.type == Gear) {
        joint.bodyA = 1;
        joint.bodyB = 2;
        joint.joint1 = 0;
        joint.joint2 = 1;
        joint.ratio = 2;
    }
    return joint;
}

} // namespace

Layout machine()
{
    Layout layout;
    LayoutBody& frame = layout.bodies.emplace_back(grid(2, 1, {1, 1}, 50));
    frame.name = "frame";
    frame.type = BodyType::Static;
    frame.pieces[0].anchor = frame.pieces[1].anchor = true;
    for (int index = 0; index <= static_cast<int>(JointType::Mouse); ++index) {
        LayoutBody& plank = layout.bodies.emplace_back(grid(2, 1, {0.5, 0.5}, 1e6));
        plank.name = "plank " + std::to_string(index);
        plank.id = "b" + std::to_string(index);
        plank.pose.position = {4.0 * (index + 1), 5};
        layout.joints.push_back(jointOfType(index, plank.pose.position));
    }
    return layout;
}

} // namespace kerf::test
