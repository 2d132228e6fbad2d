#include "loads/pressure.h"

#include <kerf/base/work.h>

#include <algorithm>
#include <cmath>

namespace kerf::fracture {
namespace {

using Rows = std::vector<std::vector<double>>;

// Each row ends with its right side. Eigen's dense solvers block by the size of the processor's cache, so their last
// bits would differ between machines.
std::optional<std::vector<double>> eliminate(Rows rows)
{
    const size_t size = rows.size();
    work::spend(size * size * size / 8);
    for (size_t column = 0; column < size; ++column) {
        const auto first = rows.begin() + static_cast<std::ptrdiff_t>(column);
        std::iter_swap(first, std::ranges::max_element(first, rows.end(), {}, [&](const std::vector<double>& row) {
                           return std::abs(row[column]);
                       }));
        if (!(std::abs(rows[column][column]) > 1e-18))
            return std::nullopt;
        for (size_t row = column + 1; row < size; ++row) {
            const double factor = rows[row][column] / rows[column][column];
            for (size_t entry = column; factor != 0 && entry <= size; ++entry)
                rows[row][entry] -= factor * rows[column][entry];
        }
    }
    std::vector<double> solution(size);
    for (size_t row = size; row-- > 0;) {
        double rest = rows[row][size];
        for (size_t entry = row + 1; entry < size; ++entry)
            rest -= rows[row][entry] * solution[entry];
        solution[row] = rest / rows[row][row];
    }
    return solution;
}

} // namespace

std::optional<std::vector<double>> spreadPressure(const std::vector<PressurePoint>& points,
                                                  const std::vector<PlateLoad>& plates,
                                                  const std::vector<double>& yield, const std::vector<double>& sag)
{
    // The unknowns are the forces, then how far each plate sinks and tilts.
    const size_t count = points.size();
    const size_t size = count + 2 * plates.size();
    Rows all(size, std::vector<double>(size + 1));
    for (size_t i = 0; i < count; ++i) {
        std::copy_n(&yield[i * count], count, all[i].begin());
        const size_t plate = count + 2 * points[i].plate;
        all[i][plate] = all[plate][i] = -1;
        all[i][plate + 1] = all[plate + 1][i] = -points[i].place;
        all[i][size] = -sag[i];
    }
    for (size_t plate = 0; plate < plates.size(); ++plate) {
        all[count + 2 * plate][size] = -plates[plate].force;
        all[count + 2 * plate + 1][size] = -plates[plate].moment;
    }

    std::vector<bool> isLifted(count);
    for (size_t round = 0; round < 2 * count; ++round) {
        Rows rows = all;
        for (size_t i = 0; i < count; ++i) {
            if (isLifted[i]) {
                std::ranges::fill(rows[i], 0);
                rows[i][i] = 1;
            }
        }
        std::optional<std::vector<double>> solution = eliminate(std::move(rows));
        if (!solution)
            return std::nullopt;
        // The point that pulls hardest lifts off. If none pulls, the one that has sunk deepest into its plate lands.
        std::pair<double, size_t> pulling{0, count};
        std::pair<double, size_t> sunk{0, count};
        for (size_t i = 0; i < count; ++i) {
            const double slack = 1e-6 * plates[points[i].plate].force;
            double gap = sag[i];
            for (size_t j = 0; j < size && isLifted[i]; ++j)
                gap += all[i][j] * (*solution)[j];
            if (isLifted[i])
                sunk = std::min(sunk, {gap + 1e3 * slack, i});
            else
                pulling = std::min(pulling, {(*solution)[i] + slack, i});
        }
        const size_t next = pulling.first < 0 ? pulling.second : sunk.first < 0 && round < count ? sunk.second : count;
        if (next == count) {
            solution->resize(count);
            return solution;
        }
        isLifted[next] = !isLifted[next];
    }
    return std::nullopt;
}

} // namespace kerf::fracture
