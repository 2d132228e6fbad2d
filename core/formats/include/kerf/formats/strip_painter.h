#pragma once

#include <kerf/runtime/layout.h>

#include <QImage>
#include <QPolygonF>
#include <QTransform>

class QPainter;

namespace kerf {

/// The mesh of a strip of edge art, prepared once and painted many times. Everything is in the body's frame.
class StripPainter {
public:
    /// Neighboring triangles over which the image lies flat.
    struct Patch {
        QPolygonF corners;
        QTransform placement; ///< From one repeat of the image, as a unit square with y down.
        QRectF bounds;
        QList<QLineF> rim; ///< Its edges along the top of the image.
    };

    explicit StripPainter(const Mesh& mesh);

    const std::vector<Patch>& patches() const { return m_patches; }
    QRectF bounds() const { return m_bounds; }
    /// Of one repeat of the image, in meters.
    QSizeF repeatSize() const { return m_repeatSize; }

    /// `bordered` is a 32-bit image with `border` more pixels all round, as `withBorder` makes it, and at least one.
    /// The painter maps the body's frame to pixels, and its hints say whether to smooth the image and its rim.
    void paint(QPainter& painter, const QImage& bordered, int border) const;

private:
    std::vector<Patch> m_patches;
    QRectF m_bounds;
    QSizeF m_repeatSize;
};

/// The color of the image's top row, if that is solid enough to be an outline. Invalid otherwise.
QColor rimColorOf(const QImage& image);

} // namespace kerf
