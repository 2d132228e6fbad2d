#include "edit_lock.h"

#include "shell.h"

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

EditLock::EditLock(const Context& context, const QList<QAction*>& exempt)
{
    // A disabled group remembers what each action's owner wants of it meanwhile.
    m_commands.setExclusive(false);
    for (const Actions::Entry& entry : context.actions.entries()) {
        if (edits(entry.spec) && !entry.action->actionGroup() && !exempt.contains(entry.action))
            m_commands.addAction(entry.action);
    }
    m_commands.setEnabled(false);
}

EditLock::~EditLock()
{
    m_commands.setEnabled(true);
    for (QAction* action : m_commands.actions())
        m_commands.removeAction(action);
}

} // namespace kerf
