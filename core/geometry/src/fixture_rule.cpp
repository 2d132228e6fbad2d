#include <kerf/geometry/detail/measure.h>
#include <kerf/geometry/fixtures.h>

namespace kerf {

bool keepsRule(const Ring& fixture, const FixtureRule& rule)
{
    const size_t count = fixture.size();
    if (count < 3 || count > static_cast<size_t>(rule.maxVertices))
        return false;
    Ring rounded;
    rounded.reserve(count);
    for (const Vec2 point : fixture) {
        // Volatile, because GCC 12 drops a vectorized round trip through float.
        const volatile auto x = static_cast<float>(point.x);
        const volatile auto y = static_cast<float>(point.y);
        rounded.push_back({x, y});
    }
    for (size_t i = 0; i < count; ++i) {
        const Vec2 before = rounded[(i + count - 1) % count];
        const Vec2 after = rounded[(i + 1) % count];
        if (det(before, rounded[i], after) < rule.minBulge * distance(before, after))
            return false;
        for (size_t other = 0; other < i; ++other) {
            if (distance(rounded[i], rounded[other]) < rule.minSpacing)
                return false;
        }
    }
    return isConvex(rounded) && signedArea(rounded) >= rule.minArea;
}

} // namespace kerf
