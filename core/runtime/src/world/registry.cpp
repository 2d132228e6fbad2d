#include "world/registry.h"

#include "box2d/bodies.h"
#include "box2d/queries.h"
#include "world/game_changes.h"

#include <box2d/b2_fixture.h>
#include <box2d/b2_joint.h>
#include <box2d/b2_world.h>

#include <unordered_set>
#include <utility>

namespace kerf {

Registry::Registry(b2World& physics, WorldOptions options)
    : m_physics(physics), m_options(std::move(options)),
      m_core({m_options.minImpactSpeed, m_options.keptShare, m_options.strainShare, m_options.workPerStep,
              m_options.debris})
{
    m_physics.SetDestructionListener(this);
}

Registry::~Registry()
{
    m_physics.SetDestructionListener(m_options.destructionListener);
}

b2Body& Registry::ground()
{
    // The game may have cleared its world.
    if (!holdsBody(m_physics, m_ground) || m_ground->GetType() != b2_staticBody || m_ground->GetFixtureList() ||
        find(m_ground))
        m_ground = &createBody(m_physics, {.type = BodyType::Static});
    return *m_ground;
}

BodyRecord& Registry::add(const fracture::NewBody& made, b2Body& body)
{
    BodyRecord& record = m_bodies[made.id];
    record = {.id = made.id, .atBirth = made.settings, .isBreakable = made.isBreakable, .hasSeams = made.hasSeams};
    if (made.keepsEngineBody)
        m_recordOfBody.erase(&body);
    rebind(record, body);
    return record;
}

void Registry::rebind(BodyRecord& record, b2Body& body)
{
    // Box2D uses an address again only when its last body is gone.
    if (const auto stale = m_recordOfBody.find(&body); stale != m_recordOfBody.end())
        forget(stale->second->id);
    m_sweptList.second = -1;
    record.body = &body;
    if (record.view)
        record.view->body = &body;
    m_recordOfBody[&body] = &record;
    if (!body.GetFixtureList())
        m_bare.insert(record.id);
}

void Registry::add(const fracture::NewFixture& made, b2Fixture& fixture)
{
    forget(&fixture);
    m_fixtures[&fixture] = {made.id, made.shape, made.surface};
    m_fixtureOfId[made.id] = &fixture;
}

void Registry::add(JointId id, b2Joint& joint, Tags tags)
{
    forget(&joint);
    attach(m_joints[id] = {.id = id, .tags = std::move(tags)}, joint);
}

void Registry::replace(b2Joint& from, b2Joint& to)
{
    forget(&to);
    if (const auto entry = m_jointIds.extract(&from))
        attach(m_joints.at(entry.mapped()), to);
}

void Registry::relink(b2Joint& joint)
{
    if (const JointId id = idOf(&joint); id != JointId())
        attach(m_joints.at(id), joint);
}

void Registry::attach(LiveJoint& record, b2Joint& joint)
{
    const auto idOfBody = [&](const b2Body* body) {
        const BodyRecord* found = find(body);
        return found ? found->id : BodyId();
    };
    record.joint = &joint;
    record.bodyA = idOfBody(joint.GetBodyA());
    record.bodyB = idOfBody(joint.GetBodyB());
    m_jointIds[&joint] = record.id;
}

BodyRecord& Registry::recordOf(b2Body& body)
{
    if (const auto found = m_recordOfBody.find(&body); found != m_recordOfBody.end())
        return *found->second;
    const BodyId id = m_core.addGuest();
    BodyRecord& record = m_bodies[id] = {.id = id, .body = &body, .isGuest = true};
    m_recordOfBody[&body] = &record;
    return record;
}

bool Registry::exists(const BodyRecord& record) const
{
    return !m_bare.contains(record.id) || holdsBody(m_physics, record.body);
}

BodyRecord* Registry::findAny(BodyId id)
{
    const auto found = m_bodies.find(id);
    return found != m_bodies.end() && exists(found->second) ? &found->second : nullptr;
}

BodyRecord* Registry::find(BodyId id)
{
    BodyRecord* record = findAny(id);
    return record && !record->isGuest ? record : nullptr;
}

BodyRecord* Registry::find(const b2Body* body)
{
    const auto found = m_recordOfBody.find(body);
    return found != m_recordOfBody.end() && !found->second->isGuest && exists(*found->second) ? found->second : nullptr;
}

FixtureRecord* Registry::find(const b2Fixture* fixture)
{
    const auto found = m_fixtures.find(fixture);
    return found == m_fixtures.end() ? nullptr : &found->second;
}

b2Fixture* Registry::lastKnown(fracture::FixtureId id) const
{
    const auto found = m_fixtureOfId.find(id);
    return found == m_fixtureOfId.end() ? nullptr : found->second;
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

JointId Registry::idOf(const b2Joint* joint) const
{
    const auto found = m_jointIds.find(joint);
    return found == m_jointIds.end() ? JointId() : found->second;
}

std::vector<BodyRecord*> Registry::bodies()
{
    // As `exists`, with one walk through Box2D's list for all the bodies that have no fixtures.
    std::unordered_set<const b2Body*> unconfirmed;
    for (const BodyId id : m_bare)
        unconfirmed.insert(m_bodies.at(id).body);
    for (const b2Body* body = m_physics.GetBodyList(); body && !unconfirmed.empty(); body = body->GetNext())
        unconfirmed.erase(body);
    std::vector<BodyRecord*> records;
    records.reserve(m_bodies.size());
    for (auto& [id, record] : m_bodies) {
        if (!record.isGuest && (unconfirmed.empty() || !unconfirmed.contains(record.body)))
            records.push_back(&record);
    }
    return records;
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

BodyView& Registry::viewOf(BodyRecord& record)
{
    if (record.view)
        return *record.view;
    tellSurfaces(*this, record);
    fracture::Description own = m_core.describe(record.id).value_or(fracture::Description());
    static_cast<BodySettings&>(own.definition) = record.atBirth;
    record.view = std::make_unique<BodyView>(
        BodyView{{record.id, record.body, std::move(own.definition), std::move(own.cracks), std::move(own.images),
                  own.root, std::move(own.rootPieces), own.sliced, record.scale}});
    using enum ShapeRef::Kind;
    for (const auto& [kind, keys] :
         {std::pair(Piece, &own.keys.pieces), {Circle, &own.keys.circles}, {Chain, &own.keys.chains}}) {
        for (int index = 0; index < std::ssize(*keys); ++index)
            record.view->indexOfKey[{kind, (*keys)[index]}] = index;
    }
    return *record.view;
}

void Registry::destroy(BodyId id)
{
    if (BodyRecord* record = find(id))
        announce(*record);
    if (const BodyRecord* record = find(id))
        m_physics.DestroyBody(record->body);
    forget(id);
    m_core.forget(id);
}

void Registry::destroy(b2Joint& joint)
{
    SayGoodbye(&joint);
    m_physics.DestroyJoint(&joint);
}

void Registry::destroy(b2Body& body, const std::vector<b2Fixture*>& fixtures)
{
    for (b2Fixture* fixture : fixtures) {
        if (m_options.destructionListener)
            m_options.destructionListener->SayGoodbye(fixture);
        forget(fixture);
    }
    removeFixtures(body, fixtures);
    if (!body.GetFixtureList())
        m_bare.insert(m_recordOfBody.at(&body)->id);
}

void Registry::sweep()
{
    // Box2D lists its newest body first, so these two tell whether any has come or gone.
    const std::pair<const b2Body*, int> list{m_physics.GetBodyList(), m_physics.GetBodyCount()};
    if (std::exchange(m_sweptList, list) == list)
        return;
    size_t known = 0;
    for (const b2Body* body = m_physics.GetBodyList(); body; body = body->GetNext())
        known += m_recordOfBody.count(body);
    if (known == m_bodies.size())
        return;
    std::set<BodyId> gone;
    for (const auto& [id, record] : m_bodies)
        gone.insert(id);
    for (const b2Body* body = m_physics.GetBodyList(); body; body = body->GetNext()) {
        if (const auto found = m_recordOfBody.find(body); found != m_recordOfBody.end())
            gone.erase(found->second->id);
    }
    for (const BodyId id : gone)
        forget(id);
}

void Registry::sweepJoints()
{
    std::vector<const b2Joint*> joints;
    for (const auto& [id, record] : m_joints) {
        if (!find(id))
            joints.push_back(record.joint);
    }
    for (const b2Joint* joint : joints)
        forget(joint);
}

void Registry::forgetGuests()
{
    std::vector<BodyId> guests;
    for (const auto& [id, record] : m_bodies) {
        if (record.isGuest)
            guests.push_back(id);
    }
    for (const BodyId id : guests)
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
    const auto found = m_recordOfBody.find(fixture->GetBody());
    BodyRecord* record = found == m_recordOfBody.end() ? nullptr : found->second;
    if (record && !record->isGuest)
        announce(*record);
    if (m_options.destructionListener)
        m_options.destructionListener->SayGoodbye(fixture);
    forget(fixture);
    if (record && !fixture->GetNext())
        forget(record->id);
}

void Registry::announce(BodyRecord& record)
{
    if (std::exchange(record.isAnnounced, true) || !m_options.onRemove)
        return;
    const BusyScope busy = enterBusy();
    m_options.onRemove(viewOf(record));
}

void Registry::forget(BodyId id)
{
    const auto entry = m_bodies.extract(id);
    if (!entry)
        return;
    if (const auto own = m_recordOfBody.find(entry.mapped().body); own != m_recordOfBody.end() && own->second->id == id)
        m_recordOfBody.erase(own);
    m_bare.erase(id);
    m_core.forget(id);
}

void Registry::forget(const b2Joint* joint)
{
    if (const auto entry = m_jointIds.extract(joint)) {
        m_joints.erase(entry.mapped());
        m_core.forget(entry.mapped());
    }
}

void Registry::forget(const b2Fixture* fixture)
{
    if (const auto entry = m_fixtures.extract(fixture))
        m_fixtureOfId.erase(entry.mapped().id);
}

} // namespace kerf
