#include "cutting.h"

#include "console.h"

#include <kerf/base/error.h>
#include <kerf/level/layers.h>

namespace kerf::cli {
namespace {

std::vector<Id> bodiesByProtection(const Level& level, bool isProtected)
{
    std::vector<Id> ids;
    for (const auto& body : level.bodies) {
        if (isOpen(level, *body) != isProtected)
            ids.push_back(body->id);
    }
    return ids;
}

} // namespace

std::vector<Id> protectedBodies(const Level& level)
{
    return bodiesByProtection(level, true);
}

std::optional<std::vector<Id>> bodiesToDivide(const Level& level, const std::vector<std::string>& names)
{
    if (names.empty())
        return protectedBodies(level).empty() ? std::nullopt : std::optional(bodiesByProtection(level, false));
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

void printProtected(size_t count, const Message& place)
{
    if (count > 0)
        printMessage(Message::tr("Bodies that are hidden or locked stay whole unless --body names them: %1 here.")
                         .arg(count)
                         .at(place));
}

void printOutcome(const Level& level, const CutPlan& plan, const std::vector<std::string>& names, const Message& place)
{
    const size_t spared = names.empty() ? planCut(level, {plan.request.path, protectedBodies(level)}).cuts.size() : 0;
    printProtected(spared, place);
    if (plan.cuts.empty() && spared == 0)
        printMessage(plan.whyNothingIsCut().at(place));
    else if (plan.joinedSlivers() > 0)
        printMessage(plan.sliverNotice().at(place));
}

} // namespace kerf::cli
