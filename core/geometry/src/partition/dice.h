#pragma once

#include <cstddef>
#include <cstdint>

namespace kerf::partitioning {

/// The same numbers on every run and with every standard library.
class Dice {
public:
    explicit Dice(std::uint64_t seed = 0) : m_state(seed) {}

    /// From 0 up to, but not including, 1.
    double share()
    {
        m_state = m_state * 6364136223846793005U + 1442695040888963407U;
        return static_cast<double>(m_state >> 32) / 4294967296.0;
    }

    size_t below(size_t count) { return static_cast<size_t>(share() * static_cast<double>(count)); }

private:
    std::uint64_t m_state;
};

} // namespace kerf::partitioning
