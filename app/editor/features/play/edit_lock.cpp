#include "edit_lock.h"

#include "shell.h"

#include <QDockWidget>

namespace kerf {
namespace {

bool edits(const ActionSpec& spec)
{
    constexpr int importGroup = 30;
    if (spec.menu == Menu::File)
        return spec.group == importGroup;
    return spec.menu != Menu::View && spec.menu != Menu::Play && spec.menu != Menu::Help;
}

} // namespace

EditLock::EditLock(const Context& context, const QString& exemptPanel)
{
    // A disabled group remembers what each action's owner wants of it meanwhile.
    m_commands.setExclusive(false);
    for (const Actions::Entry& entry : context.actions.entries()) {
        if (edits(entry.spec) && !entry.action->actionGroup())
            m_commands.addAction(entry.action);
    }
    m_commands.setEnabled(false);
    for (const QDockWidget* dock : context.window.findChildren<QDockWidget*>()) {
        if (dock->objectName() != exemptPanel && dock->widget()->isEnabled())
            m_panels.emplace_back(dock->widget())->setEnabled(false);
    }
}

EditLock::~EditLock()
{
    m_commands.setEnabled(true);
    for (QAction* action : m_commands.actions())
        m_commands.removeAction(action);
    for (QWidget* panel : m_panels) {
        if (panel)
            panel->setEnabled(true);
    }
}

} // namespace kerf
