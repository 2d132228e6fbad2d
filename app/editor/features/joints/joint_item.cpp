#include "joint_painting.h"
#include "joints.h"

#include <kerf/level/ropes.h>

#include <QPainter>

namespace kerf {
namespace {

Box boundsOfJoint(const Joint& joint, const JointPlace& place)
{
    Box box;
    for (const Segment& line : linesOf(joint, place))
        box.add(bounds(line));
    if (joint.type == JointType::Distance && joint.enableLimit)
        box.add(stopAt(place, joint.upperLimit));
    return box;
}

class JointItem : public ObjectItem {
public:
    JointItem(const std::shared_ptr<const Joint>& joint, const JointPlace& place)
        : ObjectItem(joint, boundsOfJoint(*joint, place)), m_joint(*joint), m_place(place)
    {
    }

    void draw(QPainter& painter, const PaintStyle& style) const override
    {
        const QTransform toScreen = painter.worldTransform();
        painter.setWorldTransform({});
        paintJoint(painter, toScreen, m_joint, m_place, style);
        painter.setWorldTransform(toScreen);
    }

    bool isHit(Vec2 point, double reach) const override
    {
        const std::vector<Segment> lines = linesOf(m_joint, m_place);
        return distance(m_place.anchorB, point) <= reach * 1.2 ||
               std::any_of(lines.begin(), lines.end(), [&](const Segment& line) {
                   return line.from != line.to && distance(line, point) <= reach * 0.7;
               });
    }

    bool touches(const Box& box) const override
    {
        return box.contains(m_place.anchorA) || box.contains(m_place.anchorB);
    }

    int depth() const override { return 10; }

private:
    const Joint& m_joint;
    JointPlace m_place;
};

} // namespace

std::unique_ptr<ObjectItem> jointItem(const Level& level, const std::shared_ptr<const Joint>& joint)
{
    // A mark on each hinge would hide the rope.
    if (findRope(level, joint->group))
        return nullptr;
    const std::optional<JointPlace> place = placeOf(level, *joint);
    return place ? std::make_unique<JointItem>(joint, *place) : nullptr;
}

} // namespace kerf
