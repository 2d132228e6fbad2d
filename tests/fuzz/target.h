#pragma once

#include <string_view>

namespace kerf::fuzz {

/// Each target defines this once. Any bytes must be handled or refused, so an exception that gets out is a finding.
/// Returns false if the input was refused.
bool run(std::string_view input);

/// Aborts unless something that Kerf promises holds.
void require(bool holds, std::string_view promise);

} // namespace kerf::fuzz
