#pragma once

#include "tools/tool.h"

#include <kerf/level/joints.h>

namespace kerf {

/// Places joints of one type.
class JointTool : public Tool {
    Q_OBJECT

public:
    JointTool(Context& context, JointType type);

    void cancel() override;
    QWidget* createOptions() override;
    void pointerPressed(const PointerEvent& event) override;
    void pointerMoved(const PointerEvent& event) override;
    void pointerReleased(const PointerEvent& event) override;
    void pointerDoubleClicked(const PointerEvent&) override {}
    void pointerLeft() override;
    bool keyPressed(const QKeyEvent& event) override;
    void paintOverlay(QPainter& painter, const View& view) override;

private:
    struct Spot {
        Vec2 point; ///< Snapped.
        QPointF screen;
        std::vector<Id> bodies; ///< At or near the pointer, the likeliest first.
    };

    Spot spotAt(const PointerEvent& event) const;
    bool isStretched() const;
    /// What would be placed now.
    std::optional<JointRequest> request() const;
    void assignRoles(JointRequest& request) const;
    void applyOptions(JointSettings& joint) const;
    void place();

    JointType m_type;
    std::optional<Spot> m_start;
    std::optional<Spot> m_pointer;
    bool m_hasMotor = false;
    bool m_isRope = false;
};

} // namespace kerf
