#pragma once

#include "convert.h"

#include <map>
#include <memory>
#include <unordered_map>
#include <unordered_set>

namespace kerf::box2d3 {

struct Fixture {
    std::vector<b2ShapeId> shapes;
    KerfShapeRef ref{};
};

/// A body as it was at the start of a step.
struct Sighting {
    uint64_t step = 0; ///< Zero for a guest that was first met after it.
    b2Transform pose{};
    KerfVelocity velocity{};
};

struct BodyRecord {
    KerfId id = 0;
    b2BodyId body{};
    bool isGuest = false;
    bool isCuttableGuest = false;
    uint32_t flags = 0; ///< KERF_BREAKABLE and KERF_HAS_SEAMS.
    b2Vec2 offset{};    ///< Its origin in its parent's frame.
    std::map<KerfId, Fixture> fixtures;
    size_t shapeCount = 0; ///< Of those fixtures.

    Sighting before;
    uint64_t lastMove = 0;    ///< The step in which Box2D last moved it.
    uint64_t lastListing = 0; ///< The step in which its state was last listed for the core.
    uint64_t lastBlow = 0;    ///< The step in which it was last struck, itself or through its neighbors.
    bool isColdStart = false; ///< Its contacts forget their impulses in the next step.
};

/// What one call did to Box2D's objects.
struct Changes {
    std::vector<KerfB2JointMove> jointMoves;
    std::vector<KerfB2ShapeMove> shapeMoves;
    std::vector<KerfB2Removal> removals;
    std::vector<KerfId> missingJoints;
};

/// Owns the core, and knows which of Box2D's objects each of its ids stands for.
class Registry {
public:
    Registry(KerfCore* ownedCore, b2WorldId world, int subSteps);
    ~Registry();
    Registry(const Registry&) = delete;
    Registry& operator=(const Registry&) = delete;

    BodyRecord* find(KerfId id) const;
    BodyRecord* find(b2BodyId body) const;
    /// Makes a guest of a body that it does not know.
    BodyRecord& recordOf(b2BodyId body);
    BodyRecord& add(KerfId id, b2BodyId body);
    void rename(BodyRecord& record, KerfId id);
    void destroy(BodyRecord& record);
    /// Oldest first, so that a run repeats.
    const std::map<KerfId, std::unique_ptr<BodyRecord>>& bodies() const { return m_bodies; }

    b2JointId joint(KerfId id) const;
    KerfId idOf(b2JointId joint) const;
    /// A null joint leaves the id without one.
    void bind(KerfId id, b2JointId joint);
    const std::map<KerfId, b2JointId>& joints() const { return m_joints; }
    /// For joints to the fixed world.
    b2BodyId ground();

    /// Notices what the game has destroyed.
    void sweep();
    void forgetGuests();

    KerfCore* const core;
    const b2WorldId physics;
    const int subStepCount;
    Changes changes;
    bool watches = false;                  ///< Until something can break, a step need not be noted.
    std::unordered_set<KerfId> unfindable; ///< Bodies with a filter that no query of Box2D's passes.

private:
    void drop(const BodyRecord& record);

    std::map<KerfId, std::unique_ptr<BodyRecord>> m_bodies;
    std::unordered_map<uint64_t, BodyRecord*> m_byBody;
    std::map<KerfId, b2JointId> m_joints;
    std::unordered_map<uint64_t, KerfId> m_byJoint;
    b2BodyId m_ground{};
};

} // namespace kerf::box2d3
