#pragma once

#include <kerf/level/bonds.h>

#include <QObject>

#include <memory>
#include <optional>
#include <set>

namespace kerf {

class Document;

enum class PickKind { Pieces, Bonds };

/// The one breakable body that is selected, and what of it is picked and shown. None of this is in the level.
class PieceSelection : public QObject {
    Q_OBJECT

public:
    PieceSelection(Document& document, QObject* parent);

    /// Null unless the selection is a single breakable body.
    const std::shared_ptr<const Body>& body() const { return m_body; }
    const std::vector<PlacedBond>& bonds() const;
    /// The indices of the pieces that are anchors, in order.
    const std::vector<int>& anchors() const;
    /// A point inside each piece, in the body's frame.
    const std::vector<Vec2>& centers() const;

    PickKind kind() const { return m_kind; }
    void setKind(PickKind kind);
    /// How many pieces or bonds there are to pick. Only with a body.
    int count() const;
    /// Indices of pieces or of bonds. They are dropped when the pieces change.
    const std::set<int>& picked() const { return m_picked; }
    void pick(std::set<int> indices);
    std::vector<int> pickedPieces() const;
    std::vector<std::pair<int, int>> pickedBonds() const;

    /// The step whose settings and handles are shown, or null. A new step becomes that one.
    const Step* step() const;
    void setStep(const Id& id);

    /// From 0 to 1.
    double explosion() const { return m_explosion; }
    void setExplosion(double share);
    /// How far the explosion moves a piece, in the body's frame.
    Vec2 shiftOf(int piece) const;
    /// Where a bond's mark is drawn, in the body's frame.
    Vec2 placeOf(const PlacedBond& bond) const { return bond.middle + (shiftOf(bond.a) + shiftOf(bond.b)) / 2; }

signals:
    /// The body, or anything above.
    void changed();

private:
    void follow();

    Document& m_document;
    std::shared_ptr<const Body> m_body;
    Vec2 m_middle;
    mutable std::optional<std::vector<PlacedBond>> m_bonds;
    mutable std::optional<std::vector<int>> m_anchors;
    mutable std::optional<std::vector<Vec2>> m_centers;
    PickKind m_kind = PickKind::Pieces;
    std::set<int> m_picked;
    Id m_step;
    double m_explosion = 0;
};

} // namespace kerf
