#include "knife_plan.h"

#include "shell.h"

#include <kerf/base/error.h>
#include <kerf/formats/messages.h>
#include <kerf/level/edit/copy.h>
#include <kerf/level/knife.h>

namespace kerf {
namespace {

// Empty if the line meets nothing in them.
QString whyInstancesStayWhole(const Level& level, const std::vector<Id>& instances, const std::vector<Vec2>& path)
{
    const CutPlan plan = planCut(extractObjects(level, instances), {path});
    return plan.spared.empty() ? QString() : translated(plan.whyNothingIsCut());
}

} // namespace

KnifePlan KnifePlan::of(const Context& context, CutRequest request, bool onlySelection)
{
    if (request.path.empty())
        return {};
    const LevelScene& scene = context.scene;
    const Document& document = context.document;
    std::vector<Id> allowed;
    std::vector<Id> locked;
    std::vector<Id> unselected;
    std::vector<Id> instances;
    for (const Id& id : scene.objectsAlong(request.path, Locked::Include)) {
        if (document.level().instances.find(id))
            instances.push_back(id);
        if (!document.level().bodies.find(id))
            continue;
        const bool isLeftOut = onlySelection && !document.isSelected(id);
        (!scene.isEditable(id) ? locked : isLeftOut ? unselected : allowed).push_back(id);
    }
    const auto planFor = [&](const std::vector<Id>& bodies) {
        request.only = bodies;
        return planCut(document.level(), request);
    };
    KnifePlan plan;
    try {
        plan.cut = std::make_shared<const CutPlan>(planFor(allowed));
        if (plan.cutsSomething())
            return plan;
        if (!planFor(unselected).cuts.empty())
            plan.whyNotCut = tr("Only the selection is cut, and the line divides no selected body.");
        else if (!planFor(locked).cuts.empty())
            plan.whyNotCut = tr("The bodies that the line divides are locked.");
        else if (!instances.empty())
            plan.whyNotCut = whyInstancesStayWhole(document.level(), instances, request.path);
    } catch (const Error& error) {
        plan.whyNotCut = translated(error.message());
    }
    return plan;
}

bool KnifePlan::cutsSomething() const
{
    return cut && !cut->cuts.empty();
}

QString KnifePlan::caption() const
{
    if (!cut || !whyNotCut.isEmpty())
        return whyNotCut;
    if (cut->cuts.empty())
        return translated(cut->whyNothingIsCut());
    const size_t pieces = cut->pieceCount();
    QString text = cut->cuts.size() == 1 ? tr("Enter cuts 1 body into %1 pieces.").arg(pieces)
                                         : tr("Enter cuts %1 bodies into %2 pieces.").arg(cut->cuts.size()).arg(pieces);
    if (cut->joinedSlivers() > 0)
        text += ' ' + translated(cut->sliverNotice());
    if (!cut->spared.empty())
        text += '\n' + tr("Left whole: %1.").arg(translated(cut->spared.front().reason));
    return text;
}

} // namespace kerf
