#include "document/document.h"
#include "window/actions.h"
#include "window/context.h"

#include <QCoreApplication>
#include <QUndoStack>

namespace kerf {
namespace {

struct UndoCommands {
    Q_DECLARE_TR_FUNCTIONS(kerf::UndoCommands)
};

QString withoutMnemonics(QString text)
{
    return text.replace('&', "&&");
}

} // namespace

void addUndoCommands(Context& context)
{
    Document& document = context.document;
    QUndoStack& stack = document.undoStack();
    QAction* undo = context.actions.add({.id = "edit.undo",
                                         .text = UndoCommands::tr("&Undo"),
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
                                         .text = UndoCommands::tr("&Redo"),
                                         .menu = Menu::Edit,
                                         .group = 10,
                                         .icon = "redo",
                                         .keys = {QKeySequence::Redo, {"Ctrl+Y"}, {"Ctrl+Shift+Z"}},
                                         .onToolBar = true},
                                        [&] { stack.redo(); });
    const auto follow = [&stack, undo, redo] {
        undo->setEnabled(stack.canUndo());
        redo->setEnabled(stack.canRedo());
        undo->setText(stack.canUndo() ? UndoCommands::tr("&Undo %1").arg(withoutMnemonics(stack.undoText()))
                                      : UndoCommands::tr("&Undo"));
        redo->setText(stack.canRedo() ? UndoCommands::tr("&Redo %1").arg(withoutMnemonics(stack.redoText()))
                                      : UndoCommands::tr("&Redo"));
    };
    QObject::connect(&document, &Document::settled, &context.owner, follow);
    follow();
}

} // namespace kerf
