#pragma once

#include "import/common/xml.h"
#include "import/svg/affine.h"

#include <kerf/base/budget.h>

#include <QImage>

#include <unordered_map>

namespace kerf {

/// The pictures that a drawing holds as `data:` addresses, each decoded once.
class EmbeddedPictures {
public:
    /// Null for a link to a file or an address, which is never opened, and for data in no raster format. Throws an
    /// Error once the pictures together are past the limit.
    QImage of(const XmlElement& image);

private:
    Budget m_pixels{64'000'000, Message::tr("the embedded pictures have more than the limit of %1 million pixels"),
                    1'000'000};
    std::unordered_map<const XmlElement*, QImage> m_decoded;
};

/// In the user units of an `image` element.
struct PicturePlace {
    Affine fromPixels;
    Box shown;
};

/// Without `pixels`, the picture fills the element's box. `page` is the size that percentages refer to. Throws an Error
/// with the place for a length that is none.
PicturePlace placeOfPicture(const XmlElement& image, QSize pixels, Vec2 page);

} // namespace kerf
