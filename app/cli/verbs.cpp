#include "verbs.h"

namespace kerf::cli {

Message programSummary()
{
    return Message::tr("Cuts, checks and exports Kerf levels.");
}

Message exitStatuses()
{
    return Message::tr("Exit status: 0 done, 1 bad input, 2 bad usage.");
}

Message whereToReadOn()
{
    return Message::tr("Each verb has its own --help. The manual has more, on the page \"The command line\"; F1 opens "
                       "it in the editor.");
}

std::string exampleOf(const Verb& verb)
{
    return "kerf-cli " + verb.name() + ' ' + verb.example();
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
