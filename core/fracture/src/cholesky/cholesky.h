#pragma once

#include <array>
#include <cstddef>
#include <vector>

namespace kerf::fracture {

/// Its stretch is the weighted sum of up to six unknowns. An unknown of -1 is held at zero.
struct LinearSpring {
    std::array<int, 6> unknowns{-1, -1, -1, -1, -1, -1};
    std::array<double, 6> weights{};
    double stiffness = 0;

    double stretch(const std::vector<double>& motion) const
    {
        double sum = 0;
        for (std::size_t i = 0; i < unknowns.size(); ++i)
            sum += unknowns[i] < 0 ? 0 : weights[i] * motion[unknowns[i]];
        return sum;
    }
};

/// The sparse factor L D L' of the stiffness of a set of springs. Each call spends steps of work.
class Cholesky {
public:
    /// False if the springs do not hold all the unknowns. One without stiffness keeps its place, for `add`.
    bool factor(int unknownCount, const std::vector<LinearSpring>& springs);
    /// Adds a spring between unknowns that a factored one joins; a negative stiffness takes it away. It costs less than
    /// a solve. False if that has spoiled the factor.
    bool add(const LinearSpring& spring);
    /// Turns forces into the motion that they cause.
    void solve(std::vector<double>& values);

private:
    std::vector<int> m_place;       ///< Of each unknown in the factor's order.
    std::vector<int> m_columnStart; ///< Of L below its diagonal, whose rows ascend in each column.
    std::vector<int> m_rows;
    std::vector<double> m_values;
    std::vector<double> m_diagonal;
    std::vector<double> m_scratch;
};

} // namespace kerf::fracture
