#pragma once

class QPainter;

namespace kerf {

struct Colors;
struct View;

/// The meters between the finest lines that are shown at this many pixels per meter.
double gridSpacing(double scale);

/// `size` is the side of a cell in meters, or 0 for `gridSpacing`. Lines that would crowd are left out.
void paintGrid(QPainter& painter, const View& view, double size, const Colors& colors);

} // namespace kerf
