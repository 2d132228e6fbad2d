#include "verbs.h"

namespace kerf::cli {

std::vector<std::unique_ptr<Verb>> allVerbs()
{
    std::vector<std::unique_ptr<Verb>> verbs;
    verbs.push_back(cutVerb());
    verbs.push_back(explainVerb());
    verbs.push_back(shatterVerb());
    verbs.push_back(importVerb());
    verbs.push_back(exportVerb());
    verbs.push_back(checkVerb());
    verbs.push_back(simulateVerb());
    verbs.push_back(mergeVerb());
    return verbs;
}

} // namespace kerf::cli
