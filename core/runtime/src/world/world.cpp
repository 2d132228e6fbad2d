#include <kerf/runtime/world.h>

#include "box2d/joints.h"
#include "box2d/queries.h"
#include "world/breaking.h"
#include "world/joint_moves.h"
#include "world/slicing.h"
#include "world/spawning.h"
#include <kerf/layout/fault_causes.h>

#include <kerf/base/limits.h>
#include <kerf/runtime/convert.h>

#include <box2d/b2_fixture.h>
#include <box2d/b2_joint.h>
#include <box2d/b2_world.h>

#include <utility>

namespace kerf {
namespace {

// Outside it, Box2D's products of the time step overflow.
constexpr Range timeStep{1e-6, 100};
constexpr double slowestImpact = 1e-3;

bool isUsable(Vec2 point)
{
    return limits::signedValue.contains(point.x) && limits::signedValue.contains(point.y);
}

WorldOptions withinLimits(WorldOptions options)
{
    // In this order of arguments, a NaN gives way to the limit.
    options.minImpactSpeed = std::max(slowestImpact, options.minImpactSpeed);
    options.keptShare = std::min(1.0, std::max(0.0, options.keptShare));
    return options;
}

} // namespace

class World::Impl : public WorldContext {
public:
    using WorldContext::WorldContext;

    void request(std::function<void()> change) { m_requests.push_back(std::move(change)); }

    StepReport run(double seconds)
    {
        if (registry.isBusy() || registry.physics().IsLocked())
            return {};
        const BusyScope busy = registry.enterBusy();
        registry.sweep();
        serveRequests();
        if (timeStep.contains(seconds)) {
            dropOrphanedGears(registry);
            debris.age(seconds);
            resolveCollisions(*this, stepPhysics(seconds));
            serveRequests();
        }
        debris.trim();
        dropOrphanedGears(registry);
        return std::exchange(report, {});
    }

    b2Body* ground()
    {
        b2World& physics = registry.physics();
        // The game may have cleared its world.
        if (!holdsBody(physics, m_ground) || m_ground->GetType() != b2_staticBody || m_ground->GetFixtureList() ||
            registry.find(m_ground)) {
            const b2BodyDef def;
            m_ground = physics.CreateBody(&def);
        }
        return m_ground;
    }

private:
    void serveRequests()
    {
        while (!m_requests.empty()) {
            const std::function<void()> change = std::move(m_requests.front());
            m_requests.pop_front();
            change();
        }
    }

    std::vector<Collision> stepPhysics(double seconds)
    {
        ImpactListener listener(registry.physics(), options.minImpactSpeed, [this](const b2Body* body) {
            const BodyRecord* record = registry.find(body);
            return record && canBreak(record->definition);
        });
        registry.physics().Step(static_cast<float>(seconds), options.velocityIterations, options.positionIterations);
        return listener.collisions();
    }

