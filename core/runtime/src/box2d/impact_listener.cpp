#include "box2d/impact_listener.h"

#include "box2d/bodies.h"

#include <kerf/runtime/convert.h>

#include <box2d/b2_contact.h>
#include <box2d/b2_world.h>

#include <algorithm>

namespace kerf {

Motion motionOf(const b2Body& body)
{
    const MassProperties mass = readMass(body);
    return {fromBox2D(body.GetLinearVelocity()), body.GetAngularVelocity(), mass.mass > 0 ? 1 / mass.mass : 0,
            mass.inertia > 0 && !body.IsFixedRotation() ? 1 / mass.inertia : 0};
}

void setMotion(b2Body& body, const Motion& motion)
{
    body.SetLinearVelocity(toBox2D(motion.linear));
    body.SetAngularVelocity(static_cast<float>(motion.angular));
}

ImpactListener::ImpactListener(b2World& world, double minSpeed, std::function<bool(const b2Body*)> isWatched)
    : m_world(world), m_game(world.GetContactManager().m_contactListener), m_minSpeed(minSpeed),
      m_isWatched(std::move(isWatched))
{
    m_world.SetContactListener(this);
}

ImpactListener::~ImpactListener()
{
    // The game may have set another listener meanwhile.
    if (m_world.GetContactManager().m_contactListener == this)
        m_world.SetContactListener(m_game);
}

std::vector<Collision> ImpactListener::collisions() const
{
    std::vector<Collision> collisions;
    for (const Meeting& meeting : m_meetings) {
        Collision collision = meeting.first;
        const double normalLength = length(meeting.normals);
        if (normalLength == 0 || collision.motions[0].inverseMass + collision.motions[1].inverseMass == 0)
            continue;
        collision.point = meeting.points / meeting.weight;
        collision.impact = {meeting.normals / normalLength,
                            {collision.point - meeting.centers[0], collision.point - meeting.centers[1]}};
        collisions.push_back(collision);
    }
    return collisions;
}

void ImpactListener::BeginContact(b2Contact* contact)
{
    if (m_game)
        m_game->BeginContact(contact);
}

void ImpactListener::EndContact(b2Contact* contact)
{
    if (m_game)
        m_game->EndContact(contact);
}

void ImpactListener::PostSolve(b2Contact* contact, const b2ContactImpulse* impulse)
{
    if (m_game)
        m_game->PostSolve(contact, impulse);
}

void ImpactListener::PreSolve(b2Contact* contact, const b2Manifold* oldManifold)
{
    if (m_game)
        m_game->PreSolve(contact, oldManifold);
    b2Body& a = *contact->GetFixtureA()->GetBody();
    b2Body& b = *contact->GetFixtureB()->GetBody();
    b2WorldManifold manifold;
    contact->GetWorldManifold(&manifold);
    for (int32 i = 0; i < contact->GetManifold()->pointCount; ++i) {
        const b2Vec2 point = manifold.points[i];
        const double speed =
            b2Dot(manifold.normal, a.GetLinearVelocityFromWorldPoint(point) - b.GetLinearVelocityFromWorldPoint(point));
        if (speed >= m_minSpeed && contact->IsEnabled() && (m_isWatched(&a) || m_isWatched(&b)))
            note(a, b, fromBox2D(point), fromBox2D(manifold.normal), speed);
    }
}

void ImpactListener::note(b2Body& a, b2Body& b, Vec2 point, Vec2 normal, double speed)
{
    const auto [entry, isNew] = m_meetingOf.try_emplace(std::minmax({&a, &b}, std::less()), m_meetings.size());
    if (isNew) {
        m_meetings.push_back({{{&a, &b}, {motionOf(a), motionOf(b)}, {poseOf(a), poseOf(b)}},
                              {fromBox2D(a.GetWorldCenter()), fromBox2D(b.GetWorldCenter())}});
    }
    Meeting& meeting = m_meetings[entry->second];
    meeting.points += point * speed;
    meeting.normals += normal * (meeting.first.bodies[0] == &a ? speed : -speed);
    meeting.weight += speed;
}

} // namespace kerf
