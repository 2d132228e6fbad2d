#include "world/registry.h"

#include "box2d/queries.h"

#include <box2d/b2_fixture.h>
#include <box2d/b2_joint.h>
#include <box2d/b2_world.h>

#include <numeric>

namespace kerf {

Registry::Registry(b2World& physics, const WorldOptions& options) : m_physics(physics), m_options(options)
{
    m_physics.SetDestructionListener(this);
}

Registry::~Registry()
{
    m_physics.SetDestructionListener(m_options.destructionListener);
}

BodyRecord& Registry::add(LayoutBody definition, BuiltBody built)
{
    // Box2D uses an address again only when its last body is gone.
    if (const auto stale = m_bodyIds.find(built.body); stale != m_bodyIds.end())
        forget(stale->second);
    const auto id = static_cast<BodyId>(++m_lastId);
    BodyRecord& record = m_bodies[id];
    record.id = record.root = id;
    record.body = built.body;
    record.built = std::move(built);
    record.definition = std::move(definition);
    record.rootPieces.resize(record.definition.pieces.size());
    std::iota(record.rootPieces.begin(), record.rootPieces.end(), 0);
    record.family = std::make_shared<Family>(Family{record.definition.name});
    m_bodyIds[record.body] = id;
    return record;
}

JointId Registry::add(b2Joint& joint, Tags tags)
{
    forget(&joint);
    const auto id = static_cast<JointId>(++m_lastId);
    attach(m_joints[id] = {.id = id, .tags = std::move(tags)}, joint);
    return id;
}

void Registry::replace(b2Joint& from, b2Joint& to)
{
    forget(&to);
    const auto entry = m_jointIds.extract(&from);
    if (entry && find(entry.mapped()))
        attach(m_joints.at(entry.mapped()), to);
    else if (entry)
        m_joints.erase(entry.mapped());
}

void Registry::attach(LiveJoint& record, b2Joint& joint)
{
    const auto idOf = [&](const b2Body* body) {
        const BodyRecord* found = find(body);
        return found ? found->id : BodyId();
    };
    record.joint = &joint;
    record.bodyA = idOf(joint.GetBodyA());
    record.bodyB = idOf(joint.GetBodyB());
    m_jointIds[&joint] = record.id;
}

bool Registry::exists(const BodyRecord& record) const
{
    return !record.built.shapes.empty() || holdsBody(m_physics, record.body);
}

BodyRecord* Registry::find(BodyId id)
{
    const auto found = m_bodies.find(id);
    return found != m_bodies.end() && exists(found->second) ? &found->second : nullptr;
}

BodyRecord* Registry::find(const b2Body* body)
{
    const auto found = m_bodyIds.find(body);
    return found == m_bodyIds.end() ? nullptr : find(found->second);
}

LiveJoint* Registry::find(JointId id)
{
    const auto found = m_joints.find(id);
    if (found == m_joints.end())
        return nullptr;
    // Box2D does not tell of a joint that the game destroys.
    const BodyRecord* body = find(found->second.bodyB);
    return body && holdsJoint(*body->body, found->second.joint) ? &found->second : nullptr;
}

std::vector<const LiveBody*> Registry::bodies()
{
    // As `exists`, with one walk through Box2D's list for all the bodies that have no fixtures.
    std::unordered_set<const b2Body*> unconfirmed;
    std::vector<const LiveBody*> bodies;
    bodies.reserve(m_bodies.size());
    for (const auto& [id, record] : m_bodies) {
        bodies.push_back(&record);
        if (record.built.shapes.empty())
            unconfirmed.insert(record.body);
    }
    for (const b2Body* body = m_physics.GetBodyList(); body && !unconfirmed.empty(); body = body->GetNext())
        unconfirmed.erase(body);
    std::erase_if(bodies, [&](const LiveBody* body) { return unconfirmed.contains(body->body); });
    return bodies;
}

std::vector<const LiveJoint*> Registry::joints()
{
    std::vector<const LiveJoint*> joints;
    for (const auto& [id, record] : m_joints) {
        if (find(id))
            joints.push_back(&record);
    }
    return joints;
}

void Registry::destroy(BodyId id)
{
    if (BodyRecord* record = find(id))
        announce(*record);
    if (const BodyRecord* record = find(id))
        m_physics.DestroyBody(record->body);
    forget(id);
}

void Registry::destroy(b2Joint& joint)
{
    SayGoodbye(&joint);
    m_physics.DestroyJoint(&joint);
}

void Registry::sweep()
{
    // Box2D lists its bodies newest first, so as a rule one pass meets every record in turn.
    auto record = m_bodies.rbegin();
    for (const b2Body* body = m_physics.GetBodyList(); body && record != m_bodies.rend(); body = body->GetNext()) {
        if (body == record->second.body)
            ++record;
    }
    if (record == m_bodies.rend())
        return;
    std::unordered_map<const b2Body*, BodyId> gone = m_bodyIds;
    for (const b2Body* body = m_physics.GetBodyList(); body; body = body->GetNext())
        gone.erase(body);
    for (const auto& [body, id] : gone)
        forget(id);
}

void Registry::SayGoodbye(b2Joint* joint)
{
    const BusyScope busy = enterBusy();
    if (m_options.destructionListener)
        m_options.destructionListener->SayGoodbye(joint);
    forget(joint);
}

void Registry::SayGoodbye(b2Fixture* fixture)
{
    const BusyScope busy = enterBusy();
    BodyRecord* record = find(fixture->GetBody());
    if (record)
        announce(*record);
    if (m_options.destructionListener)
        m_options.destructionListener->SayGoodbye(fixture);
    if (record && !fixture->GetNext())
        forget(record->id);
}

void Registry::announce(BodyRecord& record)
{
    if (record.isAnnounced || !m_options.onRemove)
        return;
    const BusyScope busy = enterBusy();
    record.isAnnounced = true;
    m_options.onRemove(record);
}

void Registry::forget(BodyId id)
{
    if (const auto entry = m_bodies.extract(id))
        m_bodyIds.erase(entry.mapped().body);
}

void Registry::forget(const b2Joint* joint)
{
    if (const auto entry = m_jointIds.extract(joint))
        m_joints.erase(entry.mapped());
}

} // namespace kerf
