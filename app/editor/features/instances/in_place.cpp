#include "files/source_files.h"
#include "instances.h"
#include "shell.h"
#include "surroundings.h"
#include "tools/editing.h"
#include "way_back_bar.h"
#include "window/main_window.h"

#include <QDockWidget>
#include <QFileInfo>
#include <QLayout>
#include <QMoveEvent>
#include <QPointer>

namespace kerf {
namespace {

void putInPlaceOf(const QWidget& leaving, QWidget& coming)
{
    if (coming.geometry() == leaving.geometry())
        return;
    coming.restoreGeometry(leaving.saveGeometry());
    // Newer versions of Qt fit a restored window to the screen, which would move the level under the pointer.
    if (coming.windowState() == Qt::WindowNoState)
        coming.setGeometry(leaving.geometry());
}

/// Editing in place. The source gets a window of its own, which takes the place of its host's until it is closed. So
/// each file keeps its own history, autosave and questions, and the host follows the source as it follows any window.
class InPlace : public QObject {
    Q_DECLARE_TR_FUNCTIONS(kerf::InPlace)

public:
    explicit InPlace(Context& context) : QObject(&context.owner), m_context(context)
    {
        setObjectName(name);
        m_enter = addEditCommand(
            context,
            {.id = "instance.edit",
             .text = tr("Edit in Place"),
             .menu = Menu::Edit,
             .group = 45,
             .tip = tr("Edit the instance's source where it stands. Every copy follows.")},
            [this] { return selectedInstance() != nullptr; }, [this] { enter(); });
        m_goBack = context.actions.add({.id = "instance.back",
                                        .text = tr("Save Source and Go Back"),
                                        .menu = Menu::File,
                                        .group = 20,
                                        .keys = {{"Alt+Up"}},
                                        .tip = tr("Stop editing in place, and return to the level around the source.")},
                                       [this] { goBack(); });
        m_goBack->setEnabled(false);
        context.window.installEventFilter(this);
        context.canvas.installEventFilter(this);
        connect(&context.document, &Document::fileStateChanged, this, [this] {
            if (m_host && m_context.document.path() != m_path)
                leaveHost();
        });
        connect(&context.document, &Document::replaced, this, &InPlace::releaseGuest);
        connect(&context.document, &Document::linksChanged, this, &InPlace::repaintGuests);
        connect(&context.document, &Document::settled, this, &InPlace::repaintGuests);
        connect(&context.images, &ImageStore::changed, this, &InPlace::repaintGuests);
    }

    ~InPlace() override
    {
        releaseGuest();
        m_context.canvas.removeOverlay(m_surroundings.get());
    }

    QAction* enterAction() const { return m_enter; }

    // Hiding comes before Qt asks whether the last window has closed, and before Quit looks for the next one.
    bool eventFilter(QObject* watched, QEvent* event) override
    {
        if (watched == &m_context.canvas && event->type() == QEvent::Move && m_host)
            holdStill(*static_cast<QMoveEvent*>(event));
        if (watched != &m_context.window || event->spontaneous())
            return false;
        if (event->type() == QEvent::Hide && m_host && !m_guest) {
            m_host->takePlaceOf(*this);
            leaveHost();
        } else if (event->type() == QEvent::Show) {
            releaseGuest();
        }
        return false;
    }

private:
    static constexpr const char* name = "inPlace";

    std::shared_ptr<const Instance> selectedInstance() const
    {
        const std::vector<Id>& ids = m_context.document.selection();
        return ids.size() == 1 ? m_context.document.level().instances.find(ids.front()) : nullptr;
    }

    MainWindow& window() const { return static_cast<MainWindow&>(m_context.window); }

    bool isOpen(const QFileInfo& file) const
    {
        return std::ranges::any_of(m_context.workspace.windows(), [&](const MainWindow* other) {
            return QFileInfo(other->document()->path()).canonicalFilePath() == file.canonicalFilePath();
        });
    }

    void enter()
    {
        const std::shared_ptr<const Instance> instance = selectedInstance();
        if (!instance || m_guest)
            return;
        const SourceFiles files(m_context);
        const QFileInfo file(files.resolved(instance->source));
        // Two windows on one file would overwrite each other's work.
        if (!file.isFile() || isOpen(file)) {
            files.open(instance->source);
            return;
        }
        window().rememberLayout();
        MainWindow& other = m_context.workspace.openWindow();
        putInPlaceOf(window(), other);
        if (!other.context().files.open(file.filePath())) {
            other.close();
            return;
        }
        m_guest = static_cast<InPlace*>(other.context().owner.findChild<QObject*>(name));
        m_context.scene.setUndrawn({instance->id});
        m_guest->joinHost(*this, *instance);
        for (QDockWidget* dock : window().findChildren<QDockWidget*>()) {
            if (dock->isFloating() && dock->isVisible()) {
                dock->hide();
                m_floating.append(dock);
            }
        }
        window().hide();
        other.activateWindow();
    }

