#include "patterns/catalog.h"
#include "patterns/voronoi.h"

// The Voronoi cells of the shape squeezed along its grain. Stretched back, they are long and end in points.

namespace kerf {
namespace {

std::vector<Segment> splinterCracks(const PatternInput& input)
{
    const double room = input.spacing() / (1.7 * thinnestPiece);
    // Splinters as long as the shape would look like slices.
    const double reach = std::max(1.8, input.box.size().x / (2.8 * input.spacing()));
    const double stretch = std::clamp(std::min(room * room, reach * reach), 1.0, 14.0);
    Polygon shape = input.shape;
    forEachRing(shape, [&](Ring& ring) {
        for (Vec2& point : ring)
            point.x /= stretch;
    });
    PatternInput squeezed(std::move(shape));
    squeezed.pieces = input.pieces;
    squeezed.seed = input.seed;
    if (input.focus)
        squeezed.focus = Vec2{input.focus->x / stretch, input.focus->y};

    std::vector<Segment> cracks = voronoiCracks(squeezed);
    for (Segment& crack : cracks) {
        crack.from.x *= stretch;
        crack.to.x *= stretch;
    }
    return cracks;
}

} // namespace

Pattern splintersPattern()
{
    return {.name = "splinters",
            .title = Message::tr("Splinters"),
            .summary = Message::tr("Wood: long, pointed pieces along the grain"),
            .cracks = splinterCracks,
            .grain = Grain::AlongShape,
            .usesFocus = true};
}

} // namespace kerf
