#pragma once

#include "capi/ledger.h"

#include <cstdint>

namespace kerf::test {

/// The JSON of a saved state under a first line that has the right checksum for it.
std::string sealed(const std::string& json);

/// The state with a few of its values changed, dropped, repeated or swapped, and sealed again.
std::string withWrongContent(const std::string& state, std::uint64_t seed);

/// Restores the state over a spawned ball. If that is refused, nothing may have changed; if not, random calls go on
/// from it. Returns whether it was taken.
bool restoreAndPlay(const std::string& state, Ledger& ledger, std::string_view choices);

} // namespace kerf::test
