#include "export/picture/painting.h"

#include "export/picture/picture_plan.h"

#include <kerf/formats/strip_painter.h>

namespace kerf {
namespace {

QSizeF sizeInPixels(const QPainter& painter, QSizeF size)
{
    return QSizeF(std::abs(size.width()), std::abs(size.height())) *
           std::sqrt(std::abs(painter.transform().determinant()));
}

void choosePictureFilter(QPainter& painter, const std::string& file, QSize own, QSizeF shown, ImageFiles& images)
{
    const bool isEnlarged = shown.width() > own.width() || shown.height() > own.height();
    painter.setRenderHint(QPainter::SmoothPixmapTransform, !isEnlarged || !images.isCrisp(file));
}

} // namespace

QPolygonF polygonOf(const Ring& points)
{
    QPolygonF polygon;
    for (const Vec2 point : points)
        polygon.append(pointOf(point));
    return polygon;
}

QPainterPath pathOf(const Polygon& polygon)
{
    QPainterPath path;
    forEachRing(polygon, [&](const Ring& ring) {
        path.addPolygon(polygonOf(ring));
        path.closeSubpath();
    });
    return path;
}

QPainterPath pathOf(const Circle& circle)
{
    QPainterPath path;
    path.addEllipse(pointOf(circle.center), circle.radius, circle.radius);
    // Counter-clockwise like an outline, so that the two do not cancel where they overlap.
    return path.toReversed();
}

QTransform transformOf(const Pose& pose)
{
    return QTransform().translate(pose.position.x, pose.position.y).rotateRadians(pose.angle);
}

QTransform placementOf(QSize image, const Pose& pose, Vec2 size)
{
    return transformOf(pose).translate(-size.x / 2, size.y / 2).scale(size.x / image.width(), -size.y / image.height());
}

QImage blankImage(QSize size, QImage::Format format)
{
    QImage image(size, format);
    if (image.isNull())
        throw std::bad_alloc();
    image.fill(Qt::transparent);
    return image;
}

void paintSurface(QPainter& painter, const QPainterPath& shape, const QPainterPath& area, const Texture* texture,
                  const QColor& plain, ImageFiles& images)
{
    const QSize own = texture ? images.whole(texture->file).size() : QSize();
    if (own.isEmpty()) {
        painter.fillPath(area, plain);
        return;
    }
    const QSizeF shown = sizeInPixels(painter, {texture->size.x, texture->size.y});
    choosePictureFilter(painter, texture->file, own, shown, images);
    // A brush repeats, so without a rim each edge would take on the color of the opposite one.
    const int rim = texture->tiled ? 0 : 1;
    const QImage image = images.shownAt(texture->file, shown, rim);
    QBrush brush(image);
    brush.setTransform(
        placementOf(image.size() - QSize(2, 2) * rim, texture->pose, texture->size).translate(-rim, -rim));
    if (texture->tiled) {
        painter.fillPath(area, brush);
        return;
    }
    QPainterPath covered = pathOf(Polygon{cornersOf(texture->pose, texture->size)});
    painter.save();
    painter.setClipPath(covered);
    painter.fillPath(area, brush);
    covered.addRect((area.boundingRect() | covered.boundingRect()).adjusted(-1, -1, 1, 1));
    painter.setClipPath(covered);
    const QRectF reach = transformOf(texture->pose).inverted().map(shape).boundingRect();
    const Vec2 half = Vec2{std::abs(texture->size.x), std::abs(texture->size.y)} / 2 + Vec2{1e-6, 1e-6};
    if (!QRectF(pointOf(-half), pointOf(half)).contains(reach))
        painter.fillPath(area, plain);
    painter.restore();
}

void paintStrips(QPainter& painter, const std::vector<Strip>& strips, ImageFiles& images)
{
    for (const Strip& strip : strips) {
        const QSize own = images.whole(strip.file).size();
        if (own.isEmpty())
            continue;
        const StripPainter mesh(strip.mesh);
        // In halves, since every body stretches its art a little and would otherwise get a copy of its own.
        const QSizeF shown = sizeInPixels(painter, mesh.repeatSize());
        QSize size = own;
        while (size.width() > 2 * std::max(1.0, shown.width()) && size.height() > 2 * std::max(1.0, shown.height()))
            size /= 2;
        choosePictureFilter(painter, strip.file, own, shown, images);
        mesh.paint(painter, images.resized(strip.file, size, 1), 1);
    }
}

void paintSprite(QPainter& painter, const Sprite& sprite, const QTransform& toPixels, ImageFiles& images)
{
    const QImage image = images.partFor(sprite);
    if (image.isNull())
        return;
    painter.save();
    painter.setTransform(toPixels);
    choosePictureFilter(painter, sprite.file, image.size(), sizeInPixels(painter, {sprite.size.x, sprite.size.y}),
                        images);
    painter.setTransform(placementOf(image.size(), sprite.pose, sprite.size), true);
    painter.setOpacity(sprite.opacity);
    painter.drawImage(0, 0, image);
    painter.restore();
}

QPainterPath labelPath(const std::string& text)
{
    // Each pair of digits is a point on a grid five wide and nine high. A space lifts the pen.
    static const std::map<char, std::string_view> strokes{{'0', "103041473818070110"},
                                                          {'1', "122028 1838"},
                                                          {'2', "01103041430848"},
                                                          {'3', "0110304143342434454738 381807"},
                                                          {'4', "38300646"},
                                                          {'5', "400003334447381807"},
                                                          {'6', "4130100107183847443303"},
                                                          {'7', "004018"},
                                                          {'8', "14030110304143341405071838474534"},
                                                          {'9', "0718384741301001041545"},
                                                          {'P', "08003041443505"},
                                                          {'Q', "103041473818070110 2659"}};
    // In pixels for each cell of the letters' grid. Larger reads better, and crowds short edges.
    constexpr double unit = 1.15;
    constexpr double advance = 6;
    QPainterPath path;
    double left = 1 - advance * static_cast<double>(text.size()) / 2;
    for (const char character : text) {
        std::string_view rest = strokes.at(character);
        for (bool isDown = false; !rest.empty(); rest.remove_prefix(isDown ? 2 : 1)) {
            if (rest[0] != ' ') {
                const QPointF point = QPointF(left + (rest[0] - '0'), rest[1] - '4') * unit;
                isDown ? path.lineTo(point) : path.moveTo(point);
            }
            isDown = rest[0] != ' ';
        }
        left += advance;
    }
    return path;
}

} // namespace kerf
