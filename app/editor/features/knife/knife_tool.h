#pragma once

#include "document/background_job.h"
#include "knife_line.h"
#include "knife_plan.h"
#include "pending_cut.h"
#include "tools/tool.h"

#include <array>

class QPushButton;

namespace kerf {

class NumberField;

struct KnifeSwitches {
    QAction* extend = nullptr;
    QAction* onlySelection = nullptr;
    QAction* keepBreakable = nullptr;
    QAction* cutOnRelease = nullptr;
};

/// Draws a line, shows what it would cut, and makes that cut.
class KnifeTool : public Tool {
    Q_OBJECT

public:
    KnifeTool(Context& context, const KnifeSwitches& switches);

    /// What the canvas says about the line: what Enter would do, or why nothing would be cut.
    QString caption() const;
    PendingCut& pendingCut() { return m_pendingCut; }
    /// Whether the pending cut is behind the line, and another thread is catching up.
    bool isPlanning() const { return m_planner.isRunning(); }

    void activated() override { refresh(); }
    void cancel() override;
    QWidget* createOptions() override;
    void pointerPressed(const PointerEvent& event) override;
    void pointerMoved(const PointerEvent& event) override;
    void pointerReleased(const PointerEvent& event) override;
    void pointerDoubleClicked(const PointerEvent& event) override;
    bool keyPressed(const QKeyEvent& event) override;
    bool claimsKey(const QKeyEvent& event) const override;
    void paintOverlay(QPainter& painter, const View& view) override;

private:
    /// In `Dragging` and `Clicking` the line's last point follows the pointer.
    enum class State { Idle, Pressed, Dragging, Clicking, MovingPoint, MovingLine };

    Vec2 snapped(const PointerEvent& event, std::optional<Vec2> from) const;
    void followWithLastPoint(const PointerEvent& event);
    void hover(const PointerEvent& event);
    void placePoint(const PointerEvent& event);
    void finishLine();
    Segment ends() const;
    void typeEnds(const Segment& ends);
    KnifePlan::Planning planning() const;
    void refresh();
    /// Plans at once, behind a progress bar if need be. Returns false if the user cancels.
    bool catchUp();
    void takePlan(KnifePlan plan);
    void present();
    void commit();
    void paintLine(QPainter& painter, const View& view) const;

    KnifeSwitches m_switches;
    PendingCut m_pendingCut;
    std::array<NumberField*, 4> m_fields{};
    QPushButton* m_cutButton = nullptr;
    QPushButton* m_cancelButton = nullptr;
    State m_state = State::Idle;
    KnifeLine m_line;
    KnifeLine m_lineAtPress;
    PointerEvent m_press;
    std::optional<size_t> m_hotPoint;
    KnifePlan m_plan; ///< While `m_planner` runs, that of an earlier line.
    bool m_hasMovedSincePlanning = false;
    BackgroundJob m_planner;
};

} // namespace kerf
