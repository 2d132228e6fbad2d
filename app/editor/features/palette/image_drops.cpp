#include "canvas/overlay.h"
#include "drop_target.h"
#include "palette.h"
#include "project_scan.h"
#include "shell.h"
#include "stamps.h"

#include <kerf/level/textures.h>

#include <QDropEvent>
#include <QMimeData>
#include <QTimer>

namespace kerf {
namespace {

/// Takes one image file that is dropped on a body. Any other drop is left to the importers.
class ImageDrops : public QObject, public Overlay {
    Q_DECLARE_TR_FUNCTIONS(kerf::ImageDrops)

public:
    explicit ImageDrops(Context& context) : QObject(&context.owner), m_context(context)
    {
        context.window.installEventFilter(this);
        context.canvas.addOverlay(this, 120);
    }

    bool eventFilter(QObject* /*watched*/, QEvent* event) override
    {
        const QEvent::Type type = event->type();
        if (type == QEvent::DragLeave)
            aimAt(nullptr);
        if (type != QEvent::DragMove && type != QEvent::Drop)
            return false;
        auto& drop = *static_cast<QDropEvent*>(event);
        const std::shared_ptr<const Body> body = targetOf(drop);
        aimAt(type == QEvent::Drop ? nullptr : body);
        if (!body || type != QEvent::Drop)
            return false;
        // Never a move, after which the file manager would delete the file. It waits until this returns.
        drop.setDropAction(Qt::CopyAction);
        drop.accept();
        QTimer::singleShot(0, this, [this, id = body->id, path = drop.mimeData()->urls().constFirst().toLocalFile()] {
            m_context.notices.attempt(tr("The image cannot be used."), [&] {
                stampFor(m_context, {PaletteItem::Kind::Image, path})->applyTo(id);
                m_context.document.select({id});
            });
        });
        return true;
    }

    void paintOverlay(QPainter& painter, const View& view) override
    {
        if (m_target)
            paintDropTarget(painter, view, m_context, *m_target, m_pointer, tr("Use as its texture"));
    }

private:
    std::shared_ptr<const Body> targetOf(const QDropEvent& drop)
    {
        const QList<QUrl> urls = drop.mimeData()->urls();
        const View& view = m_context.canvas.view();
        m_pointer = m_context.canvas.viewport()->mapFrom(&m_context.window, drop.position());
        if (urls.size() != 1 || !urls.front().isLocalFile() || !isImageFile(urls.front().toLocalFile()) ||
            !view.rect().contains(m_pointer) || drop.modifiers().testFlag(Qt::ShiftModifier) ||
            m_context.tools.isTakenOver())
            return nullptr;
        const auto body = dropTargetAt(m_context, view.toWorld(m_pointer));
        return body && canShowTexture(*body) ? body : nullptr;
    }

    void aimAt(std::shared_ptr<const Body> body)
    {
        m_target = std::move(body);
        m_context.canvas.updateOverlays();
    }

    Context& m_context;
    std::shared_ptr<const Body> m_target;
    QPointF m_pointer;
};

} // namespace

void addImageDrops(Context& context)
{
    new ImageDrops(context);
}

} // namespace kerf
