#pragma once

#include <kerf/geometry/vec2.h>

#include <QPointF>

class QKeyEvent;

namespace kerf {

struct PointerEvent {
    Vec2 world;
    QPointF screen;
    Qt::MouseButton button = Qt::NoButton; ///< The one that was pressed or released.
    Qt::MouseButtons buttons;              ///< Those that are down.
    Qt::KeyboardModifiers modifiers;
    double reach = 0; ///< In meters: how near the pointer must be to grab something at this zoom.
};

/// Gets what the canvas does not use for panning and zooming.
class CanvasInput {
public:
    virtual ~CanvasInput() = default;

    virtual void pointerPressed(const PointerEvent&) {}
    /// Also without a button, and when a modifier or the view changes under a resting pointer.
    virtual void pointerMoved(const PointerEvent&) {}
    virtual void pointerReleased(const PointerEvent&) {}
    /// Comes in place of the second press.
    virtual void pointerDoubleClicked(const PointerEvent& event) { pointerPressed(event); }
    virtual void pointerLeft() {}
    /// Returns whether it used the key.
    virtual bool keyPressed(const QKeyEvent&) { return false; }
    /// Whether a key that is also an action's shortcut should come to `keyPressed` instead.
    virtual bool claimsKey(const QKeyEvent&) const { return false; }
};

} // namespace kerf
