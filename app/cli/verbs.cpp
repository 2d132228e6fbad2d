#include "verbs.h"

namespace kerf::cli {

Message programSummary()
{
    return Message::tr("Cuts, checks and exports Kerf levels.");
}

Message programFooter()
{
    return Message::tr("Exit status: 0 done, 1 bad input, 2 bad usage. Each verb has its own --help.");
}

std::vector<std::unique_ptr<Verb>> allVerbs()
{
    std::vector<std::unique_ptr<Verb>> verbs;
    for (const auto make :
         {cutVerb, explainVerb, shatterVerb, importVerb, reimportVerb, exportVerb, checkVerb, simulateVerb, mergeVerb})
        verbs.push_back(make());
    return verbs;
}

} // namespace kerf::cli
