#include "canvas/overlay.h"
#include "display.h"
#include "document/background_job.h"
#include "shell.h"

#include <kerf/level/body_geometry.h>
#include <kerf/level/fixture_cache.h>
#include <kerf/level/flatten.h>

#include <QLabel>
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

struct InstanceFixtures {
    std::shared_ptr<const Instance> instance;
    std::vector<BodyFixtures> ofBodies;
};

struct LevelFixtures {
    std::unordered_map<Id, BodyFixtures> ofBodies;
    std::unordered_map<Id, InstanceFixtures> ofInstances;
    size_t count = 0;
};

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

void addInstanceFixtures(Level level, LevelFixtures& all, FixtureCache& cache, const Progress& progress)
{
    level.bodies = {};
    const FlatLevel flat = flatten(level);
    size_t done = 0;
    for (const auto& body : flat.level.bodies) {
        progress.report(done++, flat.level.bodies.size());
        const Id owner = flat.owner(body->id);
        InstanceFixtures& entry = all.ofInstances[owner];
        entry.instance = level.instances.find(owner);
        all.count += entry.ofBodies.emplace_back(fixturesOf(body, cache)).count;
    }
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
        connect(&context.document, &Document::linksChanged, this, &FixtureView::refresh);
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
            paintInstance(painter, view, id);
            const auto found = m_known->ofBodies.find(id);
            const auto body = m_context.document.level().bodies.find(id);
            if (found == m_known->ofBodies.end() || !body ||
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
    void paintInstance(QPainter& painter, const View& view, const Id& id) const
    {
        const auto found = m_known->ofInstances.find(id);
        if (found == m_known->ofInstances.end() ||
            found->second.instance != m_context.document.level().instances.find(id))
            return;
        for (const BodyFixtures& fixtures : found->second.ofBodies) {
            painter.setWorldTransform(view.transform(fixtures.body->pose));
            paintFixtures(painter, fixtures);
        }
    }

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
        const auto partitionAll = [level = m_context.document.level(), known = m_known,
                                   &cache = m_context.document.fixtures()](const Progress& progress) {
            auto all = std::make_shared<LevelFixtures>();
            for (const auto& body : level.bodies) {
                progress.report(all->ofBodies.size(), level.bodies.size());
                const auto old = known->ofBodies.find(body->id);
                const bool isKnown = old != known->ofBodies.end() && old->second.body == body;
                all->count += (all->ofBodies[body->id] = isKnown ? old->second : fixturesOf(body, cache)).count;
            }
            addInstanceFixtures(level, *all, cache, progress);
            return all;
        };
        m_job.start(partitionAll, [this](std::shared_ptr<const LevelFixtures> all) {
            m_known = std::move(all);
            m_count->setText(tr("Fixtures: %1").arg(m_known->count));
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
