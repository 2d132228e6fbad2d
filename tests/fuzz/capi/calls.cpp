#include "capi/random_calls.h"
#include "fuzz/target.h"

namespace kerf::fuzz {

bool run(std::string_view input)
{
    test::Client client;
    test::Ledger ledger;
    test::makeRandomCalls(client, ledger, input.substr(0, 900));
    require(ledger.brokenPromise.empty(), ledger.brokenPromise);
    return true;
}

} // namespace kerf::fuzz
