#include "canvas/canvas.h"
#include "canvas/input.h"

#include <QGuiApplication>
#include <QKeyEvent>

namespace kerf {
namespace {

constexpr double grabPixels = 7;
constexpr double zoomPerNotch = 1.25;
constexpr double pixelsPerNotch = 60;
constexpr double anglePerNotch = 120;

Qt::KeyboardModifier modifierOf(int key)
{
    switch (key) {
    case Qt::Key_Shift:
        return Qt::ShiftModifier;
    case Qt::Key_Control:
        return Qt::ControlModifier;
    case Qt::Key_Alt:
        return Qt::AltModifier;
    default:
        return Qt::NoModifier;
    }
}

QPointF arrowDirection(int key)
{
    return QPointF((key == Qt::Key_Right) - (key == Qt::Key_Left), (key == Qt::Key_Down) - (key == Qt::Key_Up));
}

} // namespace

void Canvas::setToolCursor(const QCursor& cursor)
{
    m_toolCursor = cursor;
    updateCursor();
}

void Canvas::updateCursor()
{
    viewport()->setCursor(isPanning() ? QCursor(Qt::ClosedHandCursor) : m_toolCursor);
}

PointerEvent Canvas::pointerEvent(Qt::MouseButton button, Qt::KeyboardModifiers modifiers) const
{
    const QPointF screen = m_pointer.value_or(QPointF());
    return {m_view.toWorld(screen), screen, button, m_toolButtons, modifiers, m_view.toMeters(grabPixels)};
}

void Canvas::reportPointer(Qt::KeyboardModifiers modifiers)
{
    if (!m_pointer)
        return;
    const PointerEvent event = pointerEvent(Qt::NoButton, modifiers);
    emit pointerMoved(event.world);
    if (m_input)
        m_input->pointerMoved(event);
}

bool Canvas::event(QEvent* event)
{
    if (event->type() == QEvent::ShortcutOverride && m_input && m_input->claimsKey(*static_cast<QKeyEvent*>(event))) {
        event->accept();
        return true;
    }
    return QGraphicsView::event(event);
}

bool Canvas::viewportEvent(QEvent* event)
{
    if (event->type() == QEvent::NativeGesture) {
        const auto& gesture = *static_cast<QNativeGestureEvent*>(event);
        if (gesture.gestureType() == Qt::ZoomNativeGesture) {
            zoomAbout(gesture.position(), 1 + gesture.value());
            return true;
        }
    } else if (event->type() == QEvent::Leave && !m_toolButtons && m_panButton == Qt::NoButton) {
        m_pointer.reset();
        emit pointerLeft();
        if (m_input)
            m_input->pointerLeft();
    }
    return QGraphicsView::viewportEvent(event);
}

bool Canvas::notePress(const QMouseEvent& event)
{
    m_fitted.reset();
    m_pointer = event.position();
    if (event.button() != Qt::MiddleButton && !m_isSpaceDown) {
        m_toolButtons = (m_toolButtons & event.buttons()) | event.button();
        return true;
    }
    m_panButton = event.button();
    updateCursor();
    return false;
}

void Canvas::mousePressEvent(QMouseEvent* event)
{
    if (notePress(*event) && m_input)
        m_input->pointerPressed(pointerEvent(event->button(), event->modifiers()));
}

void Canvas::mouseDoubleClickEvent(QMouseEvent* event)
{
    if (notePress(*event) && m_input)
        m_input->pointerDoubleClicked(pointerEvent(event->button(), event->modifiers()));
}

void Canvas::mouseMoveEvent(QMouseEvent* event)
{
    const QPointF previous = std::exchange(m_pointer, event->position()).value_or(event->position());
    // A dialog that opens on a press takes the release away.
    m_toolButtons &= event->buttons();
    if (isPanning())
        panBy(event->position().toPoint() - previous.toPoint());
    else
        reportPointer(event->modifiers());
}

void Canvas::mouseReleaseEvent(QMouseEvent* event)
{
    m_pointer = event->position();
    if (event->button() == m_panButton) {
        m_panButton = Qt::NoButton;
        updateCursor();
    } else if (m_toolButtons.testFlag(event->button())) {
        m_toolButtons.setFlag(event->button(), false);
        if (m_input)
            m_input->pointerReleased(pointerEvent(event->button(), event->modifiers()));
    }
}

void Canvas::wheelEvent(QWheelEvent* event)
{
    const QPointF notches = QPointF(event->angleDelta()) / anglePerNotch;
    if (event->modifiers().testFlag(Qt::ControlModifier) != m_wheelZooms) {
        zoomAbout(event->position(), std::pow(zoomPerNotch, notches.y()));
    } else {
        const QPointF pixels = event->pixelDelta().isNull() ? notches * pixelsPerNotch : event->pixelDelta();
        panBy(event->modifiers().testFlag(Qt::ShiftModifier) && pixels.x() == 0 ? pixels.transposed() : pixels);
    }
    reportPointer(event->modifiers());
    event->accept();
}

void Canvas::keyPressEvent(QKeyEvent* event)
{
    if (const auto modifier = modifierOf(event->key()); modifier != Qt::NoModifier)
        reportPointer(event->modifiers() | modifier);
    if (m_input && m_input->keyPressed(*event))
        return;
    if (event->key() == Qt::Key_Space) {
        m_isSpaceDown = true;
        updateCursor();
    } else if (const QPointF direction = arrowDirection(event->key()); !direction.isNull()) {
        panBy(-direction * pixelsPerNotch);
    } else {
        event->ignore();
    }
}

void Canvas::keyReleaseEvent(QKeyEvent* event)
{
    if (const auto modifier = modifierOf(event->key()); modifier != Qt::NoModifier)
        reportPointer(event->modifiers() & ~Qt::KeyboardModifiers(modifier));
    if (event->key() == Qt::Key_Space && !event->isAutoRepeat()) {
        m_isSpaceDown = false;
        updateCursor();
    }
}

void Canvas::focusOutEvent(QFocusEvent* event)
{
    m_isSpaceDown = false;
    m_panButton = Qt::NoButton;
    updateCursor();
    QGraphicsView::focusOutEvent(event);
}

} // namespace kerf
