#include "verbs.h"

// Each verb is a `std::unique_ptr<Verb> somethingVerb()` in a file of its own, and needs no header.
#define KERF_VERB(make)                                                                                                \
    extern std::unique_ptr<Verb> make();                                                                               \
    verbs.push_back((make)())

namespace kerf::cli {

std::vector<std::unique_ptr<Verb>> allVerbs()
{
    std::vector<std::unique_ptr<Verb>> verbs;
    KERF_VERB(cutVerb);
    KERF_VERB(explainVerb);
    KERF_VERB(shatterVerb);
    KERF_VERB(importVerb);
    KERF_VERB(exportVerb);
    KERF_VERB(checkVerb);
    KERF_VERB(simulateVerb);
    KERF_VERB(mergeVerb);
    return verbs;
}

} // namespace kerf::cli
