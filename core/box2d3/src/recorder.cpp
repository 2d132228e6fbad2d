#include "recorder.h"

#include "bodies.h"
#include "joints.h"

#include <algorithm>
#include <utility>

namespace kerf::box2d3 {
namespace {

// In m/s. A contact that closes no faster changes little within a step.
constexpr float restSpeed = 0.25F;

std::span<const b2ManifoldPoint> pointsIn(const b2Manifold& manifold)
{
    return {manifold.points, static_cast<size_t>(manifold.pointCount)};
}

bool hasPushed(const b2ManifoldPoint& point)
{
    return point.totalNormalImpulse > 0;
}

// Box2D's total counts each sub-step's impulse twice, as solved and as relaxed, and a bounce once. Where a gap closes,
// the solved impulse falls short by the speed that covers what was left of it.
double wholeImpulse(const b2ManifoldPoint& point, double restitution, double subStep)
{
    const double travel = -point.normalVelocity * subStep;
    const double shortfall = point.separation > 0 && travel > 0 ? std::fmod(point.separation, travel) / travel : 0;
    return point.totalNormalImpulse * (1 + restitution) / (2 - shortfall + restitution);
}

// After the solver, an anchor leads from the center of mass as the body stood before the step.
KerfVec2 localPoint(const BodyRecord& record, b2Vec2 anchor)
{
    return fromBox2D(b2Body_GetLocalCenterOfMass(record.body) + b2InvRotateVector(record.before.pose.q, anchor));
}

// Nobody saw the velocity of a guest that struck something in its very first step, but its impulses tell.
void takeBack(BodyRecord& record, b2Vec2 anchor, b2Vec2 impulse)
{
    const b2MassData mass = b2Body_GetMassData(record.body);
    if (record.before.step != 0 || mass.mass == 0)
        return;
    KerfVelocity& velocity = record.before.velocity;
    velocity.linear = {velocity.linear.x - impulse.x / mass.mass, velocity.linear.y - impulse.y / mass.mass};
    velocity.angular -= mass.rotationalInertia > 0 ? b2Cross(anchor, impulse) / mass.rotationalInertia : 0;
}

BodyRecord& meet(Registry& registry, b2BodyId body)
{
    if (BodyRecord* known = registry.find(body))
        return *known;
    BodyRecord& guest = registry.recordOf(body);
    guest.before = {0, b2Body_GetTransform(body), readVelocity(body)};
    return guest;
}

} // namespace

Recorder::Recorder(Registry& registry) : m_registry(registry)
{
    const auto callback = [](b2ShapeId shapeA, b2ShapeId shapeB, b2Manifold* manifold, void* recorder) {
        return static_cast<Recorder*>(recorder)->preSolve(shapeA, shapeB, *manifold);
    };
    b2World_SetPreSolveCallback(registry.physics, callback, this);
}

Recorder::~Recorder()
{
    if (b2World_IsValid(m_registry.physics))
        b2World_SetPreSolveCallback(m_registry.physics, m_gamePreSolve, m_gameContext);
}

void Recorder::setPreSolve(b2PreSolveFcn* callback, void* context)
{
    m_gamePreSolve = callback;
    m_gameContext = context;
}

bool Recorder::isOnSeam(const BodyRecord* a, const BodyRecord* b, const b2Manifold& manifold)
{
    const auto isOnSeamOf = [&](const BodyRecord* record, const b2ManifoldPoint& point, b2Vec2 normal) {
        if (!record || !(record->flags & KERF_HAS_SEAMS))
            return false;
        const b2Vec2 place = b2InvTransformPoint(record->before.pose, point.point);
        const b2Vec2 outward = b2InvRotateVector(record->before.pose.q, normal);
        const std::lock_guard lock(m_coreLock);
        return kerf_is_on_seam(m_registry.core, record->id, place.x, place.y, outward.x, outward.y, point.separation) !=
               0;
    };
    return manifold.pointCount > 0 && std::ranges::all_of(pointsIn(manifold), [&](const b2ManifoldPoint& point) {
               return isOnSeamOf(a, point, manifold.normal) || isOnSeamOf(b, point, -manifold.normal);
           });
}

bool Recorder::preSolve(b2ShapeId shapeA, b2ShapeId shapeB, b2Manifold& manifold)
{
    const BodyRecord* a = m_registry.find(b2Shape_GetBody(shapeA));
    const BodyRecord* b = m_registry.find(b2Shape_GetBody(shapeB));
    // One that has already borne something was let through before.
    const bool hasBorne =
        std::ranges::binary_search(m_borne, ShapePair(b2StoreShapeId(shapeA), b2StoreShapeId(shapeB)));
    if ((!hasBorne && isOnSeam(a, b, manifold)) ||
        (m_gamePreSolve && !m_gamePreSolve(shapeA, shapeB, &manifold, m_gameContext)))
        return false;
    // Box2D hands an impulse on to the point with the same id.
    for (b2ManifoldPoint& point : manifold.points) {
        if ((a && a->isColdStart) || (b && b->isColdStart))
            point.id = static_cast<uint16_t>(point.id ^ (m_step % 2 ? 0x8000 : 0x0080));
    }
    return true;
}

void Recorder::step(double seconds)
{
    ++m_step;
    states.clear();
    contacts.clear();
    forces.clear();
    m_listed.clear();
    m_touches.clear();
    if (!m_registry.watches)
        return b2World_Step(m_registry.physics, narrow(seconds), m_registry.subStepCount);

    for (const auto& [id, record] : m_registry.bodies())
        record->before = {m_step, b2Body_GetTransform(record->body), readVelocity(record->body)};
    b2World_Step(m_registry.physics, narrow(seconds), m_registry.subStepCount);

    const b2BodyEvents events = b2World_GetBodyEvents(m_registry.physics);
    m_borne.clear();
    for (const b2BodyMoveEvent& event : std::span(events.moveEvents, events.moveCount))
        noteMoved(meet(m_registry, event.bodyId));
    findStruck();
    for (const Touch& touch : m_touches)
        noteContact(touch, seconds);
    std::ranges::sort(m_borne);
    for (const BodyRecord* record : m_listed) {
        KerfBodyState& state = states.emplace_back(readState(record->body, record->id));
        state.before = record->before.velocity;
        state.width = record->isGuest ? roughWidth(record->body) : 0;
    }
}

void Recorder::list(BodyRecord& record)
{
    if (std::exchange(record.lastListing, m_step) != m_step)
        m_listed.push_back(&record);
}

// A contact or a joint between two that moved is noted with the first of them.
void Recorder::noteMoved(BodyRecord& record)
{
    const bool hasJustWoken = record.lastMove != m_step - 1;
    if (hasJustWoken || (record.flags & KERF_BREAKABLE))
        list(record);
    for (const b2ContactData& contact : contactsOf(record.body)) {
        BodyRecord& a = meet(m_registry, b2Shape_GetBody(contact.shapeIdA));
        BodyRecord& b = meet(m_registry, b2Shape_GetBody(contact.shapeIdB));
        if (a.lastMove == m_step || b.lastMove == m_step)
            continue;
        list(a);
        list(b);
        if (std::ranges::any_of(pointsIn(contact.manifold), hasPushed))
            m_touches.push_back({contact, &a, &b});
    }
    for (const b2JointId joint : jointsOf(record.body)) {
        BodyRecord& a = meet(m_registry, b2Joint_GetBodyA(joint));
        BodyRecord& b = meet(m_registry, b2Joint_GetBodyB(joint));
        if (a.lastMove != m_step && b.lastMove != m_step && b2Body_IsEnabled(a.body) && b2Body_IsEnabled(b.body))
            noteJoint(joint, a, b);
    }
    record.lastMove = m_step;
    record.isColdStart = false;
}

void Recorder::findStruck()
{
    const auto isHit = [](const b2ManifoldPoint& point) {
        return hasPushed(point) && -point.normalVelocity > restSpeed;
    };
    std::vector<BodyRecord*> reached;
    for (const Touch& touch : m_touches) {
        if (std::ranges::any_of(pointsIn(touch.data.manifold), isHit))
            reached.insert(reached.end(), {touch.a, touch.b});
    }
    std::unordered_multimap<const BodyRecord*, BodyRecord*> neighbors;
    for (size_t index = 0; !reached.empty() && index < m_touches.size(); ++index)
        neighbors.insert({{m_touches[index].a, m_touches[index].b}, {m_touches[index].b, m_touches[index].a}});
    for (size_t index = 0; index < reached.size(); ++index) {
        BodyRecord* record = reached[index];
        if (b2Body_GetType(record->body) != b2_dynamicBody || std::exchange(record->lastBlow, m_step) == m_step)
            continue;
        for (auto [next, end] = neighbors.equal_range(record); next != end; ++next)
            reached.push_back(next->second);
    }
}

void Recorder::noteContact(const Touch& touch, double seconds)
{
    const b2ContactData& contact = touch.data;
    const b2Manifold& manifold = contact.manifold;
    const std::span points = pointsIn(manifold);
    BodyRecord& a = *touch.a;
    BodyRecord& b = *touch.b;
    if ((a.flags | b.flags) & KERF_HAS_SEAMS)
        m_borne.emplace_back(b2StoreShapeId(contact.shapeIdA), b2StoreShapeId(contact.shapeIdB));
    const float threshold = b2World_GetRestitutionThreshold(m_registry.physics);
    const bool bounces =
        std::ranges::any_of(points, [&](const b2ManifoldPoint& point) { return -point.normalVelocity >= threshold; });
    const double restitution =
        bounces ? std::max(b2Shape_GetRestitution(contact.shapeIdA), b2Shape_GetRestitution(contact.shapeIdB)) : 0;
    KerfContact& noted =
        contacts.emplace_back(KerfContact{a.id, b.id, fromBox2D(manifold.normal), restitution, manifold.pointCount});
    for (size_t index = 0; index < points.size(); ++index) {
        const b2ManifoldPoint& point = points[index];
        // The total also counts the push that clears an overlap, which is no load. So at rest, and for friction, the
        // last sub-step stands for all.
        const double impulse = a.lastBlow == m_step || b.lastBlow == m_step
                                   ? wholeImpulse(point, restitution, seconds / m_registry.subStepCount)
                                   : double{point.normalImpulse} * m_registry.subStepCount;
        noted.points[index] = {localPoint(a, point.anchorA),
                               localPoint(b, point.anchorB),
                               -point.normalVelocity,
                               impulse,
                               double{point.tangentImpulse} * m_registry.subStepCount,
                               point.separation};
        takeBack(a, point.anchorA, -narrow(impulse) * manifold.normal);
        takeBack(b, point.anchorB, narrow(impulse) * manifold.normal);
    }
}

void Recorder::noteJoint(b2JointId joint, BodyRecord& a, BodyRecord& b)
{
    list(a);
    list(b);
    const b2Vec2 force = b2Joint_GetConstraintForce(joint);
    const JointEnds ends = endsOf(joint);
    forces.push_back({m_registry.idOf(joint), a.id, b.id, fromBox2D(ends.anchors[0]), fromBox2D(ends.anchors[1]),
                      fromBox2D(-force), fromBox2D(force), b2Joint_GetConstraintTorque(joint)});
}

} // namespace kerf::box2d3
