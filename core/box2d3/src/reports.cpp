#include "reports.h"

#include "bodies.h"
#include "joints.h"
#include "shapes.h"

#include <algorithm>
#include <set>

namespace kerf::box2d3 {
namespace {

// More than an outline can reach past its fixtures.
constexpr double outlineMargin = 0.1;

int32_t kindOf(b2ShapeId shape)
{
    const b2ShapeType type = b2Shape_GetType(shape);
    if (type == b2_segmentShape || type == b2_chainSegmentShape)
        return KERF_CHAIN;
    return type == b2_circleShape ? KERF_CIRCLE : KERF_PIECE;
}

// Gives whether the core could take its shapes.
bool lend(const Registry& registry, const BodyRecord& guest)
{
    std::vector<KerfGuestShape> shapes;
    std::vector<KerfVec2> points;
    for (const b2ShapeId shape : shapesOf(guest.body)) {
        const std::vector<b2Vec2> own = pointsOf(shape);
        shapes.push_back({.kind = kindOf(shape),
                          .firstPoint = countOf(points),
                          .pointCount = countOf(own),
                          .radius = kindOf(shape) == KERF_CIRCLE ? b2Shape_GetCircle(shape).radius : 0,
                          .surface = readSurface(shape)});
        std::ranges::transform(own, std::back_inserter(points), fromBox2D);
    }
    const KerfBodySettings settings = readSettings(guest.body);
    const KerfMass mass = readState(guest.body, guest.id).mass;
    const uint32_t flags = flagIf(guest.isCuttableGuest, KERF_CUTTABLE);
    return kerf_lend(registry.core, guest.id, &settings, &mass, flags, shapes.data(), countOf(shapes), points.data(),
                     countOf(points))
               ->status == KERF_OK;
}

// As Box2D stores their ids.
std::set<uint64_t> bodiesIn(b2WorldId physics, const b2AABB& box)
{
    std::set<uint64_t> bodies;
    const auto collect = [](b2ShapeId shape, void* found) {
        static_cast<std::set<uint64_t>*>(found)->insert(b2StoreBodyId(b2Shape_GetBody(shape)));
        return true;
    };
    b2World_OverlapAABB(physics, box, {UINT64_MAX, UINT64_MAX}, collect, &bodies);
    return bodies;
}

void tellJoint(const Registry& registry, KerfId id, b2JointId joint)
{
    const KerfResult* known = kerf_describe_joint(registry.core, id);
    for (const KerfJoint& description : itemsAt<KerfJoint>(known, known->items)) {
        KerfJointSettings settings = description.settings;
        readChanges(joint, settings);
        kerf_update_joint(registry.core, id, &settings);
    }
}

} // namespace

void tellAllStates(Registry& registry)
{
    std::vector<KerfBodyState> states;
    for (const auto& [id, record] : registry.bodies()) {
        if (!record->isGuest)
            states.push_back(readState(record->body, id));
    }
    kerf_update_states(registry.core, states.data(), countOf(states));
}

void tellGameChanges(Registry& registry)
{
    for (const auto& [id, record] : registry.bodies()) {
        if (record->isGuest)
            continue;
        const KerfBodySettings settings = readSettings(record->body);
        kerf_update_body(registry.core, id, &settings);
        for (const auto& [fixtureId, fixture] : record->fixtures) {
            if (fixture.shapes.empty() || !b2Shape_IsValid(fixture.shapes.front()))
                continue;
            const KerfSurface surface = readSurface(fixture.shapes.front());
            kerf_update_surface(registry.core, id, &fixture.ref, &surface);
        }
    }
    tellAllStates(registry);
    for (const auto& [id, joint] : registry.joints())
        tellJoint(registry, id, joint);
}

std::vector<KerfId> scopeAround(Registry& registry, std::span<const KerfVec2> points, double reach, Guests guests)
{
    b2AABB box{{FLT_MAX, FLT_MAX}, {-FLT_MAX, -FLT_MAX}};
    const b2Vec2 margin = toBox2D({reach + outlineMargin, reach + outlineMargin});
    for (const KerfVec2 point : points)
        box = b2AABB_Union(box, {toBox2D(point) - margin, toBox2D(point) + margin});
    if (!b2IsValidAABB(box))
        return {};
    std::set<KerfId> near(registry.unfindable.begin(), registry.unfindable.end());
    for (const uint64_t stored : bodiesIn(registry.physics, box))
        near.insert(registry.recordOf(b2LoadBodyId(stored)).id);

    std::vector<KerfId> scope;
    std::vector<KerfBodyState> states;
    for (const KerfId id : near) {
        const BodyRecord& record = *registry.find(id);
        if (!record.isGuest)
            states.push_back(readState(record.body, id));
        const bool isWanted = guests == Guests::All || b2Body_GetType(record.body) == b2_staticBody;
        if (!record.isGuest || (isWanted && lend(registry, record)))
            scope.push_back(id);
    }
    kerf_update_states(registry.core, states.data(), countOf(states));
    return scope;
}

} // namespace kerf::box2d3
