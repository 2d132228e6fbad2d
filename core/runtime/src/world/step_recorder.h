#pragma once

#include "world/registry.h"

namespace kerf {

/// Steps the b2World and notes what the core must hear of it. For that time it stands between the world and the game's
/// contact listener.
class StepRecorder : private b2ContactListener {
public:
    explicit StepRecorder(Registry& registry) : m_registry(registry) {}

    /// Without `watches` it notes nothing but the time. The result lasts until the next call.
    const fracture::Step& step(double seconds, bool watches);

private:
    void BeginContact(b2Contact* contact) override;
    void EndContact(b2Contact* contact) override;
    void PreSolve(b2Contact* contact, const b2Manifold* oldManifold) override;
    void PostSolve(b2Contact* contact, const b2ContactImpulse* impulse) override;

    bool mayHaveMovingBodies();
    BodyRecord& sight(b2Body& body);
    bool isOnSeam(b2Contact& contact, const BodyRecord& a, const BodyRecord& b) const;
    void noteJoints();
    void noteBodies();

    Registry& m_registry;
    b2ContactListener* m_game = nullptr;
    std::uint64_t m_count = 1;
    int m_bodyCount = 0;
    std::vector<BodyRecord*> m_sighted;
    fracture::Step m_step;
};

} // namespace kerf
