#include "patterns/catalog.h"

#include <algorithm>

namespace kerf {

const std::vector<Pattern>& patterns()
{
    static const std::vector<Pattern> table{voronoiPattern(), radialPattern(), bricksPattern(), splintersPattern(),
                                            slicesPattern()};
    return table;
}

const Pattern* findPattern(std::string_view name)
{
    const auto pattern = std::ranges::find(patterns(), name, &Pattern::name);
    return pattern != patterns().end() ? &*pattern : nullptr;
}

} // namespace kerf
