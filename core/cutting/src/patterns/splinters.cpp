#include "patterns/voronoi.h"

// The Voronoi cells of the shape squeezed along its grain. Stretched back, they are long and end in points.

namespace kerf {
namespace {

std::vector<Segment> splinterCracks(const Blank& blank)
{
    const double room = blank.spacing() / (1.7 * thinnestPiece);
    // Splinters as long as the shape would look like slices.
    const double reach = std::max(1.8, blank.box.size().x / (2.8 * blank.spacing()));
    const double stretch = std::clamp(std::min(room * room, reach * reach), 1.0, 14.0);
    Polygon shape = blank.shape;
    forEachRing(shape, [&](Ring& ring) {
        for (Vec2& point : ring)
            point.x /= stretch;
    });
    Blank squeezed(std::move(shape));
    squeezed.pieces = blank.pieces;
    squeezed.seed = blank.seed;
    if (blank.focus)
        squeezed.focus = Vec2{blank.focus->x / stretch, blank.focus->y};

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
