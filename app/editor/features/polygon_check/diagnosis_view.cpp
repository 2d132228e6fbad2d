#include "diagnosis_view.h"

#include "canvas/long_strokes.h"
#include "canvas/marks.h"
#include "canvas/vertex_labels.h"
#include "canvas/view.h"
#include "theme/theme.h"

#include <QPainter>

namespace kerf {
namespace {

constexpr qsizetype mostDrawnRichly = 500;

void paintOutline(QPainter& painter, const QPolygonF& ring, const Colors& colors)
{
    const bool isRich = ring.size() <= mostDrawnRichly;
    painter.setPen(QPen(colors.ink, isRich ? 1.5 : 1, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.setBrush(isRich ? withAlpha(colors.dynamicBody, 0.5) : QBrush());
    painter.drawPolygon(ring);
    for (qsizetype i = 0; isRich && i < ring.size(); ++i) {
        if (const QLineF edge(ring[i], ring[(i + 1) % ring.size()]); edge.length() > 24)
            drawChevron(painter, edge.pointAt(0.4), edge.p2() - edge.p1(), 5);
    }
}

// A unit vector into the wider angle at the vertex.
Vec2 awayFromEdges(const QPolygonF& ring, qsizetype vertex)
{
    const auto from = [&](qsizetype step) {
        const Vec2 edge = toVec2(ring[vertex] - ring[(vertex + step) % ring.size()]);
        return length(edge) > 0 ? edge / length(edge) : Vec2();
    };
    const Vec2 next = from(1);
    const Vec2 sum = next + from(ring.size() - 1);
    if (length(sum) > 0.01)
        return sum / length(sum);
    return length(next) > 0 ? Vec2{next.y, -next.x} : Vec2{0, -1};
}

void paintNumbers(QPainter& painter, const QPolygonF& ring, const QRectF& screen, const Colors& colors)
{
    std::vector<Vec2> vertices;
    for (const QPointF& point : ring)
        vertices.push_back(toVec2(point));
    VertexLabelPlacer placer(screen, std::move(vertices));
    for (qsizetype i = 0; i < ring.size(); i += 1 + ring.size() / mostDrawnRichly) {
        painter.setPen(Qt::NoPen);
        painter.setBrush(colors.ink);
        painter.drawEllipse(ring[i], 2.5, 2.5);
        const QString number = QString::number(i);
        const VertexLabelPlacer::Request request{
            toVec2(ring[i]), awayFromEdges(ring, i), painter.fontMetrics().size(0, number) + QSize(4, 0), {}};
        auto place = placer.beside(request);
        if (!place)
            place = placer.onLeader(request);
        if (!place)
            continue;
        if (place->leader)
            drawLeader(painter, *place->leader, place->area, colors.faintInk);
        painter.setPen(colors.ink);
        painter.drawText(place->area, Qt::AlignCenter, number);
    }
}

} // namespace

void DiagnosisView::display(Ring points, std::optional<Segment> line, Focus focus)
{
    m_points = std::move(points);
    m_line = line;
    m_focus = std::move(focus);
    update();
}

void DiagnosisView::paintEvent(QPaintEvent*)
{
    const Colors& colors = m_theme.colors();
    QPainter painter(this);
    painter.setPen(palette().mid().color());
    painter.setBrush(colors.background);
    painter.drawRect(rect().adjusted(0, 0, -1, -1));
    if (m_points.empty())
        return;
    painter.setRenderHint(QPainter::Antialiasing);
    Box box = bounds(m_points);
    painter.setPen(colors.faintInk);
    painter.drawText(rect().adjusted(6, 4, -6, -4), Qt::AlignBottom,
                     shortNumber(box.size().x, 4) + " × " + shortNumber(box.size().y, 4) + " m");
    box.add(bounds(m_focus.shape));
    const View view = viewAround(box, size(), 36);
    const QPolygonF ring = view.toScreen(m_points);
    paintOutline(painter, ring, colors);
    if (m_line) {
        const LongStrokes guard(painter, distance(m_line->from, m_line->to) * view.scale);
        painter.setPen(QPen(colors.accent, 1.6));
        painter.drawLine(view.toScreen(m_line->from), view.toScreen(m_line->to));
    }
    painter.setPen(QPen(colors.left, 2, Qt::DashLine));
    painter.setBrush(withAlpha(colors.left, 0.12));
    painter.drawPolygon(view.toScreen(m_focus.shape));
    painter.setPen(QPen(colors.error, 2));
    painter.setBrush(withAlpha(colors.error, 0.15));
    for (size_t i = 0; i < m_focus.places.size(); i += 1 + m_focus.places.size() / mostDrawnRichly)
        painter.drawEllipse(view.toScreen(m_focus.places[i]), 7, 7);
    paintNumbers(painter, ring, rect(), colors);
}

} // namespace kerf
