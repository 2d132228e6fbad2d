#include "canvas/canvas.h"
#include "document/document.h"
#include "edit/editing.h"
#include "window/notices.h"

#include <kerf/level/edit/copy.h>
#include <kerf/level/edit/create.h>
#include <kerf/level/replace.h>

#include <QCoreApplication>

namespace kerf {
namespace {

struct EditCommands {
    Q_DECLARE_TR_FUNCTIONS(kerf::EditCommands)
};

void duplicate(Context& context)
{
    Document& document = context.document;
    const Level part = extractObjects(document.level(), document.selection());
    if (allIds(part).empty()) {
        context.notices.warn(EditCommands::tr("A joint is duplicated with its two bodies. Select them too."));
        return;
    }
    const double step = context.canvas.gridStep();
    const Insertion insertion{document.currentLayer(), true, {{step, step}}};
    std::vector<Id> made;
    if (document.longEdit(EditCommands::tr("Duplicate"), [&](Level& level, const Progress&) {
            made = insertObjects(level, part, document.ids(), insertion);
        }))
        document.select(made);
}

void selectAll(Document& document)
{
    std::vector<Id> ids;
    forEachKind(document.level(), [&](const auto& objects) {
        ids.reserve(ids.size() + objects.size());
        for (const auto& object : objects) {
            if (isOpenLayer(document.level(), object->layer))
                ids.push_back(object->id);
        }
    });
    document.select(std::move(ids));
}

} // namespace

void addEditCommands(Context& context)
{
    Document& document = context.document;
    addSelectionCommand(context,
                        {.id = "edit.duplicate",
                         .text = EditCommands::tr("D&uplicate"),
                         .menu = Menu::Edit,
                         .group = 25,
                         .keys = {{"Ctrl+D"}},
                         .tip = EditCommands::tr("Put a copy of the selection one grid cell away.")},
                        1, [&] { duplicate(context); });
    addSelectionCommand(context,
                        {.id = "edit.delete",
                         .text = EditCommands::tr("&Delete"),
                         .menu = Menu::Edit,
                         .group = 25,
                         .keys = deleteKeys(),
                         .tip = EditCommands::tr("Remove the selection, with the joints and images that hang on it.")},
                        1, [&] {
                            document.edit(EditCommands::tr("Delete"),
                                          [&](Level& level) { removeObjects(level, editableSelection(context)); });
                        });
    addSelectionCommand(context,
                        {.id = "edit.selectAll",
                         .text = EditCommands::tr("Select &All"),
                         .menu = Menu::Edit,
                         .group = 30,
                         .keys = {{"Ctrl+A"}}},
                        0, [&] { selectAll(document); });
    addSelectionCommand(context,
                        {.id = "edit.selectNone",
                         .text = EditCommands::tr("Select &None"),
                         .menu = Menu::Edit,
                         .group = 30,
                         .keys = {{"Ctrl+Shift+A"}}},
                        1, [&] { document.select({}); });
}

} // namespace kerf
