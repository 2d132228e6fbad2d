#pragma once

#include "select.h"
#include "selection_frame.h"
#include "tools/tool.h"
#include "transform_gesture.h"

#include <QCoreApplication>

namespace kerf {

class SelectOptions;

/// Selects objects of every kind, and moves, scales and turns them.
class SelectTool : public Tool {
    Q_DECLARE_TR_FUNCTIONS(kerf::SelectTool)

public:
    SelectTool(Context& context, SelectActions actions);

    void activated() override;
    void cancel() override;
    QWidget* createOptions() override;
    void pointerPressed(const PointerEvent& event) override;
    void pointerMoved(const PointerEvent& event) override;
    void pointerReleased(const PointerEvent& event) override;
    void pointerDoubleClicked(const PointerEvent& event) override;
    bool keyPressed(const QKeyEvent& event) override;
    void paintOverlay(QPainter& painter, const View& view) override;

private:
    enum class State { Idle, Pressed, Boxing, Moving, Scaling, Turning, MovingPivot };

    HandleMode mode() const { return m_frame.canScale ? m_mode : HandleMode::Turn; }
    Vec2 pivot() const { return m_pivot.value_or(m_frame.center()); }
    bool isOnPivot(const PointerEvent& event) const;
    std::optional<Vec2> handleUnder(const PointerEvent& event) const;
    void refresh();
    void hover(const PointerEvent& event);
    void startDrag();
    void grabPoints(const std::vector<Id>& under);
    void click(const PointerEvent& event);
    void finishBox(const PointerEvent& event);
    void move(const PointerEvent& event);
    void scale(const PointerEvent& event);
    void turn(const PointerEvent& event);

    SelectActions m_actions;
    State m_state = State::Idle;
    HandleMode m_mode = HandleMode::Scale;
    SelectionFrame m_frame; ///< As it was when the level last came to rest.
    std::optional<Vec2> m_handle;
    std::optional<Vec2> m_pivot;
    PointerEvent m_press;
    QPointF m_pointer;
    std::vector<Vec2> m_grabbed; ///< The points that snap in a move, the nearest to the pointer first.
    std::optional<TransformGesture> m_gesture;
    QString m_readout;
    SelectOptions* m_options = nullptr;
};

} // namespace kerf
