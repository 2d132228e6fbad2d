#pragma once

#include <kerf/fracture/core.h>
#include <kerf/runtime/world.h>

#include <box2d/b2_math.h>
#include <box2d/b2_world_callbacks.h>

#include <map>
#include <set>
#include <unordered_map>

namespace kerf {

/// What a game sees of a body. It is a copy of all its shapes, so it is made only when the game asks.
struct BodyView : LiveBody {
    std::map<std::pair<ShapeRef::Kind, int>, int> indexOfKey;
};

/// How a body moved in the step that is under way.
struct Sighting {
    std::uint64_t step = 0;
    fracture::Velocity before;
    b2Transform pose; ///< These three are as of its latest contact.
    b2Vec2 center;
    fracture::Velocity velocity;
    bool isTouched = false;
    bool hasJustWoken = false;
};

struct BodyRecord {
    BodyId id{};
    b2Body* body = nullptr;
    BodySettings atBirth;
    std::unique_ptr<BodyView> view;
    Sighting sighting;
    double scale = 1;
    bool isGuest = false; ///< It is the game's own.
    bool isBreakable = false;
    bool hasSeams = false;
    bool isDoomed = false;    ///< The game has asked for it to be destroyed.
    bool isAnnounced = false; ///< The game has been told that it goes.
};

struct FixtureRecord {
    fracture::FixtureId id{};
    ShapeRef shape;
    const Surface* surface = nullptr;
    bool wasChanged = false; ///< The core has been told of other settings than those of `surface`.
};

/// Marks a stretch in which the game's code may run, but must not step the world.
class BusyScope {
public:
    explicit BusyScope(int& depth) : m_depth(depth) { ++m_depth; }
    ~BusyScope() { --m_depth; }
    BusyScope(const BusyScope&) = delete;
    BusyScope& operator=(const BusyScope&) = delete;

private:
    int& m_depth;
};

/// Ties the core's ids to what they stand for in a b2World. The game's code can destroy any of that, so a record must
/// be found again by its id after each callback.
class Registry : private b2DestructionListener {
public:
    Registry(b2World& physics, WorldOptions options);
    ~Registry() override;
    Registry(const Registry&) = delete;
    Registry& operator=(const Registry&) = delete;

    b2World& physics() const { return m_physics; }
    fracture::Core& core() { return m_core; }
    const WorldOptions& options() const { return m_options; }
    BusyScope enterBusy() { return BusyScope(m_busyDepth); }
    bool isBusy() const { return m_busyDepth > 0; }
    /// A static body without fixtures, for joints to the fixed world.
    b2Body& ground();

    /// It takes the b2Body from any record that had it.
    BodyRecord& add(const fracture::NewBody& made, b2Body& body);
    void add(const fracture::NewFixture& made, b2Fixture& fixture);
    void add(JointId id, b2Joint& joint, Tags tags);
    /// Gives a record another b2Body.
    void rebind(BodyRecord& record, b2Body& body);
    /// Gives the id of `from`, if it has one, to `to`.
    void replace(b2Joint& from, b2Joint& to);
    /// After the bodies at its ends have taken new ids.
    void relink(b2Joint& joint);
    /// Its record, or a new one as a guest.
    BodyRecord& recordOf(b2Body& body);

    /// These three find no guests.
    BodyRecord* find(BodyId id);
    BodyRecord* find(const b2Body* body);
    std::vector<BodyRecord*> bodies();
    BodyRecord* findAny(BodyId id);
    FixtureRecord* find(const b2Fixture* fixture);
    /// The game may have destroyed it unheard, so it must be looked for in its body's list before it is used.
    b2Fixture* lastKnown(fracture::FixtureId id) const;
    LiveJoint* find(JointId id);
    JointId idOf(const b2Joint* joint) const;
    std::vector<const LiveJoint*> joints();
    BodyView& viewOf(BodyRecord& record);

    void destroy(BodyId id);
    /// These two tell the game's listener, as Box2D does when they go with their body.
    void destroy(b2Joint& joint);
    void destroy(b2Body& body, const std::vector<b2Fixture*>& fixtures);
    /// Drops the record, and leaves its b2Body alone.
    void forget(BodyId id);
    /// Forgets the bodies that went unheard: Box2D tells of a body's end only through its fixtures.
    void sweep();
    /// Box2D tells of a joint's end only if it goes with a body.
    void sweepJoints();
    void forgetGuests();

private:
    void SayGoodbye(b2Joint* joint) override;
    void SayGoodbye(b2Fixture* fixture) override;
    void announce(BodyRecord& record);
    void forget(const b2Joint* joint);
    void forget(const b2Fixture* fixture);
    void attach(LiveJoint& record, b2Joint& joint);
    bool exists(const BodyRecord& record) const;

    b2World& m_physics;
    WorldOptions m_options;
    fracture::Core m_core;
    int m_busyDepth = 0;
    b2Body* m_ground = nullptr;
    std::pair<const b2Body*, int> m_sweptList;
    std::map<BodyId, BodyRecord> m_bodies;
    std::unordered_map<const b2Body*, BodyRecord*> m_recordOfBody;
    std::set<BodyId> m_bare; ///< Kerf's bodies without fixtures.
    std::unordered_map<const b2Fixture*, FixtureRecord> m_fixtures;
    std::unordered_map<fracture::FixtureId, b2Fixture*> m_fixtureOfId;
    std::map<JointId, LiveJoint> m_joints;
    std::unordered_map<const b2Joint*, JointId> m_jointIds;
};

} // namespace kerf
