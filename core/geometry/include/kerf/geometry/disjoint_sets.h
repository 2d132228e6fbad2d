#pragma once

#include <numeric>
#include <vector>

namespace kerf {

/// Groups the numbers from 0 up. Each group is known by one of its members.
class DisjointSets {
public:
    explicit DisjointSets(size_t count) : m_parent(count) { std::iota(m_parent.begin(), m_parent.end(), 0); }

    int find(int member)
    {
        while (m_parent[member] != member)
            member = m_parent[member] = m_parent[m_parent[member]];
        return member;
    }

    /// The joined group is known by the same member as that of `into`.
    void join(int member, int into)
    {
        const int root = find(into);
        m_parent[find(member)] = root;
    }

private:
    std::vector<int> m_parent;
};

} // namespace kerf
