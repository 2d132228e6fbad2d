#pragma once

#include <kerf/level/knife.h>

// What the verbs that divide bodies share.

namespace kerf::cli {

/// The bodies with these names or ids. Without names, those that are neither hidden nor locked, or nothing if that is
/// all of them. Throws an Error for a name that no body has.
std::optional<std::vector<Id>> bodiesToDivide(const Level& level, const std::vector<std::string>& names);

/// The bodies that are hidden or locked, or on a layer that is.
std::vector<Id> protectedBodies(const Level& level);

/// Tells the user how many bodies their layers have kept whole, if any.
void printProtected(size_t count, const Message& place = {});

/// Tells the user why nothing is cut, or of the slivers that were joined. `names` are those of `bodiesToDivide`.
void printOutcome(const Level& level, const CutPlan& plan, const std::vector<std::string>& names,
                  const Message& place = {});

} // namespace kerf::cli
