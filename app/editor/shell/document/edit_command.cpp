#include "document/edit_command.h"

#include "document/document.h"

#include <algorithm>

namespace kerf {
namespace {

constexpr size_t fewPieces = 16;

Change<Body> withPieces(const Change<Body>& change, const std::vector<Piece>& pieces)
{
    const auto copyOf = [&](Body body) {
        body.breakable->pieces = std::vector(pieces);
        return std::make_shared<const Body>(std::move(body));
    };
    return {copyOf(*change.before), copyOf(*change.after)};
}

} // namespace

EditCommand::EditCommand(Document& document, const QString& text, Patch patch, std::vector<Id> selectionBefore,
                         QString mergeKey)
    : QUndoCommand(text), m_document(document), m_selectionBefore(std::move(selectionBefore)),
      m_mergeKey(std::move(mergeKey))
{
    keep(std::move(patch));
}

// Moving a body copies it, and the history would hold all its pieces once more for each move.
void EditCommand::keep(Patch patch)
{
    m_sparedBodies.clear();
    for (Change<Body>& change : patch.bodies) {
        const auto isLarge = [](const std::shared_ptr<const Body>& body) {
            return body && body->breakable && body->breakable->pieces.size() > fewPieces;
        };
        if (!isLarge(change.before) || !isLarge(change.after) ||
            change.before->breakable->pieces != change.after->breakable->pieces)
            continue;
        m_sparedBodies.push_back(change.id());
        change = withPieces(change, {});
    }
    m_patch = std::move(patch);
}

Patch EditCommand::patchFor(const Level& level) const
{
    Patch patch = m_patch;
    for (Change<Body>& change : patch.bodies) {
        if (std::ranges::binary_search(m_sparedBodies, change.id()))
            change = withPieces(change, level.bodies.find(change.id())->breakable->pieces);
    }
    return patch;
}

void EditCommand::undo()
{
    m_document.cancelGesture();
    // Taken only now, since a tool selects what it made after its edit.
    m_selectionAfter = m_document.selection();
    m_document.apply(patchFor(m_document.level()).inverted());
    m_document.select(m_selectionBefore);
    m_isApplied = false;
}

void EditCommand::redo()
{
    if (m_isApplied)
        return;
    m_document.cancelGesture();
    m_document.apply(patchFor(m_document.level()));
    m_document.select(m_selectionAfter);
    m_isApplied = true;
}

bool EditCommand::mergeWith(const QUndoCommand* other)
{
    const auto& next = *static_cast<const EditCommand*>(other);
    if (next.m_mergeKey != m_mergeKey || next.m_selectionBefore != m_selectionBefore)
        return false;
    Level before = m_document.level();
    next.patchFor(before).inverted().applyTo(before);
    patchFor(before).inverted().applyTo(before);
    keep(Patch::between(before, m_document.level()));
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
