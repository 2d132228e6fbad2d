#include "box2d/queries.h"
#include "world/game_changes.h"
#include "world/runner.h"

#include <kerf/geometry/circle.h>

#include <box2d/b2_fixture.h>

namespace kerf {
namespace {

// More than an outline can reach past its fixtures.
constexpr double outlineMargin = 0.1;

template <class Options>
bool passes(const b2Body& body, const Options& options)
{
    const b2Fixture* fixture = body.GetFixtureList();
    while (fixture && options.categories != Options().categories &&
           (fixture->GetFilterData().categoryBits & options.categories) == 0)
        fixture = fixture->GetNext();
    return fixture && (!options.filter || options.filter(body));
}

std::vector<BodyId> scopeAlong(Registry& registry, const Segment& line, const SliceOptions& options)
{
    std::vector<b2Body*> bodies = bodiesAlong(registry.physics(), line, outlineMargin);
    std::erase_if(bodies, [&](const b2Body* body) { return !passes(*body, options); });
    return scopeOf(registry, bodies);
}

} // namespace

void World::slice(const Segment& line, SliceOptions options)
{
    if (!isInRange(line.from) || !isInRange(line.to))
        return;
    m_impl->request([&registry = m_impl->registry, line, options = std::move(options)] {
        if (options.cutsRopes)
            tellStates(registry);
        return registry.core().slice(line, {options.push, options.cutsRopes}, scopeAlong(registry, line, options));
    });
}

void World::moveBlade(Vec2 point, SliceOptions options, int blade)
{
    if (!isInRange(point))
        return;
    m_impl->request([&registry = m_impl->registry, point, options = std::move(options), blade] {
        tellStates(registry);
        const Segment move{registry.core().placeOfBlade(blade).value_or(point), point};
        return registry.core().moveBlade(blade, point, {options.push, options.cutsRopes},
                                         scopeAlong(registry, move, options));
    });
}

void World::liftBlade(int blade)
{
    m_impl->request([this, blade] {
        m_impl->registry.core().liftBlade(blade);
        return fracture::Changes();
    });
}

void World::carve(const Circle& circle, CarveOptions options)
{
    if (circle.radius > 0 && isInRange(Vec2{circle.radius, 0}))
        carve(circleOutline(circle.center, circle.radius).outline, std::move(options));
}

void World::carve(Ring outline, CarveOptions options)
{
    if (outline.empty() || !isInRange(Polygon{outline}))
        return;
    m_impl->request([&registry = m_impl->registry, outline = std::move(outline), options = std::move(options)] {
        std::vector<b2Body*> bodies = bodiesIn(registry.physics(), bounds(outline).grown(outlineMargin));
        // The game's own are not carved, but a static one may hold up what is.
        std::erase_if(bodies, [&](const b2Body* body) {
            return registry.find(body) ? !passes(*body, options) : body->GetType() != b2_staticBody;
        });
        return registry.core().carve(outline, options.rubble, scopeOf(registry, bodies));
    });
}

void World::breakBody(BodyId id, Vec2 point, double energy)
{
    m_impl->request([&registry = m_impl->registry, id, point, energy] {
        if (const BodyRecord* record = registry.find(id))
            scopeOf(registry, {record->body});
        return registry.core().breakBody(id, point, energy);
    });
}

void World::explode(const Explosion& explosion)
{
    if (!isInRange(explosion.center) || !isInRange(Vec2{explosion.radius, explosion.craterRadius}))
        return;
    m_impl->request([&registry = m_impl->registry, explosion] {
        const double reach = std::max({explosion.radius, explosion.craterRadius, 0.0}) + outlineMargin;
        const Box region = Box{explosion.center, explosion.center}.grown(reach);
        return registry.core().explode(explosion, scopeOf(registry, bodiesIn(registry.physics(), region)));
    });
}

void World::destroy(BodyId id)
{
    Registry& registry = m_impl->registry;
    BodyRecord* record = registry.find(id);
    if (!record)
        return;
    // It must not turn into children before the request is served.
    record->isDoomed = true;
    registry.core().setUnbreakable(id, true);
    registry.core().setCuttable(id, false);
    m_impl->request([&registry, id] {
        registry.destroy(id);
        return fracture::Changes();
    });
}

void World::destroy(JointId id)
{
    m_impl->request([&registry = m_impl->registry, id] {
        if (const LiveJoint* record = registry.find(id))
            registry.destroy(*record->joint);
        return fracture::Changes();
    });
}

} // namespace kerf
