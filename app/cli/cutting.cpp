#include "cutting.h"

#include "console.h"

#include <kerf/base/error.h>

namespace kerf::cli {

std::optional<std::vector<Id>> bodiesNamed(const Level& level, const std::vector<std::string>& names)
{
    if (names.empty())
        return std::nullopt;
    std::vector<Id> ids;
    for (const std::string& name : names) {
        const size_t before = ids.size();
        for (const auto& body : level.bodies) {
            if (body->name == name || body->id.text == name)
                ids.push_back(body->id);
        }
        if (ids.size() > before)
            continue;
        const auto piece = std::ranges::find_if(level.bodies, [&](const auto& body) { return body->cutFrom == name; });
        throw Error(piece == level.bodies.end() || name.empty()
                        ? Message::tr("no body is named \"%1\"").arg(name)
                        : Message::tr("no body is named \"%1\"; it was cut into pieces such as \"%2\"")
                              .arg(name)
                              .arg((*piece)->name));
    }
    std::ranges::sort(ids);
    ids.erase(std::unique(ids.begin(), ids.end()), ids.end());
    return ids;
}

void tellOutcome(const CutPlan& plan, const Message& place)
{
    if (plan.cuts.empty())
        tell(plan.whyNothingIsCut().at(place));
    else if (plan.joinedSlivers() > 0)
        tell(plan.sliverNotice().at(place));
}

} // namespace kerf::cli
