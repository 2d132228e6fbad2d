#pragma once

#include "model/frame.h"
#include "model/graph.h"

#include <map>
#include <memory>

namespace kerf::fracture {

struct Bearing;

/// What all the bodies from one spawned body share.
struct Family {
    std::string name;
    BodyId root{};
    int children = 0;
};

/// A body's settings, which its children inherit.
struct BodyTraits {
    Tags tags;
    std::string cutFrom;
    BodySettings settings;
    std::shared_ptr<Family> family;
    std::shared_ptr<Graph> graph;
    Vec2 origin;    ///< Of its own frame, among the graph's pieces. All other geometry here is in the graph's frame.
    Vec2 rootShift; ///< The `originShift` of the graph's frame.
    std::optional<Texture> texture;
    std::optional<double> toughness;
    std::optional<ImpactPattern> onImpact;
    bool toughnessByPiece = false;
    bool reinforce = true;
    bool fallsWhole = false;
    bool isCuttable = true;
    bool isUnbreakable = false;
    bool isSliced = false;
    bool isWelded = false; ///< A plain body whose pieces were bonded, so that a carve can tell what is still held.

    Frame frame() const { return {settings.pose, origin}; }
    bool isFixed() const { return settings.type != BodyType::Dynamic; }
};

/// All that it takes to describe a body. It outlives the body by one call.
struct Form : BodyTraits {
    BodyId id{};
    MassProperties mass; ///< In its own frame. A fixed body's is found only when it is described.
    std::vector<int> pieces;
    std::vector<int> circles;
    std::vector<int> chains;
    std::vector<LayoutImage> images;
    bool isWhole = false; ///< It has only the fixtures of its intact shapes.
};

/// A convex part of an intact shape. It stands for all the pieces under it, so that a chip changes few fixtures.
struct Slab : Fixture {
    int intact = 0;
    Box box;
};

/// Shapes that make one body.
struct Group {
    std::vector<int> pieces;
    std::vector<int> circles;
    std::vector<int> chains;
    bool falls = false; ///< It becomes dynamic.
};

/// What has been done to a body in this call, by which it has yet to split.
struct Alteration {
    Form former;
    Effects effects;        ///< In the graph's frame.
    std::vector<int> seeds; ///< Pieces that are new or have lost a bond.
    std::vector<int> newPieces;
    std::vector<int> gonePieces;
    std::vector<FixtureId> goneFixtures; ///< Of circles.
    std::vector<Ring> carved;            ///< Outlines within which the solid is gone.
    std::vector<Group> groups;           ///< Set by the slice of a body without bonds. Otherwise the bonds decide.
    Box hole;                            ///< Holds what was carved away.
    double push = 0;                     ///< See `SliceSettings`.
    bool hasWeakened = false;            ///< A bond has broken, or a crack has been severed.
    bool keepsType = false;              ///< What comes loose from a fixed body stays fixed.
};

/// A slice or a carve that has yet to be made, in the graph's frame.
struct PendingCut {
    std::uint64_t turn = 0;
    Ring points; ///< A path, or the counter-clockwise outline of a carve.
    bool carves = false;
    double push = 0;
    int rubble = 0;
};

/// Sums over shapes, in the graph's frame and at their own densities.
struct Bulk {
    MassProperties mass;
    double area = 0;
};

struct Body : Form {
    BodyKey key{};
    Box box;                  ///< It holds all the shapes, and may be larger.
    std::optional<Bulk> bulk; ///< If it is known. With it, a chip need not visit the pieces that stay.
    std::vector<Slab> slabs;
    std::optional<Alteration> alteration;
    std::vector<PendingCut> cuts;
    std::map<int, Ring> bladeTrails;
    std::vector<JointId> joints;
    std::shared_ptr<Bearing> bearing; ///< Null unless a load can break it.
    std::vector<BodyKey> restsOn;     ///< The bodies that keep its weight while it sleeps.

    Velocity before;
    double guestWidth = 0;
    double stillTime = 0; ///< For which it has been awake and stayed at `stillPose`.
    Pose stillPose;
    double settlesUntil = 0;     ///< Until then its weight only reinforces. Unlimited while it has never been awake.
    std::optional<double> birth; ///< Set if a split made it dynamic or left it so.
    double end = unlimited;      ///< When it has shrunk away.
    bool isLoosePart = false;    ///< It came off a larger body, so its materials say what becomes of it.
    bool startedAsleep = false;
    bool isGuest = false;
    bool isLost = false; ///< The engine's solution for it has diverged.
    bool hasSeams = false;
    bool knowsSupports = false;

    bool isBreakable() const { return toughness && !isUnbreakable && !isLost && !isGuest; }
    Velocity velocity() const { return {settings.linearVelocity, settings.angularVelocity}; }
    /// In the world, of a point in the graph's frame.
    Vec2 velocityAt(Vec2 point) const;
    /// In the graph's frame: the point whose velocity the body's is.
    Vec2 pivot() const { return isFixed() ? origin : origin + mass.center; }
    Box worldBox() const;
    /// What a meter of the bond costs, in joules.
    double toughnessOf(const PieceBond& bond) const;
    /// Whether anything but a cut could break it.
    bool canBreak(const PieceBond& bond) const;
};

/// In the graph's frame, from the exact outlines. Shapes without any density get a token one.
MassProperties massOf(const Graph& graph, const std::vector<int>& pieces, const std::vector<int>& circles);

Bulk bulkOf(const Graph& graph, const std::vector<int>& pieces, const std::vector<int>& circles);
double areaOf(const Form& form);
Box boxOf(const Form& form);

/// From a point of the graph's frame. Nothing if the body has no piece or circle.
std::optional<Vec2> nearestPointOn(const Body& body, Vec2 point);

/// How far the body reaches along a direction of the world. A rough figure for a body of many pieces.
double widthOf(const Body& body, Vec2 along);

} // namespace kerf::fracture
