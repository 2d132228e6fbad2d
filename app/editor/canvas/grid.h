#pragma once

class QPainter;

namespace kerf {

struct Colors;
struct View;

/// The meters between the finest lines that are shown at this many pixels per meter.
double gridSpacing(double scale);

void paintGrid(QPainter& painter, const View& view, const Colors& colors);

} // namespace kerf
