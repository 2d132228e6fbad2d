#include "breakable/piece_contacts.h"

#include <kerf/base/budget.h>
#include <kerf/base/limits.h>
#include <kerf/geometry/box_tree.h>
#include <kerf/level/bonds.h>

namespace kerf {
namespace {

void applyRegions(const std::vector<PaintedRegion>& regions, std::vector<PlacedBond>& bonds)
{
    if (regions.empty())
        return;
    constexpr work::Steps stepsOfLookup = 20;
    std::vector<Box> middles(bonds.size());
    std::ranges::transform(bonds, middles.begin(), [](const PlacedBond& bond) {
        return Box{bond.middle, bond.middle};
    });
    const BoxTree tree(middles);
    for (const PaintedRegion& region : regions) {
        if (region.kind == RegionKind::Anchor)
            continue;
        const EdgeIndex inside(region.polygon);
        tree.search(bounds(region.polygon.outline), [&](int index) {
            if (PlacedBond& bond = bonds[index]; inside.contains(bond.middle))
                bond.strength = bond.regionStrength = region.strength;
            work::spend(stepsOfLookup);
        });
        throwIfExhausted();
    }
}

} // namespace

std::vector<const Polygon*> polygonsOf(const std::vector<Piece>& pieces)
{
    std::vector<const Polygon*> polygons(pieces.size());
    std::ranges::transform(pieces, polygons.begin(), [](const Piece& piece) { return &piece.polygon; });
    return polygons;
}

std::vector<PlacedBond> bondsOf(const Breakable& breakable)
{
    std::vector<PlacedBond> bonds;
    for (const SharedBorder& border : contactsOf(breakable.pieces))
        bonds.push_back({{border.a, border.b, border.length}, border.middle});
    applyRegions(breakable.regions, bonds);

    std::vector<Vec2> ends;
    for (const BondEdit& edit : breakable.bondEdits)
        ends.insert(ends.end(), {edit.a, edit.b});
    const std::vector<int> holders = piecesAt(breakable.pieces, ends);
    const auto piecesOf = [](const Bond& bond) { return std::pair(bond.a, bond.b); };
    for (size_t i = 0; i < breakable.bondEdits.size(); ++i) {
        const std::pair<int, int> pieces = std::minmax(holders[2 * i], holders[2 * i + 1]);
        const auto bond = std::ranges::lower_bound(bonds, pieces, {}, piecesOf);
        if (bond != bonds.end() && piecesOf(*bond) == pieces) {
            bond->strength = std::min(bond->regionStrength * breakable.bondEdits[i].strength, limits::coefficient.max);
            bond->unbreakable = breakable.bondEdits[i].unbreakable;
        }
    }
    return bonds;
}

std::vector<int> piecesAt(const std::vector<Piece>& pieces, const std::vector<Vec2>& points)
{
    if (points.empty())
        return {};
    std::vector<Box> boxes(pieces.size());
    std::ranges::transform(pieces, boxes.begin(), [](const Piece& piece) { return bounds(piece.polygon.outline); });
    const BoxTree tree(boxes);
    std::map<int, EdgeIndex> indexed;
    const auto holds = [&](int piece, Vec2 point) {
        // Up to this many, testing every edge is quicker than building an index of them.
        constexpr size_t few = 64;
        const Polygon& polygon = pieces[piece].polygon;
        if (points.size() <= few || (polygon.holes.size() <= few && vertexCount(polygon) <= few))
            return contains(polygon, point);
        return indexed.try_emplace(piece, polygon).first->second.contains(point);
    };
    std::vector<int> holders(points.size(), -1);
    for (size_t i = 0; i < points.size(); ++i) {
        tree.search({points[i], points[i]}, [&](int piece) {
            if (piece > holders[i] && holds(piece, points[i]))
                holders[i] = piece;
        });
    }
    return holders;
}

} // namespace kerf
