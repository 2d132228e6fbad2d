#include "steps/canvas_link.h"

#include "canvas/marks.h"
#include "pending_cut.h"
#include "shell.h"
#include "steps/stage_page.h"
#include "steps/stage_picture.h"
#include "trace/inspection.h"
#include "trace/subject.h"

#include <QApplication>
#include <QScopedValueRollback>

namespace kerf {
namespace {

constexpr double reachInPixels = 9;
constexpr int aboveTheTool = 110;

// At the foot of the canvas, on the side away from the shape.
QRectF cardArea(const View& view, const Subject& subject)
{
    constexpr double margin = 10.5;
    QRectF card(margin, 0, std::min(340.0, view.size.width() - 2 * margin),
                std::min(210.0, view.size.height() - 2 * margin));
    card.moveBottom(view.size.height() - margin);
    if (view.toScreen(subject.worldBounds().center()).x() < view.size.width() / 2)
        card.moveRight(view.size.width() - margin);
    return card;
}

} // namespace

CanvasLink::CanvasLink(Context& context, Inspection& inspection)
    : QObject(&context.owner), m_context(context), m_inspection(inspection)
{
    Canvas& canvas = context.canvas;
    canvas.addOverlay(this, aboveTheTool);
    canvas.viewport()->installEventFilter(this);
    for (const auto signal : {&Inspection::subjectChanged, &Inspection::stageChanged, &Inspection::highlightChanged})
        connect(&inspection, signal, this, &CanvasLink::follow);
    connect(&canvas, &Canvas::pointerMoved, this,
            [this](Vec2 world) { m_inspection.hover(pointNear(m_context.canvas.view().toScreen(world))); });
    connect(&canvas, &Canvas::pointerLeft, this, [this] { m_inspection.hover(-1); });
}

CanvasLink::~CanvasLink()
{
    m_context.canvas.removeOverlay(this);
}

void CanvasLink::uncoverSubject()
{
    const Subject* subject = m_inspection.subject().get();
    if (!subject)
        return;
    const Box box = subject->worldBounds();
    const View& view = m_context.canvas.view();
    const Box visible = view.visible();
    // Whoever has zoomed in on a detail stays there.
    if (box.min.x >= visible.min.x && box.max.x <= visible.max.x && box.max.y <= visible.max.y)
        m_context.canvas.reveal(box.grown(view.toMeters(reachInPixels)));
}

bool CanvasLink::drawsStage() const
{
    return m_inspection.subject() && m_inspection.stage().kind != Stage::Kind::Result;
}

void CanvasLink::follow()
{
    m_inspection.pendingCut().setShowsPreview(!drawsStage());
    m_context.canvas.updateOverlays();
}

int CanvasLink::pointNear(QPointF screen) const
{
    const Subject* subject = m_inspection.subject().get();
    if (!subject)
        return -1;
    const View& view = m_context.canvas.view();
    const Vec2 local = subject->body().pose.toLocal(view.toWorld(screen));
    const std::vector<TracedPoint>& points = subject->trace().points;
    const auto nearest =
        std::ranges::min_element(points, {}, [&](const TracedPoint& point) { return distance(point.at, local); });
    return distance(nearest->at, local) <= view.toMeters(reachInPixels) ? static_cast<int>(nearest - points.begin())
                                                                        : -1;
}

bool CanvasLink::isOnKnifeLine(QPointF screen) const
{
    const View& view = m_context.canvas.view();
    return std::ranges::any_of(segmentsOf(m_inspection.subject()->worldPath()), [&](const Segment& segment) {
        return distance(segment, view.toWorld(screen)) <= view.toMeters(1.5 * reachInPixels);
    });
}

bool CanvasLink::eventFilter(QObject* watched, QEvent* event)
{
    const QEvent::Type type = event->type();
    if (m_isReplaying || m_context.tools.isTakenOver() ||
        (type != QEvent::MouseButtonPress && type != QEvent::MouseMove && type != QEvent::MouseButtonRelease))
        return false;
    const auto& mouse = static_cast<QMouseEvent&>(*event);
    if (type == QEvent::MouseButtonPress && mouse.button() == Qt::LeftButton) {
        const int point = pointNear(mouse.position());
        m_inspection.select(point);
        // A click would make the knife drop its line and start another.
        if (point >= 0 && m_inspection.subject()->isCut() && !isOnKnifeLine(mouse.position()))
            m_heldPress.reset(mouse.clone());
        return m_heldPress != nullptr;
    }
    if (!m_heldPress)
        return false;
    if (type == QEvent::MouseButtonRelease) {
        m_heldPress.reset();
        return true;
    }
    if (QLineF(m_heldPress->position(), mouse.position()).length() < reachInPixels / 2)
        return true;
    const QScopedValueRollback replaying(m_isReplaying, true);
    QApplication::sendEvent(watched, std::exchange(m_heldPress, nullptr).get());
    return false;
}

void CanvasLink::paintHalo(QPainter& painter, const View& view, int point) const
{
    if (point < 0)
        return;
    const Colors& colors = m_context.theme.colors();
    const Subject& subject = *m_inspection.subject();
    const QPointF at = view.toScreen(subject.world(point));
    painter.setPen(QPen(colors.accent, point == m_inspection.selected() ? 2.5 : 1.5));
    painter.setBrush(withAlpha(colors.accent, 0.2));
    painter.drawEllipse(at, 10, 10);
    if (point != m_inspection.hovered() && m_inspection.hovered() >= 0)
        return;
    // On a dense outline most vertices have no letter of their own.
    const QString text = subject.label(point) + "  det = " + shortNumber(subject.determinant(point));
    QRectF plate = QRectF({}, painter.fontMetrics().size(0, text)).adjusted(-6, -2, 6, 2);
    plate.moveBottomLeft(at + QPointF(11, -11));
    painter.setPen(Qt::NoPen);
    painter.setBrush(colors.accent);
    painter.drawRoundedRect(plate, 4, 4);
    painter.setPen(colors.background);
    painter.drawText(plate, Qt::AlignCenter, text);
}

void CanvasLink::paintOverlay(QPainter& painter, const View& view)
{
    const Subject* subject = m_inspection.subject().get();
    if (!subject)
        return;
    const Colors& colors = m_context.theme.colors();
    // The knife draws the result of a cut.
    if (drawsStage())
        paintStage(painter, view, *subject, m_inspection.stage(), colors);
    else if (!subject->isCut())
        paintLetters(painter, view, *subject, colors);
    if (m_inspection.showsCollected())
        paintBeforeAndAfter(painter, cardArea(view, *subject), *subject, colors);
    paintHalo(painter, view, m_inspection.selected());
    if (m_inspection.hovered() != m_inspection.selected())
        paintHalo(painter, view, m_inspection.hovered());
}

} // namespace kerf
