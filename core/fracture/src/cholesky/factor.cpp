// The only source that includes Eigen, which is slow to compile.

#include "cholesky/cholesky.h"

#include <kerf/base/work.h>

#include <Eigen/OrderingMethods>
#include <Eigen/SparseCholesky>

#include <algorithm>

namespace kerf::fracture {

bool Cholesky::factor(int unknownCount, const std::vector<LinearSpring>& springs)
{
    // Springs come in runs between the same unknowns, which are summed here since Eigen is slow to.
    std::vector<Eigen::Triplet<double>> entries;
    for (auto first = springs.begin(); first != springs.end();) {
        const auto last = std::find_if(first, springs.end(),
                                       [&](const LinearSpring& spring) { return spring.unknowns != first->unknowns; });
        for (size_t row = 0; row < 6; ++row) {
            for (size_t column = 0; column < 6; ++column) {
                if (first->unknowns[column] < 0 || first->unknowns[row] < first->unknowns[column])
                    continue;
                double sum = 0;
                for (auto spring = first; spring != last; ++spring)
                    sum += spring->stiffness * spring->weights[row] * spring->weights[column];
                entries.emplace_back(first->unknowns[row], first->unknowns[column], sum);
            }
        }
        first = last;
    }
    Eigen::SparseMatrix<double> stiffness(unknownCount, unknownCount);
    stiffness.setFromTriplets(entries.begin(), entries.end());
    const Eigen::SimplicialLDLT<Eigen::SparseMatrix<double>> solver(stiffness);
    work::spend(3000 + 15 * entries.size());
    if (solver.info() != Eigen::Success)
        return false;

    const Eigen::SparseMatrix<double>& lower = solver.matrixL().nestedExpression();
    const Eigen::VectorXd diagonal = solver.vectorD();
    const auto& place = solver.permutationP().indices();
    m_place.assign(place.data(), place.data() + place.size());
    m_columnStart.assign(lower.outerIndexPtr(), lower.outerIndexPtr() + unknownCount + 1);
    m_rows.assign(lower.innerIndexPtr(), lower.innerIndexPtr() + m_columnStart.back());
    m_values.assign(lower.valuePtr(), lower.valuePtr() + m_columnStart.back());
    m_diagonal.assign(diagonal.data(), diagonal.data() + unknownCount);
    m_scratch.assign(m_diagonal.size(), 0);
    for (int column = 0; column < unknownCount; ++column) {
        const work::Steps height = m_columnStart[column + 1] - m_columnStart[column];
        work::spend(height * height / 6);
    }
    return std::ranges::all_of(m_diagonal, [](double pivot) { return pivot > 0; });
}

} // namespace kerf::fracture
