#include <kerf/runtime/world.h>

#include "world/commands.h"
#include "world/game_changes.h"
#include "world/runner.h"

#include <kerf/runtime/convert.h>

#include <box2d/b2_fixture.h>
#include <box2d/b2_joint.h>
#include <box2d/b2_world.h>

namespace kerf {

World::World(b2World& physics, WorldOptions options) : m_impl(std::make_unique<Impl>(physics, std::move(options))) {}

World::~World() = default;

Spawned World::load(const Layout& layout)
{
    Registry& registry = m_impl->registry;
    // What is drawn is reinforced for its own weight as it is spawned.
    registry.core().setGravity(fromBox2D(toBox2D(layout.gravity)));
    Spawned spawned = m_impl->spawn(layout, {});
    if (spawned.error.empty())
        registry.physics().SetGravity(toBox2D(layout.gravity));
    return spawned;
}

Spawned World::spawn(const Layout& layout, const Launch& launch)
{
    m_impl->registry.core().setGravity(fromBox2D(m_impl->registry.physics().GetGravity()));
    return m_impl->spawn(layout, launch);
}

Spawned World::spawn(const LayoutBody& body, const Launch& launch)
{
    Layout layout;
    LayoutBody& copy = layout.bodies.emplace_back(body);
    copy.pose = launch.pose;
    copy.linearVelocity = launch.linearVelocity;
    copy.angularVelocity = launch.angularVelocity;
    return spawn(layout);
}

JointId World::join(const JointSettings& settings, BodyId a, BodyId b)
{
    Registry& registry = m_impl->registry;
    if (!registry.find(b) || (!registry.find(a) && a != BodyId()) || registry.physics().IsLocked())
        return {};
    const Result<fracture::NewJoint> made = registry.core().join(settings, a, b);
    if (!made)
        return {};
    carryOut(registry, *made);
    b2Joint& joint = *registry.find(made->id)->joint;
    joint.GetBodyA()->SetAwake(true);
    joint.GetBodyB()->SetAwake(true);
    if (settings.breakForce || settings.breakTorque)
        m_impl->watch();
    return made->id;
}

StepReport World::step(double seconds)
{
    return m_impl->run(seconds);
}

StepReport World::applyRequests()
{
    return m_impl->run(0);
}

void World::setToughness(BodyId id, double toughness)
{
    Registry& registry = m_impl->registry;
    if (BodyRecord* record = registry.find(id); record && registry.core().setToughness(id, toughness) && record->view) {
        record->view->definition.toughness = toughness;
        record->view->definition.toughnessByPiece = false;
    }
}

void World::setUnbreakable(BodyId id, bool isUnbreakable)
{
    if (const BodyRecord* record = m_impl->registry.find(id); record && !record->isDoomed)
        m_impl->registry.core().setUnbreakable(id, isUnbreakable);
}

void World::setCuttable(BodyId id, bool isCuttable)
{
    const BodyRecord* record = m_impl->registry.find(id);
    if (!record || record->isDoomed)
        return;
    m_impl->registry.core().setCuttable(id, isCuttable);
    if (record->view)
        record->view->definition.cuttable = isCuttable;
}

std::string World::save()
{
    if (!m_impl->canRun())
        return {};
    applyRequests();
    Registry& registry = m_impl->registry;
    for (const BodyRecord* record : registry.bodies())
        tellAll(registry, *record);
    tellJoints(registry);
    Result<std::string> state = registry.core().save();
    return state ? std::move(*state) : std::string();
}

Spawned World::restore(std::string_view state)
{
    return m_impl->restore(state);
}

const LiveBody* World::find(BodyId id) const
{
    BodyRecord* record = m_impl->registry.find(id);
    return record ? &m_impl->registry.viewOf(*record) : nullptr;
}

const LiveBody* World::find(const b2Body* body) const
{
    BodyRecord* record = m_impl->registry.find(body);
    return record ? &m_impl->registry.viewOf(*record) : nullptr;
}

const LiveJoint* World::find(JointId id) const
{
    return m_impl->registry.find(id);
}

std::optional<FixtureInfo> World::find(const b2Fixture* fixture) const
{
    Registry& registry = m_impl->registry;
    const FixtureRecord* own = registry.find(fixture);
    BodyRecord* record = own ? registry.find(fixture->GetBody()) : nullptr;
    if (!record)
        return std::nullopt;
    const BodyView& view = registry.viewOf(*record);
    const ShapeRef::Kind kind = own->shape.kind;
    const auto found = view.indexOfKey.find({kind, own->shape.index});
    if (found != view.indexOfKey.end())
        return FixtureInfo{&view, &surfaceOf(view.definition, {kind, found->second}),
                           kind == ShapeRef::Kind::Piece ? found->second : -1};
    const bool isWhole = kind == ShapeRef::Kind::Intact && !view.definition.intact.empty();
    return FixtureInfo{&view, isWhole ? &surfaceOf(view.definition, own->shape) : own->surface};
}

const LiveBody* World::bodyNamed(std::string_view name) const
{
    Registry& registry = m_impl->registry;
    for (BodyRecord* record : registry.bodies()) {
        if (const Tags* tags = registry.core().tagsOf(record->id); tags && tags->name == name)
            return &registry.viewOf(*record);
    }
    return nullptr;
}

const LiveJoint* World::jointNamed(std::string_view name) const
{
    const std::vector<const LiveJoint*> all = joints();
    const auto found = std::ranges::find_if(all, [&](const LiveJoint* joint) { return joint->tags.name == name; });
    return found == all.end() ? nullptr : *found;
}

std::vector<const LiveBody*> World::bodies() const
{
    const std::vector<BodyRecord*> records = m_impl->registry.bodies();
    std::vector<const LiveBody*> found(records.size());
    std::ranges::transform(records, found.begin(),
                           [&](BodyRecord* record) { return &m_impl->registry.viewOf(*record); });
    return found;
}

std::vector<const LiveBody*> World::bodiesOfClass(std::string_view className) const
{
    Registry& registry = m_impl->registry;
    std::vector<const LiveBody*> found;
    for (BodyRecord* record : registry.bodies()) {
        if (const Tags* tags = registry.core().tagsOf(record->id); tags && tags->className == className)
            found.push_back(&registry.viewOf(*record));
    }
    return found;
}

std::vector<const LiveJoint*> World::joints() const
{
    return m_impl->registry.joints();
}

std::optional<LayoutBody> World::snapshot(BodyId id) const
{
    Registry& registry = m_impl->registry;
    const BodyRecord* record = registry.find(id);
    if (!record)
        return std::nullopt;
    tellAll(registry, *record);
    std::optional<fracture::Description> now = registry.core().describe(id);
    return now ? std::optional(std::move(now->definition)) : std::nullopt;
}

std::vector<BondLoad> World::loads(BodyId id) const
{
    return m_impl->registry.find(id) ? m_impl->registry.core().loads(id) : std::vector<BondLoad>();
}

} // namespace kerf
