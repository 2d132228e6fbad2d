#include "import/svg/embedded_pictures.h"

#include "import/svg/document.h"
#include "import/svg/units.h"

#include <kerf/formats/images.h>

namespace kerf {

QImage EmbeddedPictures::of(const XmlElement& image)
{
    constexpr std::string_view mark = ";base64,";
    const auto [entry, isNew] = m_decoded.try_emplace(&image);
    const std::string_view link = linkOf(image);
    const size_t start = isNew && link.starts_with("data:") ? link.find(mark) : std::string_view::npos;
    if (start == std::string_view::npos)
        return entry->second;
    const std::string_view data = link.substr(start + mark.size());
    const QByteArray text = QByteArray::fromPercentEncoding({data.data(), std::ssize(data)});
    const QImage picture = decodeImage(QByteArray::fromBase64(text));
    m_pixels.spend(qint64{picture.width()} * picture.height());
    entry->second = picture.convertToFormat(QImage::Format_ARGB32_Premultiplied);
    return entry->second;
}

PicturePlace placeOfPicture(const XmlElement& image, QSize pixels, Vec2 page)
{
    const Vec2 own{std::max(pixels.width(), 1) * 1.0, std::max(pixels.height(), 1) * 1.0};
    const Vec2 corner{lengthOf(image, "x", page.x), lengthOf(image, "y", page.y)};
    Vec2 size{lengthOf(image, "width", page.x, -1), lengthOf(image, "height", page.y, -1)};
    if (size.x < 0 || size.y < 0)
        size = own * (size.x >= 0 ? size.x / own.x : size.y >= 0 ? size.y / own.y : 1);
    const Affine fit = fitted({{0, 0}, own}, size, pixels.isEmpty() ? "none" : image.value("preserveAspectRatio"));
    const Vec2 low{std::max(fit.origin.x, 0.0), std::max(fit.origin.y, 0.0)};
    const Vec2 high{std::min(fit(own).x, size.x), std::min(fit(own).y, size.y)};
    return {Affine::shift(corner) * fit, {corner + low, corner + high}};
}

} // namespace kerf
