#include <kerf/layout/move_layout.h>

namespace kerf {

void moveLayout(Layout& layout, const Pose& pose)
{
    const auto place = [&](Pose& own) { own = {pose.toWorld(own.position), pose.angle + own.angle}; };
    for (LayoutBody& body : layout.bodies) {
        place(body.pose);
        body.linearVelocity = rotated(body.linearVelocity, pose.angle);
    }
    for (LayoutJoint& joint : layout.joints) {
        if (joint.type == JointType::Mouse)
            joint.target = pose.toWorld(joint.target);
        if (joint.type == JointType::Pulley) {
            joint.groundAnchorA = pose.toWorld(joint.groundAnchorA);
            joint.groundAnchorB = pose.toWorld(joint.groundAnchorB);
        }
    }
    for (LayoutMarker& marker : layout.markers)
        place(marker.pose);
    for (LayoutImage& image : layout.images) {
        if (image.body < 0)
            place(image.pose);
    }
    for (LayoutInstance& instance : layout.instances)
        place(instance.pose);
}

} // namespace kerf
