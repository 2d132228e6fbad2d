#pragma once

#include "palette_item.h"

#include <kerf/base/progress.h>

#include <vector>

namespace kerf {

struct ProjectScan {
    static constexpr size_t mostFiles = 500;
    static constexpr int mostEntries = 20'000;
    static constexpr int mostDepth = 8;

    std::vector<PaletteItem> files; ///< Levels and images, those of shallower folders first.
    bool isCutShort = false;        ///< By one of the limits.

    bool operator==(const ProjectScan&) const = default;
};

/// Looks in and below the absolute `folder`, but not into hidden folders, links to folders or the folders of made
/// files. It is for another thread.
ProjectScan scanProject(const QString& folder, const Progress& progress);

/// By its suffix.
bool isImageFile(const QString& path);

} // namespace kerf
