#include "monkey.h"

#include "window/actions.h"

#include <QAbstractItemView>
#include <QAbstractSlider>
#include <QAbstractSpinBox>
#include <QApplication>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QFileDialog>
#include <QLineEdit>
#include <QMenu>
#include <QMessageBox>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QScrollArea>
#include <QTabBar>

// The monkey's ways with controls, menus and dialogs.

namespace kerf::test {
namespace {

// None has a slash, since any of them may end up as a file's name.
constexpr std::array typedTexts{"",         " ",   "a",       "crate", "<b>%1&", "part.kerf",
                                "pane.png", "nan", "#80ff00", "1e9",   "-99999", "0 0, 2 0, 0 2, 2 2"};
constexpr std::array typedNumbers{"0", "1", "2", "3", "-1", "0.5", "0,25", "7", "45", "0.0001", "-3.5", "99999"};

bool isField(const QWidget* widget)
{
    return qobject_cast<const QLineEdit*>(widget) || qobject_cast<const QAbstractSpinBox*>(widget) ||
           qobject_cast<const QPlainTextEdit*>(widget);
}

QList<QWidget*> controlsIn(const QWidget& parent)
{
    QList<QWidget*> controls = parent.findChildren<QWidget*>();
    controls.removeIf([&](const QWidget* widget) {
        const bool isControl =
            isField(widget) || std::ranges::any_of(std::array{"QAbstractButton", "QComboBox", "QAbstractItemView",
                                                              "QSlider", "QTabBar", "QCustomPlot"},
                                                   [&](const char* kind) { return widget->inherits(kind); });
        return !isControl || !widget->isVisible() || !widget->isEnabled() || widget->size().isEmpty() ||
               widget->window() != parent.window() || widget->objectName().startsWith("qt_") ||
               widget->parent()->inherits("QDialogButtonBox");
    });
    return controls;
}

QString nameOfControl(const QWidget& widget)
{
    const QString name = widget.objectName().isEmpty() ? widget.accessibleName() : widget.objectName();
    return widget.metaObject()->className() + (' ' + (name.isEmpty() ? widget.property("text").toString() : name));
}

void scrollTo(QWidget& control)
{
    for (QWidget* parent = control.parentWidget(); parent; parent = parent->parentWidget()) {
        if (auto* area = qobject_cast<QScrollArea*>(parent))
            area->ensureWidgetVisible(&control, 0, 0);
    }
}

} // namespace

void Monkey::useControlIn(QWidget& parent)
{
    const QList<QWidget*> controls = controlsIn(parent);
    if (controls.isEmpty())
        return;
    const QPointer<QWidget> control = oneOf(controls);
    scrollTo(*control);
    if (auto* list = qobject_cast<QAbstractItemView*>(control)) {
        useList(*list);
    } else if (isField(control)) {
        typeInto(*control);
    } else if (qobject_cast<QAbstractButton*>(control) || qobject_cast<QComboBox*>(control)) {
        note("click " + nameOfControl(*control));
        sendMouse(QTest::MouseClick, *control, {std::min(control->width() / 2, 10), control->height() / 2});
    } else {
        note("drag in " + nameOfControl(*control));
        const QPointer<QWidget> window = control->window();
        const QRect area(control->mapTo(window, QPoint()), control->size());
        for (const QTest::MouseAction action : {QTest::MousePress, QTest::MouseMove, QTest::MouseRelease}) {
            const QPoint offset{static_cast<int>(below(area.width())), static_cast<int>(below(area.height()))};
            sendMouse(action, *window, area.topLeft() + offset);
        }
    }
}

void Monkey::useList(QAbstractItemView& list)
{
    const QPointer<QAbstractItemView> alive(&list);
    const QSize size = list.viewport()->size().expandedTo({1, 1});
    const QPoint at{static_cast<int>(below(size.width())), static_cast<int>(below(std::min(size.height(), 160)))};
    const size_t roll = below(6);
    const QString row = list.indexAt(at).data().toString();
    note(QString("%1 \"%2\" in %3")
             .arg(roll == 0   ? "double-click"
                  : roll == 1 ? "right-click"
                              : "click",
                  row, nameOfControl(list)));
    sendMouse(roll == 0 ? QTest::MouseDClick : QTest::MouseClick, *list.viewport(), at,
              roll == 1 ? Qt::RightButton : Qt::LeftButton, anyModifiers());
    if (alive && list.isVisible() && oneIn(2)) {
        const Qt::Key key = oneOf(std::array{Qt::Key_Up, Qt::Key_Down, Qt::Key_PageDown, Qt::Key_End, Qt::Key_F2,
                                             Qt::Key_Space, Qt::Key_Delete});
        note("key " + QKeySequence(key).toString());
        QTest::keyClick(list.window()->windowHandle(), key);
    }
    if (QWidget* editor = QApplication::focusWidget(); alive && isField(editor) && list.isAncestorOf(editor))
        typeInto(*editor);
}

void Monkey::typeInto(QWidget& field)
{
    const QPointer<QWidget> alive(&field);
    // A large count, as of rows and columns, would take all the time.
    const bool isCount = field.objectName() == "repeat.columns" || field.objectName() == "repeat.rows";
    const QString text = isCount ? QString::number(below(6)) : oneIn(3) ? oneOf(typedTexts) : oneOf(typedNumbers);
    const Qt::Key ending = oneOf(std::array{Qt::Key_Return, Qt::Key_Return, Qt::Key_Return, Qt::Key_Tab, Qt::Key_Escape,
                                            Qt::Key_Up, Qt::Key_End});
    note(QString("type \"%1\" and %2 in %3").arg(text, QKeySequence(ending).toString(), nameOfControl(field)));
    field.setFocus();
    if (alive)
        QTest::keyClick(&field, Qt::Key_A, Qt::ControlModifier);
    if (alive)
        QTest::keyClick(&field, Qt::Key_Backspace);
    for (qsizetype i = 0; i < text.size() && alive; ++i)
        QTest::keyClick(&field, text[i].toLatin1());
    if (alive)
        QTest::keyClick(&field, ending);
}

void Monkey::answer(QWidget& window)
{
    const QPointer<QWidget> alive(&window);
    // A person lets go of the button when something opens in mid-drag, and the canvas does not hear of it.
    for (const Qt::MouseButton button : {Qt::LeftButton, Qt::RightButton, Qt::MiddleButton}) {
        if (alive && window.isModal() && QGuiApplication::mouseButtons().testFlag(button))
            sendMouse(QTest::MouseRelease, window, {1, 1}, button);
    }
    if (auto* menu = qobject_cast<QMenu*>(alive)) {
        answerMenu(*menu);
    } else if (auto* chooser = qobject_cast<QFileDialog*>(alive)) {
        answerFileDialog(*chooser);
    } else if (auto* dialog = qobject_cast<QDialog*>(alive)) {
        answerDialog(*dialog);
    } else if (auto* list = alive ? window.findChild<QAbstractItemView*>() : nullptr;
               list && list->model()->rowCount() > 0) {
        list->setCurrentIndex(list->model()->index(static_cast<int>(below(list->model()->rowCount())), 0));
        note("choose " + list->currentIndex().data().toString());
        QTest::keyClick(list, Qt::Key_Return);
    } else if (alive) {
        useControlIn(window);
    }
    if (alive && window.isVisible())
        window.close();
}

void Monkey::answerMenu(QMenu& menu)
{
    QList<QAction*> items = menu.actions();
    items.removeIf([](const QAction* item) { return !item->isEnabled() || !item->isVisible() || item->isSeparator(); });
    if (items.isEmpty() || oneIn(4))
        return;
    const QPointer<QMenu> alive(&menu);
    QAction* item = oneOf(items);
    note("choose " + plainText(item->text()));
    const bool opensMenu = item->menu() != nullptr;
    menu.setActiveAction(item);
    if (alive && !opensMenu)
        QTest::keyClick(&menu, Qt::Key_Return);
    QCoreApplication::processEvents();
}

void Monkey::answerFileDialog(QFileDialog& dialog)
{
    ++m_tally.dialogs;
    const QDir folder(m_editor.path(""));
    const QStringList patterns = dialog.selectedNameFilter().section('(', -1).remove(')').split(' ');
    QStringList names =
        folder.entryList(patterns.first().startsWith('*') && !oneIn(6) ? patterns : QStringList{"*"}, QDir::Files);
    names.removeAll("settings.ini");
    const bool saves = dialog.acceptMode() == QFileDialog::AcceptSave;
    if (oneIn(5) || (!saves && names.isEmpty())) {
        note("cancel " + dialog.windowTitle());
        return;
    }
    const QString name = saves ? "made-" + QString::number(below(4)) : oneOf(names);
    note(dialog.windowTitle() + ": " + name);
    dialog.findChild<QAbstractItemView*>("listView")->clearSelection();
    dialog.findChild<QLineEdit*>("fileNameEdit")->setText(folder.filePath(name));
    static_cast<QDialog&>(dialog).accept();
}

void Monkey::answerDialog(QDialog& dialog)
{
    ++m_tally.dialogs;
    const QPointer<QDialog> alive(&dialog);
    // Qt's color dialog would pick from the screen.
    const bool isOwn = !dialog.inherits("QMessageBox") && !dialog.inherits("QColorDialog");
    for (size_t left = isOwn ? below(6) : 0; left > 0 && alive && dialog.isVisible(); --left)
        useControlIn(dialog);
    if (!alive || !dialog.isVisible())
        return;
    const auto* box = dialog.findChild<QDialogButtonBox*>();
    QAbstractButton* button = box && !box->buttons().isEmpty() ? oneOf(box->buttons()) : nullptr;
    const auto* message = qobject_cast<QMessageBox*>(&dialog);
    const QString title = message ? message->text().simplified() : dialog.windowTitle();
    if (button && (message || oneIn(2))) {
        note(plainText(button->text()) + " in " + title);
        button->click();
    } else {
        note("Return in " + title);
        QTest::keyClick(dialog.focusWidget() ? dialog.focusWidget() : &dialog, Qt::Key_Return);
    }
}

} // namespace kerf::test
