#pragma once

#include "import/common/xml.h"
#include "import/svg/pen.h"

namespace kerf {

/// Whether it is a path or one of the basic shapes.
bool isShapeElement(const XmlElement& element);

/// `page` is the size that percentages refer to. Gives the index of a faulty character in the path or the points.
std::optional<size_t> drawShape(const XmlElement& element, Vec2 page, Pen& pen);

/// The center and the two radii of a `circle` or an `ellipse`.
std::pair<Vec2, Vec2> ellipseOf(const XmlElement& element, Vec2 page);

} // namespace kerf
