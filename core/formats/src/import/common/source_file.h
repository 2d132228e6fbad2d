#pragma once

#include "import/common/budget.h"
#include "import/common/checked_json.h"
#include "import/common/xml.h"

#include <kerf/level/id.h>

#include <QImage>

namespace kerf {

/// A file of another program, parsed as far as its syntax goes. At most one of `json`, `xml` and `image` is there.
struct SourceFile {
    std::string path;       ///< Absolute.
    std::string stem;       ///< The name without folder and extension.
    Digest digest;          ///< Of the content. A byte order mark and line ends play no part.
    std::string confinedTo; ///< As `openImport` takes it.
    std::optional<CheckedJson> json;
    std::optional<XmlElement> xml;
    QImage image; ///< With 32 bits for each pixel.

    /// Whether it is a JSON object with this key.
    bool hasKey(std::string_view key) const;
    /// The absolute path of a file that this one names. Empty for a URL or a network share, which Kerf never opens.
    std::string resolve(const std::string& named) const;
    /// For a file property, which Kerf never opens: as `resolve`, but an address stays as it is.
    std::string resolveProperty(const std::string& named) const;
    /// The XML or JSON file that this one names. Throws an Error that names it and the cause.
    SourceFile linked(const std::string& named, ImportBudget& budget) const;
};

/// Throws an Error that names the file, the place and the cause.
SourceFile loadSourceFile(const std::string& path, const std::string& confinedTo);

/// False also for a device or a pipe, which a file must not make Kerf read.
bool isPlainFile(const std::string& path);

/// In pixels, from the image's header. Nothing if it cannot be read.
std::optional<Vec2> pictureSize(const std::string& path);

} // namespace kerf
