#include "files/art_chooser.h"

#include "files/files.h"
#include "window/context.h"

#include <QFileDialog>
#include <QMainWindow>
#include <QSettings>

namespace kerf {

QString chooseArtFile(Context& context, const QString& title, const QString& filter)
{
    const QString key = "files/artFolder";
    const QString last = context.settings.value(key).toString();
    const QString start = QFileInfo(last).isDir() ? last : context.files.startFolder();
    QString path = QFileDialog::getOpenFileName(&context.window, title, start, filter, nullptr,
                                                QFileDialog::HideNameFilterDetails);
    if (!path.isEmpty())
        context.settings.setValue(key, QFileInfo(path).absolutePath());
    return path;
}

} // namespace kerf
