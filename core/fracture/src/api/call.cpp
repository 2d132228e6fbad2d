#include "api/call.h"

#include "loads/loads.h"
#include "splitting/debris.h"
#include "splitting/split.h"

#include <kerf/layout/mass_limits.h>

#include <utility>

namespace kerf::fracture {

BodyId beginCall(Scene& scene)
{
    for (const auto& [id, retired] : scene.retired) {
        Graph& graph = *retired.form.graph;
        for (const int piece : retired.gonePieces) {
            if (graph.owners[piece] != BodyKey())
                graph.removePiece(piece);
            graph.releasePiece(piece);
        }
    }
    scene.retired.clear();
    return static_cast<BodyId>(scene.lastId);
}

Changes endCall(Scene& scene, BodyId newest)
{
    splitAltered(scene);
    // A child is made with the velocity that it ends the call with.
    std::erase_if(scene.changes.velocities, [&](const NewVelocity& velocity) { return velocity.id > newest; });
    for (Split& split : scene.changes.splits) {
        for (NewBody& child : split.children)
            child.settings = scene.find(child.id)->settings;
    }
    trimDebris(scene);
    returnGuests(scene);
    return std::exchange(scene.changes, {});
}

void returnGuests(Scene& scene)
{
    for (const BodyId id : std::exchange(scene.lent, {})) {
        if (Body* guest = scene.find(id)) {
            guest->pieces.clear();
            guest->circles.clear();
            guest->chains.clear();
            guest->cuts.clear();
            guest->box = {};
            guest->graph = scene.noShapes;
            scene.withCuts.erase(guest->key);
        }
    }
}

Body* applyState(Scene& scene, const BodyState& state)
{
    Body* body = scene.find(state.id);
    if (!body)
        return nullptr;
    const auto isSound = [](const Velocity& velocity) {
        return isUsable(velocity.linear) && limits::signedValue.contains(velocity.angular);
    };
    body->isLost = !isUsable(state.pose.position) || !limits::signedValue.contains(state.pose.angle) ||
                   !isSound(state.velocity) || !isSound(state.before) ||
                   !limits::signedValue.contains(state.gravityScale);
    if (body->isLost)
        return body;
    BodySettings& settings = body->settings;
    const bool wasFixed = body->isFixed();
    settings.type = state.type;
    if (body->bearing && wasFixed != body->isFixed())
        reviseBearing(scene, *body, true);
    settings.pose = state.pose;
    settings.linearVelocity = state.velocity.linear;
    settings.angularVelocity = state.velocity.angular;
    settings.gravityScale = state.gravityScale;
    settings.awake = state.awake;
    body->before = state.before;
    body->guestWidth = limits::length.contains(state.width) ? state.width : 0;

    // A figure that only lost digits on its way through the engine keeps them.
    const MassProperties& mass = state.mass;
    const auto differs = [](double own, double other, double slack) {
        return std::abs(own - other) > slack * std::abs(own);
    };
    if (!body->isFixed() && limits::mass.contains(mass.mass) && isUsable(mass.center) &&
        limits::effort.contains(mass.inertia) &&
        (differs(body->mass.mass, mass.mass, 1e-6) || differs(body->mass.inertia, mass.inertia, 0.02) ||
         distance(body->mass.center, mass.center) > 0.01))
        body->mass = mass;
    return body;
}

} // namespace kerf::fracture
