#pragma once

#include <kerf/runtime/layout.h>

#include <cstdint>
#include <vector>

class b2Body;
class b2Joint;

// What a World holds. Units are meters, kilograms, seconds and radians; y is up.

namespace kerf {

/// A World never gives out an id twice, so a stale one finds nothing. The default one names nothing.
enum class BodyId : std::uint64_t {};
enum class JointId : std::uint64_t {};

/// A body's geometry never changes while its id lives, so what is drawn for it can be cached by id.
struct LiveBody {
    BodyId id{};
    b2Body* body = nullptr; ///< It has the present pose and velocities.
    /// Shapes, tags and texture in this body's frame, and the bonds that still hold. The pose and the velocities are
    /// those at its birth. `originShift` is where the origin lies in the frame that the level gave its root.
    LayoutBody definition;
    std::vector<Bond> brokenBonds;   ///< Cracks: bonds between its own pieces that no longer hold.
    std::vector<LayoutImage> images; ///< Those that ride on it, in its frame.

    BodyId root{};               ///< The spawned body from which it was broken or sliced; for that body, its own id.
    std::vector<int> rootPieces; ///< For each piece, the root's piece that it is or lay in; -1 for part of a circle.
    bool sliced = false;         ///< Whether a slice came between the root and it, so that outlines may differ.
};

/// A joint keeps its id when it follows a piece to a new body, but `joint` and the bodies change.
struct LiveJoint {
    JointId id{};
    b2Joint* joint = nullptr;
    BodyId bodyA{}; ///< The default id for the fixed world.
    BodyId bodyB{};
    Tags tags;
};

/// What a b2Fixture stands for. The pointers last as long as the body's id.
struct FixtureInfo {
    const LiveBody* body = nullptr;
    const Surface* surface = nullptr; ///< Its material, class and properties.
    /// An index into the body's pieces. It is -1 for a circle, a chain, and the `intact` shapes of a breakable body
    /// that is still whole.
    int piece = -1;
};

/// A joint of the parent, the game's own too, and the one that takes its place.
struct JointMove {
    b2Joint* from = nullptr;
    b2Joint* to = nullptr; ///< Null if it could not follow.
};

/// A break or a slice. While the callback runs, the parent, the children and the joints all exist; Box2D's user data
/// is empty on the new ones, so this is the time to pass it on. The parent and its joints go when it returns.
struct SplitEvent {
    BodyId parent{};
    std::vector<BodyId> children; ///< Empty if bonds broke but nothing came loose; then the parent stays.
    std::vector<JointMove> joints;
    Vec2 point;        ///< In the world: the impact, or a point on the cut.
    double energy = 0; ///< What the parent's broken bonds cost, in joules. Zero for a slice.
    int brokenBonds = 0;
    Material material; ///< Of the piece nearest to `point`.
};

} // namespace kerf
