#pragma once

#include <QSize>
#include <QString>

#include <functional>

class QPaintDevice;

namespace kerf {

struct Context;

/// Asks for a file, and saves what `paint` draws as PNG or SVG.
void savePicture(Context& context, const QString& name, QSize size, const std::function<void(QPaintDevice&)>& paint);

} // namespace kerf
