#include "joints.h"

#include "joint_tool.h"
#include "shell.h"

namespace kerf {

void addJoints(Context& context)
{
    context.scene.setFactory<Joint>(
        [&context](const auto& joint) { return jointItem(context.document.level(), joint); });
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
