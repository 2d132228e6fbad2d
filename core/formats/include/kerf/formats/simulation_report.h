#pragma once

#include <kerf/runtime/simulation.h>

#include <QString>

// What `simulate` prints. The text is translated; the JSON is the same in every language.

namespace kerf {

QString simulationText(const Simulation& simulation);
std::string simulationJson(const Simulation& simulation);

} // namespace kerf
