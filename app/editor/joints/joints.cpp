#include "canvas/body_painter.h"
#include "canvas/level_scene.h"
#include "canvas/object_item.h"
#include "document/document.h"
#include "joints/joint_painting.h"
#include "joints/joint_tool.h"
#include "tools/tools.h"
#include "window/context.h"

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

void addJoints(Context& context)
{
    context.scene.setFactory<Joint>(
        [&document = context.document](const std::shared_ptr<const Joint>& joint) -> std::unique_ptr<ObjectItem> {
            const std::optional<JointPlace> place = placeOf(document.level(), *joint);
            return place ? std::make_unique<JointItem>(joint, *place) : nullptr;
        });
    const auto add = [&](JointType type, const QString& id, const QString& key, const QString& text,
                         const QString& tip) {
        context.tools.add({.id = id, .text = text, .group = 40, .icon = "joint-" + id, .keys = {{key}}, .tip = tip},
                          std::make_unique<JointTool>(context, type));
    };
    add(JointType::Revolute, "revolute", "J", JointTool::tr("Revolute Joint"),
        JointTool::tr("Hinge two bodies at a point."));
    add(JointType::Prismatic, "prismatic", "Shift+P", JointTool::tr("Prismatic Joint"),
        JointTool::tr("Let a body slide along a line without turning."));
    add(JointType::Distance, "distance", "Shift+D", JointTool::tr("Distance Joint"),
        JointTool::tr("Link two points with a rod, a rope or a spring."));
    add(JointType::Weld, "weld", "Shift+J", JointTool::tr("Weld Joint"),
        JointTool::tr("Fix two bodies to each other."));
    add(JointType::Wheel, "wheel", "W", JointTool::tr("Wheel Joint"), JointTool::tr("Mount a wheel on a sprung axle."));
}

} // namespace kerf
