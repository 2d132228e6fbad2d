#include "registry.h"

namespace kerf::box2d3 {

Registry::Registry(KerfCore* ownedCore, b2WorldId world, int subSteps)
    : core(ownedCore), physics(world), subStepCount(subSteps)
{
}

Registry::~Registry()
{
    kerf_destroy(core);
}

BodyRecord* Registry::find(KerfId id) const
{
    const auto found = m_bodies.find(id);
    return found == m_bodies.end() ? nullptr : found->second.get();
}

BodyRecord* Registry::find(b2BodyId body) const
{
    const auto found = m_byBody.find(b2StoreBodyId(body));
    return found == m_byBody.end() ? nullptr : found->second;
}

BodyRecord& Registry::recordOf(b2BodyId body)
{
    if (BodyRecord* known = find(body))
        return *known;
    BodyRecord& guest = add(kerf_add_guest(core)->id, body);
    guest.isGuest = true;
    return guest;
}

BodyRecord& Registry::add(KerfId id, b2BodyId body)
{
    BodyRecord& record = *(m_bodies[id] = std::make_unique<BodyRecord>());
    record.id = id;
    record.body = body;
    m_byBody[b2StoreBodyId(body)] = &record;
    return record;
}

void Registry::rename(BodyRecord& record, KerfId id)
{
    if (unfindable.erase(record.id) > 0)
        unfindable.insert(id);
    auto node = m_bodies.extract(record.id);
    node.key() = record.id = id;
    m_bodies.insert(std::move(node));
}

void Registry::destroy(BodyRecord& record)
{
    changes.removals.push_back({record.id, record.body, b2Body_GetUserData(record.body)});
    b2DestroyBody(record.body);
    drop(record);
}

void Registry::drop(const BodyRecord& record)
{
    const KerfId id = record.id;
    unfindable.erase(id);
    m_byBody.erase(b2StoreBodyId(record.body));
    m_bodies.erase(id);
}

b2JointId Registry::joint(KerfId id) const
{
    const auto found = m_joints.find(id);
    return found != m_joints.end() && b2Joint_IsValid(found->second) ? found->second : b2_nullJointId;
}

KerfId Registry::idOf(b2JointId joint) const
{
    const auto found = m_byJoint.find(b2StoreJointId(joint));
    return found == m_byJoint.end() ? 0 : found->second;
}

void Registry::bind(KerfId id, b2JointId joint)
{
    if (const auto node = m_joints.extract(id))
        m_byJoint.erase(b2StoreJointId(node.mapped()));
    if (B2_IS_NON_NULL(joint)) {
        m_joints[id] = joint;
        m_byJoint[b2StoreJointId(joint)] = id;
    }
}

b2BodyId Registry::ground()
{
    if (!b2Body_IsValid(m_ground)) {
        const b2BodyDef def = b2DefaultBodyDef();
        m_ground = b2CreateBody(physics, &def);
    }
    return m_ground;
}

void Registry::sweep()
{
    for (auto next = m_bodies.begin(); next != m_bodies.end();) {
        if (const BodyRecord& record = *next++->second; !b2Body_IsValid(record.body)) {
            kerf_forget_body(core, record.id);
            drop(record);
        }
    }
    for (auto next = m_joints.begin(); next != m_joints.end();) {
        if (const auto [id, joint] = *next++; !b2Joint_IsValid(joint)) {
            // It fails, harmlessly, if the joint went with its body.
            kerf_forget_joint(core, id);
            bind(id, b2_nullJointId);
        }
    }
}

void Registry::forgetGuests()
{
    for (auto next = m_bodies.begin(); next != m_bodies.end();) {
        if (const BodyRecord& record = *next++->second; record.isGuest)
            drop(record);
    }
}

} // namespace kerf::box2d3
