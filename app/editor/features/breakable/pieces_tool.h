#pragma once

#include "document/background_job.h"
#include "piece_commands.h"
#include "step_handles.h"
#include "tools/tool.h"

#include <set>

namespace kerf {

/// Picks the pieces or bonds of a breakable body, and drags the handles of its current step.
class PiecesTool : public Tool {
    Q_OBJECT

public:
    PiecesTool(Context& context, PieceSelection& selection, std::vector<PieceCommand> commands);

    QWidget* createOptions() override;
    void activated() override { refresh(); }
    void cancel() override;
    void pointerPressed(const PointerEvent& event) override;
    void pointerMoved(const PointerEvent& event) override;
    void pointerReleased(const PointerEvent& event) override;
    void pointerLeft() override;
    bool claimsKey(const QKeyEvent& event) const override;
    bool keyPressed(const QKeyEvent& event) override;
    void paintOverlay(QPainter& painter, const View& view) override;

private:
    enum class State { Idle, Pressed, Boxing, DraggingHandle };

    void refresh();
    std::optional<int> itemAt(const PointerEvent& event) const;
    void click(const PointerEvent& event);
    void pickInBox(const PointerEvent& event);
    void dragHandle(const PointerEvent& event);
    void dropHandle();
    void showMenu(const PointerEvent& event);
    void paintItem(QPainter& painter, const View& view, int item, bool isPicked) const;

    PieceSelection& m_selection;
    std::vector<PieceCommand> m_commands;
    State m_state = State::Idle;
    PointerEvent m_press;
    Vec2 m_pointer;
    std::set<int> m_pickedAtPress;
    std::optional<int> m_hoveredItem;
    StepHandles m_handles;
    std::optional<int> m_hotHandle;
    BackgroundJob m_replay;
};

} // namespace kerf
