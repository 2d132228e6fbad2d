#pragma once

#include <QPointF>
#include <QString>

class QPainter;

// In screen pixels, like those of canvas/marks.h.

namespace kerf {

struct Colors;
struct View;

/// A few words on a plate beside the pointer, such as the size of what is being drawn.
void drawReadout(QPainter& painter, const View& view, QPointF pointer, const QString& text, const Colors& colors);

/// Marks where an outline goes wrong. Unless `why` is empty, it goes at the top of the canvas.
void drawFlaw(QPainter& painter, const View& view, QPointF at, const QString& why, const Colors& colors);

/// A vertex or a corner that can be dragged. It fills in while `isHot`.
void drawSquareHandle(QPainter& painter, QPointF at, const Colors& colors, bool isHot);

void drawSelectionBox(QPainter& painter, QPointF from, QPointF to, const Colors& colors);

/// With up to three decimals, whatever the locale.
QString shortNumber(double value);

} // namespace kerf
