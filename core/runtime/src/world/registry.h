#pragma once

#include <kerf/runtime/world.h>

#include "box2d/bodies.h"

#include <box2d/b2_world_callbacks.h>

namespace kerf {

/// What all the bodies from one root share.
struct Family {
    std::string name;
    int children = 0;
};

struct BodyRecord : LiveBody {
    BuiltBody built;
    std::shared_ptr<Family> family;
    bool isDoomed = false;    ///< The game has asked for it to be destroyed.
    bool isAnnounced = false; ///< The game has been told that it goes.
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

/// Kerf's bodies and joints in a b2World. The game's code can destroy any of them, so a record must be found again
/// by its id after each callback.
class Registry : private b2DestructionListener {
public:
    Registry(b2World& physics, const WorldOptions& options);
    ~Registry() override;
    Registry(const Registry&) = delete;
    Registry& operator=(const Registry&) = delete;

    b2World& physics() const { return m_physics; }
    BusyScope enterBusy() { return BusyScope(m_busyDepth); }
    bool isBusy() const { return m_busyDepth > 0; }

    /// Registers a body as its own root.
    BodyRecord& add(LayoutBody definition, BuiltBody built);
    JointId add(b2Joint& joint, Tags tags);
    /// Gives the id of `from`, if it has one, to `to`.
    void replace(b2Joint& from, b2Joint& to);

    BodyRecord* find(BodyId id);
    BodyRecord* find(const b2Body* body);
    LiveJoint* find(JointId id);
    std::vector<const LiveBody*> bodies();
    std::vector<const LiveJoint*> joints();

    void destroy(BodyId id);
    /// Tells the game's listener, as Box2D does when a joint goes with its body.
    void destroy(b2Joint& joint);

    /// Forgets the bodies that went unheard: Box2D tells of a body's end only through its fixtures.
    void sweep();

private:
    void SayGoodbye(b2Joint* joint) override;
    void SayGoodbye(b2Fixture* fixture) override;
    void announce(BodyRecord& record);
    void forget(BodyId id);
    void forget(const b2Joint* joint);
    void attach(LiveJoint& record, b2Joint& joint);
    bool exists(const BodyRecord& record) const;

    b2World& m_physics;
    const WorldOptions& m_options;
    std::uint64_t m_lastId = 0;
    int m_busyDepth = 0;
    std::map<BodyId, BodyRecord> m_bodies;
    std::unordered_map<const b2Body*, BodyId> m_bodyIds;
    std::map<JointId, LiveJoint> m_joints;
    std::unordered_map<const b2Joint*, JointId> m_jointIds;
};

} // namespace kerf
