#pragma once

#include "canvas/view.h"

#include <functional>

class QPaintDevice;

namespace kerf {

struct Context;

/// Shows all of the box, with `margin` pixels round it.
View viewAround(const Box& box, QSizeF size, double margin);

/// Asks for a file, and saves what `paint` draws as PNG or SVG.
void savePicture(Context& context, const QString& name, QSize size, const std::function<void(QPaintDevice&)>& paint);

} // namespace kerf
