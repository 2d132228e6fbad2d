#pragma once

#include <QRectF>

class QPainter;

// The painter is in screen pixels, as for an overlay.

namespace kerf {

class Subject;
struct Colors;
struct Stage;
struct View;

void paintStage(QPainter& painter, const View& view, const Subject& subject, const Stage& stage, const Colors& colors);

/// Only the names of the vertices.
void paintLetters(QPainter& painter, const View& view, const Subject& subject, const Colors& colors);

/// Each group as it was collected, beside each group in order.
void paintBeforeAndAfter(QPainter& painter, const QRectF& area, const Subject& subject, const Colors& colors);

/// The stage with its sentence and its slots, as a picture that stands alone.
void paintStagePage(QPainter& painter, const QRectF& page, const Subject& subject, const Stage& stage,
                    bool withCollected, const Colors& colors);

} // namespace kerf
