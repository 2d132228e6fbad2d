#include <kerf/cutting/shatter.h>

#include <algorithm>

// Each pattern is a `Pattern somethingPattern()` in a file of its own, and needs no header.
#define KERF_PATTERN(describe)                                                                                         \
    extern Pattern describe();                                                                                         \
    table.push_back((describe)())

namespace kerf {

static std::vector<Pattern> listPatterns()
{
    std::vector<Pattern> table;
    KERF_PATTERN(voronoiPattern);
    KERF_PATTERN(radialPattern);
    KERF_PATTERN(bricksPattern);
    KERF_PATTERN(splintersPattern);
    KERF_PATTERN(slicesPattern);
    return table;
}

const std::vector<Pattern>& patterns()
{
    static const std::vector<Pattern> table = listPatterns();
    return table;
}

const Pattern* findPattern(std::string_view name)
{
    const auto pattern = std::ranges::find(patterns(), name, &Pattern::name);
    return pattern != patterns().end() ? &*pattern : nullptr;
}

} // namespace kerf
