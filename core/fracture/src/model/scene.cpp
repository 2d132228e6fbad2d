#include "model/scene.h"

#include <utility>

namespace kerf::fracture {

Body* Scene::find(BodyId id) const
{
    const auto found = bodies.find(id);
    return found == bodies.end() ? nullptr : found->second.get();
}

Body* Scene::find(BodyKey key) const
{
    const auto found = bodyOfKey.find(key);
    return found == bodyOfKey.end() ? nullptr : found->second;
}

const Form* Scene::formOf(BodyId id) const
{
    if (const Body* body = find(id))
        return body->isGuest ? nullptr : body;
    const auto found = retired.find(id);
    return found == retired.end() ? nullptr : &found->second.form;
}

Body& Scene::add(std::unique_ptr<Body> body)
{
    if (body->id == BodyId())
        body->id = static_cast<BodyId>(++lastId);
    body->key = static_cast<BodyKey>(body->id);
    bodyOfKey[body->key] = body.get();
    const BodyId id = body->id;
    return *(bodies[id] = std::move(body));
}

void Scene::renumber(Body& body)
{
    debris.erase(body.id);
    auto entry = bodies.extract(body.id);
    entry.key() = body.id = static_cast<BodyId>(++lastId);
    bodies.insert(std::move(entry));
}

Retired& Scene::retire(Body& body, Form former)
{
    for (const JointId joint : std::exchange(body.joints, {}))
        remove(joint);
    Retired& kept = retired[body.id];
    kept.form = std::move(former);
    for (const int piece : body.pieces) {
        if (body.graph->owners[piece] == body.key)
            kept.gonePieces.push_back(piece);
    }
    debris.erase(body.id);
    withCuts.erase(body.key);
    underLoad.erase(body.key);
    bodyOfKey.erase(body.key);
    bodies.erase(BodyId(body.id));
    return kept;
}

void Scene::remove(JointId id)
{
    const auto entry = joints.extract(id);
    if (!entry)
        return;
    gears.erase(id);
    for (const BodyId end : {entry.mapped().a, entry.mapped().b}) {
        if (Body* body = find(end))
            std::erase(body->joints, id);
    }
    for (const JointId gear : gearsOver(id))
        remove(gear);
}

void Scene::add(const NewJoint& joint)
{
    joints[joint.id] = joint;
    if (joint.settings.type == JointType::Gear) {
        gears.insert(joint.id);
        return;
    }
    for (const BodyId end : {joint.a, joint.b}) {
        if (Body* body = find(end))
            body->joints.push_back(joint.id);
    }
}

std::vector<JointId> Scene::gearsOver(JointId id) const
{
    std::vector<JointId> over;
    std::ranges::copy_if(gears, std::back_inserter(over),
                         [&](JointId gear) { return joints.at(gear).joint1 == id || joints.at(gear).joint2 == id; });
    return over;
}

std::vector<Body*> Scene::bodiesIn(const Box& region, const Scope& scope) const
{
    std::vector<Body*> found;
    const auto consider = [&](Body* body) {
        if (body && !body->isLost && body->settings.enabled && body->worldBox().overlaps(region))
            found.push_back(body);
    };
    if (!scope) {
        for (const auto& [id, body] : bodies)
            consider(body.get());
        return found;
    }
    for (const BodyId id : *scope)
        consider(find(id));
    std::ranges::sort(found, {}, &Body::id);
    found.erase(std::unique(found.begin(), found.end()), found.end());
    return found;
}

Alteration& Scene::alter(Body& body, const Effects& cause)
{
    if (!body.alteration) {
        body.alteration = Alteration{static_cast<const Form&>(body), cause};
        altered.push_back(body.key);
        if (const int piece = body.graph->nearestPiece(cause.point, body.key, unlimited); piece >= 0)
            body.alteration->effects.material = body.graph->pieces[piece].surface->material;
        else if (!body.circles.empty())
            body.alteration->effects.material = body.graph->circles[body.circles.front()].surface->material;
    }
    return *body.alteration;
}

void Scene::breakBond(Body& body, int bond, PieceBond::State state)
{
    PieceBond& broken = body.graph->bonds[bond];
    body.alteration->hasWeakened = true;
    if (std::exchange(broken.state, state) != PieceBond::State::Holding)
        return;
    Alteration& alteration = *body.alteration;
    alteration.seeds.insert(alteration.seeds.end(), {broken.a, broken.b});
    alteration.effects.brokenBonds += body.toughness ? 1 : 0;
    std::ranges::copy(body.graph->borderOf(bond), std::back_inserter(alteration.effects.freshEdges));
}

void Scene::setVelocity(Body& body, const Velocity& velocity, bool forgetsImpulses)
{
    body.settings.linearVelocity = velocity.linear;
    body.settings.angularVelocity = velocity.angular;
    changes.velocities.push_back({body.id, velocity, forgetsImpulses});
}

} // namespace kerf::fracture
