#include "capi/damaged_states.h"
#include "fuzz/target.h"

#include <algorithm>

// The input is the choices of some random calls, a line break, and the JSON of a state. That gets the right checksum,
// which no fuzzer would find.

namespace kerf::fuzz {

bool run(std::string_view input)
{
    const size_t lineEnd = std::min(input.find('\n'), input.size());
    test::Ledger ledger;
    const bool isTaken = test::restoreAndPlay(test::sealed(std::string(input.substr(lineEnd))), ledger,
                                              input.substr(0, std::min<size_t>(lineEnd, 150)));
    require(ledger.brokenPromise.empty(), ledger.brokenPromise);
    return isTaken;
}

} // namespace kerf::fuzz
