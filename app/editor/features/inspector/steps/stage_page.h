#pragma once

#include <QRectF>

class QPainter;

// Pictures that fit the shape into an area of their own, in the painter's pixels.

namespace kerf {

class Subject;
struct Colors;
struct Stage;

/// Each group as it was collected, beside each group in order.
void paintBeforeAndAfter(QPainter& painter, const QRectF& area, const Subject& subject, const Colors& colors);

/// The stage with its sentence and its slots, as a picture that stands alone.
void paintStagePage(QPainter& painter, const QRectF& page, const Subject& subject, const Stage& stage,
                    bool withCollected, const Colors& colors);

} // namespace kerf
