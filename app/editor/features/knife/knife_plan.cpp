#include "knife_plan.h"

#include "shell.h"

#include <kerf/base/error.h>
#include <kerf/formats/messages.h>
#include <kerf/geometry/measure.h>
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

struct Crossed {
    std::vector<Id> allowed;
    std::vector<Id> locked;
    std::vector<Id> unselected;
    std::vector<Id> instances;
};

KnifePlan planFor(const Level& level, CutRequest request, const Crossed& crossed)
{
    const auto cutOf = [&](const std::vector<Id>& bodies) {
        request.only = bodies;
        return planCut(level, request);
    };
    KnifePlan plan;
    try {
        plan.cut = std::make_shared<const CutPlan>(cutOf(crossed.allowed));
        if (plan.cutsSomething())
            return plan;
        if (!cutOf(crossed.unselected).cuts.empty())
            plan.whyNotCut = KnifePlan::tr("Only the selection is cut, and the line divides no selected body.");
        else if (!cutOf(crossed.locked).cuts.empty())
            plan.whyNotCut = KnifePlan::tr("The bodies that the line divides are locked.");
        else if (!crossed.instances.empty())
            plan.whyNotCut = whyInstancesStayWhole(level, crossed.instances, request.path);
    } catch (const Error& error) {
        plan.whyNotCut = translated(error.message());
    }
    return plan;
}

size_t verticesOf(const Body& body)
{
    size_t count = body.breakable ? 4 * body.breakable->pieces.size() : 0;
    for (const Shape& shape : body.shapes)
        count += shape.polygon() ? vertexCount(*shape.polygon()) : 0;
    return count;
}

} // namespace

KnifePlan::Planning KnifePlan::prepare(const Context& context, const CutRequest& request, bool onlySelection)
{
    constexpr size_t mostVerticesInFrame = 1000;
    if (request.path.empty())
        return {[] { return KnifePlan(); }};
    const LevelScene& scene = context.scene;
    const Document& document = context.document;
    Crossed crossed;
    size_t vertices = 0;
    for (const Id& id : scene.objectsAlong(request.path, Locked::Include)) {
        if (document.level().instances.find(id))
            crossed.instances.push_back(id);
        const auto body = document.level().bodies.find(id);
        if (!body)
            continue;
        vertices += verticesOf(*body);
        const bool isLeftOut = onlySelection && !document.isSelected(id);
        (!scene.isEditable(id) ? crossed.locked : isLeftOut ? crossed.unselected : crossed.allowed).push_back(id);
    }
    if (vertices <= mostVerticesInFrame)
        return {[&document, request, crossed] { return planFor(document.level(), request, crossed); }};
    return {[level = document.level(), request, crossed] { return planFor(level, request, crossed); }, true};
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
    if (std::ranges::any_of(cut->cuts, [](const BodyCut& one) { return one.body->breakable.has_value(); }))
        text += '\n' + tr("A breakable body gets a crack, and holds together until it breaks.");
    if (cut->joinedSlivers() > 0)
        text += ' ' + translated(cut->sliverNotice());
    if (!cut->spared.empty())
        text += '\n' + tr("Left whole: %1.").arg(translated(cut->spared.front().reason));
    return text;
}

} // namespace kerf
