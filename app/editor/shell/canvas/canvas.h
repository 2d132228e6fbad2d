#pragma once

#include "canvas/view.h"

#include <QGraphicsView>

#include <memory>
#include <optional>

namespace kerf {

class Backdrop;
class CanvasInput;
class LevelScene;
class Overlay;
class Theme;
struct PointerEvent;

/// Shows the level and its overlays, pans and zooms, and hands all other input on.
class Canvas : public QGraphicsView {
    Q_OBJECT

public:
    using Box = kerf::Box; // QFrame has an enumerator of this name.

    Canvas(LevelScene& scene, const Theme& theme);
    ~Canvas() override;

    const View& view() const { return m_view; }
    void setView(Vec2 center, double scale);
    void zoomBy(double factor);
    /// Shows all of the box, and keeps doing so through resizes until the user takes over.
    void fit(const Box& box);
    /// Pans, and zooms out if it must, only if the box is not all in view.
    void reveal(const Box& box);

    /// Painted in each frame, those of higher `order` later. The active tool has 100. The canvas does not own it.
    void addOverlay(Overlay* overlay, int order = 0);
    /// Painted with the level and kept between frames, for what is costly and changes seldom. It must be fixed to the
    /// world, and may skip what is outside the painter's clip.
    void addDecoration(Overlay* decoration);
    void removeOverlay(Overlay* overlayOrDecoration);
    /// Hides all overlays but this one. Null shows them again.
    void setSoleOverlay(const Overlay* overlay);
    /// Cheap: call it whenever an overlay has changed.
    void updateOverlays();
    /// Paints the level and the decorations anew.
    void updateLevel();

    /// Without the level and its decorations, the grid and the overlays remain.
    void setLevelVisible(bool visible);
    void setGridVisible(bool visible);
    /// In meters. With 0 the cells follow the zoom.
    void setGridSize(double size);
    /// The side of a grid cell now, in meters.
    double gridStep() const;
    /// Whether the wheel zooms without Ctrl, and scrolls with it.
    bool wheelZooms() const { return m_wheelZooms; }
    void setWheelZooms(bool zooms) { m_wheelZooms = zooms; }

    void setInput(CanvasInput* input) { m_input = input; }
    void setToolCursor(const QCursor& cursor);

signals:
    void viewChanged();
    /// For following the pointer whatever the tool is.
    void pointerMoved(kerf::Vec2 world);
    void pointerLeft();

protected:
    bool event(QEvent* event) override;
    bool viewportEvent(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void keyReleaseEvent(QKeyEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;

private:
    void applyView(Vec2 center, double scale);
    void zoomAbout(QPointF screen, double factor);
    void panBy(QPointF pixels);
    bool isPanning() const { return m_isSpaceDown || m_panButton != Qt::NoButton; }
    /// Returns whether the press is for the tool, rather than the start of a pan.
    bool notePress(const QMouseEvent& event);
    void updateCursor();
    PointerEvent pointerEvent(Qt::MouseButton button, Qt::KeyboardModifiers modifiers) const;
    void reportPointer(Qt::KeyboardModifiers modifiers);
    void paintLevel(QPainter& painter, const QRect& area);

    LevelScene& m_scene;
    const Theme& m_theme;
    View m_view;
    std::optional<Box> m_fitted;
    std::unique_ptr<Backdrop> m_backdrop;
    std::vector<std::pair<int, Overlay*>> m_overlays;
    std::vector<Overlay*> m_decorations;
    CanvasInput* m_input = nullptr;
    QCursor m_toolCursor;
    std::optional<QPointF> m_pointer;
    Qt::MouseButtons m_toolButtons;
    Qt::MouseButton m_panButton = Qt::NoButton;
    double m_gridSize = 0;
    bool m_isSpaceDown = false;
    const Overlay* m_soleOverlay = nullptr;
    bool m_isLevelVisible = true;
    bool m_isGridVisible = true;
    bool m_wheelZooms = false;
};

} // namespace kerf
