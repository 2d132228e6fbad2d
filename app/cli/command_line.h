#pragma once

#include "verbs.h"

namespace kerf::cli {

/// Hands each flag its values, and returns the verb that was named. Prints the help or the version and returns null
/// if that was asked for. Throws a UsageError.
Verb* parseCommandLine(std::vector<std::string> arguments, const std::vector<std::unique_ptr<Verb>>& verbs);

} // namespace kerf::cli
