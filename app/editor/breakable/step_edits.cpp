#include "breakable/step_edits.h"

#include "document/document.h"
#include "document/tasks.h"
#include "window/context.h"

#include <kerf/level/steps.h>

namespace kerf {

bool editSteps(Context& context, const Id& body, const QString& undoText,
               const std::function<void(std::vector<Step>&)>& change, const QString& mergeKey)
{
    const auto replay = [&](Body& edited) {
        const std::vector<Step> before = edited.breakable->steps;
        change(edited.breakable->steps);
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
