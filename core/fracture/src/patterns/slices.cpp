#include "patterns/catalog.h"
#include "patterns/pattern_input.h"

namespace kerf {
namespace {

std::vector<Segment> sliceCracks(const PatternInput& input)
{
    Random random(input.seed);
    const double height = input.box.size().y;
    const int count = static_cast<int>(std::max(2.0, std::min(std::round(input.pieces), height / thinnestPiece)));
    const double thickness = height / count;
    const double jitter = std::clamp((thickness - thinnestPiece) / 2, 0.0, 0.25 * thickness);
    const Box reach = input.box.grown(thinnestPiece);
    std::vector<Segment> cracks;
    for (int i = 1; i < count; ++i) {
        const double y = input.box.min.y + i * thickness + random.within(jitter);
        cracks.push_back({{reach.min.x, y}, {reach.max.x, y}});
    }
    return cracks;
}

} // namespace

Pattern slicesPattern()
{
    return {.name = "slices",
            .title = Message::tr("Slices"),
            .summary = Message::tr("Parallel cuts from edge to edge"),
            .cracks = sliceCracks,
            .grain = Grain::AcrossShape};
}

} // namespace kerf
