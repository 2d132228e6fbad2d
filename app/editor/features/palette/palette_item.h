#pragma once

#include <QString>

namespace kerf {

struct PaletteItem {
    enum class Kind { Material, Level, Image, Class };

    Kind kind = Kind::Material;
    QString key; ///< The name of a material or a class, or the absolute path of a file.

    bool isFile() const { return kind == Kind::Level || kind == Kind::Image; }
    bool operator==(const PaletteItem&) const = default;
};

} // namespace kerf
