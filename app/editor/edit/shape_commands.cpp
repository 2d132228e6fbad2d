#include "document/document.h"
#include "edit/editing.h"
#include "window/notices.h"

#include <kerf/formats/messages.h>
#include <kerf/level/edit/combine.h>
#include <kerf/level/edit/outline.h>

#include <QCoreApplication>

namespace kerf {
namespace {

struct ShapeCommands {
    Q_DECLARE_TR_FUNCTIONS(kerf::ShapeCommands)
};

template <class Combine>
void addCombination(Context& context, ActionSpec spec, Combine combine,
                    Message (*whatIsDropped)(const Level&, const std::vector<Id>&) = nullptr)
{
    spec.menu = Menu::Body;
    spec.group = 5;
    Document& document = context.document;
    addEditCommand(
        context, spec, [&] { return document.selectedBodies().size() >= 2; },
        [&, combine, whatIsDropped, text = plainText(spec.text)] {
            const std::vector<Id> bodies = editableBodies(context);
            std::vector<Id> left;
            const Message loss = whatIsDropped ? whatIsDropped(document.level(), bodies) : Message();
            if (!document.longEdit(text, [&](Level& level, const Progress& progress) {
                    left = {combine(level, bodies, document.ids(), progress)};
                }))
                return;
            document.select(left);
            if (!loss.isEmpty())
                context.notices.warn(translated(loss));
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

void addShapeCommands(Context& context)
{
    addCombination(context,
                   {.id = "body.unite",
                    .text = ShapeCommands::tr("&Unite"),
                    .icon = "unite",
                    .keys = {{"Ctrl+U"}},
                    .tip = ShapeCommands::tr("Make one body of the selected ones. This also mends a cut.")},
                   uniteBodies, whatUnitingDrops);
    addCombination(context,
                   {.id = "body.subtract",
                    .text = ShapeCommands::tr("Sub&tract"),
                    .icon = "subtract",
                    .keys = {{"Ctrl+Shift+U"}},
                    .tip = ShapeCommands::tr("Take the topmost selected body out of the others.")},
                   subtractBodies);
    addCombination(context,
                   {.id = "body.intersect",
                    .text = ShapeCommands::tr("&Intersect"),
                    .icon = "intersect",
                    .tip = ShapeCommands::tr("Keep only what the selected bodies have in common.")},
                   intersectBodies);
    addEditCommand(
        context,
        {.id = "body.flipChain",
         .text = ShapeCommands::tr("&Flip Solid Side"),
         .menu = Menu::Body,
         .group = 5,
         .icon = "flip-chain",
         .keys = {{"Shift+L"}},
         .tip = ShapeCommands::tr("Make the selected chains stop things from their other side.")},
        [&] { return hasSelectedChain(context.document); },
        [&] {
            context.document.edit(ShapeCommands::tr("Flip Solid Side"), [&](Level& level) {
                for (const Id& id : editableBodies(context))
                    level.bodies.change(id, flipChains);
            });
        });
}

} // namespace kerf
