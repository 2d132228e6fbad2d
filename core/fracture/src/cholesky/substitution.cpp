#include "cholesky/cholesky.h"

#include <kerf/base/work.h>

#include <algorithm>
#include <utility>

namespace kerf::fracture {

// The update of Gill, Golub, Murray and Saunders. It touches only the columns on one path of the elimination tree.
bool Cholesky::add(const LinearSpring& spring)
{
    // A pivot that shrinks by more has lost too many digits.
    constexpr double leastShare = 1e-6;
    const auto size = static_cast<int>(m_diagonal.size());
    int column = size;
    for (size_t i = 0; i < spring.unknowns.size(); ++i) {
        if (spring.unknowns[i] >= 0) {
            m_scratch[m_place[spring.unknowns[i]]] = spring.weights[i];
            column = std::min(column, m_place[spring.unknowns[i]]);
        }
    }
    for (double weight = spring.stiffness; column < size;) {
        const double own = std::exchange(m_scratch[column], 0);
        const double pivot = m_diagonal[column] + weight * own * own;
        if (!(pivot > leastShare * m_diagonal[column]))
            return false;
        const double gain = own * weight / pivot;
        weight *= std::exchange(m_diagonal[column], pivot) / pivot;
        const int first = m_columnStart[column];
        const int last = m_columnStart[column + 1];
        for (int entry = first; entry < last; ++entry) {
            m_scratch[m_rows[entry]] -= own * m_values[entry];
            m_values[entry] += gain * m_scratch[m_rows[entry]];
        }
        work::spend(4 + (last - first) / 2);
        column = first < last ? m_rows[first] : size;
    }
    return true;
}

void Cholesky::solve(std::vector<double>& values)
{
    const auto size = static_cast<int>(m_diagonal.size());
    for (int unknown = 0; unknown < size; ++unknown)
        m_scratch[m_place[unknown]] = values[unknown];
    for (int column = 0; column < size; ++column) {
        const double own = m_scratch[column];
        for (int entry = m_columnStart[column]; own != 0 && entry < m_columnStart[column + 1]; ++entry)
            m_scratch[m_rows[entry]] -= m_values[entry] * own;
    }
    for (int column = size - 1; column >= 0; --column) {
        double own = m_scratch[column] / m_diagonal[column];
        for (int entry = m_columnStart[column]; entry < m_columnStart[column + 1]; ++entry)
            own -= m_values[entry] * m_scratch[m_rows[entry]];
        m_scratch[column] = own;
    }
    for (int unknown = 0; unknown < size; ++unknown)
        values[unknown] = std::exchange(m_scratch[m_place[unknown]], 0);
    work::spend(m_values.size() * 2 / 3 + 4 * m_diagonal.size());
}

} // namespace kerf::fracture
