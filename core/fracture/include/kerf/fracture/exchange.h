#pragma once

#include <kerf/layout/shapes.h>
#include <kerf/runtime/destruction.h>

#include <array>
#include <optional>
#include <vector>

// The data that an adapter gives the core, and the commands that it gets back. Units are meters, kilograms, seconds and
// radians; y is up; rings run counter-clockwise. A number that is not finite, or an unknown id, is ignored with the
// record that holds it.

namespace kerf::fracture {

enum class FixtureId : std::uint64_t {};

struct Rules {
    double minImpactSpeed = 0.05; ///< A slower approach is rest.
    double keptShare = 0.5;       ///< Of a blow's energy, which stays motion once something is loose.
    double strainShare = 0.8;     ///< Of a bond's strength, at which it is reported.
    /// Steps of work (kerf/base/work.h) that cuts may take between two calls of `step`, and loads in one.
    std::int64_t workPerStep = 1'500'000;
    DebrisLimits debris;
};

/// The velocity of the center of mass, or of a kinematic body's origin.
struct Velocity {
    Vec2 linear;
    double angular = 0;
};

/// A body as the engine has it now.
struct BodyState {
    BodyId id{};
    BodyType type = BodyType::Dynamic;
    Pose pose;
    Velocity velocity;
    Velocity before;     ///< At the start of the engine's step. Only `Core::step` reads it.
    MassProperties mass; ///< With no mass, the core keeps its own figures. No inertia means that it cannot turn.
    double gravityScale = 1;
    bool awake = true;
    double width = 0; ///< Only for a guest: about how wide it is.
};

struct ContactPoint {
    Vec2 onA; ///< The point in each body's frame, as they stood when they met.
    Vec2 onB;
    double approachSpeed = 0; ///< Along the normal, before the engine solved the contact.
    double normalImpulse = 0;
    double tangentImpulse = 0; ///< On B, along the normal turned clockwise.
    double separation = 0;     ///< Below zero where they overlap.
};

/// Two fixtures that the engine has just solved. With two points, they touch all along the stretch between them.
struct Contact {
    BodyId a{};
    BodyId b{};
    Vec2 normal;            ///< In the world, from A to B.
    double restitution = 0; ///< As the engine applied it.
    int pointCount = 1;
    std::array<ContactPoint, 2> points;
};

/// A joint that the engine has just solved.
struct JointForce {
    JointId id{}; ///< The default id for one of the game's own.
    BodyId a{};   ///< The default id for the fixed world.
    BodyId b{};
    Vec2 anchorA; ///< In each body's frame.
    Vec2 anchorB;
    Vec2 forceA; ///< On each body at its anchor, in the world.
    Vec2 forceB;
    double torque = 0; ///< On B. A gets the opposite.
};

/// What happened in one step of the engine.
struct Step {
    double seconds = 0;
    /// At least each body that `contacts` or `joints` name, each breakable one that is awake, and each that just woke.
    std::vector<BodyState> bodies;
    std::vector<Contact> contacts;
    std::vector<JointForce> joints;
};

/// The bodies that a request may reach, whose states must be up to date. Without a list, it is all of them.
using Scope = std::optional<std::vector<BodyId>>;

struct SliceSettings {
    double push = 0;        ///< The m/s at which the two sides part.
    bool cutsRopes = false; ///< Whether it also removes the distance and pulley joints that it crosses.
};

/// In place of a joint's frequency and damping ratio, in N/m and N s/m, or their angular twins.
struct Spring {
    double stiffness = 0;
    double damping = 0;
};

struct NewFixture {
    FixtureId id{};
    /// The fixture from which it comes, or the default id. What the game has changed there holds here too.
    FixtureId model{};
    ShapeRef shape; ///< Its index is a key that `Description::keys` turns into a place in the body's lists.
    Ring points;    ///< In the body's frame: a polygon that keeps the fixture rule, a chain, or a circle's center.
    double radius = 0;
    bool loop = false;
    const Surface* surface = nullptr; ///< It lasts as long as the body.
    std::uint16_t ignores = 0;        ///< Categories to take out of its mask.
};

struct NewBody {
    BodyId id{};
    /// It takes over its parent's body in the engine, with the same origin, and only the listed fixtures change.
    bool keepsEngineBody = false;
    BodySettings settings;
    MassProperties mass;
    Vec2 offset; ///< Its origin in its parent's frame.
    bool isBreakable = false;
    bool hasSeams = false;         ///< Whether `Core::isOnSeam` can be true of it.
    std::vector<NewFixture> added; ///< Make those of all the children before removing any: it may be a model.
    std::vector<FixtureId> removed;
    std::vector<std::pair<FixtureId, ShapeRef>> reassigned; ///< Fixtures that stay, but stand for another shape.
};

/// A joint to make, or to make again in place of the one with this id.
struct NewJoint {
    JointId id{};
    JointSettings settings;
    std::optional<Spring> spring;
    BodyId a{}; ///< The default id for the fixed world.
    BodyId b{};
    JointId joint1{}; ///< For a gear.
    JointId joint2{};
    Tags tags;
};

/// What to make effects from. Points and directions are in the world.
struct Effects {
    Cause cause = Cause::Impact;
    Vec2 point;
    Vec2 normal;      ///< The way in which the blow went, or to the left of the cut.
    double speed = 0; ///< Of the approach.
    BodyId striker{};
    double energy = 0; ///< Spent on this body's bonds.
    int brokenBonds = 0;
    Material material;
    std::vector<Segment> freshEdges; ///< The borders that broke or were cut.
    double removedArea = 0;
    double blowEnergy = 0; ///< What the blows or the blast brought to this body.
    BondLoad failure;      ///< For a load, the first bond that failed. Only its kind, stress and limit count.
};

/// A body has cracked, or has given way to its children.
struct Split {
    BodyId parent{};
    bool parentGoes = false;       ///< It may go without children, if all of it was carved away.
    std::vector<NewBody> children; ///< One that keeps the engine's body comes first.
    std::vector<NewJoint> joints;  ///< Those that follow a piece to a new body in the engine, and the gears over them.
    Effects effects;
};

struct NewVelocity {
    BodyId id{};
    Velocity velocity;
    bool forgetsImpulses = false; ///< Its contacts must not be warm-started: that would stop it again.
    bool sleeps = false;          ///< It must be put to sleep, if it may sleep at all.
};

/// The commands of one call, to be carried out in this order.
struct Changes {
    std::vector<NewVelocity> velocities;
    std::vector<JointBreakEvent> brokenJoints; ///< To be removed, with the gears over them.
    std::vector<Split> splits;
    std::vector<BodyId> removedBodies;                ///< Debris past its limits, with its joints.
    std::vector<std::pair<BodyId, double>> shrinking; ///< The scale at which to draw debris that is near its end.
    std::vector<StrainEvent> strains;
    StepReport report;
};

struct Spawn {
    std::vector<NewBody> bodies; ///< In the layout's order, as are the joints.
    std::vector<NewJoint> joints;
    std::vector<LayoutMarker> markers; ///< Where they now are in the world.
    std::vector<LayoutImage> images;   ///< Those that ride on no body, likewise.
};

/// A body in its own frame, as a game draws it.
struct Description {
    LayoutBody definition; ///< With the bonds that hold, and the pose and the velocities last heard of.
    std::vector<Bond> cracks;
    std::vector<LayoutImage> images;
    BodyId root{};
    std::vector<int> rootPieces;
    bool sliced = false;
    /// The key of each of the definition's pieces, circles and chains. An intact shape's key is its index.
    struct {
        std::vector<int> pieces;
        std::vector<int> circles;
        std::vector<int> chains;
    } keys;
};

/// The child that took over a point of its parent, and that child's origin in the parent's frame.
struct Heir {
    BodyId id{};
    Vec2 offset;
};

/// Moves one end of a joint to a body whose origin lies at `offset` in the frame of the body that it leaves.
void moveJointEnd(JointSettings& joint, bool isEndA, Vec2 offset);

} // namespace kerf::fracture
