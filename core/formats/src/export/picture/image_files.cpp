#include "export/picture/image_files.h"

#include <kerf/base/error.h>
#include <kerf/formats/files.h>
#include <kerf/formats/images.h>
#include <kerf/formats/pixel_art.h>

#include <QBuffer>

namespace kerf {

QImage ImageFiles::keep(const Request& request, QImage image)
{
    // More saves decoding an image again, at the price of memory that the picture itself needs.
    constexpr qsizetype mostBytes = 300 << 20;
    if (m_bytes + image.sizeInBytes() > mostBytes) {
        m_images.clear();
        m_bytes = 0;
    }
    m_bytes += image.sizeInBytes();
    return m_images[request] = std::move(image);
}

void ImageFiles::spendOn(const QImage& image)
{
    m_budget.spend(pixelCount(image) * paint_cost::perImagePixel);
}

QImage ImageFiles::whole(const std::string& file)
{
    const Request request{file, 0, 0, 0};
    if (const auto known = m_images.find(request); known != m_images.end())
        return known->second;
    QImage image;
    try {
        image = readImage(resolvePath(m_folder, file), std::numeric_limits<int>::max());
    } catch (const Error& error) {
        m_notes.add(Message::tr("this image is not drawn: %1").arg(error.message()), file);
    }
    spendOn(image);
    return keep(request, std::move(image));
}

QImage ImageFiles::resized(const std::string& file, QSize size, int rim)
{
    const Request request{file, size.width(), size.height(), rim};
    if (const auto known = m_images.find(request); known != m_images.end())
        return known->second;
    // Each body may want its texture at a size of its own, so they start from a few copies of halved sizes.
    QImage source = whole(file);
    QSize nearer = source.size();
    while (nearer.width() >= 4 * size.width() && nearer.height() >= 4 * size.height())
        nearer /= 2;
    if (nearer != source.size())
        source = resized(file, nearer, 0);
    m_budget.spend(2 * pixelCount(source));
    const QImage inner = source.scaled(size, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
    spendOn(inner);
    return keep(request, withBorder(inner, rim));
}

QImage ImageFiles::shownAt(const std::string& file, QSizeF shown, int rim)
{
    // Painting samples four pixels at most, so a much finer image would shimmer.
    const QSize own = whole(file).size();
    const bool isFine = 2 * shown.width() < own.width() && 2 * shown.height() < own.height();
    return resized(file, isFine ? shown.toSize().expandedTo({1, 1}) : own, rim);
}

bool ImageFiles::isCrisp(const std::string& file)
{
    const auto [known, isNew] = m_crispness.try_emplace(file, m_arePixelArt);
    if (isNew && !m_arePixelArt)
        known->second = looksLikePixelArt(whole(file));
    return known->second;
}

QImage ImageFiles::partFor(const Sprite& sprite)
{
    QImage image = whole(sprite.file);
    if (sprite.sourceSize == Vec2())
        return image;
    const QRectF part(sprite.sourceOrigin.x, sprite.sourceOrigin.y, sprite.sourceSize.x, sprite.sourceSize.y);
    const QRect inside = part.toRect() & image.rect();
    image = inside.isEmpty() ? QImage() : image.copy(inside);
    spendOn(image);
    return image;
}

QByteArray pngBytes(const QImage& source, const QString& software)
{
    // The same pixels, without the comments, the color profile and whatever else came with them from their file.
    QImage image(const_cast<uchar*>(source.constBits()), source.width(), source.height(), source.bytesPerLine(),
                 source.format());
    // Otherwise the screen's resolution would get into the file.
    constexpr int dotsPerMeter = 3780;
    image.setDotsPerMeterX(dotsPerMeter);
    image.setDotsPerMeterY(dotsPerMeter);
    if (!software.isEmpty())
        image.setText("Software", software);
    QBuffer buffer;
    if (!image.save(&buffer, "png"))
        throw std::bad_alloc();
    return buffer.data();
}

} // namespace kerf
