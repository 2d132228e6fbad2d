#pragma once

#include "window/actions.h"
#include "window/context.h"

class QKeyEvent;

// What the editing tools and commands share.

namespace kerf {

/// A press becomes a drag once the pointer has gone this many pixels.
inline constexpr double dragThreshold = 4;

/// The selection without what is on hidden or locked layers.
std::vector<Id> editableSelection(const Context& context);
std::vector<Id> editableBodies(const Context& context);

/// A command that changes the level. It is enabled while `isPossible`, which is asked after each edit and each change
/// of the selection, and never during a play test.
QAction* addEditCommand(Context& context, const ActionSpec& spec, std::function<bool()> isPossible,
                        std::function<void()> run);

/// As `addEditCommand`, for one that needs this many objects selected.
QAction* addSelectionCommand(Context& context, const ActionSpec& spec, size_t least, std::function<void()> run);

/// Without the digits that are finer than the pointer can aim at this zoom.
Vec2 roundedForZoom(const Context& context, Vec2 point);

/// Rounded, then snapped.
Vec2 placed(const Context& context, SnapRequest request);

/// How far `request.point` has come from `start`, once that offset is rounded and the point snapped.
Vec2 draggedOffset(const Context& context, Vec2 start, SnapRequest request);

/// For an arrow key: a pixel of the level, or a grid cell with Shift.
std::optional<Vec2> nudgeFor(const Context& context, const QKeyEvent& key);

/// As `optionsRow`. Enter and Escape in it give the keyboard back to the canvas.
QWidget* typedOptionsRow(Context& context, const QList<QWidget*>& controls);

/// A flat button with the icon of an action.
QWidget* buttonFor(const Context& context, const QString& actionId);

} // namespace kerf
