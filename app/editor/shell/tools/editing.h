#pragma once

#include "window/actions.h"
#include "window/context.h"

#include <numbers>

class QKeyEvent;

// What the editing tools and commands share.

namespace kerf {

/// A press becomes a drag once the pointer has gone this many pixels.
inline constexpr double dragThreshold = 4;

/// What angles snap to: 15 degrees.
inline constexpr double angleStep = std::numbers::pi / 12;

/// With either, a click or a box adds to the selection.
inline constexpr Qt::KeyboardModifiers addingModifiers = Qt::ShiftModifier | Qt::ControlModifier;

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
Vec2 snappedPoint(const Context& context, SnapRequest request);

/// How far `request.point` has come from `start`, once that offset is rounded and the point snapped.
Vec2 draggedOffset(const Context& context, Vec2 start, SnapRequest request);

/// For an arrow key: a pixel of the level, or a grid cell with Shift.
std::optional<Vec2> nudgeFor(const Context& context, const QKeyEvent& key);

/// As `optionsRow`. Enter and Escape in it give the keyboard back to the canvas, and Escape then calls `escaped`.
QWidget* typedOptionsRow(Context& context, const QList<QWidget*>& controls, std::function<void()> escaped = {});

} // namespace kerf
