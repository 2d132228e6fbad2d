#include "edit.h"
#include "shell.h"
#include "tools/editing.h"

#include <kerf/level/edit/copy.h>
#include <kerf/level/groups.h>
#include <kerf/level/layers.h>

namespace kerf {
namespace {

bool hasAnyWith(const Level& level, bool Object::*flag)
{
    bool found = false;
    forEachKind(level, [&](const auto& objects) {
        found = found || std::ranges::any_of(objects, [&](const auto& object) { return (*object).*flag; });
    });
    return found;
}

ActionSpec inSubmenu(ActionSpec spec)
{
    spec.menu = Menu::Edit;
    spec.group = 80;
    spec.submenu = Texts::tr("&Hide and Lock");
    return spec;
}

QAction* addMarking(Context& context, const ActionSpec& spec, bool Object::*flag)
{
    return addSelectionCommand(context, inSubmenu(spec), 1, [&context, flag, text = plainText(spec.text)] {
        context.document.edit(text,
                              [&](Level& level) { setObjectFlag(level, editableSelection(context), flag, true); });
    });
}

QAction* addClearing(Context& context, const ActionSpec& spec, bool Object::*flag)
{
    Document& document = context.document;
    return addEditCommand(
        context, inSubmenu(spec), [&document, flag] { return hasAnyWith(document.level(), flag); },
        [&document, flag, text = plainText(spec.text)] {
            document.edit(text, [&](Level& level) { setObjectFlag(level, allIds(level), flag, false); });
        });
}

} // namespace

QList<QAction*> addGroupCommands(Context& context)
{
    Document& document = context.document;
    const auto selectedGroups = [&document] {
        return GroupTree(document.level()).unitsOf(document.selection()).groups;
    };
    QAction* group = addSelectionCommand(
        context,
        {.id = "edit.group",
         .text = Texts::tr("&Group"),
         .menu = Menu::Edit,
         .group = 27,
         .icon = "group",
         .keys = {{"Ctrl+G"}},
         .tip = Texts::tr(
             "Make one thing of the selection. A click then selects all of it, and a double click enters it.")},
        1, [&context, &document] {
            document.edit(Texts::tr("Group"), [&](Level& level) {
                groupObjects(level, editableSelection(context), Texts::tr("group").toStdString(), document.ids());
            });
        });
    QAction* dissolve = addEditCommand(
        context,
        {.id = "edit.ungroup",
         .text = Texts::tr("Ungr&oup"),
         .menu = Menu::Edit,
         .group = 27,
         .keys = {{"Ctrl+Shift+G"}},
         .tip = Texts::tr("Dissolve the selected groups. What they hold stays.")},
        [selectedGroups] { return !selectedGroups().empty(); },
        [&document, selectedGroups] {
            document.edit(Texts::tr("Ungroup"), [&](Level& level) { ungroup(level, selectedGroups()); });
        });
    return {group,
            dissolve,
            addMarking(context,
                       {.id = "edit.hide",
                        .text = Texts::tr("&Hide Selection"),
                        .icon = "hidden",
                        .keys = {{"Ctrl+3"}},
                        .tip = Texts::tr("Hide the selection in the editor. It is still played and exported.")},
                       &Object::hidden),
            addMarking(context,
                       {.id = "edit.lock",
                        .text = Texts::tr("&Lock Selection"),
                        .icon = "locked",
                        .keys = {{"Ctrl+2"}},
                        .tip = Texts::tr("Keep the selection from being selected, moved and cut.")},
                       &Object::locked),
            addClearing(context, {.id = "edit.showAll", .text = Texts::tr("&Show All Objects")}, &Object::hidden),
            addClearing(context, {.id = "edit.unlockAll", .text = Texts::tr("&Unlock All Objects")}, &Object::locked)};
}

} // namespace kerf
