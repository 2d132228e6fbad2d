#include <kerf/fracture/core.h>

#include "api/call.h"
#include "blows/blows.h"
#include "cuts/cut_queue.h"
#include "fixtures/seams.h"
#include "loads/loads.h"
#include "splitting/settling.h"
#include "splitting/split.h"

namespace kerf::fracture {
namespace {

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
    settleDebris(scene, solved);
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
