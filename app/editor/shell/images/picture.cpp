#include "images/picture.h"

#include "canvas/view.h"
#include "theme/theme.h"

#include <kerf/formats/images.h>
#include <kerf/formats/pixel_art.h>
#include <kerf/formats/strip_painter.h>

#include <QPainter>

namespace kerf {
namespace {

bool isMostlyTranslucent(const QImage& image)
{
    qint64 partial = 0;
    qint64 solid = 0;
    for (int y = 0; y < image.height(); ++y) {
        const auto* row = reinterpret_cast<const QRgb*>(image.constScanLine(y));
        for (int x = 0; x < image.width(); ++x) {
            solid += qAlpha(row[x]) == 255;
            partial += qAlpha(row[x]) % 255 != 0;
        }
    }
    return partial * 4 > solid;
}

// It shares the pixels, and keeps them alive.
QImage insideBorder(const QImage& image)
{
    constexpr int border = Picture::border;
    return {image.constScanLine(border) + border * sizeof(QRgb),
            image.width() - 2 * border,
            image.height() - 2 * border,
            image.bytesPerLine(),
            image.format(),
            [](void* owner) { delete static_cast<QImage*>(owner); },
            new QImage(image)};
}

QSizeF sizeOnScreen(const QPainter& painter, Vec2 size)
{
    const double scale = std::sqrt(std::abs(painter.deviceTransform().determinant()));
    return QSizeF(std::abs(size.x), std::abs(size.y)) * scale;
}

// Shrinking is always smooth, or pixels would come and go as the view moves.
void chooseFilter(QPainter& painter, const Picture& picture, QSizeF wholeOnScreen)
{
    const bool isEnlarged =
        wholeOnScreen.width() > picture.size().width() || wholeOnScreen.height() > picture.size().height();
    painter.setRenderHint(QPainter::SmoothPixmapTransform, !picture.isCrisp() || !isEnlarged);
}

QRectF centered(Vec2 size)
{
    return QRectF(toPoint(-size / 2), toPoint(size / 2)).normalized();
}

void drawPlaceholder(QPainter& painter, const QPainterPath& area, const Picture& picture, const QColor& plain,
                     const Colors& colors)
{
    painter.fillPath(area, plain);
    if (picture.state() == Picture::State::Missing)
        painter.fillPath(area, QBrush(withAlpha(colors.warning, 0.55), Qt::DiagCrossPattern));
}

QBrush brushFor(const QPainter& painter, const Picture& picture, const Texture& texture)
{
    const int border = texture.tiled ? 0 : Picture::border;
    const QSizeF size = sizeOnScreen(painter, texture.size);
    const QImage image = texture.tiled ? picture.imageFor(size) : picture.borderedImageFor(size);
    QTransform toBody = toTransform(texture.pose);
    toBody.scale(texture.size.x / (image.width() - 2 * border), -texture.size.y / (image.height() - 2 * border));
    toBody.translate(-image.width() / 2.0, -image.height() / 2.0);
    QBrush brush(image);
    brush.setTransform(toBody);
    return brush;
}

bool isCovered(const QPainterPath& area, const Texture& texture)
{
    const Box image = toBox(centered(texture.size)).grown(1e-4 * length(texture.size));
    const QRectF reach = toTransform(texture.pose).inverted().map(area).boundingRect();
    return texture.tiled || toRect(image).contains(reach);
}

} // namespace

Picture::Picture(const QImage& image, QSize size)
    : m_state(State::Ready), m_size(size), m_isTranslucent(isMostlyTranslucent(image)),
      m_isPixelArt(looksLikePixelArt(image)),
      m_meanColor(image.scaled(1, 1, Qt::IgnoreAspectRatio, Qt::SmoothTransformation).pixelColor(0, 0)),
      m_versions{withBorder(image, border)}
{
}

Picture Picture::missing()
{
    Picture picture;
    picture.m_state = State::Missing;
    return picture;
}

QImage Picture::imageFor(QSizeF sizeOnScreen) const
{
    return insideBorder(borderedImageFor(sizeOnScreen));
}

const QImage& Picture::borderedImageFor(QSizeF sizeOnScreen) const
{
    for (size_t halvings = 0;; ++halvings) {
        const QImage& image = m_versions[halvings];
        const QSize half = (image.size() - QSize(2, 2) * border) / 2.0;
        if (half.width() <= std::max(1.0, sizeOnScreen.width()) ||
            half.height() <= std::max(1.0, sizeOnScreen.height()))
            return image;
        if (halvings + 1 == m_versions.size())
            m_versions.push_back(
                withBorder(insideBorder(image).scaled(half, Qt::IgnoreAspectRatio, Qt::SmoothTransformation), border));
    }
}

void drawTexture(QPainter& painter, const QPainterPath& area, const Picture& picture, const Texture& texture,
                 const QColor& plain, const Colors& colors)
{
    if (picture.state() != Picture::State::Ready || texture.size.x == 0 || texture.size.y == 0) {
        drawPlaceholder(painter, area, picture, plain, colors);
        return;
    }
    painter.save();
    const bool isAntialiased = painter.testRenderHint(QPainter::Antialiasing);
    // Two antialiased edges that meet let the background through. Without it, each pixel belongs to one piece.
    painter.setRenderHint(QPainter::Antialiasing, false);
    if (!isCovered(area, texture)) {
        QPainterPath image;
        image.addPolygon(toTransform(texture.pose).map(QPolygonF(centered(texture.size))));
        QPainterPath outside = image;
        outside.addRect(area.boundingRect() | image.boundingRect());
        painter.save();
        painter.setClipPath(outside, Qt::IntersectClip);
        painter.fillPath(area, plain);
        painter.restore();
        painter.setClipPath(image, Qt::IntersectClip);
    }
    const QBrush brush = brushFor(painter, picture, texture);
    chooseFilter(painter, picture, sizeOnScreen(painter, texture.size));
    painter.fillPath(area, brush);
    if (isAntialiased && !picture.isTranslucent()) {
        // A hairline of the same texture smooths the edge again.
        painter.setRenderHint(QPainter::Antialiasing);
        painter.strokePath(area, QPen(brush, 0));
    }
    painter.restore();
}

void drawStrip(QPainter& painter, const StripPainter& strip, const Picture& picture)
{
    const QSizeF size = sizeOnScreen(painter, {strip.repeatSize().width(), strip.repeatSize().height()});
    const bool wasSmooth = painter.testRenderHint(QPainter::SmoothPixmapTransform);
    chooseFilter(painter, picture, size);
    strip.paint(painter, picture.borderedImageFor(size), Picture::border);
    painter.setRenderHint(QPainter::SmoothPixmapTransform, wasSmooth);
}

void drawSprite(QPainter& painter, const Picture& picture, const Sprite& sprite, const Colors& colors)
{
    if (picture.state() != Picture::State::Ready) {
        QPainterPath area;
        area.addRect(centered(sprite.size));
        drawPlaceholder(painter, area, picture, withAlpha(colors.staticBody, 0.3), colors);
        return;
    }
    const QSizeF whole = picture.size();
    const bool isPart = sprite.sourceSize.x > 0 && sprite.sourceSize.y > 0;
    const QRectF source =
        isPart ? toRect({sprite.sourceOrigin, sprite.sourceOrigin + sprite.sourceSize}) : QRectF(QPointF(), whole);
    const QSizeF wholeOnScreen = sizeOnScreen(
        painter, {sprite.size.x * whole.width() / source.width(), sprite.size.y * whole.height() / source.height()});
    const QImage image = picture.imageFor(wholeOnScreen);
    const QTransform shrink = QTransform::fromScale(image.width() / whole.width(), image.height() / whole.height());
    painter.save();
    painter.scale(sprite.size.x, -sprite.size.y);
    painter.setOpacity(painter.opacity() * sprite.opacity);
    chooseFilter(painter, picture, wholeOnScreen);
    painter.drawImage(centered({1, 1}), image, shrink.mapRect(source));
    painter.restore();
}

} // namespace kerf
