#pragma once

#include <kerf/runtime/destruction.h>

#include <vector>

class b2Body;
class b2Joint;

// What a World holds. Units are meters, kilograms, seconds and radians; y is up.

namespace kerf {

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
    bool sliced = false;         ///< Whether pieces were cut between the root and it, so that outlines may differ.
    /// Draw it this large, about its center of mass. It is below 1 only while debris shrinks away.
    double scale = 1;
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
    /// An index into the body's pieces. It is -1 for a circle, a chain, and a fixture that covers many pieces of a
    /// breakable body, as those of its `intact` shapes do.
    int piece = -1;
};

/// A joint that follows a piece to another b2Body, the game's own too, and the one that takes its place.
struct JointMove {
    b2Joint* from = nullptr;
    b2Joint* to = nullptr; ///< Null if it could not follow.
};

/// A break, a slice or a carve. While the callback runs, the parent, the children and the joints all exist; Box2D's
/// user data is empty on the new ones, so this is the time to pass it on. The parent and the old joints go when it
/// returns.
///
/// The part that stays has a new id but keeps the b2Body, with its user data, joints and contacts. The parent's `body`
/// is then a stand-in without fixtures, which has a copy of the user data.
struct SplitEvent {
    BodyId parent{};
    std::vector<BodyId> children; ///< Empty if it only cracked, and stays, or if all of it was carved away.
    std::vector<JointMove> joints;
    Vec2 point;        ///< In the world: the impact, or a point on the cut.
    double energy = 0; ///< Spent on the parent's bonds, in joules. Zero for a cut or a load.
    int brokenBonds = 0;
    Material material; ///< Of the piece nearest to `point`.

    Cause cause = Cause::Impact;
    b2Body* striker = nullptr;       ///< What gave the blow, the game's own too. Null for any other cause.
    Vec2 normal;                     ///< The way in which the blow went, or to the left of the cut.
    double speed = 0;                ///< Of the approach, in m/s.
    std::vector<Segment> freshEdges; ///< The borders that broke or were cut, in the world.
    double removedArea = 0;          ///< By a carve, in square meters.
    BodyId stays{};                  ///< The child that keeps the b2Body, or the default id.
    double blowEnergy = 0;           ///< What the blows or the blast brought, of which `energy` was spent.
    BondLoad failure;                ///< For a load, the kind, the stress and the limit of the first bond that failed.
};

} // namespace kerf
