#include "bodies.h"

#include <algorithm>
#include <unordered_set>

namespace kerf::box2d3 {
namespace {

static_assert(int{b2_staticBody} == KERF_STATIC && int{b2_kinematicBody} == KERF_KINEMATIC &&
              int{b2_dynamicBody} == KERF_DYNAMIC);

// Box2D's own functions only approximate sines and angles.
KerfPose readPose(b2BodyId body)
{
    const b2Transform pose = b2Body_GetTransform(body);
    return {fromBox2D(pose.p), std::atan2(double{pose.q.s}, double{pose.q.c})};
}

std::vector<b2BodyId> neighborsOf(b2BodyId body)
{
    std::vector<b2BodyId> neighbors;
    for (const b2ContactData& contact : contactsOf(body))
        neighbors.insert(neighbors.end(), {b2Shape_GetBody(contact.shapeIdA), b2Shape_GetBody(contact.shapeIdB)});
    for (const b2JointId joint : jointsOf(body))
        neighbors.insert(neighbors.end(), {b2Joint_GetBodyA(joint), b2Joint_GetBodyB(joint)});
    return neighbors;
}

} // namespace

b2BodyId createBody(b2WorldId physics, const KerfBodySettings& settings, b2BodyId parent)
{
    const bool hasParent = B2_IS_NON_NULL(parent);
    const KerfBodySettings inherited = hasParent ? readSettings(parent) : settings;
    b2BodyDef def = b2DefaultBodyDef();
    def.type = static_cast<b2BodyType>(settings.type);
    def.position = toBox2D(settings.pose.position);
    def.rotation = {narrow(std::cos(settings.pose.angle)), narrow(std::sin(settings.pose.angle))};
    def.linearDamping = narrow(inherited.linearDamping);
    def.angularDamping = narrow(inherited.angularDamping);
    def.gravityScale = narrow(inherited.gravityScale);
    def.isBullet = inherited.flags & KERF_BULLET;
    def.fixedRotation = inherited.flags & KERF_FIXED_ROTATION;
    def.enableSleep = inherited.flags & KERF_ALLOW_SLEEP;
    def.isEnabled = inherited.flags & KERF_ENABLED;
    def.isAwake = hasParent || (settings.flags & KERF_AWAKE);
    if (hasParent) {
        def.sleepThreshold = b2Body_GetSleepThreshold(parent);
        def.name = b2Body_GetName(parent);
        def.userData = b2Body_GetUserData(parent);
    }
    return b2CreateBody(physics, &def);
}

void setMass(b2BodyId body, const KerfMass& mass)
{
    const b2BodyType type = b2Body_GetType(body);
    if (type == b2_staticBody)
        return;
    // Only this works out the extents, on which sleep and continuous collision depend. With a density, it would abort
    // on a small shape far from the origin.
    const std::vector<b2ShapeId> shapes = shapesOf(body);
    std::vector<float> densities;
    for (const b2ShapeId shape : shapes) {
        densities.push_back(b2Shape_GetDensity(shape));
        b2Shape_SetDensity(shape, 0, false);
    }
    b2Body_ApplyMassFromShapes(body);
    for (size_t index = 0; index < shapes.size(); ++index)
        b2Shape_SetDensity(shapes[index], densities[index], false);
    if (type == b2_dynamicBody) {
        const float inertia = b2Body_IsFixedRotation(body) ? 0 : narrow(mass.inertia);
        b2Body_SetMassData(body, {mass.mass > 0 ? narrow(mass.mass) : 1, toBox2D(mass.center), inertia});
    }
}

void setVelocity(b2BodyId body, const KerfVelocity& velocity)
{
    b2Body_SetLinearVelocity(body, toBox2D(velocity.linear));
    b2Body_SetAngularVelocity(body, narrow(velocity.angular));
}

KerfVelocity readVelocity(b2BodyId body)
{
    return {fromBox2D(b2Body_GetLinearVelocity(body)), b2Body_GetAngularVelocity(body)};
}

KerfBodySettings readSettings(b2BodyId body)
{
    const b2BodyType type = b2Body_GetType(body);
    return {.type = type,
            .flags = flagIf(b2Body_IsBullet(body), KERF_BULLET) |
                     flagIf(b2Body_IsFixedRotation(body), KERF_FIXED_ROTATION) |
                     flagIf(b2Body_IsSleepEnabled(body), KERF_ALLOW_SLEEP) |
                     flagIf(type == b2_staticBody || b2Body_IsAwake(body), KERF_AWAKE) |
                     flagIf(b2Body_IsEnabled(body), KERF_ENABLED),
            .pose = readPose(body),
            .velocity = readVelocity(body),
            .linearDamping = b2Body_GetLinearDamping(body),
            .angularDamping = b2Body_GetAngularDamping(body),
            .gravityScale = b2Body_GetGravityScale(body)};
}

KerfBodyState readState(b2BodyId body, KerfId id)
{
    const b2BodyType type = b2Body_GetType(body);
    const b2MassData mass = b2Body_GetMassData(body);
    const KerfVelocity velocity = readVelocity(body);
    return {.id = id,
            .type = type,
            .flags = flagIf(type == b2_staticBody || b2Body_IsAwake(body), KERF_AWAKE),
            .pose = readPose(body),
            .velocity = velocity,
            .before = velocity,
            .mass = {mass.mass, fromBox2D(mass.center), mass.rotationalInertia},
            .gravityScale = b2Body_GetGravityScale(body)};
}

// From the box around its first shapes.
double roughWidth(b2BodyId body)
{
    constexpr int mostMeasured = 8;
    // Box2D's boxes are larger than their shapes by its speculative distance.
    constexpr float margin = 0.02F;
    b2ShapeId shapes[mostMeasured];
    b2AABB all{{FLT_MAX, FLT_MAX}, {-FLT_MAX, -FLT_MAX}};
    for (const b2ShapeId shape : std::span(shapes, b2Body_GetShapes(body, shapes, mostMeasured))) {
        if (!b2Shape_IsSensor(shape))
            all = b2AABB_Union(all, b2Shape_GetAABB(shape));
    }
    const b2Vec2 size = b2Max(all.upperBound - all.lowerBound - b2Vec2{2 * margin, 2 * margin}, b2Vec2_zero);
    // A floor is thin, but as wide as whatever lands on it.
    return b2Body_GetType(body) == b2_staticBody ? b2Length(size) : std::sqrt(size.x * size.y);
}

void putToSleep(const std::vector<b2BodyId>& bodies)
{
    std::unordered_set<uint64_t> listed;
    std::unordered_set<uint64_t> reached;
    for (const b2BodyId body : bodies) {
        if (b2Body_IsSleepEnabled(body) && b2World_IsSleepingEnabled(b2Body_GetWorld(body)))
            listed.insert(b2StoreBodyId(body));
    }
    for (const b2BodyId first : bodies) {
        if (!reached.insert(b2StoreBodyId(first)).second)
            continue;
        std::vector<b2BodyId> island{first};
        for (size_t index = 0; index < island.size(); ++index) {
            for (const b2BodyId other : neighborsOf(island[index])) {
                if (b2Body_GetType(other) != b2_staticBody && reached.insert(b2StoreBodyId(other)).second)
                    island.push_back(other);
            }
        }
        if (std::ranges::all_of(island, [&](b2BodyId body) { return listed.contains(b2StoreBodyId(body)); }))
            b2Body_SetAwake(first, false);
    }
}

} // namespace kerf::box2d3
