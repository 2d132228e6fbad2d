#include "reading.h"

#include "joint_members.h"

#include <kerf/layout/fault_causes.h>

namespace kerf::capi {
namespace {

constexpr uint32_t allBodyFlags = KERF_BULLET | KERF_FIXED_ROTATION | KERF_ALLOW_SLEEP | KERF_AWAKE | KERF_ENABLED;
constexpr Range anyCount{0, INT32_MAX};

Vec2 unchecked(KerfVec2 point)
{
    return {point.x, point.y};
}

fracture::Velocity unchecked(const KerfVelocity& velocity)
{
    return {unchecked(velocity.linear), velocity.angular};
}

std::optional<double> readBreakingLimit(Call& call, double limit, std::string_view name)
{
    return limit == unlimited ? std::nullopt : std::optional(call.number(limit, name, limits::effort));
}

} // namespace

Vec2 readPoint(Call& call, KerfVec2 point, std::string_view name, Range range)
{
    return {call.number(point.x, name, range), call.number(point.y, name, range)};
}

Pose readPose(Call& call, const KerfPose& pose)
{
    return {readPoint(call, pose.position, "the position"), call.number(pose.angle, "the angle", limits::signedValue)};
}

fracture::Velocity readVelocity(Call& call, const KerfVelocity& velocity)
{
    return {readPoint(call, velocity.linear, "the velocity", limits::signedValue),
            call.number(velocity.angular, "the angular velocity", limits::signedValue)};
}

BodySettings readBodySettings(Call& call, const KerfBodySettings& settings)
{
    call.checkReserved(settings, "settings");
    const uint32_t flags = call.flags(settings.flags, "settings", allBodyFlags);
    const fracture::Velocity velocity = readVelocity(call, settings.velocity);
    return {.type = static_cast<BodyType>(call.choice(settings.type, "the body's type", KERF_DYNAMIC)),
            .pose = readPose(call, settings.pose),
            .linearVelocity = velocity.linear,
            .angularVelocity = velocity.angular,
            .linearDamping = call.number(settings.linearDamping, "linearDamping", limits::coefficient),
            .angularDamping = call.number(settings.angularDamping, "angularDamping", limits::coefficient),
            .gravityScale = call.number(settings.gravityScale, "gravityScale", limits::signedValue),
            .bullet = (flags & KERF_BULLET) != 0,
            .fixedRotation = (flags & KERF_FIXED_ROTATION) != 0,
            .allowSleep = (flags & KERF_ALLOW_SLEEP) != 0,
            .awake = (flags & KERF_AWAKE) != 0,
            .enabled = (flags & KERF_ENABLED) != 0};
}

Surface readSurface(Call& call, const KerfSurface& surface)
{
    call.checkReserved(surface, "the surface");
    Surface read;
    read.material.density = call.number(surface.density, "density", limits::coefficient);
    read.material.friction = call.number(surface.friction, "friction", limits::coefficient);
    read.material.restitution = call.number(surface.restitution, "restitution", limits::coefficient);
    read.filter = {static_cast<uint16_t>(call.number(surface.category, "category", {0, UINT16_MAX})),
                   static_cast<uint16_t>(call.number(surface.mask, "mask", {0, UINT16_MAX})),
                   static_cast<int16_t>(call.number(surface.group, "group", {INT16_MIN, INT16_MAX}))};
    read.sensor = call.flags(surface.flags, "the surface", KERF_SENSOR) != 0;
    return read;
}

JointSettings readJointSettings(Call& call, const KerfJointSettings& settings)
{
    call.checkReserved(settings, "settings");
    const uint32_t flags =
        call.flags(settings.flags, "settings",
                   KERF_COLLIDE_CONNECTED | KERF_ENABLE_LIMIT | KERF_ENABLE_MOTOR | KERF_HAS_STIFFNESS);
    JointSettings read;
    read.type = static_cast<JointType>(call.choice(settings.type, "the joint's type", KERF_MOUSE));
    read.collideConnected = (flags & KERF_COLLIDE_CONNECTED) != 0;
    read.enableLimit = (flags & KERF_ENABLE_LIMIT) != 0;
    read.enableMotor = (flags & KERF_ENABLE_MOTOR) != 0;
    for (const auto& [plain, own] : jointNumbers)
        read.*own = call.number(settings.*plain, "a member of settings");
    for (const auto& [plain, own] : jointPoints)
        read.*own = readPoint(call, settings.*plain, "a point of settings");
    read.breakForce = readBreakingLimit(call, settings.breakForce, "breakForce");
    read.breakTorque = readBreakingLimit(call, settings.breakTorque, "breakTorque");
    if (const Message fault = jointSettingsFault(read); !fault.isEmpty())
        call.fail(KERF_REFUSED, fault.text());
    return read;
}

std::optional<fracture::Spring> readSpring(Call& call, const KerfJointSettings& settings)
{
    if ((settings.flags & KERF_HAS_STIFFNESS) == 0)
        return std::nullopt;
    return fracture::Spring{call.number(settings.stiffness, "stiffness", limits::effort),
                            call.number(settings.damping, "damping", limits::effort)};
}

fracture::Rules readRules(Call& call, const KerfRules& rules)
{
    call.checkReserved(rules, "rules");
    return {.minImpactSpeed = call.number(rules.minImpactSpeed, "minImpactSpeed", notNegative),
            .keptShare = call.number(rules.keptShare, "keptShare", limits::share),
            .strainShare = call.number(rules.strainShare, "strainShare", notNegative),
            .workPerStep = static_cast<int>(call.number(rules.workPerStep, "workPerStep", {1, INT32_MAX})),
            .debris = {.maxCount = static_cast<int>(call.number(rules.maxDebris, "maxDebris", anyCount)),
                       .maxAge = call.number(rules.maxDebrisAge, "maxDebrisAge", notNegative),
                       .minArea = call.number(rules.minDebrisArea, "minDebrisArea", notNegative),
                       .keepArea = call.number(rules.keepArea, "keepArea", notNegative)}};
}

fracture::SliceSettings readSliceSettings(Call& call, const KerfSliceSettings* settings)
{
    if (!settings)
        return {};
    call.checkReserved(*settings, "settings");
    return {call.number(settings->push, "push", limits::coefficient),
            call.flags(settings->flags, "settings", KERF_CUTS_ROPES) != 0};
}

Explosion readExplosion(Call& call, const KerfExplosion& explosion)
{
    call.checkReserved(explosion, "explosion");
    return {.center = readPoint(call, explosion.center, "the center"),
            .radius = call.number(explosion.radius, "radius", limits::length),
            .energy = call.number(explosion.energy, "energy", notNegative),
            .speed = call.number(explosion.speed, "speed", limits::signedValue),
            .impulse = call.number(explosion.impulse, "impulse", limits::effort),
            .craterRadius = call.number(explosion.craterRadius, "craterRadius", limits::length),
            .rubble = static_cast<int>(call.number(explosion.rubble, "rubble", anyCount))};
}

fracture::Scope readScope(Call& call, const KerfId* scope, int32_t count)
{
    if (count == KERF_EVERY_BODY)
        return std::nullopt;
    std::vector<BodyId> bodies;
    for (const KerfId id : call.many(scope, count, "scope"))
        bodies.push_back(BodyId{id});
    return bodies;
}

std::vector<fracture::BodyState> readStates(Call& call, const KerfBodyState* states, int32_t count)
{
    const std::span<const KerfBodyState> records = call.many(states, count, "states");
    std::vector<fracture::BodyState> read;
    read.reserve(records.size());
    for (const KerfBodyState& state : records) {
        call.checkReserved(state, "a state");
        read.push_back({.id = BodyId{state.id},
                        .type = static_cast<BodyType>(call.choice(state.type, "a state's type", KERF_DYNAMIC)),
                        .pose = {unchecked(state.pose.position), state.pose.angle},
                        .velocity = unchecked(state.velocity),
                        .before = unchecked(state.before),
                        .mass = {state.mass.mass, unchecked(state.mass.center), state.mass.inertia},
                        .gravityScale = state.gravityScale,
                        .awake = (call.flags(state.flags, "a state", allBodyFlags) & KERF_AWAKE) != 0,
                        .width = state.width});
    }
    return read;
}

std::vector<fracture::Contact> readContacts(Call& call, const KerfContact* contacts, int32_t count)
{
    const std::span<const KerfContact> records = call.many(contacts, count, "contacts");
    std::vector<fracture::Contact> read;
    read.reserve(records.size());
    for (const KerfContact& contact : records) {
        call.checkReserved(contact, "a contact");
        call.flags(contact.flags, "a contact", 0);
        if (!call.require(contact.pointCount == 1 || contact.pointCount == 2, "pointCount", "is neither 1 nor 2"))
            break;
        read.push_back(
            {BodyId{contact.a}, BodyId{contact.b}, unchecked(contact.normal), contact.restitution, contact.pointCount});
        for (int index = 0; index < contact.pointCount; ++index) {
            const KerfContactPoint& point = contact.points[index];
            read.back().points[index] = {unchecked(point.onA), unchecked(point.onB), point.approachSpeed,
                                         point.normalImpulse,  point.tangentImpulse, point.separation};
        }
    }
    return read;
}

std::vector<fracture::JointForce> readJointForces(Call& call, const KerfJointForce* joints, int32_t count)
{
    std::vector<fracture::JointForce> read;
    for (const KerfJointForce& joint : call.many(joints, count, "joints")) {
        call.checkReserved(joint, "a joint");
        read.push_back({JointId{joint.id}, BodyId{joint.a}, BodyId{joint.b}, unchecked(joint.anchorA),
                        unchecked(joint.anchorB), unchecked(joint.forceA), unchecked(joint.forceB), joint.torque});
    }
    return read;
}

} // namespace kerf::capi
