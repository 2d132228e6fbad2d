#include "play/running.h"

#include <kerf/base/error.h>
#include <kerf/geometry/circle.h>
#include <kerf/runtime/convert.h>

#include <box2d/b2_mouse_joint.h>

#include <numbers>
#include <utility>

namespace kerf {
namespace {

constexpr double gripAcceleration = 1000;
constexpr double gripFrequency = 5;

// Zero inside. The point is in the body's frame.
double gapBetween(const LayoutBody& body, Vec2 point)
{
    double gap = unlimited;
    for (const LayoutPiece& piece : body.pieces)
        gap = std::min(gap, contains(piece.polygon, point) ? 0 : distanceToBorder(piece.polygon, point));
    for (const Circle& circle : body.circles)
        gap = std::min(gap, std::max(distance(circle.center, point) - circle.radius, 0.0));
    return gap;
}

SliceOptions optionsOf(const CutStyle& style)
{
    return {.push = style.push, .cutsRopes = style.cutsRopes};
}

} // namespace

void Sandbox::apply(const SliceAction& slice)
{
    m_running->world.slice(slice.line, optionsOf(slice));
}

void Sandbox::apply(const BladeAction& blade)
{
    m_running->world.moveBlade(blade.point, optionsOf(blade));
}

void Sandbox::apply(const LiftAction& /*lift*/)
{
    m_running->world.liftBlade();
}

void Sandbox::apply(const BlastAction& blast)
{
    m_running->world.explode(blast);
}

void Sandbox::apply(const CarveAction& carve)
{
    std::visit([&](const auto& area) { m_running->world.carve(area, {.rubble = carve.rubble}); }, carve.area);
}

void Sandbox::apply(const DestroyAction& destroy)
{
    const BodyId root = rootNamed(destroy.body);
    for (const LiveBody* body : world().bodies()) {
        if (body->root == root)
            m_running->world.destroy(body->id);
    }
}

void Sandbox::apply(const ReloadAction& /*reload*/)
{
    const std::string state = m_running->world.save();
    if (state.empty())
        throw Error(Message::tr("the state is too large to be saved for a reload"));
    restart();
    if (const Spawned restored = m_running->world.restore(state); !restored.error.empty())
        throw Error(Message::verbatim(restored.error).at("reload"));
}

void Sandbox::apply(const ThrowAction& ball)
{
    Surface surface;
    surface.material = {.density = ball.mass / (std::numbers::pi * ball.radius * ball.radius),
                        .friction = 0.4,
                        .restitution = 0.1,
                        .color = "#59626d"};
    LayoutBody body;
    body.name = "ball";
    body.bullet = true;
    // Box2D has no rolling resistance, and a pile should come to rest.
    body.angularDamping = 0.8;
    body.circles.push_back({surface, {{}, ball.radius}});
    body.mass = circleMass({}, ball.radius, surface.material.density);
    if (const std::string error = m_running->world.spawn(body, {{ball.from}, ball.velocity}).error; !error.empty())
        throw Error(Message::verbatim(error));
}

void Sandbox::apply(const LaunchAction& launch)
{
    if (const LiveBody* part = heaviestPartOf(rootNamed(launch.body));
        part && part->definition.type == BodyType::Dynamic)
        part->body->SetLinearVelocity(toBox2D(launch.velocity));
}

void Sandbox::apply(const GrabAction& grab)
{
    apply(ReleaseAction());
    const LiveBody* nearest = nullptr;
    double reach = grab.reach;
    for (const LiveBody* body : bodiesBottomFirst(world())) {
        if (body->definition.type != BodyType::Dynamic || !body->definition.enabled)
            continue;
        if (const double gap = gapBetween(body->definition, poseOf(*body->body).toLocal(grab.point)); gap <= reach) {
            reach = gap;
            nearest = body;
        }
    }
    if (!nearest)
        return;
    m_grip = m_running->world.join({.type = JointType::Mouse,
                                    .anchorB = poseOf(*nearest->body).toLocal(grab.point),
                                    .maxForce = gripAcceleration * nearest->body->GetMass(),
                                    .frequency = gripFrequency,
                                    .dampingRatio = 0.7,
                                    .target = grab.point},
                                   {}, nearest->id);
}

void Sandbox::apply(const DragAction& drag)
{
    if (const LiveJoint* grip = world().find(m_grip))
        static_cast<b2MouseJoint*>(grip->joint)->SetTarget(toBox2D(drag.point));
}

void Sandbox::apply(const ReleaseAction& /*release*/)
{
    // It may have fallen asleep in mid-air.
    if (const LiveJoint* grip = world().find(m_grip))
        grip->joint->GetBodyB()->SetAwake(true);
    m_running->world.destroy(std::exchange(m_grip, {}));
}

} // namespace kerf
