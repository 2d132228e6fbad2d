#include "canvas/region_painter.h"

#include "canvas/view.h"
#include "theme/theme.h"

#include <kerf/level/body_geometry.h>

#include <QPainter>

#include <array>

namespace kerf {

QColor tintOf(RegionKind kind, const Colors& colors)
{
    if (kind == RegionKind::Anchor)
        return colors.ink;
    return kind == RegionKind::Weak ? colors.right : colors.left;
}

void paintRegions(QPainter& painter, const View& view, const Colors& colors, const Body& body)
{
    // The kinds differ in their texture too, for those who cannot tell the colors apart.
    constexpr std::array textures{Qt::Dense7Pattern, Qt::DiagCrossPattern, Qt::BDiagPattern};
    const QTransform toScreen = view.transform(body.pose);
    QPainterPath shapes;
    shapes.setFillRule(Qt::WindingFill);
    for (const Shape& shape : body.shapes)
        shapes.addPath(toPath(outlineOf(shape).value_or(Polygon())));
    painter.save();
    painter.setClipPath(toScreen.map(shapes), Qt::IntersectClip);
    for (const PaintedRegion& region : body.breakable->regions) {
        const QPainterPath path = toScreen.map(toPath(region.polygon));
        const QColor tint = tintOf(region.kind, colors);
        painter.fillPath(path, withAlpha(tint, 0.28));
        painter.fillPath(path, QBrush(withAlpha(tint, 0.55), textures[static_cast<size_t>(region.kind)]));
    }
    painter.restore();
}

} // namespace kerf
