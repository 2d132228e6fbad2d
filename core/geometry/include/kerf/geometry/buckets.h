#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

namespace kerf {

/// Files numbers under pairs of keys, without the allocation for each that makes std::unordered_multimap slow.
class Buckets {
public:
    /// More than `expected` may be added; it only gets slower.
    explicit Buckets(size_t expected)
    {
        while ((size_t{1} << m_bits) < expected)
            ++m_bits;
        m_latest.assign(size_t{1} << m_bits, -1);
        m_entries.reserve(expected);
    }

    void add(std::uint64_t a, std::uint64_t b, int number)
    {
        int& latest = m_latest[bucketOf(a, b)];
        m_entries.push_back({number, latest});
        latest = static_cast<int>(m_entries.size()) - 1;
    }

    /// Calls `visit` with each number that was filed under these keys, and with a few that were not.
    template <class Visit>
    void search(std::uint64_t a, std::uint64_t b, Visit visit) const
    {
        for (int entry = m_latest[bucketOf(a, b)]; entry >= 0; entry = m_entries[entry].earlier)
            visit(m_entries[entry].number);
    }

private:
    struct Entry {
        int number = 0;
        int earlier = -1;
    };

    size_t bucketOf(std::uint64_t a, std::uint64_t b) const
    {
        const std::uint64_t mixed = (a ^ (a >> 32)) * 0x9E3779B97F4A7C15U + b;
        return static_cast<size_t>((mixed ^ (mixed >> 32)) * 0xBF58476D1CE4E5B9U >> (64 - m_bits));
    }

    int m_bits = 4;
    std::vector<int> m_latest;
    std::vector<Entry> m_entries;
};

} // namespace kerf
