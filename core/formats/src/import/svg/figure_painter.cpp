#include "import/svg/figure_painter.h"

#include "export/picture/painting.h"
#include "import/svg/areas.h"
#include "import/svg/blur.h"

#include <kerf/formats/images.h>

#include <array>

namespace kerf {
namespace {

// What the work costs, in plain pixels. A mask or a gradient takes several passes or a root for each pixel.
constexpr double costOfCall = 2000;
constexpr double costOfPoint = 200;
constexpr double costOfRichPixel = 4;
constexpr double costOfEdgePixel = 10;
constexpr double costOfBlurredPixel = 20;

std::vector<const Figure*> pointersTo(const std::vector<Figure>& figures)
{
    std::vector<const Figure*> pointers;
    pointers.reserve(figures.size());
    for (const Figure& figure : figures)
        pointers.push_back(&figure);
    return pointers;
}

QPainterPath pathAround(const std::vector<Ring>& rings, FillRule rule)
{
    QPainterPath path = pathOf(Polygon{{}, rings});
    path.setFillRule(rule == FillRule::EvenOdd ? Qt::OddEvenFill : Qt::WindingFill);
    return path;
}

// Winds round each point of the frame as the ring does. Qt would cut a path that reaches far past the canvas itself, in
// time that grows with the square of its crossings.
QPolygonF ringWithin(QPolygonF ring, const QRectF& frame)
{
    if (frame.contains(ring.boundingRect()))
        return ring;
    const std::array<std::pair<QPointF, double>, 4> sides{
        {{{1, 0}, frame.left()}, {{-1, 0}, -frame.right()}, {{0, 1}, frame.top()}, {{0, -1}, -frame.bottom()}}};
    for (const auto& [inward, border] : sides) {
        const QPolygonF uncut = std::exchange(ring, {});
        for (qsizetype i = 0; i < uncut.size(); ++i) {
            const QPointF to = uncut[(i + 1) % uncut.size()];
            const double fromDepth = QPointF::dotProduct(uncut[i], inward) - border;
            const double toDepth = QPointF::dotProduct(to, inward) - border;
            if (fromDepth >= 0)
                ring.append(uncut[i]);
            if ((fromDepth >= 0) != (toDepth >= 0))
                ring.append(uncut[i] + (to - uncut[i]) * (fromDepth / (fromDepth - toDepth)));
        }
    }
    return ring;
}

// The figure's outermost effect within `applied`, or null.
const Effect* nextEffect(const Figure& figure, const Effect* applied)
{
    const Effect* next = nullptr;
    for (const Effect* effect = figure.effect.get(); effect != applied; effect = effect->outer.get())
        next = effect;
    return next;
}

// How many pixels long the frame's two axes are, within 1 and `most`.
QSize pixelsAlong(const QTransform& frame, QSize most)
{
    const auto side = [](double x, double y, int limit) {
        return static_cast<int>(std::max(1.0, std::min<double>(limit, std::ceil(std::hypot(x, y)))));
    };
    return {side(frame.m11(), frame.m12(), most.width()), side(frame.m21(), frame.m22(), most.height())};
}

} // namespace

QImage FigurePainter::blank(QSize size)
{
    m_pixels.spend(costOfCall + costOfRichPixel * size.width() * size.height());
    return blankImage(size);
}

QImage FigurePainter::picture(std::span<const Figure* const> figures, QSize size, const QTransform& toPixels)
{
    QImage canvas = blank(size);
    paintAll(canvas, figures, toPixels, nullptr);
    return canvas;
}

QImage FigurePainter::coverage(const std::vector<Polygon>& polygons, QSize size, const QTransform& toPixels)
{
    QPainterPath path;
    path.setFillRule(Qt::WindingFill);
    for (const Polygon& polygon : polygons)
        path.addPath(pathOf(polygon));
    QImage canvas = blank(size);
    fill(canvas, path, Qt::white, 1, toPixels);
    return canvas;
}

void FigurePainter::paintAll(QImage& canvas, std::span<const Figure* const> figures, const QTransform& toPixels,
                             const Effect* applied)
{
    while (!figures.empty()) {
        m_builder.progress().report(1, 1);
        const Effect* effect = nextEffect(*figures.front(), applied);
        size_t count = 1;
        while (effect && count < figures.size() && nextEffect(*figures[count], applied) == effect)
            ++count;
        if (effect)
            paintGroup(canvas, figures.first(count), toPixels, *effect);
        else
            paintFigure(canvas, *figures.front(), toPixels);
        figures = figures.subspan(count);
    }
}

void FigurePainter::paintGroup(QImage& canvas, std::span<const Figure* const> figures, const QTransform& toPixels,
                               const Effect& effect)
{
    // Groups within groups each hold a picture until the innermost is done.
    constexpr qint64 mostOpenPixels = 100'000'000;
    constexpr double widestSpill = 512;
    Box reach;
    for (const Figure* figure : figures) {
        m_pixels.spend(costOfCall);
        reach.add(figure->reach());
    }
    const bool hides = !effect.mask.empty() || (effect.window && !plainlyHolds(*effect.window, reach));
    if (!hides && effect.opacity == 1 && effect.blur == 0) {
        paintAll(canvas, figures, toPixels, &effect);
        return;
    }
    const QRectF wanted = toPixels.mapRect(QRectF(pointOf(reach.min), pointOf(reach.max))).adjusted(-1, -1, 1, 1);
    // What lies just past the canvas is blurred into it.
    const double deviation = effect.blur * std::sqrt(std::abs(toPixels.determinant()));
    const double spill = std::min(blurReach * deviation, widestSpill);
    const QRect area = (wanted & QRectF(canvas.rect()).adjusted(-spill, -spill, spill, spill)).toAlignedRect();
    if (area.isEmpty())
        return;
    const qint64 pixels = qint64{area.width()} * area.height();
    if ((m_openPixels += pixels) > mostOpenPixels)
        throw Error(Message::tr("too many large clip paths, masks and translucent groups lie within each other"));
    const QTransform toLayer = toPixels * QTransform::fromTranslate(-area.x(), -area.y());
    QImage layer = blank(area.size());
    paintAll(layer, figures, toLayer, &effect);
    if (deviation > 0) {
        m_pixels.spend(costOfBlurredPixel * static_cast<double>(pixels));
        blur(layer, deviation);
    }
    if (hides) {
        QPainter painter(&layer);
        painter.setCompositionMode(QPainter::CompositionMode_DestinationIn);
        painter.drawImage(0, 0, maskOf(effect, area.size(), toLayer));
    }
    QPainter painter(&canvas);
    painter.setOpacity(effect.opacity);
    painter.drawImage(area.topLeft(), layer);
    m_openPixels -= pixels;
}

QImage FigurePainter::maskOf(const Effect& effect, QSize size, const QTransform& toPixels)
{
    if (effect.mask.empty())
        return coverage(effect.window.value_or(std::vector<Polygon>()), size, toPixels);
    QImage mask = picture(pointersTo(effect.mask), size, toPixels);
    if (effect.masksByAlpha)
        return mask;
    // The colors are multiplied by the alpha already. The weights are those of SVG, in 256ths.
    for (QRgb& pixel : std::span(reinterpret_cast<QRgb*>(mask.bits()), mask.sizeInBytes() / sizeof(QRgb)))
        pixel = qRgba(0, 0, 0, (54 * qRed(pixel) + 183 * qGreen(pixel) + 19 * qBlue(pixel)) / 256);
    return mask;
}

void FigurePainter::paintFigure(QImage& canvas, const Figure& figure, const QTransform& toPixels)
{
    const auto paintStroke = [&] {
        if (!figure.stroke.shows())
            return;
        fill(canvas, strokePath(figure.subpaths, figure.strokeStyle, m_builder.budget().drawingSteps),
             brushOf(figure.stroke, toPixels), figure.stroke.opacity, toPixels);
    };
    if (figure.paintsStrokeFirst)
        paintStroke();
    if (figure.fill.shows()) {
        fill(canvas, figure.circle ? pathOf(*figure.circle) : pathAround(figure.rings(), figure.fillRule),
             figure.isPicture() ? pictureBrush(figure, toPixels) : brushOf(figure.fill, toPixels), figure.fill.opacity,
             toPixels);
    }
    if (!figure.paintsStrokeFirst)
        paintStroke();
}

void FigurePainter::fill(QImage& canvas, const QPainterPath& path, const QBrush& brush, double opacity,
                         const QTransform& toPixels)
{
    const QRectF frame = QRectF(canvas.rect()).adjusted(-1, -1, 1, 1);
    QPainterPath shown;
    shown.setFillRule(path.fillRule());
    double rowsCrossed = 0;
    for (const QPolygonF& whole : path.toSubpathPolygons(toPixels)) {
        m_pixels.spend(costOfPoint * static_cast<double>(whole.size()));
        const QPolygonF ring = ringWithin(whole, frame);
        for (qsizetype i = 0; i < ring.size(); ++i)
            rowsCrossed += std::abs(ring[(i + 1) % ring.size()].y() - ring[i].y());
        shown.addPolygon(ring);
    }
    const QRectF area = shown.controlPointRect();
    if (area.isEmpty())
        return;
    // Qt searches a row's edges one by one for the place of the next.
    const double edgesOfRow = std::min(rowsCrossed / std::max(area.height(), 1.0), area.width());
    const double perPixel = brush.style() == Qt::SolidPattern ? 1 : costOfRichPixel;
    m_pixels.spend(costOfCall + rowsCrossed * (costOfEdgePixel + edgesOfRow) + perPixel * area.width() * area.height());
    QBrush placed = brush;
    placed.setTransform(brush.transform() * toPixels);
    QPainter painter(&canvas);
    painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
    painter.setOpacity(opacity);
    painter.fillPath(shown, placed);
}

QBrush FigurePainter::brushOf(const Ink& ink, const QTransform& toPixels)
{
    constexpr QSize largestTile{2048, 2048};
    if (!ink.tile)
        return ink.gradient.style() == Qt::NoBrush ? QBrush(ink.color) : ink.gradient;
    const QTransform frame = ink.tile->frame.toQt();
    const QSize size = pixelsAlong(frame * toPixels, largestTile);
    const std::optional<Affine> toUnit = ink.tile->frame.inverse();
    if (!toUnit)
        return {};
    QBrush brush(picture(pointersTo(ink.tile->figures), size,
                         toUnit->toQt() * QTransform::fromScale(size.width(), size.height())));
    brush.setTransform(QTransform::fromScale(1.0 / size.width(), 1.0 / size.height()) * frame);
    return brush;
}

QBrush FigurePainter::pictureBrush(const Figure& figure, const QTransform& toPixels)
{
    const QImage& whole = figure.fill.picture;
    const QTransform frame = QTransform::fromScale(whole.width(), whole.height()) * figure.toMeters.toQt();
    // Painting samples four pixels at most, so a much finer picture would shimmer.
    const QSize size = pixelsAlong(frame * toPixels, whole.size());
    m_pixels.spend(costOfRichPixel * whole.width() * whole.height());
    // A brush repeats, so without a rim each edge would take on the color of the opposite one.
    QBrush brush(withBorder(whole.scaled(size, Qt::IgnoreAspectRatio, Qt::SmoothTransformation), 1));
    brush.setTransform(QTransform::fromScale(1.0 / size.width(), 1.0 / size.height()).translate(-1, -1) * frame);
    return brush;
}

} // namespace kerf
