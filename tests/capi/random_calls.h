#pragma once

#include "capi/ledger.h"

#include <cstdint>

namespace kerf::test {

/// Makes calls to each function until it has used up `choices`, of which any bytes will do. Most arguments are aimed at
/// the ledger's bodies, and some are null, stale, extreme or out of range. Stops at the first broken promise.
void makeRandomCalls(Client& client, Ledger& ledger, std::string_view choices);

std::string randomBytes(std::uint64_t seed, size_t count);

/// Gives a test a row with a `seed` for each of `count` seeds. KERF_SEED says where they start, and KERF_SEEDS how many
/// there are instead.
void addSeedRows(int count);

} // namespace kerf::test
