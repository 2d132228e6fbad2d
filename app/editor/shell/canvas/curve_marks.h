#pragma once

#include <QPointF>

class QPainter;

// In screen pixels, as in marks.h.

namespace kerf {

struct Colors;

/// Round if it is smooth, and square if it is a corner. It fills in while `isHot`.
void drawCurvePoint(QPainter& painter, QPointF at, bool isSmooth, const Colors& colors, bool isHot);

/// A thin line from a point of a curve to the tip of its handle.
void drawCurveHandle(QPainter& painter, QPointF point, QPointF tip, const Colors& colors, bool isHot);

} // namespace kerf
