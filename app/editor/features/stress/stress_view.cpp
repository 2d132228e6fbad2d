#include "stress_view.h"

#include "canvas/region_painter.h"
#include "controls/controls.h"
#include "shell.h"
#include "stress.h"
#include "stress_painter.h"

#include <kerf/level/layers.h>
#include <kerf/level/to_layout.h>

#include <QPainter>

#include <utility>

namespace kerf {
namespace {

constexpr int restMilliseconds = 300;

} // namespace

StressView::StressView(Context& context) : QObject(&context.owner), m_context(context)
{
    context.canvas.addOverlay(this, -1);
    m_pointerRest.setSingleShot(true);
    m_pointerRest.setInterval(restMilliseconds);
    connect(&m_pointerRest, &QTimer::timeout, this, &StressView::testPointedSupport);
    connect(&context.document, &Document::changed, this, &StressView::measure);
    connect(&context.document, &Document::linksChanged, this, &StressView::measure);
    connect(&context.document, &Document::replaced, this, &StressView::restart);
    connect(&context.document, &Document::settled, &m_pointerRest, qOverload<>(&QTimer::start));
    connect(&context.canvas, &Canvas::pointerMoved, this, [this](Vec2 world) { followPointer(world); });
    connect(&context.canvas, &Canvas::pointerLeft, this, [this] { followPointer(std::nullopt); });
    connect(&m_measuring, &BackgroundJob::failed, this,
            [this](const QString& reason) { take({.failure = asSentence(reason)}); });
}

StressView::~StressView()
{
    m_context.canvas.removeOverlay(this);
}

void StressView::setShown(bool isShown)
{
    m_isShown = isShown;
    restart();
}

void StressView::restart()
{
    m_measuring.cancel();
    m_measured = {};
    measure();
    m_context.canvas.updateOverlays();
}

// A measurement is not cancelled by the next change, or a drag would never see one.
void StressView::measure()
{
    m_testing.cancel();
    m_supportTest = {};
    m_hasChangedSince = m_measuring.isRunning();
    if (!m_isShown || m_hasChangedSince)
        return;
    Document& document = m_context.document;
    const auto work = [level = document.level(), &fixtures = document.fixtures()](const Progress& progress) {
        BuiltLayout built = buildLayout(level, fixtures, progress);
        if (std::ranges::count(built.problems, Severity::Error, &Problem::severity) > 0)
            return Measurement{.failure = tr("The level has errors; see the Problems panel.")};
        const auto layout = std::make_shared<const Layout>(std::move(built.layout));
        return Measurement{layout, stressesAtStart(*layout, progress)};
    };
    m_measuring.start(work, [this](Measurement measured) { take(std::move(measured)); });
}

void StressView::take(Measurement measured)
{
    m_measured = std::move(measured);
    m_context.canvas.updateOverlays();
    if (m_hasChangedSince)
        measure();
    else
        m_pointerRest.start();
}

void StressView::followPointer(std::optional<Vec2> pointer)
{
    m_pointer = pointer;
    if (!m_isShown)
        return;
    const auto holdsPointer = [&](const Polygon& part) { return pointer && contains(part, *pointer); };
    if (std::ranges::none_of(m_supportTest.support, holdsPointer))
        m_supportTest = {};
    m_testing.cancel();
    m_pointerRest.start();
    m_context.canvas.updateOverlays();
}

void StressView::testPointedSupport()
{
    if (!m_measured.layout || !m_pointer || !isCurrent() || m_context.document.isInGesture() ||
        m_context.tools.isTakenOver())
        return;
    m_testing.start([layout = m_measured.layout,
                     point = *m_pointer](const Progress& progress) { return testSupport(*layout, point, progress); },
                    [this](SupportTest test) {
                        m_supportTest = std::move(test);
                        m_context.canvas.updateOverlays();
                    });
}

void StressView::paintOverlay(QPainter& painter, const View& view)
{
    if (!m_isShown)
        return;
    const Level& level = m_context.document.level();
    StressPainter stressPainter(painter, view, m_context.theme.colors(),
                                m_context.document.isInGesture() ? std::nullopt : m_pointer);
    for (const BodyStress& stress : m_measured.stresses) {
        // The colors may lag behind a drag, but they stay on their body.
        const auto body = level.bodies.find({stress.body});
        if (!body) {
            stressPainter.paintBody(stress, stress.pose);
        } else if (!isHidden(level, *body)) {
            stressPainter.paintBody(stress, {body->pose.toWorld(stress.originShift), body->pose.angle});
            if (body->breakable && !body->breakable->regions.empty())
                paintRegions(painter, view, m_context.theme.colors(), *body);
        }
    }
    QString note = m_measured.failure;
    if (!m_supportTest.falling.empty()) {
        paintSupportTest(painter, view);
        note = tr("Without this support, what is hatched would fall.");
    } else if (note.isEmpty() && !m_measured.layout) {
        note = tr("Measuring…");
    }
    stressPainter.finish(note);
}

void StressView::paintSupportTest(QPainter& painter, const View& view) const
{
    const Colors& colors = m_context.theme.colors();
    const auto pathOnScreen = [&](const std::vector<Polygon>& polygons) {
        QPainterPath path;
        path.setFillRule(Qt::WindingFill);
        for (const Polygon& polygon : polygons)
            path.addPath(toPath(polygon));
        return view.transform().map(path);
    };
    const QPainterPath falling = pathOnScreen(m_supportTest.falling);
    painter.fillPath(falling, withAlpha(colors.plate, 0.35));
    painter.fillPath(falling, QBrush(colors.ink, Qt::FDiagPattern));
    const QPainterPath support = pathOnScreen(m_supportTest.support);
    painter.fillPath(support, withAlpha(colors.background, 0.65));
    // Dashes are slow on an outline that reaches far past the screen.
    const QSizeF size = support.controlPointRect().size();
    painter.strokePath(support, QPen(colors.ink, 1.5, size.width() + size.height() < 8000 ? Qt::DashLine : Qt::NoPen));
}

QAction* addStressView(Context& context)
{
    auto* view = new StressView(context);
    return context.actions.addToggle(
        {.id = "view.stress",
         .text = StressView::tr("Show Stress"),
         .menu = Menu::View,
         .group = 20,
         .icon = "stress",
         .keys = {{"Shift+W"}},
         .tip = StressView::tr("Color the pieces by how near they are to failing under load."),
         .onToolBar = true},
        false, [view](bool isShown) { view->setShown(isShown); });
}

} // namespace kerf