    std::deque<std::function<void()>> m_requests;
    b2Body* m_ground = nullptr;
};

World::World(b2World& physics, WorldOptions options)
    : m_impl(std::make_unique<Impl>(physics, withinLimits(std::move(options))))
{
}

World::~World() = default;

Spawned World::load(const Layout& layout)
{
    Spawned spawned = spawn(layout);
    if (spawned.error.empty())
        m_impl->registry.physics().SetGravity(toBox2D(layout.gravity));
    return spawned;
}

Spawned World::spawn(const Layout& layout, const Launch& launch)
{
    return spawnLayout(m_impl->registry, layout, launch);
}

Spawned World::spawn(const LayoutBody& body, const Launch& launch)
{
    Layout layout;
    LayoutBody& copy = layout.bodies.emplace_back(body);
    copy.pose = launch.pose;
    copy.linearVelocity = launch.linearVelocity;
    copy.angularVelocity = launch.angularVelocity;
    return spawnLayout(m_impl->registry, std::move(layout), {});
}

JointId World::join(const JointSettings& settings, BodyId a, BodyId b)
{
    Registry& registry = m_impl->registry;
    const LiveBody* bodyA = find(a);
    const LiveBody* bodyB = find(b);
    if (!bodyB || (!bodyA && a != BodyId()) || a == b || registry.physics().IsLocked() ||
        settings.type == JointType::Gear || !jointSettingsFault(settings).isEmpty())
        return {};
    b2Joint* joint = createJoint(registry.physics(), {settings, bodyA ? bodyA->body : m_impl->ground(), bodyB->body});
    joint->GetBodyA()->SetAwake(true);
    joint->GetBodyB()->SetAwake(true);
    return registry.add(*joint, {});
}

StepReport World::step(double seconds)
{
    return m_impl->run(seconds);
}

StepReport World::applyRequests()
{
    return m_impl->run(0);
}

void World::slice(const Segment& line, SliceOptions options)
{
    if (isUsable(line.from) && isUsable(line.to) && line.from != line.to)
        m_impl->request([this, line, options = std::move(options)] { sliceWorld(*m_impl, line, options); });
}

void World::breakBody(BodyId id, Vec2 point, double energy)
{
    if (isUsable(point) && energy >= 0)
        m_impl->request([this, id, point, energy] { breakOnPurpose(*m_impl, id, point, energy); });
}

void World::explode(const Explosion& explosion)
{
    if (isUsable(explosion.center) && explosion.radius > 0 && limits::length.contains(explosion.radius) &&
        explosion.energy >= 0 && limits::signedValue.contains(explosion.speed))
        m_impl->request([this, explosion] { setOff(*m_impl, explosion); });
}

void World::destroy(BodyId id)
{
    if (BodyRecord* record = m_impl->registry.find(id)) {
        // It must not turn into children before the request is served.
        record->isDoomed = true;
        m_impl->request([this, id] { m_impl->registry.destroy(id); });
    }
}

void World::destroy(JointId id)
{
    m_impl->request([this, id] {
        if (const LiveJoint* record = find(id))
            m_impl->registry.destroy(*record->joint);
    });
}

const LiveBody* World::find(BodyId id) const
{
    return m_impl->registry.find(id);
}

const LiveBody* World::find(const b2Body* body) const
{
    return m_impl->registry.find(body);
}

const LiveJoint* World::find(JointId id) const
{
    return m_impl->registry.find(id);
}

std::optional<FixtureInfo> World::find(const b2Fixture* fixture) const
{
    const BodyRecord* record = fixture ? m_impl->registry.find(fixture->GetBody()) : nullptr;
    if (!record || !record->built.shapes.contains(fixture))
        return std::nullopt;
    const ShapeRef shape = record->built.shapes.at(fixture);
    return FixtureInfo{record, &surfaceOf(record->definition, shape),
                       shape.kind == ShapeRef::Kind::Piece ? shape.index : -1};
}

const LiveBody* World::bodyNamed(std::string_view name) const
{
    const std::vector<const LiveBody*> all = bodies();
    const auto found = std::ranges::find_if(all, [&](const LiveBody* body) { return body->definition.name == name; });
    return found == all.end() ? nullptr : *found;
}

const LiveJoint* World::jointNamed(std::string_view name) const
{
    const std::vector<const LiveJoint*> all = joints();
    const auto found = std::ranges::find_if(all, [&](const LiveJoint* joint) { return joint->tags.name == name; });
    return found == all.end() ? nullptr : *found;
}

std::vector<const LiveBody*> World::bodies() const
{
    return m_impl->registry.bodies();
}

std::vector<const LiveBody*> World::bodiesOfClass(std::string_view className) const
{
    std::vector<const LiveBody*> found = bodies();
    std::erase_if(found, [&](const LiveBody* body) { return body->definition.className != className; });
    return found;
}

std::vector<const LiveJoint*> World::joints() const
{
    return m_impl->registry.joints();
}

std::optional<LayoutBody> World::snapshot(BodyId id) const
{
    const BodyRecord* record = m_impl->registry.find(id);
    return record ? std::optional(presentState(record->built, record->definition)) : std::nullopt;
}

} // namespace kerf
