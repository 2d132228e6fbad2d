#include "step_edits.h"

#include "shell.h"

#include <kerf/level/steps.h>

namespace kerf {
namespace {

// Another pattern, count or seed asks for new cracks, which should suit the outline as it is now.
void layChangedPatternsAnew(std::vector<Step>& steps, const std::vector<Step>& before)
{
    for (Step& step : steps) {
        const auto match = std::ranges::find(before, step.id, &Step::id);
        const auto* old = match != before.end() ? std::get_if<ShatterStep>(&match->action) : nullptr;
        auto* now = std::get_if<ShatterStep>(&step.action);
        if (old && now && (now->pattern != old->pattern || now->pieces != old->pieces || now->seed != old->seed))
            now->basis.reset();
    }
}

} // namespace

bool editSteps(Context& context, const Id& body, const QString& undoText,
               const std::function<void(std::vector<Step>&)>& change, const QString& mergeKey)
{
    const auto replay = [&](Body& edited) {
        const std::vector<Step> before = edited.breakable->steps;
        change(edited.breakable->steps);
        layChangedPatternsAnew(edited.breakable->steps, before);
        if (edited.breakable->steps != before)
            context.tasks.run(undoText, [&](const Progress& progress) { replaySteps(edited, progress); });
    };
    return context.document.edit(
        undoText, [&, id = body](Level& level) { level.bodies.change(id, replay); }, mergeKey);
}

bool editStep(Context& context, const Id& body, const Step& step, const QString& undoText, const QString& mergeKey)
{
    const auto replace = [step](std::vector<Step>& steps) { std::ranges::replace(steps, step.id, step, &Step::id); };
    return editSteps(context, body, undoText, replace, mergeKey);
}

} // namespace kerf
