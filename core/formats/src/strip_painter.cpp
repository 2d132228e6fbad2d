#include <kerf/formats/strip_painter.h>

#include <QPainter>

#include <array>

namespace kerf {
namespace {

// In repeats of the image, and far less than one of its pixels.
constexpr double stripTolerance = 1e-5;

struct StripCorner {
    QPointF point;
    QPointF uv;
};
using StripTriangle = std::array<StripCorner, 3>;

StripTriangle stripTriangleAt(const Mesh& mesh, size_t first)
{
    StripTriangle triangle;
    for (size_t i = 0; i < triangle.size(); ++i) {
        const Vec2 point = mesh.vertices[mesh.triangles[first + i]];
        const Vec2 uv = mesh.uvs[mesh.triangles[first + i]];
        triangle[i] = {{point.x, point.y}, {uv.x, uv.y}};
    }
    return triangle;
}

// From the body's frame to the image. Nothing for a triangle without area.
std::optional<QTransform> imageMapOf(const StripTriangle& triangle)
{
    const auto& [a, b, c] = triangle;
    const QPointF ab = b.point - a.point;
    const QPointF ac = c.point - a.point;
    const double twiceArea = ab.x() * ac.y() - ab.y() * ac.x();
    if (std::abs(twiceArea) < 1e-12)
        return std::nullopt;
    QPointF perX = ((b.uv - a.uv) * ac.y() - (c.uv - a.uv) * ab.y()) / twiceArea;
    QPointF perY = ((c.uv - a.uv) * ab.x() - (b.uv - a.uv) * ac.x()) / twiceArea;
    // A brush needs the inverse, so one column of the image that is drawn out over a corner gets a little width.
    if (std::abs(perX.x() * perY.y() - perX.y() * perY.x()) < 1e-7) {
        const double share = 1e-3 / std::max(std::hypot(perX.y(), perY.y()), 1e-9);
        perX.rx() += perY.y() * share;
        perY.rx() -= perX.y() * share;
    }
    const QPointF origin = a.uv - perX * a.point.x() - perY * a.point.y();
    return QTransform(perX.x(), perX.y(), perY.x(), perY.y(), origin.x(), origin.y());
}

bool continuesFan(const QPolygonF& fan, const QTransform& toImage, const StripTriangle& triangle)
{
    return fan.front() == triangle[0].point && fan.back() == triangle[1].point &&
           (toImage.map(triangle[2].point) - triangle[2].uv).manhattanLength() < stripTolerance;
}

void addRimOf(const StripTriangle& triangle, QList<QLineF>& rim)
{
    for (size_t i = 0; i < triangle.size(); ++i) {
        const StripCorner& from = triangle[i];
        const StripCorner& to = triangle[(i + 1) % triangle.size()];
        if (std::max(from.uv.y(), to.uv.y()) < stripTolerance)
            rim.append({from.point, to.point});
    }
}

} // namespace

StripPainter::StripPainter(const Mesh& mesh)
{
    QTransform toImage;
    for (size_t first = 0; first + 2 < mesh.triangles.size(); first += 3) {
        const StripTriangle triangle = stripTriangleAt(mesh, first);
        if (m_patches.empty() || !continuesFan(m_patches.back().corners, toImage, triangle)) {
            const std::optional<QTransform> map = imageMapOf(triangle);
            if (!map || !map->isInvertible())
                continue;
            toImage = *map;
            // Whole repeats make no difference, and small numbers keep Qt on its quick path.
            const QTransform repeats = QTransform::fromTranslate(std::floor(triangle[0].uv.x()), 0);
            m_patches.push_back({QPolygonF({triangle[0].point, triangle[1].point}), repeats * toImage.inverted()});
        }
        m_patches.back().corners.append(triangle[2].point);
        addRimOf(triangle, m_patches.back().rim);
    }
    double longest = 0;
    for (Patch& patch : m_patches) {
        patch.bounds = patch.corners.boundingRect();
        m_bounds |= patch.bounds;
        if (const double size = patch.bounds.width() + patch.bounds.height(); size > longest) {
            longest = size;
            const double along = std::hypot(patch.placement.m11(), patch.placement.m12());
            m_repeatSize = {along, std::abs(patch.placement.determinant()) / along};
        }
    }
}

void StripPainter::paint(QPainter& painter, const QImage& bordered, int border) const
{
    // A brush repeats both ways. Only the border above and below is kept, which stops the two from blending.
    const QImage image(bordered.constBits() + border * sizeof(QRgb), bordered.width() - 2 * border, bordered.height(),
                       bordered.bytesPerLine(), bordered.format());
    const QTransform toUnit =
        QTransform::fromScale(1.0 / image.width(), 1.0 / (image.height() - 2 * border)).translate(0, -border);
    const QRectF pixels = QRectF(painter.window()).adjusted(-2, -2, 2, 2);
    QRectF shown = painter.worldTransform().inverted().mapRect(pixels);
    if (painter.hasClipping()) {
        const double margin = 2 / std::sqrt(std::abs(painter.worldTransform().determinant()));
        shown &= painter.clipBoundingRect().adjusted(-margin, -margin, margin, margin);
    }
    const bool isAntialiased = painter.testRenderHint(QPainter::Antialiasing);
    const bool smoothsRim = isAntialiased && rimColorOf(image).isValid();
    const QPen oldPen = painter.pen();
    const QBrush oldBrush = painter.brush();
    QBrush brush(image);
    // Two antialiased edges that meet let what is beneath through. Without it, each pixel belongs to one patch.
    painter.setRenderHint(QPainter::Antialiasing, false);
    painter.setPen(Qt::NoPen);
    for (const Patch& patch : m_patches) {
        if (!shown.intersects(patch.bounds))
            continue;
        brush.setTransform(toUnit * patch.placement);
        painter.setBrush(brush);
        painter.drawPolygon(patch.corners);
    }
    painter.setRenderHint(QPainter::Antialiasing, isAntialiased);
    for (const Patch& patch : m_patches) {
        if (!smoothsRim || patch.rim.isEmpty() || !shown.intersects(patch.bounds))
            continue;
        brush.setTransform(toUnit * patch.placement);
        painter.setPen(QPen(brush, 0));
        painter.drawLines(patch.rim);
    }
    // The brush holds pixels that are only borrowed.
    painter.setPen(oldPen);
    painter.setBrush(oldBrush);
}

QColor rimColorOf(const QImage& image)
{
    constexpr int samples = 8;
    std::array<int, 3> sums{};
    for (int i = 0; i < samples; ++i) {
        const QColor color = image.pixelColor(i * image.width() / samples, 0);
        if (color.alpha() < 128)
            return {};
        sums = {sums[0] + color.red(), sums[1] + color.green(), sums[2] + color.blue()};
    }
    return {sums[0] / samples, sums[1] / samples, sums[2] / samples};
}

} // namespace kerf
