#pragma once

#include <cstddef>
#include <cstdint>

namespace kerf {

/// Seeded random numbers that are the same on every machine, which the standard library's distributions are not.
/// `advance` steps the state and gives a number from 0 up to, but not including, 1.
template <double (*advance)(std::uint64_t&)>
class BasicRandom {
public:
    explicit BasicRandom(std::uint64_t seed = 0) : m_state(seed) {}

    /// From 0 up to, but not including, 1.
    double share() { return advance(m_state); }
    /// From 0 up to, but not including, `count`.
    size_t below(size_t count) { return static_cast<size_t>(share() * static_cast<double>(count)); }
    /// From `-reach` to `reach`.
    double within(double reach) { return reach * (2 * share() - 1); }
    bool chance(double odds) { return share() < odds; }
    /// As a seed, it continues the sequence.
    std::uint64_t state() const { return m_state; }

private:
    std::uint64_t m_state;
};

inline double splitMix64(std::uint64_t& state)
{
    std::uint64_t bits = state += 0x9E3779B97F4A7C15U;
    bits = (bits ^ (bits >> 30)) * 0xBF58476D1CE4E5B9U;
    bits = (bits ^ (bits >> 27)) * 0x94D049BB133111EBU;
    return static_cast<double>((bits ^ (bits >> 31)) >> 11) * 0x1p-53;
}

/// With Knuth's constants for MMIX.
inline double linearCongruential(std::uint64_t& state)
{
    state = state * 6364136223846793005U + 1442695040888963407U;
    return static_cast<double>(state >> 32) * 0x1p-32;
}

using Random = BasicRandom<splitMix64>;
/// Only for the partition, where another sequence would change the fixtures of every exported level.
using LinearRandom = BasicRandom<linearCongruential>;

} // namespace kerf
