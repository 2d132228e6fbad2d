#include "file_menu.h"
#include "shell.h"
#include "window/main_window.h"

#include <QDropEvent>
#include <QMimeData>
#include <QTimer>

namespace kerf {
namespace {

class FileDrops : public QObject {
public:
    explicit FileDrops(Context& context) : QObject(&context.owner), m_context(context)
    {
        context.window.setAcceptDrops(true);
        context.window.installEventFilter(this);
    }

    bool eventFilter(QObject*, QEvent* event) override
    {
        if (event->type() != QEvent::DragEnter && event->type() != QEvent::Drop)
            return false;
        auto& drop = *static_cast<QDropEvent*>(event);
        QStringList paths;
        for (const QUrl& url : drop.mimeData()->urls()) {
            if (url.isLocalFile() && m_context.files.canTake(url.toLocalFile()))
                paths.append(url.toLocalFile());
        }
        if (paths.isEmpty())
            return false;
        // Never a move, after which the file manager would delete the file.
        drop.setDropAction(Qt::CopyAction);
        drop.accept();
        // Later, since the program that the files come from waits until this returns.
        if (event->type() == QEvent::Drop)
            QTimer::singleShot(0, this, [this, paths, at = placeOf(drop)] { take(paths, at); });
        return true;
    }

private:
    std::optional<Vec2> placeOf(const QDropEvent& drop) const
    {
        const Canvas& canvas = m_context.canvas;
        const QPointF screen = canvas.viewport()->mapFrom(&m_context.window, drop.position());
        return canvas.view().rect().contains(screen) ? std::optional(canvas.view().toWorld(screen)) : std::nullopt;
    }

    void take(const QStringList& paths, std::optional<Vec2> at) const
    {
        bool hasOpenedLevel = false;
        for (const QString& path : paths) {
            if (Files::isLevel(path) && std::exchange(hasOpenedLevel, true))
                m_context.workspace.openWindow().context().files.open(path);
            else
                m_context.files.take(path, at);
        }
    }

    Context& m_context;
};

} // namespace

void addFileDrops(Context& context)
{
    new FileDrops(context);
}

} // namespace kerf
