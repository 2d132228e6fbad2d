#pragma once

#include <kerf/runtime/live.h>

#include <climits>
#include <cstdint>
#include <functional>
#include <limits>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

class b2DestructionListener;
class b2Fixture;
class b2World;

// docs/runtime.md is the guide. Units are meters, kilograms, seconds and radians; y is up.

namespace kerf {

inline constexpr double unlimited = std::numeric_limits<double>::infinity();

/// Debris is each dynamic body that a break or a slice made. By default all of it stays.
struct DebrisLimits {
    int maxCount = INT_MAX;      ///< The oldest goes first.
    double maxAge = unlimited;   ///< In simulated seconds.
    double minArea = 0;          ///< In square meters. Smaller debris goes at once.
    double keepArea = unlimited; ///< A body at least this large is not debris.
};

struct WorldOptions {
    int velocityIterations = 8; ///< As for b2World::Step.
    int positionIterations = 3;
    double minImpactSpeed = 1; ///< m/s. A slower approach breaks nothing.
    /// Once a piece is loose, an impact stops breaking bonds so as to keep this share of its energy, from 0 to 1, as
    /// motion.
    double keptShare = 0.5;
    DebrisLimits debris;

    /// These two run between Box2D's steps, and may change the world. No callback may throw.
    std::function<void(const SplitEvent&)> onBreak;
    std::function<void(const SplitEvent&)> onSlice;
    /// Just before a body goes, for whatever reason. It may run inside b2World::DestroyBody, so change the world only
    /// by requests.
    std::function<void(const LiveBody&)> onRemove;
    /// A World takes the b2World's one destruction listener. Give the game's own here, and it hears all it would have.
    b2DestructionListener* destructionListener = nullptr;
};

/// Where something is spawned and how it moves, in the world.
struct Launch {
    Pose pose;
    Vec2 linearVelocity;
    double angularVelocity = 0;
};

struct Spawned {
    std::vector<BodyId> bodies; ///< In the layout's order, as are the joints.
    std::vector<JointId> joints;
    std::vector<LayoutMarker> markers; ///< Where they now are in the world.
    std::vector<LayoutImage> images;   ///< Those that ride on no body, likewise.
    std::string error;                 ///< The place and the cause. If it is not empty, nothing was made.
};

struct SliceOptions {
    std::uint16_t categories = 0xFFFF;         ///< A body is cut only if it has a fixture in one of these.
    std::function<bool(const b2Body&)> filter; ///< If set, a body is cut only if this agrees.
};

/// Both effects fade evenly from the center to nothing at the radius.
struct Explosion {
    Vec2 center;
    double radius = 3;
    double energy = 1000; ///< The joules that each breakable body may spend on bonds.
    double speed = 10;    ///< The m/s that each dynamic body gains, away from the center.
};

/// What happened in one call. Energies are in joules.
struct StepReport {
    double impactEnergy = 0; ///< Of the impacts on breakable bodies.
    double spentEnergy = 0;  ///< On bonds, by impacts, explosions and `breakBody`.
    int brokenBonds = 0;     ///< Slices included.

    StepReport& operator+=(const StepReport& other)
    {
        impactEnergy += other.impactEnergy;
        spentEnergy += other.spentEnergy;
        brokenBonds += other.brokenBonds;
        return *this;
    }
};

/// Runs layouts in a game's b2World, which must outlive it; the bodies stay there when it goes. The game keeps its
/// contact listener and all user data, and may destroy any body or joint through Box2D.
///
/// `slice`, `breakBody`, `explode` and `destroy` are requests, safe at any time, also inside any callback. They take
/// effect in the order given, at the start or the end of `step`, whichever comes first, or at `applyRequests`.
/// A request with a stale id or a point that is not finite does nothing. No call throws for bad input.
/// Points are in the world. Use it from one thread at a time.
class World {
public:
    explicit World(b2World& physics, WorldOptions options = {});
    ~World();
    World(const World&) = delete;
    World& operator=(const World&) = delete;

    /// Spawns the layout where it is and, unless that fails, sets the gravity.
    Spawned load(const Layout& layout);
    /// The layout's origin goes to the pose, and the whole moves as one body about it, on top of its own velocities.
    /// Fails if the layout would abort Box2D, or inside a contact callback.
    Spawned spawn(const Layout& layout, const Launch& launch = {});
    /// The launch takes the place of the body's own pose and velocities.
    Spawned spawn(const LayoutBody& body, const Launch& launch);
    /// Any joint but a gear. The default id as `a` is the fixed world, as a mouse joint needs. Gives the default id for
    /// a stale body, for settings that would abort Box2D, and inside a contact callback.
    JointId join(const JointSettings& settings, BodyId a, BodyId b);

    /// Call this in place of b2World::Step. Does nothing inside a callback. With less than a microsecond or more than
    /// 100 seconds, it only applies the requests.
    StepReport step(double seconds);
    /// For a paused game. Does nothing inside a callback of Kerf or a contact callback; not for a query's callback.
    StepReport applyRequests();

    /// Cuts each cuttable body that the segment passes through, the game's own too. Their pieces are Kerf's.
    void slice(const Segment& line, SliceOptions options = {});
    /// Spends the energy, in joules, on the body's bonds, outward from a point of the world.
    void breakBody(BodyId id, Vec2 point, double energy = unlimited);
    /// Breaks what is in reach, then pushes each dynamic body, the game's own too.
    void explode(const Explosion& explosion);
    /// A body's joints go with it, and a joint's gears.
    void destroy(BodyId id);
    void destroy(JointId id);

    /// Null for what is gone or not Kerf's. A pointer lasts as long as its id.
    const LiveBody* find(BodyId id) const;
    const LiveBody* find(const b2Body* body) const;
    const LiveJoint* find(JointId id) const;
    std::optional<FixtureInfo> find(const b2Fixture* fixture) const;
    /// The oldest of that name. The pieces of "crate" are named "crate#1" and so on, and keep its other tags.
    const LiveBody* bodyNamed(std::string_view name) const;
    const LiveJoint* jointNamed(std::string_view name) const;
    /// Oldest first.
    std::vector<const LiveBody*> bodies() const;
    std::vector<const LiveBody*> bodiesOfClass(std::string_view className) const;
    std::vector<const LiveJoint*> joints() const;

    /// The body's definition with its present pose, velocities and settings. Nothing for a stale id.
    std::optional<LayoutBody> snapshot(BodyId id) const;

private:
    class Impl;
    std::unique_ptr<Impl> m_impl;
};

} // namespace kerf
