#include "world/split.h"

#include "box2d/bodies.h"
#include "box2d/queries.h"
#include "world/joint_moves.h"

#include <box2d/b2_fixture.h>
#include <box2d/b2_joint.h>

#include <algorithm>
#include <utility>

namespace kerf {
namespace {

// The parent's fixtures that the commands name, less those that the game has destroyed.
class NamedFixtures {
public:
    NamedFixtures(const Registry& registry, b2Body& parent, const fracture::Split& split) : m_registry(registry)
    {
        std::vector<b2Fixture*> named;
        for (const fracture::NewBody& child : split.children) {
            for (const fracture::NewFixture& fixture : child.added)
                named.push_back(registry.lastKnown(fixture.model));
            for (const fracture::FixtureId id : child.removed)
                named.push_back(registry.lastKnown(id));
        }
        std::erase(named, nullptr);
        std::ranges::sort(named);
        named.erase(std::unique(named.begin(), named.end()), named.end());
        for (b2Fixture* fixture = parent.GetFixtureList(); fixture && m_held.size() < named.size();
             fixture = fixture->GetNext()) {
            if (std::ranges::binary_search(named, fixture))
                m_held.push_back(fixture);
        }
        std::ranges::sort(m_held);
    }

    b2Fixture* operator[](fracture::FixtureId id) const
    {
        b2Fixture* fixture = m_registry.lastKnown(id);
        return std::ranges::binary_search(m_held, fixture) ? fixture : nullptr;
    }

private:
    const Registry& m_registry;
    std::vector<b2Fixture*> m_held;
};

// It has the parent's present settings, with whatever the game has changed.
b2Body& createChild(b2World& physics, const b2Body& parent, BodySettings& settings)
{
    const BodySettings own = settings;
    settings = readSettings(parent);
    settings.type = own.type;
    settings.pose = own.pose;
    settings.linearVelocity = own.linearVelocity;
    settings.angularVelocity = own.angularVelocity;
    settings.awake = true;
    return createBody(physics, settings);
}

// While the game is told, the parent must have a b2Body apart from that of the child that stays: the game may give each
// child new user data, and then free the parent's.
b2Body& createStandIn(b2World& physics, b2Body& parent)
{
    const BodySettings settings = readSettings(parent);
    b2Body& standIn = createBody(physics, settings);
    setMassAndVelocity(standIn, readMass(parent), settings);
    standIn.GetUserData() = parent.GetUserData();
    return standIn;
}

void addChildren(Registry& registry, BodyRecord& parent, const fracture::Split& split, bool isHeard, SplitEvent& event)
{
    b2World& physics = registry.physics();
    b2Body& own = *parent.body;
    const NamedFixtures fixtures(registry, own, split);
    b2Body* standIn = event.stays != BodyId() && isHeard ? &createStandIn(physics, own) : nullptr;
    for (const fracture::NewBody& made : split.children) {
        BodySettings settings = made.settings;
        b2Body& body = made.keepsEngineBody ? own : createChild(physics, own, settings);
        for (const fracture::NewFixture& fixture : made.added) {
            if (b2Fixture* added = addFixture(body, fixture, fixtures[fixture.model]))
                registry.add(fixture, *added);
        }
        setMassAndVelocity(body, made.mass, settings);
        registry.add(made, body).atBirth = settings;
        event.children.push_back(made.id);
    }
    std::ranges::sort(event.children);
    event.joints = moveJoints(registry, own, [&](Vec2 anchor) {
        const std::optional<fracture::Heir> heir = registry.core().heirOf(split.parent, anchor);
        return heir ? Heir{registry.find(heir->id)->body, heir->offset} : Heir();
    });
    if (event.stays == BodyId())
        return;

    const fracture::NewBody& keeper = split.children.front();
    for (const auto& [id, shape] : keeper.reassigned) {
        if (FixtureRecord* record = registry.find(registry.lastKnown(id)))
            record->shape = shape;
    }
    for (b2JointEdge* edge = own.GetJointList(); edge; edge = edge->next)
        registry.relink(*edge->joint);
    if (standIn)
        registry.rebind(parent, *standIn);
    else
        registry.forget(parent.id);
    std::vector<b2Fixture*> removed(keeper.removed.size());
    std::ranges::transform(keeper.removed, removed.begin(), [&](fracture::FixtureId id) { return fixtures[id]; });
    std::erase(removed, nullptr);
    registry.destroy(own, removed);
    setMassAndVelocity(own, keeper.mass, keeper.settings);
    own.SetAwake(true);
}

void showCracks(Registry& registry, const BodyRecord& record)
{
    std::optional<fracture::Description> now = record.view ? registry.core().describe(record.id) : std::nullopt;
    if (now) {
        record.view->definition.bonds = std::move(now->definition.bonds);
        record.view->brokenBonds = std::move(now->cracks);
    }
}

SplitEvent eventOf(Registry& registry, const fracture::Split& split)
{
    const fracture::Effects& effects = split.effects;
    const BodyRecord* striker = registry.findAny(effects.striker);
    const bool hasKeeper = !split.children.empty() && split.children.front().keepsEngineBody;
    return {
        .parent = split.parent,
        .point = effects.point,
        .energy = effects.energy,
        .brokenBonds = effects.brokenBonds,
        .material = effects.material,
        .cause = effects.cause,
        .striker = striker ? striker->body : nullptr,
        .normal = effects.normal,
        .speed = effects.speed,
        .freshEdges = effects.freshEdges,
        .removedArea = effects.removedArea,
        .stays = hasKeeper ? split.children.front().id : BodyId(),
        .blowEnergy = effects.blowEnergy,
        .failure = {.kind = effects.failure.kind, .stress = effects.failure.stress, .limit = effects.failure.limit}};
}

} // namespace

void splitBody(Registry& registry, const fracture::Split& split)
{
    BodyRecord* parent = registry.findAny(split.parent);
    if (!parent || (parent->isDoomed && split.parentGoes)) {
        for (const fracture::NewBody& child : split.children)
            registry.core().forget(child.id);
        registry.destroy(split.parent);
        return;
    }
    const WorldOptions& options = registry.options();
    const bool isCut = split.effects.cause == Cause::Slice || split.effects.cause == Cause::Carve;
    const auto& callback = isCut ? options.onSlice : options.onBreak;
    SplitEvent event = eventOf(registry, split);
    // The game's own body becomes Kerf's for the moment before it is replaced.
    if (std::exchange(parent->isGuest, false))
        parent->atBirth = readSettings(*parent->body);
    if (split.parentGoes)
        addChildren(registry, *parent, split, callback || options.onRemove, event);
    else
        showCracks(registry, *parent);
    if (callback)
        callback(event);
    if (!split.parentGoes)
        return;

    for (const JointMove& move : event.joints) {
        const BodyRecord* keeper = registry.find(event.stays);
        if (keeper && holdsJoint(*keeper->body, move.from))
            registry.destroy(*move.from);
    }
    registry.destroy(event.parent);
    // A gear can couple the parent's joints without hanging on the parent.
    if (!event.joints.empty())
        dropOrphanedGears(registry);
}

} // namespace kerf
