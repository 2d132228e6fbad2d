#include "canvas/grid.h"

#include "canvas/view.h"
#include "theme/theme.h"

#include <QPainter>

namespace kerf {
namespace {

constexpr double closestLines = 14;

void paintLines(QPainter& painter, const View& view, double spacing, const QColor& color)
{
    const Box visible = view.visible();
    for (auto i = std::llround(visible.min.x / spacing); i * spacing <= visible.max.x; ++i)
        painter.fillRect(QRectF(std::floor(view.toScreen({i * spacing, 0}).x()), 0, 1, view.size.height()), color);
    for (auto i = std::llround(visible.min.y / spacing); i * spacing <= visible.max.y; ++i)
        painter.fillRect(QRectF(0, std::floor(view.toScreen({0, i * spacing}).y()), view.size.width(), 1), color);
}

} // namespace

double gridSpacing(double scale)
{
    const double decade = std::pow(10, std::ceil(std::log10(closestLines / scale)));
    return decade / 2 * scale >= closestLines ? decade / 2 : decade;
}

void paintGrid(QPainter& painter, const View& view, double size, const Colors& colors)
{
    constexpr double beyondAnyLevel = 1e9;
    const double unit = size > 0 ? size : 1;
    const double cells = gridSpacing(view.scale * unit * (size > 0 ? 2 : 1));
    const double spacing = size > 0 ? std::max(cells, 1.0) : cells;
    paintLines(painter, view, unit * spacing, colors.minorGrid);
    paintLines(painter, view, unit * std::pow(10, std::ceil(std::log10(spacing * 1.5))), colors.majorGrid);
    paintLines(painter, view, beyondAnyLevel, colors.axis);
}

} // namespace kerf
