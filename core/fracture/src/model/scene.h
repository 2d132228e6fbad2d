#pragma once

#include "model/body.h"

#include <set>
#include <unordered_map>

namespace kerf::fracture {

/// A body that has split or gone, until the next call.
struct Retired {
    Form form;
    std::vector<std::pair<BodyKey, Heir>> heirs; ///< The main one comes first.
    std::vector<Ring> carved;
    std::vector<int> gonePieces;
};

/// All that the core holds. Each unordered map is only looked up, never walked, so that results repeat.
struct Scene {
    Rules rules;
    Vec2 gravity{0, -10};
    double clock = 0;
    std::uint64_t lastId = 0;
    std::uint64_t lastFixture = 0;
    std::uint64_t lastCut = 0;

    std::map<BodyId, std::unique_ptr<Body>> bodies;
    std::unordered_map<BodyKey, Body*> bodyOfKey;
    std::map<JointId, NewJoint> joints;
    std::set<JointId> gears; ///< They hang on their two joints, not on bodies.
    std::map<BodyId, Retired> retired;
    std::map<int, Vec2> blades;
    std::shared_ptr<Graph> noShapes = std::make_shared<Graph>(); ///< For the guests.

    std::vector<BodyKey> altered;
    std::vector<BodyId> lent;
    std::set<BodyKey> withCuts;
    std::set<BodyKey> underLoad; ///< Those whose loads may have changed.
    std::set<BodyId> debris;     ///< What a limit or a material will remove, oldest first.
    std::int64_t cutWork = 0;    ///< Spent since the last step.
    std::int64_t loadDebt = 0;   ///< Spent past the limit in earlier steps.
    double preciseUntil = 0;

    Changes changes; ///< Of the call that is under way.

    Body* find(BodyId id) const;
    Body* find(BodyKey key) const;
    /// The body or what is kept of it; null for a guest.
    const Form* formOf(BodyId id) const;
    /// It gets the next id unless it has one.
    Body& add(std::unique_ptr<Body> body);
    /// Gives a body that keeps the engine's body its next id.
    void renumber(Body& body);
    /// Its joints go too. `former` is how it is described from now on.
    Retired& retire(Body& body, Form former);
    void add(const NewJoint& joint);
    void remove(JointId id);
    std::vector<JointId> gearsOver(JointId id) const;
    FixtureId nextFixture() { return static_cast<FixtureId>(++lastFixture); }

    /// Those that may have a shape in a region of the world, oldest first.
    std::vector<Body*> bodiesIn(const Box& region, const Scope& scope) const;

    /// Call it before a body's pieces or bonds change. The first cause in a call is the one that its event tells.
    Alteration& alter(Body& body, const Effects& cause);
    void breakBond(Body& body, int bond, PieceBond::State state);
    /// Also has the engine set it.
    void setVelocity(Body& body, const Velocity& velocity, bool forgetsImpulses = false);
};

} // namespace kerf::fracture
