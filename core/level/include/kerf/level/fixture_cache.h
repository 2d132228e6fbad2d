#pragma once

#include <kerf/geometry/fixtures.h>

#include <cstdint>
#include <memory>
#include <mutex>
#include <unordered_map>

namespace kerf {

/// Partitions each outline once, when its fixtures are first needed. Safe to share between threads.
class FixtureCache {
public:
    using Fixtures = std::shared_ptr<const std::vector<Ring>>;

    explicit FixtureCache(FixtureRule rule = {}) : m_rule(rule) {}

    const FixtureRule& rule() const { return m_rule; }
    Fixtures fixturesOf(const Polygon& piece);
    /// Null unless they are already known, so it never takes long.
    Fixtures knownFixturesOf(const Polygon& piece) const;

private:
    FixtureRule m_rule;
    mutable std::mutex m_mutex;
    std::unordered_map<std::uint64_t, std::pair<Polygon, Fixtures>> m_entries;
    size_t m_storedVertices = 0;
};

} // namespace kerf
