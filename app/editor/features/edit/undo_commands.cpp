#include "edit.h"
#include "shell.h"

#include <QAbstractSpinBox>
#include <QApplication>
#include <QKeyEvent>
#include <QLineEdit>
#include <QUndoStack>

namespace kerf {
namespace {

QString withoutMnemonics(QString text)
{
    return text.replace('&', "&&");
}

// A field takes the undo keys for its own text. It may only while it holds text that has not been entered.
class EnteredFieldsYield : public QObject {
public:
    explicit EnteredFieldsYield(Context& context) : QObject(&context.owner)
    {
        connect(qApp, &QApplication::focusChanged, this, [this, &context](QWidget* /*before*/, QWidget* now) {
            if (now && now->window() == &context.window && lineOf(now))
                now->installEventFilter(this);
        });
    }

protected:
    bool eventFilter(QObject* watched, QEvent* event) override
    {
        if (event->type() != QEvent::KeyPress && event->type() != QEvent::ShortcutOverride)
            return false;
        const auto& key = static_cast<const QKeyEvent&>(*event);
        QLineEdit* line = lineOf(watched);
        if (event->type() == QEvent::ShortcutOverride)
            return !line->isModified() && (key.matches(QKeySequence::Undo) || key.matches(QKeySequence::Redo));
        if (key.key() == Qt::Key_Return || key.key() == Qt::Key_Enter)
            QTimer::singleShot(0, line, [line] { line->setModified(false); });
        return false;
    }

private:
    static QLineEdit* lineOf(QObject* field)
    {
        return qobject_cast<QAbstractSpinBox*>(field) ? field->findChild<QLineEdit*>()
                                                      : qobject_cast<QLineEdit*>(field);
    }
};

} // namespace

QList<QAction*> addUndoCommands(Context& context)
{
    Document& document = context.document;
    QUndoStack& stack = document.undoStack();
    QAction* undo = context.actions.add({.id = "edit.undo",
                                         .text = Texts::tr("&Undo"),
                                         .menu = Menu::Edit,
                                         .group = 10,
                                         .icon = "undo",
                                         .keys = {QKeySequence::Undo},
                                         .onToolBar = true},
                                        [&] {
                                            if (document.isInGesture())
                                                document.cancelGesture();
                                            else
                                                stack.undo();
                                        });
    QAction* redo = context.actions.add({.id = "edit.redo",
                                         .text = Texts::tr("&Redo"),
                                         .menu = Menu::Edit,
                                         .group = 10,
                                         .icon = "redo",
                                         .keys = {QKeySequence::Redo, {"Ctrl+Y"}, {"Ctrl+Shift+Z"}},
                                         .onToolBar = true},
                                        [&] { stack.redo(); });
    const auto follow = [&stack, undo, redo] {
        undo->setEnabled(stack.canUndo());
        redo->setEnabled(stack.canRedo());
        undo->setText(stack.canUndo() ? Texts::tr("&Undo %1").arg(withoutMnemonics(stack.undoText()))
                                      : Texts::tr("&Undo"));
        redo->setText(stack.canRedo() ? Texts::tr("&Redo %1").arg(withoutMnemonics(stack.redoText()))
                                      : Texts::tr("&Redo"));
    };
    new EnteredFieldsYield(context);
    QObject::connect(&document, &Document::settled, &context.owner, follow);
    follow();
    return {undo, redo};
}

} // namespace kerf
