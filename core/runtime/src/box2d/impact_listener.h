#pragma once

#include "breaking/impact.h"

#include <box2d/b2_world_callbacks.h>

#include <functional>
#include <map>
#include <vector>

class b2World;

namespace kerf {

/// All the fast contacts of one pair of bodies in one step, as one impact.
struct Collision {
    std::array<b2Body*, 2> bodies{};
    std::array<Motion, 2> motions; ///< Before Box2D stopped them.
    std::array<Pose, 2> poses;
    Impact impact;
    Vec2 point;
};

Motion motionOf(const b2Body& body);
void setMotion(b2Body& body, const Motion& motion);

/// While it lives it stands between a world and the game's contact listener, and notes the collisions.
class ImpactListener : public b2ContactListener {
public:
    ImpactListener(b2World& world, double minSpeed, std::function<bool(const b2Body*)> isWatched);
    ~ImpactListener() override;
    ImpactListener(const ImpactListener&) = delete;
    ImpactListener& operator=(const ImpactListener&) = delete;

    std::vector<Collision> collisions() const;

    void BeginContact(b2Contact* contact) override;
    void EndContact(b2Contact* contact) override;
    void PreSolve(b2Contact* contact, const b2Manifold* oldManifold) override;
    void PostSolve(b2Contact* contact, const b2ContactImpulse* impulse) override;

private:
    // Points and normals, summed with their approach speeds as weights.
    struct Meeting {
        Collision first;
        std::array<Vec2, 2> centers;
        Vec2 points;
        Vec2 normals;
        double weight = 0;
    };

    void note(b2Body& a, b2Body& b, Vec2 point, Vec2 normal, double speed);

    b2World& m_world;
    b2ContactListener* m_game;
    double m_minSpeed;
    std::function<bool(const b2Body*)> m_isWatched;
    std::vector<Meeting> m_meetings;
    std::map<std::pair<const b2Body*, const b2Body*>, size_t> m_meetingOf;
};

} // namespace kerf
