#pragma once

#include "tools/tool.h"

#include <optional>

namespace kerf {

class ObjectItem;

/// Places something with a click, or with a drag that also aims it. A ghost of it follows the pointer.
class PlacingTool : public Tool {
public:
    explicit PlacingTool(Context& context);

    void cancel() override;
    void pointerPressed(const PointerEvent& event) override;
    void pointerMoved(const PointerEvent& event) override;
    void pointerReleased(const PointerEvent& event) override;
    void pointerDoubleClicked(const PointerEvent& /*event*/) override {}
    void pointerLeft() override;
    bool keyPressed(const QKeyEvent& event) override;
    void paintOverlay(QPainter& painter, const View& view) override;

protected:
    virtual void place(Pose pose) = 0;
    /// Null if there is nothing to show. Its own pose is not used.
    virtual std::unique_ptr<ObjectItem> ghost() const = 0;

private:
    std::optional<Pose> m_pose;
    std::optional<QPointF> m_pressedAt;
};

} // namespace kerf
