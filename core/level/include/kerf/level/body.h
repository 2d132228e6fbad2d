#pragma once

#include <kerf/fracture/pattern.h>
#include <kerf/level/curve.h>
#include <kerf/level/object.h>
#include <kerf/runtime/layout.h>

#include <variant>

// All geometry here is in the body's frame.

namespace kerf {

struct Shape : Surface {
    Id id;
    std::variant<Polygon, Circle, Chain> geometry;
    /// The file lists the outline clockwise. Saving and the vertices' letters follow the author's order.
    bool listedClockwise = false;
    UnknownKeys unknown;
    /// What `geometry` was flattened from: the outline and then each hole, or the chain. Empty if it is all straight.
    std::vector<Curve> curves;

    const Polygon* polygon() const { return std::get_if<Polygon>(&geometry); }
    const Circle* circle() const { return std::get_if<Circle>(&geometry); }
    const Chain* chain() const { return std::get_if<Chain>(&geometry); }
    bool operator==(const Shape&) const = default;
};

// A step names a piece by a point inside it, so that it still means something after an earlier step has changed.

struct CutStep {
    std::vector<Vec2> path;

    bool operator==(const CutStep&) const = default;
};

/// A shape as it was when a pattern was laid over it.
struct PatternOutline {
    Polygon polygon; ///< In the pattern's frame.
    int index = 0;   ///< Among the shapes of that time, which varies the seed.

    bool operator==(const PatternOutline&) const = default;
};

/// What a pattern was laid over before its body was reshaped, so that a replay draws the same cracks.
struct PatternBasis {
    std::vector<Vec2> frame{{0, 0}, {1, 0}, {0, 1}}; ///< Where these three points of the pattern now lie.
    std::vector<PatternOutline> outlines;

    bool operator==(const PatternBasis&) const = default;
};

struct ShatterStep : PatternSettings {
    std::optional<Vec2> piece; ///< Shatters only this piece.
    std::optional<PatternBasis> basis;

    bool operator==(const ShatterStep&) const = default;
};

struct MergeStep {
    std::vector<Vec2> pieces;

    bool operator==(const MergeStep&) const = default;
};

struct RemoveStep {
    std::vector<Vec2> pieces;

    bool operator==(const RemoveStep&) const = default;
};

struct Step {
    Id id;
    std::variant<CutStep, ShatterStep, MergeStep, RemoveStep> action;
    bool enabled = true;
    UnknownKeys unknown;
    std::vector<Id> shapes; ///< Those that it works on. Empty for all.

    bool operator==(const Step&) const = default;
};

struct Piece {
    Id shape;
    Polygon polygon;
    UnknownKeys unknown;

    bool operator==(const Piece&) const = default;
};

/// Changes the bond between the pieces that hold `a` and `b`, on top of what a region does to it.
struct BondEdit {
    Vec2 a;
    Vec2 b;
    double strength = 1;
    bool unbreakable = false;
    UnknownKeys unknown;

    bool operator==(const BondEdit&) const = default;
};

enum class RegionKind { Weak, Strong, Anchor };

inline double standardStrength(RegionKind kind)
{
    if (kind == RegionKind::Anchor)
        return 1;
    return kind == RegionKind::Weak ? 0.25 : 4;
}

/// An area that weakens, strengthens or anchors whatever pieces lie there.
struct PaintedRegion {
    RegionKind kind = RegionKind::Weak;
    Polygon polygon;
    double strength = standardStrength(kind); ///< Multiplies that of each bond whose middle it holds.
    UnknownKeys unknown;

    bool operator==(const PaintedRegion&) const = default;
};

/// How a body breaks, whatever its pieces are. `LayoutBody` explains the members that it has too.
struct BreakSettings {
    std::optional<double> toughness;       ///< J/m. Without one, that of each shape's material.
    std::optional<double> tensileStrength; ///< N/m, for the shapes whose material has none.
    bool reinforce = true;
    bool fallsWhole = false;
    std::optional<ImpactPattern> onImpact;
    UnknownKeys unknownInImpact;

    bool operator==(const BreakSettings&) const = default;
};

struct Breakable : BreakSettings {
    std::vector<Step> steps;
    /// What the steps make of the shapes. Every polygon is here, whole if need be; a circle only once it is broken up.
    std::vector<Piece> pieces;
    std::vector<Vec2> anchors;
    std::vector<BondEdit> bondEdits;
    std::vector<PaintedRegion> regions; ///< Where they overlap, the later one counts.
    UnknownKeys unknown;

    bool operator==(const Breakable&) const = default;
};

struct Body : Object, BodySettings {
    std::vector<Shape> shapes;
    std::optional<Breakable> breakable;
    std::optional<Texture> texture;
    UnknownKeys unknownInTexture;
    std::optional<bool> cuttable; ///< Without a value, true unless every shape is a sensor.
    std::string cutFrom;          ///< The name of the body of which this is a piece.
    /// The bodies that this one was cut or united from, oldest first. What other files say of them applies to it.
    std::vector<Id> ancestors;
    /// Replaces what the shapes and their densities give. The inertia is about its center.
    std::optional<MassProperties> statedMass;

    bool operator==(const Body&) const = default;
};

} // namespace kerf
