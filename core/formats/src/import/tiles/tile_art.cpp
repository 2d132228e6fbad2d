#include "import/tiles/tile_art.h"

#include "import/common/scanner.h"
#include "import/common/source_file.h"

#include <kerf/formats/images.h>

#include <QPainter>
#include <QPainterPath>

#include <span>

namespace kerf {
namespace {

std::span<QRgb> pixelRow(QImage& image, int y)
{
    return {reinterpret_cast<QRgb*>(image.scanLine(y)), static_cast<size_t>(image.width())};
}

template <class Change>
void changePixels(QImage& image, Change change)
{
    for (int y = 0; y < image.height(); ++y) {
        for (QRgb& pixel : pixelRow(image, y))
            pixel = change(pixel);
    }
}

QImage coverageOf(const std::vector<const Polygon*>& outlines, const QRect& area)
{
    QImage coverage(area.size(), QImage::Format_Alpha8);
    if (coverage.isNull())
        throw std::bad_alloc();
    coverage.fill(0);
    QPainter painter(&coverage);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.translate(-area.topLeft());
    for (const Polygon* outline : outlines) {
        QPainterPath path;
        forEachRing(*outline, [&](const Ring& ring) {
            path.moveTo(ring.back().x, ring.back().y);
            for (const Vec2 point : ring)
                path.lineTo(point.x, point.y);
        });
        painter.fillPath(path, Qt::black);
    }
    return coverage;
}

} // namespace

QRgb tinted(QRgb color, QRgb tint)
{
    const auto product = [](int a, int b) { return (a * b + 127) / 255; };
    return qRgba(product(qRed(color), qRed(tint)), product(qGreen(color), qGreen(tint)),
                 product(qBlue(color), qBlue(tint)), product(qAlpha(color), qAlpha(tint)));
}

void TileSheets::spendOn(QSize size)
{
    // Opening a file takes time too.
    constexpr qint64 leastCost = 4096;
    m_builder.budget().sheetPixels.spend(std::max(qint64{size.width()} * size.height(), leastCost));
}

QImage TileSheets::decoded(const SheetSource& source)
{
    const QString path = QString::fromStdString(source.file);
    QImage image;
    spendOn(source.file.empty() ? QSize() : imageSizeIfReadable(path));
    const std::optional<Message> failure = failureOf([&] {
        if (isAsepriteFile(source.file) && isPlainFile(source.file)) {
            image = decodeAseprite(readFile(path), m_builder.budget().sheetPixels);
            return;
        }
        if (!source.file.empty())
            imageSize(path);
        image = decodeImage(source.file.empty() ? source.embedded : readFile(path));
        if (image.isNull())
            throw Error(Message::tr("it is not an image that Kerf can read"));
    });
    if (failure) {
        // Past the limit, the whole import is refused.
        m_builder.budget().sheetPixels.spend(0);
        m_builder.leftOut(Message::tr("the art in images that cannot be read"),
                          failure->at(excerpt(source.file.substr(source.file.rfind('/') + 1))));
        return {};
    }
    if (source.file.empty())
        spendOn(image.size());
    if (source.transparent) {
        image.convertTo(QImage::Format_ARGB32);
        changePixels(image, [clear = *source.transparent](QRgb pixel) { return pixel == clear ? 0 : pixel; });
    }
    image.convertTo(QImage::Format_ARGB32_Premultiplied);
    return image;
}

QImage TileSheets::find(const SheetSource& source, QRgb tint)
{
    if (source.isEmpty())
        return {};
    const auto [entry, isNew] =
        m_sheets.try_emplace({source.file, source.embedded.constData(), source.transparent, tint});
    QImage& sheet = entry->second;
    if (isNew && tint == noTint) {
        sheet = decoded(source);
    } else if (isNew) {
        sheet = find(source);
        spendOn(sheet.size());
        changePixels(sheet, [factor = qPremultiply(tint)](QRgb pixel) { return tinted(pixel, factor); });
    }
    return sheet;
}

QRect TileArt::reach() const
{
    const QRectF box = placement.mapRect(QRectF(QPointF(), source.size()));
    return pixelsAround({{box.left(), box.top()}, {box.right(), box.bottom()}});
}

void TileArt::paint(QPainter& painter, QPoint at) const
{
    painter.setTransform(placement * QTransform::fromTranslate(at.x(), at.y()));
    painter.setOpacity(opacity);
    painter.drawImage(QPoint(), sheet, source);
}

void spendOnPicture(QSize size, ImportBudget& budget)
{
    // Each is a file, however small.
    constexpr qint64 leastCost = 100'000;
    budget.paintedPixels.spend(std::max(qint64{size.width()} * size.height(), leastCost));
}

QImage clearPicture(QSize size)
{
    QImage picture(size, QImage::Format_ARGB32_Premultiplied);
    if (picture.isNull())
        throw Error(Message::tr("there is not enough memory for the picture"));
    picture.fill(0);
    return picture;
}

QRect pixelsAround(const Box& box)
{
    // Within what a QRect can add up, and blind to rounding.
    constexpr double farthest = 1e8;
    constexpr double slack = 1e-6;
    const auto whole = [&](double value) {
        return value > -farthest ? static_cast<int>(std::min(value, farthest)) : static_cast<int>(-farthest);
    };
    return {QPoint(whole(std::floor(box.min.x + slack)), whole(std::floor(box.min.y + slack))),
            QPoint(whole(std::ceil(box.max.x - slack)) - 1, whole(std::ceil(box.max.y - slack)) - 1)};
}

Vec2 centerOf(const QRect& rect)
{
    return {rect.x() + rect.width() / 2.0, rect.y() + rect.height() / 2.0};
}

Vec2 extentOf(const QRect& rect)
{
    return {static_cast<double>(rect.width()), static_cast<double>(rect.height())};
}

void eraseCovered(QImage& picture, QPoint origin, const std::vector<const Polygon*>& outlines)
{
    // Of 255, for what rounding leaves.
    constexpr int slack = 5;
    if (outlines.empty())
        return;
    const QImage coverage = coverageOf(outlines, {origin, picture.size()});
    const auto bordersOnArtOutside = [&](int x, int y) {
        const QRect near = QRect(x - 1, y - 1, 3, 3) & picture.rect();
        for (int j = near.top(); j <= near.bottom(); ++j) {
            for (int i = near.left(); i <= near.right(); ++i) {
                if (coverage.constScanLine(j)[i] <= slack && pixelRow(picture, j)[i] != 0)
                    return true;
            }
        }
        return false;
    };
    const int width = picture.width();
    for (int y = 0; y < picture.height(); ++y) {
        const uchar* covered = coverage.constScanLine(y);
        QRgb* pixels = pixelRow(picture, y).data();
        for (int x = 0; x < width; ++x) {
            if (covered[x] >= 255 - slack || (covered[x] > slack && !bordersOnArtOutside(x, y)))
                pixels[x] = 0;
        }
    }
}

QRect paintedPartOf(const QImage& picture)
{
    QRect part;
    for (int y = 0; y < picture.height(); ++y) {
        const auto* pixels = reinterpret_cast<const QRgb*>(picture.constScanLine(y));
        int first = 0;
        int end = picture.width();
        while (first < end && pixels[first] == 0)
            ++first;
        while (first < end && pixels[end - 1] == 0)
            --end;
        if (first < end)
            part |= QRect(first, y, end - first, 1);
    }
    return part;
}

} // namespace kerf
