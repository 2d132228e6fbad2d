#pragma once

#include "import/common/level_builder.h"
#include "import/svg/figure.h"

namespace kerf {

struct SvgDrawing {
    std::vector<Figure> figures; ///< Bottom first.
    std::optional<Box> page;     ///< In meters. Nothing if the file leaves its size to the browser's window.
};

/// Whether the options ask for the drawing's paint, and not only for its forms.
inline bool paintsLook(const ImportOptions& options)
{
    return options.keepsLook || options.joinShapes;
}

/// What is hidden or has no outline is told to the builder. No other file is opened.
SvgDrawing drawingOf(const XmlElement& root, SvgDocument& document, LevelBuilder& builder);

} // namespace kerf
