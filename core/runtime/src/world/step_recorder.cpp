#include "world/step_recorder.h"

#include "box2d/bodies.h"
#include "box2d/joints.h"

#include <kerf/runtime/convert.h>

#include <box2d/b2_contact.h>
#include <box2d/b2_joint.h>
#include <box2d/b2_world.h>

#include <algorithm>
#include <utility>

namespace kerf {
namespace {

// Iterations a second. With Box2D's usual 8 and 3 in a step, fresh debris lands crushed into itself and never sleeps.
// With a fixed number in each step, rubble would jam harder the higher the rate of steps.
constexpr double preciseVelocityRate = 1800;
constexpr double precisePositionRate = 1200;
constexpr double longestPreciseStep = 1.0 / 30;

bool isMoving(const b2Body& body)
{
    return body.IsAwake() && body.GetType() != b2_staticBody && body.IsEnabled();
}

void notePlace(Sighting& sighting, const b2Body& body)
{
    sighting.pose = body.GetTransform();
    sighting.center = body.GetWorldCenter();
    sighting.velocity = {fromBox2D(body.GetLinearVelocity()), body.GetAngularVelocity()};
}

Vec2 velocityAt(const Sighting& sighting, b2Vec2 point)
{
    return sighting.velocity.linear + leftNormal(fromBox2D(point - sighting.center)) * sighting.velocity.angular;
}

// From the box around its first fixtures.
double roughWidth(const b2Body& body)
{
    constexpr int mostMeasured = 8;
    b2Transform own;
    own.SetIdentity();
    b2AABB all{{0, 0}, {0, 0}};
    int count = 0;
    for (const b2Fixture* fixture = body.GetFixtureList(); fixture && count < mostMeasured;
         fixture = fixture->GetNext()) {
        if (fixture->IsSensor())
            continue;
        b2AABB box;
        fixture->GetShape()->ComputeAABB(&box, own, 0);
        all = count++ == 0 ? box : all;
        all.Combine(box);
    }
    const b2Vec2 size = all.upperBound - all.lowerBound;
    // A floor is thin, but as wide as whatever lands on it.
    return body.GetType() == b2_staticBody ? size.Length() : std::sqrt(size.x * size.y);
}

} // namespace

const fracture::Step& StepRecorder::step(double seconds, bool watches)
{
    b2World& physics = m_registry.physics();
    const WorldOptions& options = m_registry.options();
    const double preciseSeconds = m_registry.core().needsPrecision() ? std::min(seconds, longestPreciseStep) : 0;
    const auto iterationsAt = [&](double rate) { return static_cast<int>(std::lround(rate * preciseSeconds)); };
    ++m_count;
    m_step.seconds = seconds;
    m_step.bodies.clear();
    m_step.contacts.clear();
    m_step.joints.clear();
    const bool looks = watches && mayHaveMovingBodies();
    m_sighted.clear();
    m_game = physics.GetContactManager().m_contactListener;
    for (b2Body* body = looks ? physics.GetBodyList() : nullptr; body; body = body->GetNext()) {
        if (isMoving(*body))
            sight(*body);
    }
    if (watches)
        physics.SetContactListener(this);
    physics.Step(static_cast<float>(seconds), std::max(options.velocityIterations, iterationsAt(preciseVelocityRate)),
                 std::max(options.positionIterations, iterationsAt(precisePositionRate)));
    // The game may have set another listener meanwhile.
    if (physics.GetContactManager().m_contactListener == this)
        physics.SetContactListener(m_game);
    if (!m_sighted.empty()) {
        noteJoints();
        noteBodies();
    }
    return m_step;
}

// A world at rest is searched only now and then. What the game wakes in between is met in its first contact, and only
// the spin of a body that touches nothing is heard of a little late.
bool StepRecorder::mayHaveMovingBodies()
{
    constexpr int searchInterval = 8;
    b2World& physics = m_registry.physics();
    const int count = physics.GetBodyCount();
    if (std::exchange(m_bodyCount, count) != count || !m_sighted.empty() || m_count % searchInterval == 0)
        return true;
    for (b2Joint* joint = physics.GetJointList(); joint; joint = joint->GetNext()) {
        if (isMoving(*joint->GetBodyA()) || isMoving(*joint->GetBodyB()))
            return true;
    }
    return false;
}

BodyRecord& StepRecorder::sight(b2Body& body)
{
    BodyRecord& record = m_registry.recordOf(body);
    Sighting& sighting = record.sighting;
    if (sighting.step != m_count) {
        sighting.hasJustWoken = std::exchange(sighting.step, m_count) != m_count - 1;
        sighting.isTouched = false;
        notePlace(sighting, body);
        sighting.before = sighting.velocity;
        m_sighted.push_back(&record);
    }
    return record;
}

void StepRecorder::noteJoints()
{
    const auto wasSolved = [&](b2Body& body) {
        return body.GetType() == b2_dynamicBody &&
               (body.IsAwake() || m_registry.recordOf(body).sighting.step == m_count);
    };
    for (b2Joint* joint = m_registry.physics().GetJointList(); joint; joint = joint->GetNext()) {
        if (!joint->IsEnabled() || (!wasSolved(*joint->GetBodyA()) && !wasSolved(*joint->GetBodyB())))
            continue;
        fracture::JointForce& force = m_step.joints.emplace_back(readForce(*joint, m_step.seconds));
        force.id = m_registry.idOf(joint);
        for (const auto& [id, body] :
             {std::pair(&force.a, joint->GetBodyA()), std::pair(&force.b, joint->GetBodyB())}) {
            BodyRecord& record = sight(*body);
            record.sighting.isTouched = true;
            *id = record.id;
        }
    }
}

void StepRecorder::noteBodies()
{
    for (const BodyRecord* record : m_sighted) {
        const Sighting& sighting = record->sighting;
        if (!sighting.isTouched && !(record->body->IsAwake() && (sighting.hasJustWoken || record->isBreakable)))
            continue;
        fracture::BodyState& state = m_step.bodies.emplace_back(readState(*record->body, record->id));
        state.before = sighting.before;
        state.width = record->isGuest ? roughWidth(*record->body) : 0;
    }
}

void StepRecorder::BeginContact(b2Contact* contact)
{
    if (m_game)
        m_game->BeginContact(contact);
}

void StepRecorder::EndContact(b2Contact* contact)
{
    if (m_game)
        m_game->EndContact(contact);
}

bool StepRecorder::isOnSeam(b2Contact& contact, const BodyRecord& a, const BodyRecord& b) const
{
    const b2Manifold& manifold = *contact.GetManifold();
    // One that has already borne something was let through before.
    const auto hasBorne = [](const b2ManifoldPoint& point) { return point.normalImpulse > 0; };
    if ((!a.hasSeams && !b.hasSeams) || std::any_of(manifold.points, manifold.points + manifold.pointCount, hasBorne))
        return false;
    b2WorldManifold world;
    contact.GetWorldManifold(&world);
    const auto isOnSeamOf = [&](const BodyRecord& record, int point, b2Vec2 normal) {
        return record.hasSeams &&
               m_registry.core().isOnSeam(record.id, fromBox2D(record.body->GetLocalPoint(world.points[point])),
                                          fromBox2D(record.body->GetLocalVector(normal)), world.separations[point]);
    };
    for (int point = 0; point < manifold.pointCount; ++point) {
        if (!isOnSeamOf(a, point, world.normal) && !isOnSeamOf(b, point, -world.normal))
            return false;
    }
    return true;
}

void StepRecorder::PreSolve(b2Contact* contact, const b2Manifold* oldManifold)
{
    BodyRecord& a = sight(*contact->GetFixtureA()->GetBody());
    BodyRecord& b = sight(*contact->GetFixtureB()->GetBody());
    if (isOnSeam(*contact, a, b))
        contact->SetEnabled(false);
    if (m_game)
        m_game->PreSolve(contact, oldManifold);
    notePlace(a.sighting, *a.body);
    notePlace(b.sighting, *b.body);
}

void StepRecorder::PostSolve(b2Contact* contact, const b2ContactImpulse* impulse)
{
    if (m_game)
        m_game->PostSolve(contact, impulse);
    b2Fixture& fixtureA = *contact->GetFixtureA();
    b2Fixture& fixtureB = *contact->GetFixtureB();
    BodyRecord& a = sight(*fixtureA.GetBody());
    BodyRecord& b = sight(*fixtureB.GetBody());
    a.sighting.isTouched = b.sighting.isTouched = true;
    const int count = contact->GetManifold()->pointCount;
    if (count == 0)
        return;
    b2WorldManifold world;
    world.Initialize(contact->GetManifold(), a.sighting.pose, fixtureA.GetShape()->m_radius, b.sighting.pose,
                     fixtureB.GetShape()->m_radius);
    fracture::Contact& noted =
        m_step.contacts.emplace_back(fracture::Contact{a.id, b.id, fromBox2D(world.normal), 0, count});
    for (int i = 0; i < count; ++i) {
        const b2Vec2 point = world.points[i];
        const double speed = dot(noted.normal, velocityAt(a.sighting, point) - velocityAt(b.sighting, point));
        noted.points[i] = {fromBox2D(b2MulT(a.sighting.pose, point)),
                           fromBox2D(b2MulT(b.sighting.pose, point)),
                           speed,
                           i < impulse->count ? impulse->normalImpulses[i] : 0,
                           i < impulse->count ? impulse->tangentImpulses[i] : 0,
                           world.separations[i]};
        if (speed > contact->GetRestitutionThreshold())
            noted.restitution = contact->GetRestitution();
    }
}

} // namespace kerf
