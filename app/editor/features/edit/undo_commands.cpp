#include "edit.h"
#include "shell.h"

#include <QUndoStack>

namespace kerf {
namespace {

QString withoutMnemonics(QString text)
{
    return text.replace('&', "&&");
}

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
    QObject::connect(&document, &Document::settled, &context.owner, follow);
    follow();
    return {undo, redo};
}

} // namespace kerf
