// Reads a step's contacts and joints as forces on the bodies.

#include "loads/bearing.h"
#include "loads/loads.h"

#include <utility>

namespace kerf::fracture {
namespace {

// What starts within 0.05 m of a body lands on it more slowly.
constexpr double settlingSpeed = 1.5;
// In all, on both sides of a body that is squeezed.
constexpr double squeezedOverlap = 0.03;
constexpr double hardestSqueeze = 1e15;

// The fixed bodies that touch a free one.
struct Jaw {
    BodyKey key{};
    Vec2 normal; ///< In the world, into the body.
    Vec2 velocity;
    double overlap = 0;
};

// A fixed body keeps the force of one that has just fallen asleep, since the engine will not tell of it again.
Forces& forcesFrom(Scene& scene, Body& body, Body* other)
{
    scene.underLoad.insert(body.key);
    body.bearing->lastChange = scene.clock;
    if (other && other->startedAsleep && other->settlesUntil < unlimited && body.settlesUntil < unlimited)
        body.settlesUntil = std::max(body.settlesUntil, other->settlesUntil);
    if (!body.isFixed() || !other || other->settings.awake)
        return body.bearing->incoming;
    if (std::ranges::count(other->restsOn, body.key) == 0)
        other->restsOn.push_back(body.key);
    return body.bearing->resting;
}

void notePress(Scene& scene, const Touch& touch, size_t side, double seconds, std::vector<Jaw>* jaws)
{
    Body& body = *touch.bodies[side];
    Body& other = *touch.bodies[1 - side];
    const Contact& contact = *touch.contact;
    const Vec2 normal = side == 1 ? contact.normal : -contact.normal;
    Press press{other.key, body.frame().turnToPieces(normal), contact.pointCount};
    for (int i = 0; i < contact.pointCount; ++i) {
        const ContactPoint& point = contact.points[i];
        press.points[i] = touch.pointOn(side, i);
        press.pushes[i] = std::max(point.normalImpulse, 0.0) / seconds;
        press.frictions[i] = point.tangentImpulse / seconds;
        std::vector<BodyKey>& strangers = body.bearing->strangers;
        if (point.approachSpeed > settlingSpeed && body.bearing->learns &&
            std::ranges::count(strangers, other.key) == 0)
            strangers.push_back(other.key);
        if (jaws)
            jaws->push_back({other.key, normal, other.velocityAt(touch.pointOn(1 - side, i)), -point.separation});
    }
    forcesFrom(scene, body, &other).presses.push_back(press);
}

// The engine's impulses stay small while a press goes through a body, so its force is doubled until something gives.
void squeeze(Body& body, const std::vector<Jaw>& jaws)
{
    Bearing& bearing = *body.bearing;
    const double last = std::exchange(bearing.squeeze, 0);
    for (const Jaw& moving : jaws) {
        const auto opposes = [&](const Jaw& jaw) {
            return dot(jaw.normal, moving.normal) < -0.7 && dot(moving.velocity - jaw.velocity, moving.normal) > 1e-3 &&
                   moving.overlap + jaw.overlap > squeezedOverlap;
        };
        const auto opposite = moving.velocity == Vec2() ? jaws.end() : std::ranges::find_if(jaws, opposes);
        if (opposite == jaws.end())
            continue;
        bearing.squeeze = std::min(std::max(2 * last, 10 * body.mass.mass), hardestSqueeze);
        for (const BodyKey key : {moving.key, opposite->key}) {
            int points = 0;
            for (const Press& press : bearing.incoming.presses)
                points += press.other == key ? press.pointCount : 0;
            for (Press& press : bearing.incoming.presses) {
                if (press.other == key)
                    std::fill_n(press.pushes.begin(), press.pointCount, bearing.squeeze / points);
            }
        }
        return;
    }
}

} // namespace

void liftWeight(Scene& scene, Body& body)
{
    for (const BodyKey key : std::exchange(body.restsOn, {})) {
        if (const Body* under = scene.find(key); under && under->bearing) {
            under->bearing->resting.dropThoseOf(body.key);
            under->bearing->lastChange = scene.clock;
            scene.underLoad.insert(key);
        }
    }
}

void breakJoints(Scene& scene, const Solved& step)
{
    for (const Tie& tie : step.ties) {
        const auto found = scene.joints.find(tie.force->id);
        if (found == scene.joints.end())
            continue;
        const JointSettings& settings = found->second.settings;
        const double force = std::max(length(tie.force->forceA), length(tie.force->forceB));
        const double torque = std::abs(tie.force->torque);
        if (force <= settings.breakForce.value_or(unlimited) && torque <= settings.breakTorque.value_or(unlimited))
            continue;
        const Body* body = tie.bodies[1];
        const Vec2 point = body ? body->frame().toWorld(body->origin + tie.force->anchorB) : tie.force->anchorB;
        scene.changes.brokenJoints.push_back({tie.force->id, Cause::Load, point, force, torque});
        scene.remove(tie.force->id);
    }
}

void noteForces(Scene& scene, const Solved& step)
{
    for (Body* body : step.bodies) {
        if (body->settings.type == BodyType::Static)
            continue;
        liftWeight(scene, *body);
        if (body->settlesUntil == unlimited)
            body->settlesUntil = scene.clock + settlingTime;
        if (body->bearing) {
            scene.underLoad.insert(body->key);
            body->bearing->lastChange = scene.clock;
        }
    }
    std::map<BodyKey, std::vector<Jaw>> jaws;
    for (const Touch& touch : step.touches) {
        for (const size_t side : {0, 1}) {
            const Body& body = *touch.bodies[side];
            if (body.bearing)
                notePress(scene, touch, side, step.seconds,
                          touch.bodies[1 - side]->isFixed() ? &jaws[body.key] : nullptr);
        }
    }
    for (const Tie& tie : step.ties) {
        for (const size_t side : {0, 1}) {
            Body* body = tie.bodies[side];
            Body* other = tie.bodies[1 - side];
            if (!body || !body->bearing)
                continue;
            const JointForce& joint = *tie.force;
            forcesFrom(scene, *body, other)
                .pulls.push_back({other ? other->key : BodyKey(),
                                  body->origin + (side == 0 ? joint.anchorA : joint.anchorB),
                                  body->frame().turnToPieces(side == 0 ? joint.forceA : joint.forceB),
                                  side == 0 ? -joint.torque : joint.torque});
        }
    }
    for (const BodyKey key : scene.underLoad) {
        Body& body = *scene.find(key);
        Bearing* bearing = body.bearing.get();
        // A free body that sleeps keeps the forces with which it fell asleep.
        if (!bearing || (!body.isFixed() && bearing->lastChange < scene.clock))
            continue;
        squeeze(body, jaws[key]);
        Forces forces = std::exchange(bearing->incoming, {});
        std::ranges::copy(bearing->resting.presses, std::back_inserter(forces.presses));
        std::ranges::copy(bearing->resting.pulls, std::back_inserter(forces.pulls));
        forces.spin = body.settings.angularVelocity;
        bearing->history.add(std::move(forces), step.seconds);
    }
}

} // namespace kerf::fracture
