#pragma once

#include <optional>
#include <vector>

namespace kerf::fracture {

/// A point at which a rigid plate may press on a body, but never pull.
struct PressurePoint {
    int plate = 0;
    double place = 0; ///< Along its plate.
};

struct PlateLoad {
    double force = 0;
    double moment = 0; ///< The sum of each force times its place.
};

/// The forces at the points that add up to each plate's load with the least elastic energy. `yield` is the square
/// matrix of how far each point gives way to a unit force at each, and `sag` how far it has without any. Nothing if the
/// points cannot carry the loads.
std::optional<std::vector<double>> spreadPressure(const std::vector<PressurePoint>& points,
                                                  const std::vector<PlateLoad>& plates,
                                                  const std::vector<double>& yield, const std::vector<double>& sag);

} // namespace kerf::fracture
