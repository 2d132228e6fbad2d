#include "support/tiling.h"

#include <kerf/geometry/box_tree.h>
#include <kerf/geometry/cut.h>

#include <set>

namespace kerf::test {
namespace {

std::string pieceFault(const Polygon& piece)
{
    if (signedArea(piece.outline) <= 0)
        return "an outline is not counter-clockwise";
    if (std::ranges::any_of(piece.holes, [](const Ring& hole) { return signedArea(hole) >= 0; }))
        return "a hole is not clockwise";
    bool isSound = true;
    forEachRing(piece, [&](const Ring& ring) {
        isSound = isSound && std::set(ring.begin(), ring.end()).size() == ring.size();
    });
    const EdgeIndex border(piece);
    for (const Segment& edge : border.edges())
        border.tree().search(bounds(edge),
                             [&](int other) { isSound = isSound && !crossProperly(edge, border.edges()[other]); });
    if (!isSound)
        return "a ring crosses or touches itself";
    return isSliver(piece) ? "a piece is a sliver" : "";
}

} // namespace

std::string tilingFault(const std::vector<Polygon>& pieces, const Polygon& whole)
{
    MassProperties sum;
    for (const Polygon& piece : pieces) {
        if (std::string fault = pieceFault(piece); !fault.empty())
            return fault;
        sum = sum + massProperties(piece, 1);
    }
    const MassProperties wanted = massProperties(whole, 1);
    if (std::abs(sum.mass - wanted.mass) > 1e-10 * wanted.mass)
        return "area was lost or doubled";
    if (distance(sum.center, wanted.center) > 1e-9 || std::abs(sum.inertia - wanted.inertia) > 1e-9 * wanted.inertia)
        return "the pieces do not lie where the whole lay";
    return "";
}

} // namespace kerf::test
