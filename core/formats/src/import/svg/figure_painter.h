#pragma once

#include "import/common/level_builder.h"
#include "import/svg/figure.h"

#include <QPainterPath>

#include <span>

namespace kerf {

/// Paints figures as a browser does. Each call throws an Error once the work on one drawing is past the limit.
class FigurePainter {
public:
    explicit FigurePainter(LevelBuilder& builder) : m_builder(builder) {}

    /// A picture of the figures, bottom first. `toPixels` takes meters.
    QImage picture(std::span<const Figure* const> figures, QSize size, const QTransform& toPixels);
    /// The alpha of each pixel tells how much of it the polygons cover.
    QImage coverage(const std::vector<Polygon>& polygons, QSize size, const QTransform& toPixels);

private:
    QImage blank(QSize size);
    /// Applies the figures' effects that lie within `applied`.
    void paintAll(QImage& canvas, std::span<const Figure* const> figures, const QTransform& toPixels,
                  const Effect* applied);
    void paintGroup(QImage& canvas, std::span<const Figure* const> figures, const QTransform& toPixels,
                    const Effect& effect);
    void paintFigure(QImage& canvas, const Figure& figure, const QTransform& toPixels);
    void fill(QImage& canvas, const QPainterPath& path, const QBrush& brush, double opacity,
              const QTransform& toPixels);
    QImage maskOf(const Effect& effect, QSize size, const QTransform& toPixels);
    QBrush brushOf(const Ink& ink, const QTransform& toPixels);
    QBrush pictureBrush(const Figure& figure, const QTransform& toPixels);

    LevelBuilder& m_builder;
    qint64 m_openPixels = 0;
    Budget m_pixels{2'000'000'000,
                    Message::tr("painting the drawing's look takes more than the limit of %1 million pixels"),
                    1'000'000};
};

} // namespace kerf
