#pragma once

#include <kerf/geometry/measure.h>
#include <kerf/level/level.h>

#include <QPointF>

class QPainter;

namespace kerf {

struct Colors;
struct View;

enum class HandleMode { Scale, Turn };

/// The box around the selection, with its handles. It is turned with a single object, and upright around several.
/// A handle is named by its place in the box, from (-1, -1) at the lower left to (1, 1).
struct SelectionFrame {
    Pose pose;
    Box box;                 ///< In the frame `pose`.
    Id single;               ///< The one object that is not a joint, if there is only one.
    bool hasHandles = false; ///< Joints alone have none.
    bool canScale = false;
    bool isRound = false; ///< There are only circles or only instances, which cannot be stretched.

    static SelectionFrame of(const Level& level, const std::vector<Id>& ids);

    /// In the world.
    Vec2 pointAt(Vec2 handle) const;
    Vec2 center() const { return box.isEmpty() ? Vec2() : pointAt({}); }

    std::optional<Vec2> handleAt(QPointF screen, const View& view, HandleMode mode) const;
    Qt::CursorShape cursorFor(Vec2 handle, HandleMode mode) const;
    void paint(QPainter& painter, const View& view, const Colors& colors, HandleMode mode,
               std::optional<Vec2> hot) const;
};

} // namespace kerf
