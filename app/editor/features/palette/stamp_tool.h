#pragma once

#include "stamps.h"
#include "tools/tool.h"

class QLabel;

namespace kerf {

/// Places the item that is chosen in the palette with each click, or once at the end of a drag out of the palette.
class StampTool : public Tool {
    Q_OBJECT

public:
    explicit StampTool(Context& context);

    const std::optional<PaletteItem>& item() const { return m_item; }
    /// Makes this the active tool. Returns false for an item that cannot be used, which the user is told.
    bool choose(const PaletteItem& item);
    /// For a drag that began on the item just chosen. `global` is on the screen, and may be outside the canvas.
    void dragTo(QPointF global, Qt::KeyboardModifiers modifiers);
    /// Stamps where the drag is, if that is on the canvas, and goes back to the tool that was in use before.
    void endDrag();

    void activated() override;
    void cancel() override;
    QWidget* createOptions() override;
    void pointerPressed(const PointerEvent& event) override;
    void pointerMoved(const PointerEvent& event) override;
    void pointerReleased(const PointerEvent& event) override;
    void pointerLeft() override;
    bool keyPressed(const QKeyEvent& event) override;
    bool claimsKey(const QKeyEvent& event) const override;
    void paintOverlay(QPainter& painter, const View& view) override;

signals:
    void itemChanged();

private:
    /// What a click would do now.
    struct Aim {
        PointerEvent pointer;
        Pose pose;
        std::shared_ptr<const Body> target; ///< The body that takes the item, in place of a new object.
    };

    bool prepare();
    void present();
    void aimAt(const PointerEvent& pointer);
    Vec2 restingPlace(const Pose& pose, double reach) const;
    void stamp();

    std::optional<PaletteItem> m_item;
    std::unique_ptr<Stamp> m_stamp;
    bool m_isOutdated = false;
    StampSettings m_settings;
    std::optional<Aim> m_aim;
    bool m_isPressed = false;
    bool m_isDragging = false;
    Tool* m_toolBefore = nullptr;
    QLabel* m_name = nullptr;
    QList<QWidget*> m_blockOptions;
};

} // namespace kerf
