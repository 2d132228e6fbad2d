#include <kerf/base/budget.h>
#include <kerf/geometry/measure.h>
#include <kerf/level/fixture_cache.h>
#include <kerf/level/id.h>

namespace kerf {
namespace {

// About 200 MB. Past it the cache starts again, so that a day of editing cannot fill the memory.
constexpr size_t mostVertices = 2'000'000;

std::uint64_t keyOf(const Polygon& polygon)
{
    Digest digest;
    forEachRing(polygon, [&](const Ring& ring) {
        for (const Vec2 point : ring)
            digest.add(point);
        digest.add(ring.size());
    });
    return digest.value();
}

} // namespace

FixtureCache::Fixtures FixtureCache::fixturesOf(const Polygon& piece)
{
    if (Fixtures known = knownFixturesOf(piece))
        return known;
    auto fixtures = std::make_shared<const std::vector<Ring>>(partition(piece, m_rule));
    throwIfExhausted();
    const std::scoped_lock lock(m_mutex);
    if (m_storedVertices > mostVertices) {
        m_entries.clear();
        m_storedVertices = 0;
    }
    m_storedVertices += vertexCount(piece);
    m_entries[keyOf(piece)] = {piece, fixtures};
    return fixtures;
}

FixtureCache::Fixtures FixtureCache::knownFixturesOf(const Polygon& piece) const
{
    const std::uint64_t key = keyOf(piece);
    const std::scoped_lock lock(m_mutex);
    const auto entry = m_entries.find(key);
    return entry != m_entries.end() && entry->second.first == piece ? entry->second.second : nullptr;
}

} // namespace kerf
