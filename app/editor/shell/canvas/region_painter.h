#pragma once

#include <kerf/level/body.h>

class QColor;
class QPainter;

namespace kerf {

struct Colors;
struct View;

QColor tintOf(RegionKind kind, const Colors& colors);

/// Tints the painted regions of a breakable body. The painter is in screen pixels.
void paintRegions(QPainter& painter, const View& view, const Colors& colors, const Body& body);

} // namespace kerf
