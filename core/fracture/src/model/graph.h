#pragma once

#include <kerf/fracture/exchange.h>
#include <kerf/geometry/box_tree.h>

#include <deque>
#include <optional>

namespace kerf::fracture {

/// Stands for one body of the engine, and so lasts while the part that stays takes new ids.
enum class BodyKey : std::uint64_t {};

/// A polygon that the engine holds, in its body's frame.
struct Fixture {
    FixtureId id{};
    Ring ring;
};

/// What `reinforce` has raised a bond to, in N/m.
struct Reinforcement {
    double tension = 0;
    double compression = 0;
};

/// What the parts of a piece inherit when it is cut.
struct PieceTraits {
    const Surface* surface = nullptr;
    int rootPiece = -1;
    int generation = 0; ///< How often it has been shattered on impact.
    bool isAnchor = false;
    bool isSupported = false;          ///< It touches another static body, and its own has no anchor.
    bool isFreed = false;              ///< It was knocked out, so it cannot be the part that stays.
    bool isOpen = false;               ///< It has fixtures of its own, rather than only lying under the intact ones.
    FixtureId model{};                 ///< See `NewFixture::model`.
    Reinforcement across;              ///< Of the sections across it.
    std::vector<Segment> baredBorders; ///< Where a neighbor has left.
    const Texture* texture = nullptr;  ///< Its material's.
};

struct Piece : PieceTraits {
    Polygon polygon;
    std::optional<std::vector<Ring>> convexParts; ///< Made when they are first needed.
    Mesh mesh;                                    ///< Only the layout's own.
    MassProperties shape;                         ///< At a density of 1, so its mass is the area.
    int cluster = 0;
    std::vector<int> bonds;
    std::vector<Fixture> fixtures;

    bool isHeld() const { return isAnchor || isSupported; }
};

struct PieceBond : Bond {
    /// A crack still bears compression. A severed bond, which was cut or crushed, bears nothing.
    enum class State { Holding, Cracked, Severed };

    State state = State::Holding;
    bool overlaps = false; ///< Its pieces are shapes of a plain body that touch without sharing a border.
    double damage = 0;     ///< The share of its cost that has been paid.
    Reinforcement reinforcement;
    std::vector<Segment> border; ///< Use `Graph::borderOf`.

    bool holds() const { return state == State::Holding; }
    int otherThan(int piece) const { return piece == a ? b : a; }
};

/// Pieces that bonds hold together.
struct Cluster {
    double area = 0;
    int heldPieces = 0;
    /// Both are from before the changes that its body has not yet split by.
    int origin = 0;
    bool wasHeld = false;
};

template <class Shape>
struct Attached {
    Shape shape;
    const Surface* surface = nullptr;
    FixtureId fixture{};
    const Texture* texture = nullptr;
};

/// The pieces and bonds of one spawned body and of all that came from it, in the frame that it was spawned with.
/// Their numbers are used again, but references to them stay valid while others are added.
class Graph {
public:
    std::deque<Piece> pieces;
    std::deque<PieceBond> bonds;
    std::vector<Cluster> clusters;
    std::vector<Attached<Circle>> circles;
    std::vector<Attached<Chain>> chains;
    std::vector<LayoutPiece> intact;
    Edging edging;
    /// For each piece, apart from the rest so that a walk over thousands of them is quick. The default key is none.
    std::vector<BodyKey> owners;
    std::vector<Box> boxes;

    /// A copy that lasts as long as the graph.
    const Surface* keep(const Surface& surface);
    const Texture* keep(const std::optional<Texture>& texture);
    int addCluster();
    int addPiece(Polygon polygon, PieceTraits traits, int cluster, BodyKey owner);
    /// It loses its owner and its bonds, but keeps its shape until it is released.
    void removePiece(int piece);
    void releasePiece(int piece);
    void moveToCluster(int piece, int cluster);
    void setSupported(int piece, bool isSupported);
    /// Marks a piece as knocked out, so that nothing holds it.
    void letGo(int piece);
    int addBond(PieceBond bond);
    void removeBond(int bond);

    /// With piece `a` on its left. Never empty: a bond whose pieces share no border gets one between their centers.
    const std::vector<Segment>& borderOf(int bond);
    /// Whether a point of the piece's outline lies against no other piece of its body.
    bool isExposed(int piece, Vec2 point);

    /// Those whose boxes overlap the region, in the order of their numbers.
    std::vector<int> piecesIn(const Box& region, BodyKey owner);
    /// -1 if there is none within `reach`.
    int nearestPiece(Vec2 point, BodyKey owner, double reach);
    /// Brings the search by place up to date, which `piecesIn` would otherwise do when it is first needed.
    void index();

private:
    void count(int piece, int sign);

    std::deque<Surface> m_surfaces;
    std::deque<Texture> m_textures;
    std::vector<int> m_freePieces;
    std::vector<int> m_freeBonds;
    std::optional<BoxTree> m_tree;
    std::vector<int> m_unindexed;
};

} // namespace kerf::fracture
