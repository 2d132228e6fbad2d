#pragma once

#include "fuzz/target.h"

#include <kerf/base/error.h>
#include <kerf/cutting/repair.h>
#include <kerf/geometry/cut.h>
#include <kerf/geometry/measure.h>

#include <array>
#include <bit>
#include <cstdint>
#include <numbers>

namespace kerf::fuzz {

/// Reads any bytes as shapes. Most points lie on a small grid, where edges overlap and lines pass through vertices,
/// or a hair beside it. The first byte chooses the grid. Past the end, every byte is 0.
class ShapeInput {
public:
    explicit ShapeInput(std::string_view bytes) : m_bytes(bytes)
    {
        constexpr std::array spacings{1.0, 0.1, 0.25, 0.03, 0.0125, 0.005, 7.0, 300.0};
        constexpr std::array origins{0.0, 0.0, -700.0, 90'000.0};
        constexpr std::array angles{0.0, 0.0, 0.0, 0.0, 0.3, std::numbers::pi / 4, std::numbers::pi / 2, 1e-7};
        const unsigned grid = byte();
        m_spacing = spacings[grid % 8];
        m_pose = {{origins[grid / 8 % 4], origins[grid / 8 % 4] / 3}, angles[grid / 32]};
    }

    unsigned byte()
    {
        if (m_bytes.empty())
            return 0;
        const auto value = static_cast<unsigned char>(m_bytes.front());
        m_bytes.remove_prefix(1);
        return value;
    }

    /// Any double at all.
    double raw()
    {
        std::uint64_t bits = 0;
        for (int i = 0; i < 8; ++i)
            bits = bits << 8 | byte();
        return std::bit_cast<double>(bits);
    }

    Vec2 point()
    {
        const double x = coordinate();
        return m_pose.toWorld({x, coordinate()});
    }

    /// A count, then the points. From 128 on, they are put in order round their middle, so that they seldom cross.
    Ring ring()
    {
        const unsigned head = byte();
        Ring points(head % 32);
        for (Vec2& at : points)
            at = point();
        if (head >= 128 && isInRange(Polygon{points})) {
            const Vec2 middle = bounds(points).center();
            std::ranges::stable_sort(points, {}, [&](Vec2 at) { return std::atan2(at.y - middle.y, at.x - middle.x); });
        }
        return points;
    }

    /// An outline, a count of holes, and the holes. It need not be valid.
    Polygon scribble()
    {
        Polygon polygon{ring()};
        polygon.holes.resize(byte() % 4);
        for (Ring& hole : polygon.holes)
            hole = ring();
        return polygon;
    }

private:
    // The low four bits are the grid line, and the high four a nudge off it.
    double coordinate()
    {
        constexpr std::array nudges{0.0,   0.0,   0.0,  0.0,     0.0,  0.0,  0.0,     0.0,
                                    1e-14, -1e-9, 9e-7, -1.1e-6, 3e-6, 1e-3, -0.0125, 0.026};
        const unsigned value = byte();
        return value == 255 ? raw() : (value % 16) * m_spacing + nudges[value / 16];
    }

    std::string_view m_bytes;
    double m_spacing = 1;
    Pose m_pose;
};

/// The shapes that a level would hold for these rings. None if it would refuse them.
inline std::vector<Polygon> validParts(const Polygon& scribble)
{
    const Box box = bounds(scribble.outline);
    if (!isInRange(scribble) || std::max({-box.min.x, -box.min.y, box.max.x, box.max.y}) > 1e5)
        return {};
    const Polygon polygon = tidied(scribble);
    if (!findFlaw(polygon))
        return {polygon};
    try {
        std::vector<Polygon> parts = repaired(polygon);
        for (const Polygon& part : parts)
            require(!findFlaw(part), "repair gives valid polygons");
        return parts;
    } catch (const Error&) {
        return {};
    }
}

/// Whether no vertex all but touches an edge. Where one does, rounding a cut point may push that edge across it.
inline bool isCrisp(const Polygon& polygon)
{
    const std::vector<Segment> edges = edgesOf(polygon);
    return std::ranges::all_of(edges, [&](const Segment& edge) {
        return std::ranges::all_of(edges, [&](const Segment& other) {
            return other.from == edge.from || other.from == edge.to || distance(edge, other.from) > 1e-8;
        });
    });
}

inline void requireTiling(const Cut& cut, const Polygon& whole)
{
    if (cut.pieces.empty())
        return;
    require(cut.pieces.size() >= 2, "a cut gives two pieces or none");
    MassProperties sum;
    for (const Polygon& piece : cut.pieces) {
        require(signedArea(piece.outline) > 0, "an outline runs counter-clockwise");
        forEachRing(piece, [](const Ring& ring) { require(ring.size() >= 3, "a ring has three vertices"); });
        require(!isSliver(piece) || !isCrisp(whole), "no piece is a sliver");
        require(!findFlaw(piece) || !isCrisp(whole), "each piece is valid");
        sum = sum + massProperties(piece, 1);
    }
    const MassProperties wanted = massProperties(whole, 1);
    const double rounding = 2e-10 * perimeter(whole);
    require(std::abs(sum.mass - wanted.mass) <= rounding, "no area is lost or doubled");
    require(distance(sum.center, wanted.center) * wanted.mass <= rounding * perimeter(whole),
            "the pieces lie where the whole lay");
}

} // namespace kerf::fuzz
