#include "edit.h"
#include "shell.h"
#include "tools/editing.h"

#include <kerf/level/edit/copy.h>
#include <kerf/level/groups.h>
#include <kerf/level/layers.h>
#include <kerf/level/replace.h>

namespace kerf {
namespace {

void duplicate(Context& context)
{
    Document& document = context.document;
    const Level part = extractObjects(document.level(), document.selection());
    if (allIds(part).empty()) {
        context.notices.warn(Texts::tr("A joint is duplicated with its two bodies. Select them too."));
        return;
    }
    const double step = context.canvas.gridStep();
    const Insertion insertion{
        document.currentLayer(), true, {{step, step}}, groupAround(document.level(), document.selection())};
    std::vector<Id> made;
    if (document.longEdit(Texts::tr("Duplicate"), [&](Level& level, const Progress&) {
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
            if (isOpen(document.level(), *object))
                ids.push_back(object->id);
        }
    });
    document.select(std::move(ids));
}

} // namespace

QList<QAction*> addEditCommands(Context& context)
{
    Document& document = context.document;
    const auto add = [&](ActionSpec spec, int group, size_t least, std::function<void()> run) {
        spec.menu = Menu::Edit;
        spec.group = group;
        return addSelectionCommand(context, spec, least, std::move(run));
    };
    const auto remove = [&] {
        document.edit(Texts::tr("Delete"), [&](Level& level) { removeObjects(level, editableSelection(context)); });
    };
    QList<QAction*> onObjects{
        add({.id = "edit.duplicate",
             .text = Texts::tr("D&uplicate"),
             .keys = {{"Ctrl+D"}},
             .tip = Texts::tr("Put a copy of the selection one grid cell away.")},
            25, 1, [&] { duplicate(context); }),
        add({.id = "edit.delete",
             .text = Texts::tr("&Delete"),
             .keys = deleteKeys(),
             .tip = Texts::tr("Remove the selection, with the joints and images that hang on it.")},
            25, 1, remove)};
    add({.id = "edit.selectAll", .text = Texts::tr("Select &All"), .keys = {{"Ctrl+A"}}}, 30, 0,
        [&] { selectAll(document); });
    add({.id = "edit.selectNone", .text = Texts::tr("Select &None"), .keys = {{"Ctrl+Shift+A"}}}, 30, 1,
        [&] { document.select({}); });
    return onObjects;
}

} // namespace kerf
