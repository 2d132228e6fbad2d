#include "edit/edit_marks.h"

#include "canvas/marks.h"
#include "canvas/view.h"
#include "theme/theme.h"

#include <QPainter>

namespace kerf {

void drawReadout(QPainter& painter, const View& view, QPointF pointer, const QString& text, const Colors& colors)
{
    QRectF plate(pointer + QPointF(16, 16), painter.fontMetrics().size(0, text) + QSize(14, 6));
    if (plate.right() > view.size.width())
        plate.moveRight(pointer.x() - 16);
    if (plate.bottom() > view.size.height())
        plate.moveBottom(pointer.y() - 16);
    painter.setPen(colors.axis);
    painter.setBrush(withAlpha(colors.plate, 0.95));
    painter.drawRoundedRect(QRectF(plate.toRect()).translated(0.5, 0.5), 5, 5);
    painter.setPen(colors.ink);
    painter.drawText(plate, Qt::AlignCenter, text);
}

void drawFlaw(QPainter& painter, const View& view, QPointF at, const QString& why, const Colors& colors)
{
    painter.setPen(QPen(colors.error, 2, Qt::SolidLine, Qt::RoundCap));
    painter.setBrush(withAlpha(colors.plate, 0.85));
    painter.drawEllipse(at, 10, 10);
    painter.drawLine(at - QPointF(4, 4), at + QPointF(4, 4));
    painter.drawLine(at - QPointF(4, -4), at + QPointF(4, -4));
    if (!why.isEmpty())
        drawCaption(painter, view, why, colors.error, colors);
}

void drawSquareHandle(QPainter& painter, QPointF at, const Colors& colors, bool isHot)
{
    painter.setPen(QPen(colors.accent, 1.5));
    painter.setBrush(isHot ? colors.accent : colors.plate);
    const QPointF half = isHot ? QPointF(4.5, 4.5) : QPointF(3.5, 3.5);
    painter.drawRect(QRectF(at - half, at + half));
}

void drawSelectionBox(QPainter& painter, QPointF from, QPointF to, const Colors& colors)
{
    painter.setPen(QPen(colors.accent, 1));
    painter.setBrush(withAlpha(colors.accent, 0.1));
    painter.drawRect(QRectF(from, to).normalized());
}

QString shortNumber(double value)
{
    return QString::number(std::round(value * 1000) / 1000 + 0.0, 'g', 10);
}

} // namespace kerf
