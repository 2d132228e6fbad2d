#pragma once

#include "canvas/input.h"

#include <kerf/level/steps.h>

class QPainter;

namespace kerf {

struct Colors;
struct Context;
struct View;

/// What can be dragged of a step: the points of a cut, or a pattern's impact point and the tip of its grain.
class StepHandles {
public:
    StepHandles() = default;
    /// `pose` puts the step in the world. The grain's arrow turns about the middle of `shape`, in the step's frame.
    StepHandles(StepAction action, const Pose& pose, const Polygon& shape);

    const StepAction& action() const { return m_action; }
    std::optional<int> handleAt(const PointerEvent& event) const;
    void drag(int handle, const PointerEvent& event, const Context& context);
    void paint(QPainter& painter, const View& view, const Colors& colors, std::optional<int> hot) const;

    enum PatternHandle { Impact, GrainTip };

private:
    /// By handle, in the world. A pattern may lack either of its two.
    std::vector<std::optional<Vec2>> places() const;

    StepAction m_action;
    Pose m_pose;
    Vec2 m_pivot;
    double m_arm = 0;
    double m_shapesAngle = 0;
};

/// The outline that decides a pattern's grain: the piece that holds the point, or else the body's largest shape.
Polygon patternShape(const Body& body, std::optional<Vec2> piece);

} // namespace kerf
