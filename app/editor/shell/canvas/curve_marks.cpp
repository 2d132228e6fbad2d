#include "canvas/curve_marks.h"

#include "canvas/long_strokes.h"
#include "canvas/marks.h"
#include "theme/theme.h"

#include <QPainter>

namespace kerf {

void drawCurvePoint(QPainter& painter, QPointF at, bool isSmooth, const Colors& colors, bool isHot)
{
    if (!isSmooth) {
        drawSquareHandle(painter, at, colors, isHot);
        return;
    }
    const double radius = isHot ? 5 : 4.2;
    painter.setPen(QPen(colors.accent, 1.5));
    painter.setBrush(isHot ? colors.accent : colors.plate);
    painter.drawEllipse(at, radius, radius);
}

void drawCurveHandle(QPainter& painter, QPointF point, QPointF tip, const Colors& colors, bool isHot)
{
    const LongStrokes guard(painter, QLineF(point, tip).length());
    painter.setPen(QPen(colors.accent, 1));
    painter.drawLine(point, tip);
    const double radius = isHot ? 5 : 3.5;
    painter.setPen(QPen(colors.plate, 1));
    painter.setBrush(colors.accent);
    painter.drawEllipse(tip, radius, radius);
}

} // namespace kerf
