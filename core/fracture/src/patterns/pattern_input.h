#pragma once

#include <kerf/base/random.h>
#include <kerf/fracture/shatter.h>
#include <kerf/geometry/box_tree.h>

#include <optional>

namespace kerf {

/// No pattern means to make a piece thinner than this, in meters: it would only be a sliver.
inline constexpr double thinnestPiece = 0.04;

/// The shape that a pattern is to crack, turned so that the grain runs along x.
struct PatternInput {
    explicit PatternInput(Polygon polygon);

    /// The side of a square with the area of an average piece, or its length where the pieces must lie in a row.
    double spacing() const { return std::max(std::sqrt(solidArea / pieces), length(box.size()) / pieces / 2); }
    /// The point itself if it is in the shape, or else the nearest one of the border.
    Vec2 nearestSolid(Vec2 point) const;

    Polygon shape;
    EdgeIndex border;
    Box box;
    double solidArea = 0;
    std::optional<Vec2> focus;
    double pieces = 1; ///< How many to aim for. A pattern that misses is asked again with another number.
    std::uint32_t seed = 0;
};

/// Picks points of a polygon, each as likely as any other.
class Sampler {
public:
    explicit Sampler(const Polygon& polygon);
    Vec2 pick(Random& random) const;

private:
    struct Triangle {
        double areaSoFar = 0;
        Vec2 corner;
        Vec2 firstSide;
        Vec2 secondSide;
    };
    std::vector<Triangle> m_triangles;
};

/// For a pattern whose cracks can far outnumber its pieces to spend on each, so that they cannot fill the memory.
inline constexpr int stepsOfCrack = 500;

} // namespace kerf
