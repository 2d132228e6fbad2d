#include "document/edit_command.h"

#include "document/document.h"

namespace kerf {

EditCommand::EditCommand(Document& document, const QString& text, Patch patch, std::vector<Id> selectionBefore,
                         QString mergeKey)
    : QUndoCommand(text), m_document(document), m_patch(std::move(patch)),
      m_selectionBefore(std::move(selectionBefore)), m_mergeKey(std::move(mergeKey))
{
}

void EditCommand::undo()
{
    m_document.cancelGesture();
    // Taken only now, since a tool selects what it made after its edit.
    m_selectionAfter = m_document.selection();
    m_document.apply(m_patch.inverted());
    m_document.select(m_selectionBefore);
    m_isApplied = false;
}

void EditCommand::redo()
{
    if (m_isApplied)
        return;
    m_document.cancelGesture();
    m_document.apply(m_patch);
    m_document.select(m_selectionAfter);
    m_isApplied = true;
}

bool EditCommand::mergeWith(const QUndoCommand* other)
{
    const auto& next = *static_cast<const EditCommand*>(other);
    if (next.m_mergeKey != m_mergeKey || next.m_selectionBefore != m_selectionBefore)
        return false;
    Level before = m_document.level();
    next.m_patch.inverted().applyTo(before);
    m_patch.inverted().applyTo(before);
    m_patch = Patch::between(before, m_document.level());
    setObsolete(before == m_document.level());
    return true;
}

void EditCommand::rewritePaths(const PathRewrite& rewrite)
{
    Level before;
    Level after;
    m_patch.inverted().applyTo(before);
    m_patch.applyTo(after);
    kerf::rewritePaths(before, rewrite);
    kerf::rewritePaths(after, rewrite);
    m_patch = Patch::between(before, after);
}

} // namespace kerf
