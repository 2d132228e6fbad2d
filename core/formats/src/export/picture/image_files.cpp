#include "export/picture/image_files.h"

#include <kerf/formats/files.h>
#include <kerf/formats/images.h>

#include <QBuffer>

namespace kerf {

QImage ImageFiles::whole(const std::string& file)
{
    constexpr qsizetype mostBytes = 256 << 20;
    if (const auto known = m_images.find(file); known != m_images.end())
        return known->second;
    if (m_bytes > mostBytes) {
        m_images.clear();
        m_bytes = 0;
    }
    QImage& image = m_images[file];
    try {
        image = readImage(resolvePath(m_folder, file), std::numeric_limits<int>::max());
    } catch (const Error& error) {
        m_notes.add(Message::tr("this image is not drawn: %1").arg(error.message()), file);
    }
    m_bytes += image.sizeInBytes();
    return image;
}

QImage ImageFiles::resized(const std::string& file, QSize size, int rim)
{
    if (m_lastRequest == std::tuple(file, size, rim))
        return m_lastResized;
    const QImage inner = whole(file).scaled(size, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
    QImage image = inner.copy(inner.rect().adjusted(-rim, -rim, rim, rim));
    for (int y = 0; y < image.height(); ++y) {
        for (int x = 0; x < image.width(); ++x) {
            const QPoint source(std::clamp(x - rim, 0, size.width() - 1), std::clamp(y - rim, 0, size.height() - 1));
            if (source != QPoint(x - rim, y - rim))
                image.setPixelColor(x, y, inner.pixelColor(source));
        }
    }
    m_lastRequest = {file, size, rim};
    return m_lastResized = image;
}

QImage ImageFiles::partFor(const Sprite& sprite)
{
    QImage image = whole(sprite.file);
    if (sprite.sourceSize == Vec2())
        return image;
    const QRectF part(sprite.sourceOrigin.x, sprite.sourceOrigin.y, sprite.sourceSize.x, sprite.sourceSize.y);
    const QRect inside = part.toRect() & image.rect();
    return inside.isEmpty() ? QImage() : image.copy(inside);
}

QByteArray pngBytes(QImage image, const QString& software)
{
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
