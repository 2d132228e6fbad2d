#pragma once

#include <kerf/level/knife.h>

// What the verbs that divide bodies share.

namespace kerf::cli {

/// The bodies with these names or ids, or nothing for no names. Throws an Error for a name that no body has.
std::optional<std::vector<Id>> bodiesNamed(const Level& level, const std::vector<std::string>& names);

/// Tells the user why nothing is cut, or of the slivers that were joined.
void tellOutcome(const CutPlan& plan, const Message& place = {});

} // namespace kerf::cli
