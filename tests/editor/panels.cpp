#include "panels.h"

#include "window/docks.h"

#include <kerf/formats/level_file.h>

#include <QAbstractItemView>
#include <QComboBox>
#include <QDockWidget>
#include <QMenu>
#include <QScrollArea>
#include <QToolButton>

namespace kerf::test {

Body blockAt(const std::string& name, Vec2 center, Vec2 size)
{
    const Vec2 half = size / 2;
    return bodyOf(name, {{-half, {half.x, -half.y}, half, {-half.x, half.y}}}, {center});
}

Level threeBlocks()
{
    return levelOf({blockAt("crate", {-4, 0}), blockAt("barrel", {0, 0}), blockAt("door", {4, 0})});
}

QWidget& reach(const Driver& editor, const QString& control)
{
    if (auto* header = editor.window().findChild<QToolButton*>(control.section('.', 0, 0) + ".header"))
        header->setChecked(true);
    QWidget& widget = editor.find(control);
    QScrollArea* area = nullptr;
    for (QWidget* parent = &widget; parent; parent = parent->parentWidget()) {
        area = area ? area : qobject_cast<QScrollArea*>(parent);
        if (qobject_cast<QDockWidget*>(parent))
            editor.context().docks.show(parent->objectName());
    }
    QCoreApplication::processEvents();
    if (area)
        area->ensureWidgetVisible(&widget);
    if (!widget.isVisible())
        QTest::qFail(qPrintable(control + " is not shown"), __FILE__, __LINE__);
    return widget;
}

QAbstractItemView& viewNamed(const Driver& editor, const QString& name)
{
    return static_cast<QAbstractItemView&>(reach(editor, name));
}

void enter(const Driver& editor, const QString& control, const QString& text)
{
    editor.type(reach(editor, control), text);
}

void clickOn(const Driver& editor, const QString& control)
{
    QWidget& widget = reach(editor, control);
    QVERIFY2(widget.isEnabled(), qPrintable(control + " is disabled"));
    QTest::mouseClick(&widget, Qt::LeftButton, {}, {6, widget.height() / 2});
    QCoreApplication::processEvents();
}

void clickItem(QMenu& menu, QAction& item)
{
    // Qt 6.8 ignores a click on a menu until the pointer has traveled in it.
    const QPoint middle = menu.actionGeometry(&item).center();
    for (int left = 10; left >= 0; --left)
        QTest::mouseMove(menu.windowHandle(), middle - QPoint(left, 0));
    QTest::mouseClick(&menu, Qt::LeftButton, {}, middle);
}

void pick(const Driver& editor, const QString& control, const QString& text)
{
    QWidget& widget = reach(editor, control);
    if (auto* box = qobject_cast<QComboBox*>(&widget)) {
        box->setFocus();
        QTest::keyClick(box, Qt::Key_F4);
        const QModelIndex row = rowOf(*box->view(), text);
        box->view()->setCurrentIndex(row);
        QTest::keyClick(box->view(), row.isValid() ? Qt::Key_Return : Qt::Key_Escape);
        QVERIFY2(row.isValid(), qPrintable(control + " does not offer " + text));
        return;
    }
    QMenu* menu = static_cast<QToolButton&>(widget).menu();
    menu->popup(widget.mapToGlobal(QPoint()));
    for (QAction* action : menu->actions()) {
        if (action->text() == text)
            return clickItem(*menu, *action);
    }
    menu->close();
    QFAIL(qPrintable(control + " does not offer " + text));
}

QString shownIn(const Driver& editor, const QString& control)
{
    const QWidget& widget = reach(editor, control);
    for (const char* name : {"currentText", "text", "placeholderText"}) {
        if (QString text = widget.property(name).toString(); !text.isEmpty())
            return text;
    }
    return {};
}

QModelIndex rowOf(const QAbstractItemView& view, const QString& text)
{
    const QAbstractItemModel& model = *view.model();
    return model.match(model.index(0, 0), Qt::DisplayRole, text, 1, Qt::MatchStartsWith | Qt::MatchRecursive).value(0);
}

void clickRow(QAbstractItemView& view, const QModelIndex& index, Qt::KeyboardModifiers modifiers)
{
    QVERIFY(index.isValid());
    view.scrollTo(index);
    QCoreApplication::processEvents();
    QTest::mouseClick(view.viewport(), Qt::LeftButton, modifiers, view.visualRect(index).center());
    QCoreApplication::processEvents();
}

bool readsBack(const Level& level)
{
    return parseLevel(levelBytes(level)).level == level;
}

} // namespace kerf::test
