#pragma once

class QToolBar;
class QWidget;

namespace kerf {

/// Takes the row. Where it is too narrow for the row's controls, arrows at its end scroll them.
QWidget* scrollingRow(QWidget* row);

/// From now on, the upright bar's icons shrink as far as it takes to show them all, and grow back. If that is not
/// enough, the later tools go to a second column. The bar must be in a QMainWindow already.
void fitIconsToHeight(QToolBar& bar);

} // namespace kerf
