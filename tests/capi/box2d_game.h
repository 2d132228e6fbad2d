#pragma once

#include "capi/ledger.h"

#include <box2d/box2d.h>

namespace kerf::test {

/// An adapter to Box2D 2.4 that knows only kerf.h, and does what docs/c-api.md says. Of the joints it makes hinges and
/// rods. Each command also goes through the ledger.
class Box2DGame : private b2ContactListener {
public:
    explicit Box2DGame(Client& client);

    const KerfResult* apply(const KerfResult* result);
    void step(int count = 1);
    /// Before a request or a save.
    void sendStates();
    /// The oldest whose name starts so, or zero.
    KerfId named(const std::string& start);

    Ledger ledger;
    std::map<KerfId, b2Body*> bodies;

private:
    void PreSolve(b2Contact* contact, const b2Manifold* oldManifold) override;
    void PostSolve(b2Contact* contact, const b2ContactImpulse* impulse) override;
    void carryOut(const KerfResult* result, const KerfCommand& command);
    void makeBody(KerfId id, const KerfBodySettings& settings);
    void finishBody(b2Body& body, const KerfNewBody& data);
    void addFixture(const KerfResult* result, const KerfCommand& command);
    void makeJoint(KerfId id, const KerfJoint& joint);
    void removeJoint(KerfId id);
    void removeBody(KerfId id);
    std::vector<KerfBodyState> states() const;

    Client& m_client;
    b2World m_world{{0, -10}};
    std::map<KerfId, b2Fixture*> m_fixtures;
    std::map<KerfId, b2Joint*> m_joints;
    std::map<KerfId, KerfVelocity> m_before;
    std::map<b2Contact*, KerfContact> m_touching;
    std::vector<KerfContact> m_solved;
};

/// Plays the yard for six seconds with one of each request, some shots, and a save and a restore halfway.
void playYard(Client& client, Box2DGame& game, std::uint64_t seed);

} // namespace kerf::test
