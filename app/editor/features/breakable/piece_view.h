#pragma once

#include "canvas/body_painter.h"
#include "canvas/overlay.h"

#include <QObject>

#include <memory>
#include <vector>

namespace kerf {

class PieceSelection;
struct Context;

/// Draws what the selected breakable body does not show by itself: its explosion, its anchors and its bonds.
class PieceView : public QObject, private Overlay {
public:
    PieceView(Context& context, const PieceSelection& selection);
    ~PieceView() override;

    void setShowsBonds(bool shows);

private:
    struct Shown {
        std::shared_ptr<const Body> body;
        double explosion = 0;
        bool bonds = false;

        bool operator==(const Shown&) const = default;
    };

    struct Part {
        BodyPainter painter;
        Vec2 shift;
    };

    void refresh();
    void recolor();
    std::vector<Part> explodedParts() const;
    void paintOverlay(QPainter& painter, const View& view) override;
    void paintAnchors(QPainter& painter, const View& view) const;
    void paintBonds(QPainter& painter, const View& view) const;

    Context& m_context;
    const PieceSelection& m_selection;
    bool m_showsBonds = false;
    Shown m_shown;
    std::vector<Part> m_exploded;
};

} // namespace kerf
