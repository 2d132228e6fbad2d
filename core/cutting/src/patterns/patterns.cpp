#include <kerf/cutting/shatter.h>

#include "patterns/blank.h"

namespace kerf {

const std::vector<Pattern>& patterns()
{
    static const std::vector<Pattern> table{
        {.name = "voronoi",
         .title = Message::tr("Voronoi"),
         .summary = Message::tr("Stone: even chunks, or smaller ones around an impact point"),
         .cracks = voronoiCracks,
         .usesFocus = true,
         .isExact = true},
        {.name = "radial",
         .title = Message::tr("Radial"),
         .summary = Message::tr("Glass: spokes and rings around an impact point"),
         .cracks = radialCracks,
         .usesFocus = true},
        {.name = "bricks",
         .title = Message::tr("Bricks"),
         .summary = Message::tr("Masonry: courses with staggered joints"),
         .cracks = brickCracks,
         .grain = Grain::Level},
        {.name = "splinters",
         .title = Message::tr("Splinters"),
         .summary = Message::tr("Wood: long, pointed pieces along the grain"),
         .cracks = splinterCracks,
         .grain = Grain::AlongShape,
         .usesFocus = true},
        {.name = "slices",
         .title = Message::tr("Slices"),
         .summary = Message::tr("Parallel cuts from edge to edge"),
         .cracks = sliceCracks,
         .grain = Grain::AcrossShape},
    };
    return table;
}

const Pattern* findPattern(std::string_view name)
{
    const auto pattern = std::ranges::find(patterns(), name, &Pattern::name);
    return pattern != patterns().end() ? &*pattern : nullptr;
}

} // namespace kerf
