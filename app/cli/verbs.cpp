#include "verbs.h"

namespace kerf::cli {

std::vector<std::unique_ptr<Verb>> allVerbs()
{
    std::vector<std::unique_ptr<Verb>> verbs;
    for (const auto make :
         {cutVerb, explainVerb, shatterVerb, importVerb, reimportVerb, exportVerb, checkVerb, simulateVerb, mergeVerb})
        verbs.push_back(make());
    return verbs;
}

} // namespace kerf::cli
