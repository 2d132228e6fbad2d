#include <kerf/fracture/core.h>

#include "api/call.h"
#include "blows/blows.h"
#include "cuts/cut_queue.h"
#include "fixtures/seams.h"
#include "loads/loads.h"
#include "splitting/split.h"

namespace kerf::fracture {
namespace {

// Box2D lets no body sleep while any contact of its heap overlaps by 0.015 m, and at its usual iterations a heap that
// has landed crushed never clears.
constexpr double crushedOverlap = 0.012;
constexpr double uncrushingTime = 0.25;
// What is still crushed this long after the last split is wedged, and more iterations will not free it.
constexpr double longestUncrushing = 10;
// A deeper contact is kept even on a seam, since it may be all that holds the other body out.
constexpr double shallowOverlap = 0.02;

bool isSound(const Contact& contact)
{
    constexpr Range impulse{-1e24, 1e24};
    const auto isSoundPoint = [&](const ContactPoint& point) {
        return isUsable(point.onA) && isUsable(point.onB) && limits::signedValue.contains(point.approachSpeed) &&
               impulse.contains(point.normalImpulse) && impulse.contains(point.tangentImpulse) &&
               limits::signedValue.contains(point.separation);
    };
    return contact.a != contact.b && (contact.pointCount == 1 || contact.pointCount == 2) &&
           std::abs(dot(contact.normal, contact.normal) - 1) < 0.01 &&
           limits::coefficient.contains(contact.restitution) &&
           std::all_of(contact.points.begin(), contact.points.begin() + contact.pointCount, isSoundPoint);
}

bool isSound(const JointForce& joint)
{
    return isUsable(joint.anchorA) && isUsable(joint.anchorB) &&
           limits::effort.contains(length(joint.forceA) + length(joint.forceB) + std::abs(joint.torque));
}

Solved readStep(Scene& scene, const Step& step)
{
    Solved solved{step.seconds};
    std::unordered_map<BodyId, Body*> known(2 * step.bodies.size());
    for (const BodyState& state : step.bodies) {
        if (Body* body = applyState(scene, state); body && !body->isLost && known.emplace(state.id, body).second)
            solved.bodies.push_back(body);
    }
    const auto find = [&](BodyId id) {
        const auto found = known.find(id);
        return found == known.end() || found->second->isLost ? nullptr : found->second;
    };
    solved.touches.reserve(step.contacts.size());
    for (const Contact& contact : step.contacts) {
        if (const Touch touch{{find(contact.a), find(contact.b)}, &contact};
            touch.bodies[0] && touch.bodies[1] && isSound(contact))
            solved.touches.push_back(touch);
    }
    for (const JointForce& joint : step.joints) {
        if (const Tie tie{{find(joint.a), find(joint.b)}, &joint}; tie.bodies[0] != tie.bodies[1] && isSound(joint))
            solved.ties.push_back(tie);
    }
    return solved;
}

void watchForCrushing(Scene& scene, const Solved& step)
{
    const auto isFresh = [&](const Body* body) {
        return body->birth && scene.clock - *body->birth < longestUncrushing;
    };
    for (const Touch& touch : step.touches) {
        const Contact& contact = *touch.contact;
        const double separation =
            std::min(contact.points[0].separation, contact.points[contact.pointCount - 1].separation);
        if (separation < -crushedOverlap && std::ranges::any_of(touch.bodies, isFresh)) {
            scene.preciseUntil = std::max(scene.preciseUntil, scene.clock + uncrushingTime);
            return;
        }
    }
}

} // namespace

Changes Core::step(const Step& step)
{
    Scene& scene = *m_scene;
    if (!Range{1e-6, 100}.contains(step.seconds))
        return {};
    scene.clock += step.seconds;
    if (step.bodies.empty() && isIdle()) {
        scene.cutWork = 0;
        return {};
    }
    const BodyId newest = beginCall(scene);
    const Solved solved = readStep(scene, step);
    watchForCrushing(scene, solved);
    noteForces(scene, solved);
    resolveBlows(scene, solved);
    breakJoints(scene, solved);
    resolveLoads(scene);
    splitAltered(scene);
    scene.cutWork = 0;
    makeCuts(scene, newest, false);
    return endCall(scene, newest);
}

bool Core::isIdle() const
{
    const Scene& scene = *m_scene;
    return scene.underLoad.empty() && scene.withCuts.empty() && scene.debris.empty() && scene.retired.empty() &&
           scene.lent.empty();
}

bool Core::needsPrecision() const
{
    return m_scene->clock < m_scene->preciseUntil;
}

bool Core::isOnSeam(BodyId id, Vec2 point, Vec2 normal, double separation) const
{
    const Body* body = m_scene->find(id);
    return body && body->hasSeams && separation > -shallowOverlap && isUsable(point) && isUsable(normal) &&
           isSeamNormal(*body, point + body->origin, normal);
}

} // namespace kerf::fracture
