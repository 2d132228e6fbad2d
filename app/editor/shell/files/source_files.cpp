#include "files/source_files.h"

#include "document/document.h"
#include "files/files.h"
#include "window/context.h"
#include "window/main_window.h"
#include "window/notices.h"
#include "window/workspace.h"

#include <kerf/formats/files.h>
#include <kerf/formats/overwrite.h>

#include <QFileDialog>

namespace kerf {

std::shared_ptr<const Level> linkedLevel(const Level& level, const std::string& stored)
{
    const auto link = level.links.find(stored);
    return link != level.links.end() ? link->second.level : nullptr;
}

QString SourceFiles::choose(const QString& title) const
{
    return QFileDialog::getOpenFileName(&m_context.window, title, m_context.files.startFolder(), Files::levelFilter());
}

std::string SourceFiles::stored(const QString& path) const
{
    return movedPaths({}, m_context.document.folder())(path.toStdString());
}

QString SourceFiles::resolved(const std::string& stored) const
{
    return resolvePath(m_context.document.folder(), stored);
}

Context* SourceFiles::open(const std::string& stored) const
{
    const QFileInfo file(resolved(stored));
    if (!file.isFile()) {
        m_context.notices.warn(
            tr("%1 is missing. Choose another file in its place.").arg(QString::fromStdString(stored)));
        return nullptr;
    }
    for (MainWindow* window : m_context.workspace.windows()) {
        if (isSameFile(window->document()->path(), file.filePath())) {
            window->setWindowState(window->windowState() & ~Qt::WindowMinimized);
            window->show();
            window->raise();
            window->activateWindow();
            return &window->context();
        }
    }
    MainWindow& window = m_context.workspace.openWindow();
    // Exactly on top, it would look as if the level had been replaced.
    window.showNormal();
    window.setGeometry(m_context.window.geometry().adjusted(160, 48, 0, 0));
    if (window.context().files.open(file.filePath()))
        return &window.context();
    window.close();
    return nullptr;
}

void SourceFiles::relink(const std::string& stored) const
{
    const QString path = choose(tr("Relink %1").arg(QFileInfo(resolved(stored)).fileName()));
    if (path.isEmpty())
        return;
    m_context.document.edit(tr("Relink"), [&](Level& level) {
        for (const auto& each : level.instances.ordered()) {
            if (each->source == stored)
                level.instances.change(each->id, [&](Instance& instance) { instance.source = this->stored(path); });
        }
    });
}

} // namespace kerf
