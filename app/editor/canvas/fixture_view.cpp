#include "canvas/canvas.h"
#include "canvas/level_scene.h"
#include "canvas/overlay.h"
#include "document/background_job.h"
#include "document/document.h"
#include "theme/theme.h"
#include "window/actions.h"
#include "window/context.h"

#include <kerf/level/body_geometry.h>
#include <kerf/level/fixture_cache.h>

#include <QCoreApplication>
#include <QLabel>
#include <QMainWindow>
#include <QPainter>
#include <QStatusBar>

namespace kerf {
namespace {

constexpr double smallestBodyInPixels = 8;

struct BodyFixtures {
    std::shared_ptr<const Body> body;
    std::vector<FixtureCache::Fixtures> ofPieces;
    size_t count = 0;
};

using LevelFixtures = std::unordered_map<Id, BodyFixtures>;

BodyFixtures fixturesOf(const std::shared_ptr<const Body>& body, FixtureCache& cache)
{
    BodyFixtures found{body};
    for (const Solid& solid : solidsOf(*body)) {
        if (solid.polygon)
            found.ofPieces.push_back(cache.fixturesOf(*solid.polygon));
        found.count += solid.polygon ? found.ofPieces.back()->size() : 1;
    }
    return found;
}

/// Draws the convex parts that Box2D gets.
class FixtureView : public QObject, public Overlay {
    Q_DECLARE_TR_FUNCTIONS(kerf::FixtureView)

public:
    explicit FixtureView(Context& context) : QObject(&context.owner), m_context(context)
    {
        m_count->setObjectName("fixtureCount");
        context.window.statusBar()->addPermanentWidget(m_count);
        context.canvas.addDecoration(this);
        connect(&context.document, &Document::settled, this, &FixtureView::refresh);
    }

    void setShown(bool shown)
    {
        m_isShown = shown;
        m_count->setVisible(shown);
        m_job.cancel();
        m_known = std::make_shared<LevelFixtures>();
        m_context.canvas.updateLevel();
        refresh();
    }

    void paintOverlay(QPainter& painter, const View& view) override
    {
        if (!m_isShown)
            return;
        QPen pen(withAlpha(m_context.theme.colors().accent, 0.9), painter.device()->devicePixelRatioF());
        pen.setCosmetic(true);
        painter.setPen(pen);
        const Box area = view.toWorld(painter.clipBoundingRect().adjusted(-2, -2, 2, 2));
        for (const Id& id : m_context.scene.objectsNear(area, Locked::Include)) {
            const auto found = m_known->find(id);
            const auto body = m_context.document.level().bodies.find(id);
            if (found == m_known->end() || !body ||
                length(m_context.scene.boundsOf({id}).size()) * view.scale < smallestBodyInPixels)
                continue;
            const Body& partitioned = *found->second.body;
            if (&partitioned != body.get() &&
                (partitioned.shapes != body->shapes || partitioned.breakable != body->breakable))
                continue;
            painter.setWorldTransform(view.transform(body->pose));
            paintFixtures(painter, found->second);
        }
    }

private:
    void paintFixtures(QPainter& painter, const BodyFixtures& fixtures) const
    {
        constexpr double shades[] = {0.08, 0.3, 0.16, 0.38, 0.22};
        size_t index = 0;
        for (const FixtureCache::Fixtures& rings : fixtures.ofPieces) {
            for (const Ring& ring : *rings) {
                painter.setBrush(withAlpha(m_context.theme.colors().accent, shades[index++ % std::size(shades)]));
                painter.drawConvexPolygon(toPolygon(ring));
            }
        }
    }

    void refresh()
    {
        if (!m_isShown)
            return;
        m_count->setText(tr("Fixtures: %1").arg("…"));
        const auto partitionAll = [bodies = m_context.document.level().bodies, known = m_known,
                                   &cache = m_context.document.fixtures()](const Progress& progress) {
            auto all = std::make_shared<LevelFixtures>();
            for (const auto& body : bodies) {
                progress.report(all->size(), bodies.size());
                const auto old = known->find(body->id);
                (*all)[body->id] =
                    old != known->end() && old->second.body == body ? old->second : fixturesOf(body, cache);
            }
            return all;
        };
        m_job.start(partitionAll, [this](std::shared_ptr<const LevelFixtures> all) {
            m_known = std::move(all);
            size_t count = 0;
            for (const auto& [id, fixtures] : *m_known)
                count += fixtures.count;
            m_count->setText(tr("Fixtures: %1").arg(count));
            m_context.canvas.updateLevel();
        });
    }

    Context& m_context;
    QLabel* m_count = new QLabel;
    bool m_isShown = false;
    std::shared_ptr<const LevelFixtures> m_known;
    BackgroundJob m_job;
};

} // namespace

void addFixtureView(Context& context)
{
    auto* view = new FixtureView(context);
    context.actions.addToggle({.id = "view.fixtures",
                               .text = FixtureView::tr("Show Fi&xtures"),
                               .menu = Menu::View,
                               .group = 20,
                               .icon = "fixtures",
                               .keys = {{"F"}},
                               .tip = FixtureView::tr("Show the convex parts that Box2D gets."),
                               .onToolBar = true},
                              false, [view](bool shown) { view->setShown(shown); });
}

} // namespace kerf
