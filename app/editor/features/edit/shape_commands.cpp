#include "edit.h"
#include "shell.h"
#include "tools/editing.h"

#include <kerf/formats/messages.h>
#include <kerf/level/edit/combine.h>
#include <kerf/level/edit/outline.h>

namespace kerf {
namespace {

void showOutcome(Context& context, const std::vector<Id>& left)
{
    context.document.select(left);
}

void showOutcome(Context& context, const Combination& combination)
{
    constexpr qsizetype mostInNote = 3;
    context.document.select({combination.body});
    QStringList lines;
    for (const Message& conflict : combination.conflicts)
        lines.append(translated(conflict));
    if (lines.size() > mostInNote)
        context.notices.report(Texts::tr("The bodies are combined, but some of their values differed."), lines);
    else if (!lines.isEmpty())
        context.notices.warn(lines.join('\n'));
}

template <class Outcome>
QAction* addCombination(Context& context, ActionSpec spec,
                        Outcome (*combine)(Level&, const std::vector<Id>&, IdSource&, const Progress&))
{
    spec.menu = Menu::Body;
    spec.group = 5;
    Document& document = context.document;
    return addEditCommand(
        context, spec, [&] { return document.selectedBodies().size() >= 2; },
        [&, combine, text = plainText(spec.text)] {
            const std::vector<Id> bodies = editableBodies(context);
            Outcome outcome;
            if (document.longEdit(text, [&](Level& level, const Progress& progress) {
                    outcome = combine(level, bodies, document.ids(), progress);
                }))
                showOutcome(context, outcome);
        });
}

bool hasSelectedChain(const Document& document)
{
    return std::ranges::any_of(document.selection(), [&](const Id& id) {
        const auto body = document.level().bodies.find(id);
        return body && std::ranges::any_of(body->shapes, &Shape::chain);
    });
}

} // namespace

ShapeActions addShapeCommands(Context& context)
{
    ShapeActions actions;
    actions.combinations << addCombination(
        context,
        {.id = "body.unite",
         .text = Texts::tr("&Unite"),
         .icon = "unite",
         .keys = {{"Ctrl+U"}},
         .tip = Texts::tr("Make one body of the selected ones. This also mends a cut.")},
        uniteBodies);
    actions.combinations << addCombination(context,
                                           {.id = "body.subtract",
                                            .text = Texts::tr("Sub&tract"),
                                            .icon = "subtract",
                                            .keys = {{"Ctrl+Shift+U"}},
                                            .tip = Texts::tr("Take the topmost selected body out of the others.")},
                                           subtractBodies);
    actions.combinations << addCombination(context,
                                           {.id = "body.intersect",
                                            .text = Texts::tr("&Intersect"),
                                            .icon = "intersect",
                                            .tip = Texts::tr("Keep only what the selected bodies have in common.")},
                                           intersectBodies);
    actions.flipChain = addEditCommand(
        context,
        {.id = "body.flipChain",
         .text = Texts::tr("&Flip Solid Side"),
         .menu = Menu::Body,
         .group = 5,
         .icon = "flip-chain",
         .keys = {{"Shift+L"}},
         .tip = Texts::tr("Make the selected chains stop things from their other side.")},
        [&] { return hasSelectedChain(context.document); },
        [&] {
            context.document.edit(Texts::tr("Flip Solid Side"), [&](Level& level) {
                for (const Id& id : editableBodies(context))
                    level.bodies.change(id, flipChains);
            });
        });
    return actions;
}

} // namespace kerf
