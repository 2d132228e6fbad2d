#include "piece_selection.h"

#include "document/document.h"

#include <kerf/base/error.h>
#include <kerf/level/body_geometry.h>
#include <kerf/level/regions.h>

namespace kerf {

PieceSelection::PieceSelection(Document& document, QObject* parent) : QObject(parent), m_document(document)
{
    connect(&document, &Document::changed, this, &PieceSelection::follow);
    connect(&document, &Document::selectionChanged, this, &PieceSelection::follow);
    follow();
}

void PieceSelection::follow()
{
    const std::vector<Id>& selection = m_document.selection();
    std::shared_ptr<const Body> body = selection.size() == 1 ? m_document.level().bodies.find(selection[0]) : nullptr;
    if (body && !body->breakable)
        body.reset();
    const std::shared_ptr<const Body> before = std::exchange(m_body, body);
    if (before == body)
        return;
    const bool isSameBody = before && body && before->id == body->id;
    const bool hasSamePieces = isSameBody && before->breakable->pieces == body->breakable->pieces;
    if (!hasSamePieces) {
        m_picked.clear();
        m_centers.reset();
        m_middle = body ? localBounds(*body).center() : Vec2();
    }
    const bool hasSameRegions = hasSamePieces && before->breakable->regions == body->breakable->regions;
    if (!hasSameRegions || before->breakable->bondEdits != body->breakable->bondEdits)
        m_bonds.reset();
    if (!hasSameRegions || before->breakable->anchors != body->breakable->anchors)
        m_anchors.reset();
    if (!isSameBody)
        m_explosion = 0;
    if (body && !body->breakable->steps.empty() &&
        (!isSameBody || !step() || body->breakable->steps.size() > before->breakable->steps.size()))
        m_step = body->breakable->steps.back().id;
    emit changed();
}

const std::vector<PlacedBond>& PieceSelection::bonds() const
{
    return m_bonds ? *m_bonds : m_bonds.emplace(bondsOf(*m_body->breakable));
}

const std::vector<int>& PieceSelection::anchors() const
{
    if (!m_anchors) {
        try {
            m_anchors = anchoredPieces(*m_body->breakable);
        } catch (const Error&) {
            // The Problems panel reports a region that is too intricate.
            m_anchors.emplace();
        }
    }
    return *m_anchors;
}

const std::vector<Vec2>& PieceSelection::centers() const
{
    if (!m_centers) {
        m_centers.emplace();
        for (const Piece& piece : m_body->breakable->pieces) {
            const Vec2 center = centroid(piece.polygon);
            m_centers->push_back(contains(piece.polygon, center) ? center : interiorPoint(piece.polygon));
        }
    }
    return *m_centers;
}

void PieceSelection::setKind(PickKind kind)
{
    if (std::exchange(m_kind, kind) != kind) {
        m_picked.clear();
        emit changed();
    }
}

int PieceSelection::count() const
{
    return static_cast<int>(m_kind == PickKind::Bonds ? bonds().size() : m_body->breakable->pieces.size());
}

void PieceSelection::pick(std::set<int> indices)
{
    if (indices != m_picked) {
        m_picked = std::move(indices);
        emit changed();
    }
}

std::vector<int> PieceSelection::pickedPieces() const
{
    return m_kind == PickKind::Pieces ? std::vector(m_picked.begin(), m_picked.end()) : std::vector<int>();
}

std::vector<std::pair<int, int>> PieceSelection::pickedBonds() const
{
    std::vector<std::pair<int, int>> pairs;
    if (m_kind == PickKind::Bonds) {
        for (const int index : m_picked)
            pairs.emplace_back(bonds()[index].a, bonds()[index].b);
    }
    return pairs;
}

const Step* PieceSelection::step() const
{
    if (!m_body)
        return nullptr;
    const auto found = std::ranges::find(m_body->breakable->steps, m_step, &Step::id);
    return found != m_body->breakable->steps.end() ? &*found : nullptr;
}

void PieceSelection::setStep(const Id& id)
{
    if (std::exchange(m_step, id) != id)
        emit changed();
}

void PieceSelection::setExplosion(double share)
{
    if (std::exchange(m_explosion, share) != share)
        emit changed();
}

Vec2 PieceSelection::shiftOf(int piece) const
{
    return m_explosion > 0 ? (centers()[piece] - m_middle) * m_explosion : Vec2();
}

} // namespace kerf
