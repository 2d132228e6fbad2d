#pragma once

#include <QIcon>

namespace kerf {

struct NamedMaterial;

/// A small block with the material's look, or else its color. Its images are read, from paths relative to `folder`,
/// only when the icon is first shown.
QIcon materialIcon(const NamedMaterial& material, const QString& folder);

} // namespace kerf
