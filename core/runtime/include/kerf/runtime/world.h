#pragma once

#include <kerf/runtime/live.h>

#include <cstdint>
#include <functional>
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

struct WorldOptions {
    int velocityIterations = 8; ///< As for b2World::Step. More are taken while fresh debris settles.
    int positionIterations = 3;
    double minImpactSpeed = 0.05; ///< m/s. A slower approach breaks nothing.
    /// Once a piece is loose, an impact stops breaking bonds so as to keep this share of its energy, from 0 to 1, as
    /// motion.
    double keptShare = 0.5;
    DebrisLimits debris;

    /// These two run between Box2D's steps, and may change the world. No callback may throw. `onSlice` also hears of
    /// carves.
    std::function<void(const SplitEvent&)> onBreak;
    std::function<void(const SplitEvent&)> onSlice;
    /// Just before a body goes, for whatever reason. It may run inside b2World::DestroyBody, so change the world only
    /// by requests.
    std::function<void(const LiveBody&)> onRemove;
    /// A World takes the b2World's one destruction listener. Give the game's own here, and it hears all it would have.
    b2DestructionListener* destructionListener = nullptr;

    /// These two also run between the steps. A joint still exists while the game hears that it broke.
    std::function<void(const JointBreakEvent&)> onJointBreak;
    std::function<void(const StrainEvent&)> onStrain;
    double strainShare = 0.8; ///< The share of a bond's strength at which `onStrain` hears of it.
    /// Cuts, and loads, each take about this many steps of work in a frame, of 3 ns each, and go on in the next.
    std::int64_t workPerStep = 1'500'000;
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
    double push = 0;                           ///< The m/s at which the two sides part. Momentum is kept.
    bool cutsRopes = false; ///< Whether it removes Kerf's distance and pulley joints that it crosses.
};

struct CarveOptions {
    std::uint16_t categories = 0xFFFF; ///< These two are as in `SliceOptions`.
    std::function<bool(const b2Body&)> filter;
    int rubble = 0; ///< About how many loose fragments a full carve makes of what it takes. With none, it is gone.
};

/// Runs layouts in a game's b2World, which must outlive it; the bodies stay there when it goes. The game keeps its
/// contact listener and all user data, and may destroy any body or joint through Box2D.
///
/// The calls from `slice` to `destroy` are requests, safe at any time, also inside any callback. They take effect in
/// the order given, at the start or the end of `step`, whichever comes first, or at `applyRequests`. Cuts that are too
/// much for one step go on in the next.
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
    /// For a paused game; it finishes all cuts. Does nothing inside a callback of Kerf or a contact callback, and is
    /// not for a query's callback.
    StepReport applyRequests();

    /// Cuts each cuttable body that the segment passes through, the game's own too. Their pieces are Kerf's.
    void slice(const Segment& line, SliceOptions options = {});
    /// Moves one of any number of blades, which cuts what its path has now passed right through. Call it in each frame.
    void moveBlade(Vec2 point, SliceOptions options = {}, int blade = 0);
    /// Ends the stroke. What the blade is inside of stays whole.
    void liftBlade(int blade = 0);
    /// Takes an area out of each of Kerf's cuttable bodies. An outline is a simple ring of up to 1,024 points.
    void carve(const Circle& circle, CarveOptions options = {});
    void carve(Ring outline, CarveOptions options = {});
    /// Spends the energy, in joules, on the body's bonds, outward from a point of the world.
    void breakBody(BodyId id, Vec2 point, double energy = unlimited);
    /// Breaks what is in reach, then pushes each dynamic body, the game's own too.
    void explode(const Explosion& explosion);
    /// A body's joints go with it, and a joint's gears.
    void destroy(BodyId id);
    void destroy(JointId id);

    /// These take effect at once, and hold for the body's children. A toughness, in J/m, replaces that of all its
    /// bonds.
    void setToughness(BodyId id, double toughness);
    /// No blow, blast or load breaks an unbreakable body. It can still be cut.
    void setUnbreakable(BodyId id, bool isUnbreakable);
    void setCuttable(BodyId id, bool isCuttable);

    /// Applies the requests, and gives all of Kerf's bodies and joints as text. Empty inside a callback, and past the
    /// limits of a file.
    std::string save();
    /// Destroys Kerf's bodies and makes the saved ones, with their ids and the gravity. Fails, and changes nothing,
    /// inside a callback and for a state that is damaged or of a later version.
    Spawned restore(std::string_view state);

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
    /// The steady load on each bond that holds. Empty unless the body's material has a strength.
    std::vector<BondLoad> loads(BodyId id) const;

private:
    class Impl;
    std::unique_ptr<Impl> m_impl;
};

} // namespace kerf
