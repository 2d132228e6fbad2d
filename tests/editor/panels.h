#pragma once

#include "driver.h"

class QAbstractItemView;
class QMenu;

// What a person does with the panels. Controls are given by their object name, and must be reachable.

namespace kerf::test {

/// A 2 m square about its origin, or a slab of that size.
Body blockAt(const std::string& name, Vec2 center, Vec2 size = {2, 2});
/// "crate", "barrel" and "door", at x = -4, 0 and 4.
Level threeBlocks();

/// Brings its panel to the front, unfolds its section and scrolls to it.
QWidget& reach(const Driver& editor, const QString& control);
/// As `reach`, for a list or a tree.
QAbstractItemView& viewNamed(const Driver& editor, const QString& name);
void enter(const Driver& editor, const QString& control, const QString& text);
void clickOn(const Driver& editor, const QString& control);
void clickItem(QMenu& menu, QAction& item);
/// From a list, or from a button's menu.
void pick(const Driver& editor, const QString& control, const QString& text);
/// What a field or label shows, or else its placeholder.
QString shownIn(const Driver& editor, const QString& control);

/// The row, at any depth, whose text starts like this. Invalid if there is none.
QModelIndex rowOf(const QAbstractItemView& view, const QString& text);
void clickRow(QAbstractItemView& view, const QModelIndex& index, Qt::KeyboardModifiers modifiers = {});

/// Whether the level comes back from its file as it is.
bool readsBack(const Level& level);

} // namespace kerf::test
