#pragma once

#include <kerf/level/play/simulation.h>

#include <QString>

// What `simulate` prints. The text is translated; the JSON is the same in every language.

namespace kerf {

QString simulationText(const Simulation& simulation);
/// The pieces are in the world.
std::string simulationJson(const Simulation& simulation, bool withPieces);

} // namespace kerf
