#include <kerf/geometry/fixtures.h>
#include <kerf/geometry/measure.h>

namespace kerf {

bool keepsRule(const Ring& fixture, const FixtureRule& rule)
{
    if (fixture.size() < 3 || std::ssize(fixture) > rule.maxVertices)
        return false;
    const Ring rounded = roundedToFloats(fixture);
    for (size_t i = 0; i < rounded.size(); ++i) {
        if (!isInRange(rounded[i]) || bulgeAt(rounded, i) < rule.minBulge)
            return false;
        for (size_t other = 0; other < i; ++other) {
            if (distance(rounded[i], rounded[other]) < rule.minSpacing)
                return false;
        }
    }
    return isConvex(rounded) && signedArea(rounded) >= rule.minArea;
}

} // namespace kerf
