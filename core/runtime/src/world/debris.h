#pragma once

#include <kerf/runtime/world.h>

#include <deque>

namespace kerf {

class Registry;

/// Keeps the debris within its limits.
class Debris {
public:
    Debris(Registry& registry, const DebrisLimits& limits) : m_registry(registry), m_limits(limits) {}

    /// For each body that a break or a slice has made.
    void add(const LiveBody& body);
    void age(double seconds) { m_clock += seconds; }
    /// Destroys what is too small, too old or too much.
    void trim();

private:
    struct Entry {
        BodyId id{};
        double birth = 0;
    };

    Registry& m_registry;
    DebrisLimits m_limits;
    double m_clock = 0;
    std::deque<Entry> m_oldestFirst;
    std::vector<BodyId> m_tooSmall;
};

} // namespace kerf
