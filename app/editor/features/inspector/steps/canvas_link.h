#pragma once

#include "canvas/overlay.h"

#include <QMouseEvent>

#include <memory>

namespace kerf {

class Inspection;
struct Context;

/// The inspector's part of the canvas: it draws the stage, and lets the pointer hover and select vertices.
class CanvasLink : public QObject, public Overlay {
public:
    CanvasLink(Context& context, Inspection& inspection);
    ~CanvasLink() override;

    /// Brings the shape back into view if it lies below the canvas's foot, where the dock has opened.
    void uncoverSubject();
    void paintOverlay(QPainter& painter, const View& view) override;

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void follow();
    bool drawsStage() const;
    int pointNear(QPointF screen) const;
    bool isOnKnifeLine(QPointF screen) const;
    void paintHalo(QPainter& painter, const View& view, int point) const;

    Context& m_context;
    Inspection& m_inspection;
    /// A press on a vertex, kept from the knife until it proves to be a drag and not a click.
    std::unique_ptr<QMouseEvent> m_heldPress;
    bool m_isReplaying = false;
};

} // namespace kerf
