#include "steps/stage_page.h"

#include "canvas/marks.h"
#include "canvas/view.h"
#include "controls/controls.h"
#include "steps/narration.h"
#include "steps/slot_rows.h"
#include "steps/stage_picture.h"
#include "theme/theme.h"
#include "trace/subject.h"

#include <QCoreApplication>
#include <QPainter>

namespace kerf {
namespace {

constexpr size_t mostPiecesLettered = 4;

void paintRing(QPainter& painter, const QPolygonF& ring, const QColor& color)
{
    constexpr int mostWithWidePen = 200;
    painter.setPen(QPen(color, ring.size() > mostWithWidePen ? 1 : 1.5, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.setBrush(withAlpha(color, 0.22));
    painter.drawPolygon(ring, Qt::OddEvenFill);
    for (qsizetype i = 0; i < ring.size(); ++i) {
        if (const QLineF edge(ring[i], ring[(i + 1) % ring.size()]); edge.length() > 20)
            drawChevron(painter, edge.center(), edge.p2() - edge.p1(), 4);
    }
}

void paintGroups(QPainter& painter, const QRectF& area, const Subject& subject, const QString& title,
                 std::vector<int> PieceTrace::*order, const Colors& colors)
{
    const std::vector<PieceTrace>& pieces = subject.trace().pieces;
    const double lineHeight = painter.fontMetrics().height();
    const size_t lines = pieces.size() > mostPiecesLettered ? 0 : pieces.size();
    const QRectF stage = area.adjusted(0, lineHeight, 0, -lineHeight * lines);
    const View view = viewAround(subject.worldBounds(), stage.size(), 14);
    const QTransform transform = view.transform(subject.body().pose);
    painter.setPen(colors.ink);
    painter.drawText(area, Qt::AlignHCenter, title);
    for (size_t i = 0; i < pieces.size(); ++i) {
        const QColor color = colorOf(pieces[i].side, colors);
        // The pieces move a little apart, so that each shows its own edge along the cut.
        const Vec2 outward =
            toVec2(transform.map(toPoint(centroid(subject.shape().cut.pieces[i]))) - view.rect().center());
        const QPointF shift = pieces.size() > 1 ? toPoint(outward * (5 / std::max(length(outward), 1.0))) : QPointF();
        paintRing(painter,
                  transform.map(toPolygon(subject.localRing(pieces[i].*order))).translated(stage.topLeft() + shift),
                  color);
        if (i < lines) {
            const QString text =
                painter.fontMetrics().elidedText(subject.labels(pieces[i].*order), Qt::ElideMiddle, area.width() - 8);
            painter.drawText(QRectF(area.left(), stage.bottom() + i * lineHeight, area.width(), lineHeight),
                             Qt::AlignCenter, text);
        }
    }
}

} // namespace

void paintBeforeAndAfter(QPainter& painter, const QRectF& area, const Subject& subject, const Colors& colors)
{
    painter.setPen(colors.axis);
    painter.setBrush(withAlpha(colors.plate, 0.97));
    painter.drawRoundedRect(area, 8, 8);
    const QRectF before(area.left(), area.top() + 8, area.width() / 2, area.height() - 16);
    paintGroups(painter, before, subject, QCoreApplication::translate("kerf::StagePage", "As collected"),
                &PieceTrace::collected, colors);
    paintGroups(painter, before.translated(before.width(), 0), subject,
                QCoreApplication::translate("kerf::StagePage", "In order"), &PieceTrace::order, colors);
}

void paintStagePage(QPainter& painter, const QRectF& page, const Subject& subject, const Stage& stage,
                    bool withCollected, const Colors& colors)
{
    constexpr double margin = 20;
    constexpr double textHeight = 58;
    const QRectF inner = page.adjusted(margin, margin, -margin, -margin);
    QRectF drawing(page.topLeft(), QPointF(page.right(), inner.bottom() - textHeight - SlotPicture::height));
    const QRectF words(inner.left(), drawing.bottom(), inner.width(), textHeight);
    const QRectF card(drawing.center().x(), drawing.center().y() - 125, inner.width() / 2, 250);
    if (withCollected)
        drawing.setRight(card.left());
    paintStage(painter, viewAround(subject.worldBounds(), drawing.size(), 58), subject, stage, colors);
    // Covers the knife's line, since SVG Tiny cannot clip it.
    painter.fillRect(QRectF(drawing.bottomLeft(), page.bottomRight()), colors.background);
    if (withCollected)
        paintBeforeAndAfter(painter, card, subject, colors);

    const Narration narration = narrate(subject, stage);
    const QFont font = painter.font();
    SlotPicture(subject, stage, {words.bottomLeft(), inner.bottomRight()}, font).paint(painter, colors);
    painter.setPen(colors.ink);
    painter.drawText(words.adjusted(0, painter.fontMetrics().height() + 3, 0, 0), Qt::TextWordWrap, narration.sentence);
    painter.setFont(boldFont(font));
    painter.drawText(words, 0, narration.title);
}

} // namespace kerf
