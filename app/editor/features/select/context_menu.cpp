#include "images/material_choice.h"
#include "select.h"
#include "shell.h"
#include "tools/editing.h"

#include <QMenu>

namespace kerf {
namespace {

// A choice is ticked if all the bodies have it.
template <class Has>
QAction* addChoice(QMenu& menu, const QString& text, const Level& level, const std::vector<Id>& bodies, Has has)
{
    QAction* action = menu.addAction(text);
    action->setCheckable(true);
    action->setChecked(std::ranges::all_of(bodies, [&](const Id& id) { return has(*level.bodies.find(id)); }));
    return action;
}

void addMaterialChoices(Context& context, QMenu& menu, const std::vector<Id>& bodies)
{
    std::vector<MaterialChoice> choices = materialChoices(context);
    choices.push_back({{}, Texts::tr("None")});
    for (const MaterialChoice& choice : choices) {
        const auto has = [&](const Body& body) {
            return std::ranges::all_of(body.shapes, [&](const Shape& own) { return own.material.name == choice.name; });
        };
        if (choice.name.empty())
            menu.addSeparator();
        QAction* action =
            addChoice(menu, QString(choice.text).replace('&', "&&"), context.document.level(), bodies, has);
        action->setIcon(choice.icon);
        QObject::connect(action, &QAction::triggered, &context.owner,
                         [&context, name = choice.name] { giveMaterial(context, editableBodies(context), name); });
    }
}

void addTypeChoices(Context& context, QMenu& menu, const std::vector<Id>& bodies)
{
    const auto add = [&](BodyType type, const QString& text) {
        const auto has = [type](const Body& body) { return body.type == type; };
        QObject::connect(addChoice(menu, text, context.document.level(), bodies, has), &QAction::triggered,
                         &context.owner, [&context, type] {
                             context.document.edit(Texts::tr("Change Body Type"), [&](Level& level) {
                                 for (const Id& id : editableBodies(context))
                                     level.bodies.change(id, [type](Body& body) { body.type = type; });
                             });
                         });
    };
    add(BodyType::Dynamic, Texts::tr("&Dynamic"));
    add(BodyType::Static, Texts::tr("&Static"));
    add(BodyType::Kinematic, Texts::tr("&Kinematic"));
}

void addBodyCommands(Context& context, QMenu& menu)
{
    const std::vector<Id> bodies = editableBodies(context);
    if (bodies.empty())
        return;
    for (const Actions::Entry& entry : context.actions.entries()) {
        if (entry.spec.id == "tool.shatter")
            menu.addAction(entry.action->icon(), Texts::tr("S&hatter…"), entry.action, &QAction::trigger);
    }
    addMaterialChoices(context, *menu.addMenu(Texts::tr("&Material")), bodies);
    addTypeChoices(context, *menu.addMenu(Texts::tr("&Body Type")), bodies);
}

} // namespace

QMenu* newCanvasMenu(Context& context)
{
    auto* menu = new QMenu(&context.canvas);
    menu->setObjectName("canvasMenu");
    menu->setAttribute(Qt::WA_DeleteOnClose);
    return menu;
}

void showContextMenu(Context& context, QPointF screen, const QList<QAction*>& leftOut)
{
    QMenu* menu = newCanvasMenu(context);
    addBodyCommands(context, *menu);
    // What the menu bar offers now, so that a new command needs no line here.
    for (const Menu source : {Menu::Edit, Menu::Body}) {
        menu->addSeparator();
        for (QAction* action : context.actions.menu(source).actions()) {
            const QList<QAction*> leaves = action->menu() ? action->menu()->actions() : QList<QAction*>{action};
            const bool isUsable = std::any_of(leaves.begin(), leaves.end(), [](const QAction* leaf) {
                return leaf->isEnabled() && !leaf->isSeparator();
            });
            if (action->isSeparator())
                menu->addSeparator();
            else if (isUsable && !leftOut.contains(action))
                menu->addAction(action);
        }
    }
    menu->popup(context.canvas.viewport()->mapToGlobal(screen.toPoint()));
}

} // namespace kerf
