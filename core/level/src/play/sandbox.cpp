#include <kerf/base/limits.h>
#include <kerf/geometry/circle.h>
#include <kerf/level/edit/extent.h>
#include <kerf/level/play/sandbox.h>
#include <kerf/level/play/simulation.h>
#include <kerf/runtime/convert.h>

#include <box2d/b2_mouse_joint.h>
#include <box2d/b2_world.h>

#include <chrono>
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

} // namespace

Sandbox::Sandbox(const Layout& layout)
    : m_physics(std::make_unique<b2World>(b2Vec2_zero)), m_world(*m_physics),
      m_down(layout.gravity == Vec2() ? Vec2() : layout.gravity / length(layout.gravity))
{
    loadToRun(m_world, layout);
    for (const LiveBody* body : m_world.bodies()) {
        const Box box = m_frames.entryFor(*body).look->bounds;
        for (const Vec2 corner : box.isEmpty() ? Ring{Vec2()} : cornersOf(box))
            m_bottom = std::max(m_bottom, dot(body->definition.pose.toWorld(corner), m_down));
    }
    if (layout.bodies.empty())
        m_bottom = 0;
}

Sandbox::~Sandbox() = default;

PlaySample Sandbox::step()
{
    const auto start = std::chrono::steady_clock::now();
    count(m_world.step(secondsPerStep));
    const std::chrono::duration<double, std::milli> took = std::chrono::steady_clock::now() - start;
    dropLostBodies();
    return {std::exchange(m_unsampled, {}), static_cast<double>(++m_steps) * secondsPerStep,
            static_cast<int>(m_world.bodies().size()), took.count()};
}

void Sandbox::slice(const Segment& line)
{
    m_world.slice(line);
    count(m_world.applyRequests());
}

void Sandbox::dig(const Circle& crater)
{
    m_world.carve(crater);
    count(m_world.applyRequests());
}

void Sandbox::blast(const Explosion& explosion)
{
    m_world.explode(explosion);
    StepReport report = m_world.applyRequests();
    // To whoever tunes a toughness, a blast is one more blow.
    report.impactEnergy += report.spentEnergy;
    count(report);
}

void Sandbox::throwBall(const Ball& ball, Vec2 from, Vec2 velocity)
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
    m_world.spawn(body, {{from}, velocity});
}

void Sandbox::grab(Vec2 point, double reach)
{
    letGo();
    const LiveBody* nearest = nullptr;
    for (const LiveBody* body : bodiesBottomFirst(m_world)) {
        if (body->definition.type != BodyType::Dynamic || !body->definition.enabled)
            continue;
        if (const double gap = gapBetween(body->definition, poseOf(*body->body).toLocal(point)); gap <= reach) {
            reach = gap;
            nearest = body;
        }
    }
    if (!nearest)
        return;
    m_grip = m_world.join({.type = JointType::Mouse,
                           .anchorB = poseOf(*nearest->body).toLocal(point),
                           .maxForce = gripAcceleration * nearest->body->GetMass(),
                           .frequency = gripFrequency,
                           .dampingRatio = 0.7,
                           .target = point},
                          {}, nearest->id);
}

void Sandbox::dragTo(Vec2 point)
{
    if (const LiveJoint* grip = m_world.find(m_grip))
        static_cast<b2MouseJoint*>(grip->joint)->SetTarget(toBox2D(point));
}

void Sandbox::letGo()
{
    // It may have fallen asleep in mid-air.
    if (const LiveJoint* grip = m_world.find(m_grip))
        grip->joint->GetBodyB()->SetAwake(true);
    m_world.destroy(std::exchange(m_grip, {}));
    count(m_world.applyRequests());
}

PlayFrame Sandbox::frame()
{
    PlayFrame frame = m_frames.frameOf(m_world);
    frame.time = static_cast<double>(m_steps) * secondsPerStep;
    frame.brokenBonds = m_brokenBonds;
    for (size_t i = 0; m_showsStress && i < frame.bodies.size(); ++i) {
        if (std::optional<BodyStress> stress = stressOf(m_world, *m_world.find(frame.bodies[i].id)))
            frame.bodies[i].stress = std::make_shared<const BodyStress>(std::move(*stress));
    }
    if (const LiveJoint* grip = m_world.find(m_grip))
        frame.grip = fromBox2D(grip->joint->GetAnchorB());
    return frame;
}

void Sandbox::dropLostBodies()
{
    const LiveJoint* grip = m_world.find(m_grip);
    for (const LiveBody* body : m_world.bodies()) {
        const Vec2 at = fromBox2D(body->body->GetWorldCenter());
        const bool hasFallen = body->definition.type == BodyType::Dynamic && dot(at, m_down) > m_bottom + deepestFall &&
                               !(grip && grip->bodyB == body->id);
        const Vec2 origin = fromBox2D(body->body->GetPosition());
        if (hasFallen || !limits::coordinate.contains(origin.x) || !limits::coordinate.contains(origin.y))
            drop(*body);
    }
    count(m_world.applyRequests());
}

void Sandbox::dropFallingBodies()
{
    const std::vector<const LiveBody*> bodies = m_world.bodies();
    const auto isDynamic = [](const LiveBody* body) { return body->definition.type == BodyType::Dynamic; };
    if (std::ranges::all_of(bodies, isDynamic))
        return;
    for (const LiveBody* body : bodies) {
        const PlayFrame::Entry& entry = m_frames.entryFor(*body);
        const Box& box = entry.look->bounds;
        const bool isPast =
            !box.isEmpty() && dot(entry.pose.toWorld(box.center()), m_down) - length(box.size()) / 2 > m_bottom;
        const bool falls = dot(fromBox2D(body->body->GetLinearVelocity()), m_down) > 0;
        if (isDynamic(body) && isPast && falls && !body->body->GetJointList())
            drop(*body);
    }
    count(m_world.applyRequests());
}

void Sandbox::drop(const LiveBody& body)
{
    m_lostBodies += body.definition.id.empty() ? 0 : 1;
    m_world.destroy(body.id);
}

void Sandbox::count(const StepReport& report)
{
    m_unsampled += report;
    m_brokenBonds += report.brokenBonds;
}

} // namespace kerf
