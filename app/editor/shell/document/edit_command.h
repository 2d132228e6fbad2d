#pragma once

#include <kerf/level/patch.h>
#include <kerf/level/paths.h>

#include <QUndoCommand>

namespace kerf {

class Document;

/// One undo step. Its patch is already applied when it is pushed.
class EditCommand : public QUndoCommand {
public:
    EditCommand(Document& document, const QString& text, Patch patch, std::vector<Id> selectionBefore,
                QString mergeKey);

    void undo() override;
    void redo() override;
    int id() const override { return m_mergeKey.isEmpty() ? -1 : 1; }
    bool mergeWith(const QUndoCommand* other) override;

    /// Keeps the history true when the level moves to another folder.
    void rewritePaths(const PathRewrite& rewrite);

private:
    void keep(Patch patch);
    /// `level` must be as it was just before or just after the edit.
    Patch patchFor(const Level& level) const;

    Document& m_document;
    Patch m_patch;
    std::vector<Id> m_sparedBodies; ///< Their pieces did not change, so `m_patch` leaves them out.
    std::vector<Id> m_selectionBefore;
    std::vector<Id> m_selectionAfter;
    QString m_mergeKey;
    bool m_isApplied = true;
};

} // namespace kerf
