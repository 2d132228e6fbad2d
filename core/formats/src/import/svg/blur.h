#pragma once

#include "import/common/xml.h"

class QImage;

namespace kerf {

/// The standard deviation in user units, if the `filter` element does nothing but blur, as the blur of Inkscape and of
/// Figma does.
std::optional<double> blurOf(const XmlElement& filter);

/// Nearly a Gaussian blur of a picture with premultiplied alpha, which counts as clear all around. `deviation` is in
/// pixels.
void blur(QImage& picture, double deviation);

} // namespace kerf
