#include "export/godot/godot_scene.h"

#include <kerf/geometry/measure.h>
#include <kerf/json/value.h>
#include <kerf/level/ropes.h>

#include <numbers>

namespace kerf {
namespace {

// At 60 steps a second, Godot's spring is unsteady when it is much quicker than this.
constexpr double stiffSpringFrequency = 8;

// Makes one of Box2D's joints out of Godot's three: the pin, the groove and the spring.
class JointParts {
public:
    JointParts(GodotScene& scene, std::string parent, const LayoutJoint& joint, const GodotBody& a, const GodotBody& b)
        : m_scene(scene), m_parent(std::move(parent)), m_joint(joint), m_a(a), m_b(b),
          m_anchorA(a.body->pose.toWorld(joint.anchorA)), m_anchorB(b.body->pose.toWorld(joint.anchorB)),
          m_axis(rotated(joint.axis / length(joint.axis), a.body->pose.angle))
    {
    }

    void addAll()
    {
        // Two parts this far apart keep the bodies from turning.
        const Vec2 apart = m_axis * m_scene.layout.pixelsPerMeter;
        switch (m_joint.type) {
        case JointType::Revolute:
            addPin({}, hingeValues());
            break;
        case JointType::Weld:
            if (m_joint.frequency > 0) {
                addPin({}, softWeldValues());
            } else {
                addPin({}, {});
                addPin(apart, {});
            }
            break;
        case JointType::Prismatic:
            addGroove({}, sliderValues());
            addGroove(apart, {});
            break;
        case JointType::Wheel:
            addGroove({}, hingeValues());
            // It starts far along the axis, so that the wheel never passes its end.
            if (m_joint.frequency > 0)
                addSpring(m_anchorA + apart * 10, length(apart) * 10, m_joint.frequency, m_joint.dampingRatio, {});
            break;
        case JointType::Distance:
            addDistance();
            break;
        default:
            note(Message::tr("Godot has no joint of this type, so it is left out"));
        }
    }

private:
    void note(const Message& cause) { m_scene.notes.add(cause, noteLabel(m_joint, m_scene.layout)); }

    Tscn::Values hingeValues()
    {
        const bool hasLimit = m_joint.enableLimit && m_joint.type == JointType::Revolute;
        if (!m_joint.enableMotor && !hasLimit)
            return {};
        Tscn::Values values{{"script", m_scene.tscn.script("hinge")},
                            {"motor_speed", Tscn::number(m_joint.motorSpeed)},
                            {"max_torque", Tscn::number(m_joint.enableMotor ? m_joint.maxTorque : 0)}};
        if (hasLimit) {
            values.insert(values.end(), {{"start_angle", Tscn::number(startAngle())},
                                         {"has_limit", "true"},
                                         {"lower_limit", Tscn::number(m_joint.lowerLimit)},
                                         {"upper_limit", Tscn::number(m_joint.upperLimit)}});
        }
        return values;
    }

    Tscn::Values softWeldValues()
    {
        const double inertia = reduced(&MassProperties::inertia);
        const double omega = 2 * std::numbers::pi * m_joint.frequency;
        return {{"script", m_scene.tscn.script("hinge")},
                {"start_angle", Tscn::number(startAngle())},
                {"spring_stiffness", Tscn::number(inertia * omega * omega)},
                {"spring_damping", Tscn::number(2 * inertia * m_joint.dampingRatio * omega)}};
    }

    Tscn::Values sliderValues()
    {
        if (!m_joint.enableMotor)
            return {};
        return {{"script", m_scene.tscn.script("slider")},
                {"motor_speed", Tscn::number(m_joint.motorSpeed)},
                {"max_force", Tscn::number(m_joint.maxForce)}};
    }

    double startAngle() const { return m_b.body->pose.angle - m_a.body->pose.angle - m_joint.referenceAngle; }

    // The mass or the inertia of the two bodies' motion against each other.
    double reduced(double MassProperties::*amount) const
    {
        double inverse = 0;
        for (const LayoutBody* body : {m_a.body, m_b.body})
            inverse += body->type == BodyType::Dynamic && body->mass.*amount > 0 ? 1 / body->mass.*amount : 0;
        return inverse > 0 ? 1 / inverse : 1;
    }