    void joinHost(InPlace& host, const Instance& instance)
    {
        m_host = &host;
        m_path = m_context.document.path();
        m_surroundings =
            std::make_unique<Surroundings>(m_context, host.m_context, instance.id, host.m_surroundings.get());
        m_context.canvas.addDecoration(m_surroundings.get());
        QStringList trail;
        for (const InPlace* outer = &host; outer; outer = outer->m_host)
            trail.prepend(outer->m_context.document.displayName());
        const Objects<Instance>& instances = host.m_context.document.level().instances;
        const auto copies =
            std::ranges::count_if(instances, [&](const auto& other) { return other->source == instance.source; });
        m_bar = new WayBackBar(m_context, trail, static_cast<size_t>(copies), m_goBack);
        m_goBack->setEnabled(true);
        if (Tool* select = m_context.tools.fallback())
            m_context.tools.activate(*select);
        window().layout()->activate();
        const QPointF pivot = middleOfLevel();
        if (const std::optional<QTransform> toHost = m_surroundings->toHost())
            copyView(host.m_context, toHost->inverted(), toHost->map(pivot));
    }

    QPointF middleOfLevel() const
    {
        const Box box = m_context.scene.visibleBounds();
        return box.isEmpty() ? QPointF() : toPoint(box.center());
    }

    // The pivot, a point of the other's world, stays where it is in the window, and all keeps its size there.
    void copyView(const Context& other, const QTransform& fromOther, QPointF pivot)
    {
        const View& view = other.canvas.view();
        const QPointF inWindow = other.canvas.mapTo(&other.window, view.toScreen(toVec2(pivot)));
        const View around{toVec2(fromOther.map(pivot)), view.scale / std::sqrt(std::abs(fromOther.determinant()))};
        const QPointF toCenter =
            m_context.canvas.view().rect().center() - m_context.canvas.mapFrom(&window(), inWindow);
        m_context.canvas.setView(around.center + Vec2{toCenter.x(), -toCenter.y()} / around.scale, around.scale);
    }

    // The bar can make the tools' icons shrink a moment later, which shifts the canvas.
    void holdStill(const QMoveEvent& move) const
    {
        const View& view = m_context.canvas.view();
        m_context.canvas.setView(view.toWorld(view.rect().center() + (move.pos() - move.oldPos())), view.scale);
    }

    void takePlaceOf(const InPlace& guest)
    {
        putInPlaceOf(guest.window(), window());
        if (const std::optional<QTransform> fromGuest = guest.m_surroundings->toHost())
            copyView(guest.m_context, *fromGuest, guest.middleOfLevel());
    }

    void goBack()
    {
        if (m_host && (!m_context.document.isModified() || m_context.files.save()))
            window().close();
    }

    void leaveHost()
    {
        if (InPlace* host = m_host) {
            host->releaseGuest();
            host->window().show();
            host->window().activateWindow();
        }
    }

    // The two become ordinary windows.
    void releaseGuest()
    {
        InPlace* guest = std::exchange(m_guest, nullptr);
        if (!guest)
            return;
        m_context.scene.setUndrawn({});
        for (const QPointer<QDockWidget>& dock : std::exchange(m_floating, {})) {
            if (dock)
                dock->show();
        }
        guest->m_host = nullptr;
        guest->m_goBack->setEnabled(false);
        guest->window().removeToolBar(guest->m_bar);
        guest->m_bar->deleteLater();
        if (guest->m_guest)
            guest->m_guest->m_surroundings->forgetOuter();
        guest->m_context.canvas.removeOverlay(guest->m_surroundings.get());
        guest->m_surroundings.reset();
    }

    void repaintGuests() const
    {
        for (const InPlace* guest = m_guest; guest; guest = guest->m_guest)
            guest->m_context.canvas.updateLevel();
    }

    Context& m_context;
    QAction* m_enter = nullptr;
    QAction* m_goBack = nullptr;
    QPointer<InPlace> m_host;  ///< The level around this one, whose window is hidden.
    QPointer<InPlace> m_guest; ///< The source that is edited in place, while this window is hidden.
    QString m_path;
    std::unique_ptr<Surroundings> m_surroundings;
    QToolBar* m_bar = nullptr;
    QList<QPointer<QDockWidget>> m_floating;
};

} // namespace

QAction* addInPlaceEditing(Context& context)
{
    return (new InPlace(context))->enterAction();
}

} // namespace kerf
