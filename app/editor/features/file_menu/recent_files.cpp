#include "file_menu.h"
#include "shell.h"

#include <QDir>
#include <QMenu>

namespace kerf {
namespace {

constexpr int mostRecentFiles = 9;
constexpr auto recentKey = "files/recent";

void listRecentFiles(QMenu& menu, Context& context)
{
    menu.clear();
    int number = 0;
    for (const QString& path : context.settings.value(recentKey).toStringList()) {
        const QFileInfo file(path);
        const QString folder = menu.fontMetrics().elidedText(QDir::toNativeSeparators(file.path()), Qt::ElideLeft, 320);
        const QString name = QString("%1  (%2)").arg(file.fileName(), folder).replace('&', "&&");
        QAction* action = menu.addAction('&' + QString::number(++number) + "  " + name,
                                         [&context, path] { context.files.open(path); });
        action->setEnabled(file.exists());
    }
    menu.addSeparator();
    menu.addAction(Files::tr("&Clear List"), [&context] { context.settings.remove(recentKey); })
        ->setEnabled(number > 0);
}

} // namespace

void addRecentFiles(Context& context)
{
    QMenu* menu = context.actions.submenu(Menu::File, 10, Files::tr("Open &Recent"));
    menu->setObjectName("recentFiles");
    QObject::connect(menu, &QMenu::aboutToShow, &context.owner, [menu, &context] { listRecentFiles(*menu, context); });
    QObject::connect(&context.files, &Files::used, &context.owner, [&context](const QString& path) {
        QStringList paths = context.settings.value(recentKey).toStringList();
        paths.removeAll(path);
        paths.prepend(path);
        context.settings.setValue(recentKey, paths.mid(0, mostRecentFiles));
    });
}

} // namespace kerf
