#pragma once

#include "verbs.h"

namespace kerf::cli {

/// The help of all the verbs, in the roff that `man` reads.
std::string manPage(const std::vector<std::unique_ptr<Verb>>& verbs);

} // namespace kerf::cli
