#include "shape_input.h"

#include <kerf/base/error.h>
#include <kerf/geometry/contact.h>
#include <kerf/geometry/network_cut.h>

// A polygon, then a path. Each part that repair makes of the polygon is cut along the path, and along its first
// segment.

namespace kerf::fuzz {
namespace {

void requireSoundCut(const Polygon& shape, const std::vector<Vec2>& path)
{
    CutTrace trace;
    const Cut cut = orThrow(cutAlongPath(shape, path, trace));
    requireTiling(cut, shape);
    require(trace.pieces.size() == cut.pieces.size(), "the trace has each piece");
    require((trace.miss == Miss::None) == !cut.pieces.empty(), "a miss has a reason");
    std::vector<const Polygon*> pieces;
    for (size_t i = 0; i < cut.pieces.size(); ++i) {
        Ring traced;
        for (const int point : trace.pieces[i].order)
            traced.push_back(trace.points.at(point).at);
        require(traced == cut.pieces[i].outline, "the trace spells out each piece");
        pieces.push_back(&cut.pieces[i]);
    }
    for (const SharedBorder& border : sharedBorders(pieces))
        require(border.a < border.b && border.length > 0, "a shared border has two pieces and a length");
}

} // namespace

bool run(std::string_view input)
{
    ShapeInput shapes(input);
    const Polygon scribble = shapes.scribble();
    std::vector<Vec2> path = shapes.ring();
    path.resize(std::max<size_t>(path.size(), 2));

    // A game may hand anything to the public calls.
    cutPolygon(scribble, {path[0], path[1]});
    isSliver(scribble);
    require(orderCounterClockwise(scribble.outline).size() == scribble.outline.size(), "ordering keeps every point");

    const std::vector<Polygon> parts = validParts(scribble);
    for (const Polygon& part : parts) {
        requireSoundCut(part, {path[0], path[1]});
        requireSoundCut(part, path);
    }
    return !parts.empty();
}

} // namespace kerf::fuzz
