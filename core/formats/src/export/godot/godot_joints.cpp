#include "export/godot/godot_scene.h"

#include <kerf/geometry/measure.h>
#include <kerf/json/value.h>

#include <numbers>

namespace kerf {
namespace {

size_t pieceNearest(const GodotPieces& pieces, Vec2 anchor)
{
    const auto gap = [&](const LayoutBody& body) {
        const Vec2 point = body.pose.toLocal(anchor);
        double least = std::numeric_limits<double>::infinity();
        for (const LayoutPiece& piece : body.pieces)
            least = std::min(least, contains(piece.polygon, point) ? 0 : distanceToBorder(piece.polygon, point));
        for (const Circle& circle : body.circles)
            least = std::min(least, std::max(distance(circle.center, point) - circle.radius, 0.0));
        return least;
    };
    return std::ranges::min_element(pieces.layout.bodies, {}, gap) - pieces.layout.bodies.begin();
}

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
            addPin({});
            if (m_joint.enableLimit)
                note(Message::tr("Godot's pin joint has no limit"));
            break;
        case JointType::Weld:
            addPin({});
            addPin(apart);
            if (m_joint.frequency > 0)
                note(Message::tr("in Godot a weld is two pins, without a spring"));
            break;
        case JointType::Prismatic:
            addGroove({});
            addGroove(apart);
            break;
        case JointType::Wheel:
            addGroove({});
            // It starts far along the axis, so that the wheel never passes its end.
            if (m_joint.frequency > 0)
                addSpring(m_anchorA + apart * 10, length(apart) * 10, m_joint.frequency, m_joint.dampingRatio);
            break;
        case JointType::Distance:
            addDistance();
            break;
        default:
            note(Message::tr("Godot has no joint of this type, so it is left out"));
            return;
        }
        if (m_joint.enableMotor)
            note(Message::tr("Godot's joints have no motor"));
    }

private:
    void note(const Message& cause) { m_scene.notes.add(cause, noteLabel(m_joint, m_scene.layout)); }

    void addPin(Vec2 offset) { add("PinJoint2D", m_anchorA + offset, {0, 1}, 0, {}); }

    void addGroove(Vec2 offset)
    {
        const double longest = 100 * m_scene.layout.pixelsPerMeter;
        const double lower = m_joint.enableLimit ? m_joint.lowerLimit : -longest;
        const double upper = m_joint.enableLimit ? m_joint.upperLimit : longest;
        const double reach = dot(m_anchorB - m_anchorA, m_axis) - lower;
        add("GrooveJoint2D", m_anchorA + offset + m_axis * lower, m_axis, reach,
            {{"length", Tscn::number(std::max(upper - lower, 0.01))}, {"initial_offset", Tscn::number(reach)}});
    }

    void addDistance()
    {
        // At 60 steps a second, Godot's spring is unsteady when it is much quicker than this.
        constexpr double stiffFrequency = 8;
        if (m_joint.frequency > 0) {
            addSpring(m_anchorA, m_joint.length, m_joint.frequency, m_joint.dampingRatio);
            if (m_joint.enableLimit)
                note(Message::tr("Godot's spring has no limit"));
            return;
        }
        const double present = distance(m_anchorA, m_anchorB);
        const double withinLimits = std::max(m_joint.lowerLimit, std::min(present, m_joint.upperLimit));
        addSpring(m_anchorA, m_joint.enableLimit ? withinLimits : m_joint.length, stiffFrequency, 1);
        note(Message::tr("Godot has neither rods nor ropes, so the joint becomes a stiff spring"));
    }

    void addSpring(Vec2 from, double restLength, double frequency, double dampingRatio)
    {
        double inverseMass = 0;
        for (const LayoutBody* body : {m_a.body, m_b.body})
            inverseMass += body->type == BodyType::Dynamic && body->mass.mass > 0 ? 1 / body->mass.mass : 0;
        const double mass = inverseMass > 0 ? 1 / inverseMass : 1;
        const double omega = 2 * std::numbers::pi * frequency;
        const double reach = distance(from, m_anchorB);
        // Godot damps the spring in every other one of its 8 or 16 solver iterations.
        const double dampings = m_scene.tscn.isFour() ? 8 : 4;
        add("DampedSpringJoint2D", from, m_anchorB - from, reach,
            {{"length", Tscn::number(reach)},
             {"rest_length", Tscn::number(restLength)},
             {"stiffness", Tscn::number(mass * omega * omega)},
             {"damping", Tscn::number(2 * mass * dampingRatio * omega / dampings)}});
    }

    // B is held at `reach` along the node's y axis, which points in `direction`.
    void add(const char* type, Vec2 position, Vec2 direction, double reach, const Tscn::Values& settings)
    {
        Tscn& tscn = m_scene.tscn;
        Tscn::Values values = Tscn::placed({position, std::atan2(-direction.x, direction.y)});
        values.insert(values.end(), {{"node_a", "NodePath(" + quotedJson("../../" + m_a.path) + ')'},
                                     {"node_b", "NodePath(" + quotedJson("../../" + m_b.path) + ')'},
                                     {"disable_collision", m_joint.collideConnected ? "false" : "true"}});
        values.insert(values.end(), settings.begin(), settings.end());
        const bool aBreaks = !m_a.pieces.layout.bodies.empty();
        const bool bBreaks = !m_b.pieces.layout.bodies.empty();
        if (aBreaks || bBreaks) {
            values.insert(values.end(), {{"script", tscn.script("joint")},
                                         {"piece_a", std::to_string(pieceNearest(m_a.pieces, m_joint.anchorA))},
                                         {"piece_b", std::to_string(pieceNearest(m_b.pieces, m_joint.anchorB))},
                                         {"reach", Tscn::number(reach)}});
        }
        const std::string path = tscn.addNode(m_parent, m_joint.name, type, values, m_joint);
        if (aBreaks)
            tscn.connect("broken", m_a.path, path, "_on_a_broken");
        if (bBreaks)
            tscn.connect("broken", m_b.path, path, "_on_b_broken");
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