    // At Godot's own stiffness, a row of pins gains energy and thrashes for ever.
    Tscn::Values calmingOfRope() const
    {
        const auto source = findObject(m_scene.level, {m_joint.id});
        if (!source || !findRope(m_scene.level, source->group))
            return {};
        return {{"bias", "0.02"}, {"softness", Tscn::number(0.0025 / reduced(&MassProperties::mass))}};
    }

    void addPin(Vec2 offset, const Tscn::Values& script)
    {
        add("PinJoint2D", m_anchorA + offset, {0, 1}, calmingOfRope(), script);
    }

    void addGroove(Vec2 offset, const Tscn::Values& script)
    {
        const double longest = 100 * m_scene.layout.pixelsPerMeter;
        const double lower = m_joint.enableLimit ? m_joint.lowerLimit : -longest;
        const double upper = m_joint.enableLimit ? m_joint.upperLimit : longest;
        const double reach = dot(m_anchorB - m_anchorA, m_axis) - lower;
        add("GrooveJoint2D", m_anchorA + offset + m_axis * lower, m_axis,
            {{"length", Tscn::number(std::max(upper - lower, 0.01))}, {"initial_offset", Tscn::number(reach)}}, script);
    }

    void addDistance()
    {
        if (m_joint.frequency > 0) {
            addSpring(m_anchorA, m_joint.length, m_joint.frequency, m_joint.dampingRatio, {});
            if (m_joint.enableLimit)
                note(Message::tr("Godot's spring has no limit"));
            return;
        }
        Tscn::Values rope;
        if (m_joint.enableLimit) {
            rope = {{"script", m_scene.tscn.script("rope")},
                    {"lower_limit", Tscn::number(m_joint.lowerLimit)},
                    {"upper_limit", Tscn::number(m_joint.upperLimit)}};
        }
        addSpring(m_anchorA, m_joint.length, stiffSpringFrequency, 1, rope);
        note(Message::tr("in Godot a rod or a taut rope is a stiff spring, which stretches under a heavy load"));
    }

    void addSpring(Vec2 from, double restLength, double frequency, double dampingRatio, const Tscn::Values& script)
    {
        const double mass = reduced(&MassProperties::mass);
        const double omega = 2 * std::numbers::pi * frequency;
        const double reach = distance(from, m_anchorB);
        // Godot damps the spring in every other one of its 8 or 16 solver iterations.
        const double dampings = m_scene.tscn.isFour() ? 8 : 4;
        add("DampedSpringJoint2D", from, m_anchorB - from,
            {{"length", Tscn::number(reach)},
             {"rest_length", Tscn::number(restLength)},
             {"stiffness", Tscn::number(mass * omega * omega)},
             {"damping", Tscn::number(2 * mass * dampingRatio * omega / dampings)}},
            script);
    }

    // The node's y axis points in `direction`.
    void add(const char* type, Vec2 position, Vec2 direction, const Tscn::Values& settings, const Tscn::Values& script)
    {
        const Pose pose{position, std::atan2(-direction.x, direction.y)};
        Tscn::Values values = Tscn::placed(pose);
        values.insert(values.end(), {{"node_a", "NodePath(" + quotedJson("../../" + m_a.path) + ')'},
                                     {"node_b", "NodePath(" + quotedJson("../../" + m_b.path) + ')'},
                                     {"disable_collision", m_joint.collideConnected ? "false" : "true"}});
        values.insert(values.end(), settings.begin(), settings.end());
        values.insert(values.end(), script.begin(), script.end());
        // All the parts of one joint follow the same piece.
        const std::string anchors =
            '[' + Tscn::vector(pose.toLocal(m_anchorA)) + ", " + Tscn::vector(pose.toLocal(m_anchorB)) + ']';
        m_scene.tscn.addNode(m_parent, m_joint.name, type, values, m_joint, {{"kerf_anchors", anchors}});
    }

    GodotScene& m_scene;
    std::string m_parent;
    const LayoutJoint& m_joint;
    const GodotBody& m_a;
    const GodotBody& m_b;
    Vec2 m_anchorA;
    Vec2 m_anchorB;
    Vec2 m_axis;
};

} // namespace

void addGodotJoint(GodotScene& scene, const std::string& parent, const LayoutJoint& joint, const GodotBody& a,
                   const GodotBody& b)
{
    JointParts(scene, parent, joint, a, b).addAll();
}

} // namespace kerf
