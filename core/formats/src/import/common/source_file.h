#pragma once

#include "import/common/budget.h"
#include "import/common/checked_json.h"
#include "import/common/xml.h"

#include <kerf/level/id.h>

#include <QImage>

#include <mutex>
#include <set>

namespace kerf {

/// The absolute paths of the other files that imports of one file have asked for. Safe to share between threads.
class NamedFiles {
public:
    void add(const std::string& path);
    std::set<std::string> paths() const;

private:
    mutable std::mutex m_mutex;
    std::set<std::string> m_paths;
};

/// A file of another program, parsed as far as its syntax goes. At most one of `json`, `xml` and `image` is there.
struct SourceFile {
    std::string path;       ///< Absolute.
    std::string stem;       ///< The name without folder and extension.
    Digest digest;          ///< Of the content. A byte order mark and line ends play no part.
    std::string confinedTo; ///< As `openImport` takes it.
    std::optional<CheckedJson> json;
    std::optional<XmlElement> xml;
    QImage image;            ///< With 32 bits for each pixel.
    std::string bytesDigest; ///< See `digestOfBytes`. Only for the file that is imported.
    std::shared_ptr<NamedFiles> namedFiles = std::make_shared<NamedFiles>(); ///< Shared with the files that it names.

    /// Whether it is a JSON object with this key.
    bool hasKey(std::string_view key) const;
    /// The absolute path of a file that this one names. Empty for a URL or a network share, which Kerf never opens.
    /// The level remembers it, and a change to it counts as one to the imported file.
    std::string resolve(const std::string& named) const;
    /// For a file property, which Kerf never opens: as `resolve`, but an address stays as it is.
    std::string resolveProperty(const std::string& named) const;
    /// The XML or JSON file that this one names. Throws an Error that names it and the cause.
    SourceFile linked(const std::string& named, Budget& bytesLeft) const;
    SourceFile linked(const std::string& named, ImportBudget& budget) const
    {
        return linked(named, budget.linkedBytes);
    }
};

/// Throws an Error that names the file, the place and the cause.
SourceFile loadSourceFile(const std::string& path, const std::string& confinedTo);

/// Tells whether a file has changed, without parsing it. The encoding, line ends and indentation of text play no part.
std::string digestOfBytes(const QByteArray& bytes);

/// False also for a device or a pipe, which a file must not make Kerf read.
bool isPlainFile(const std::string& path);

/// In pixels, from the image's header. Nothing if it cannot be read.
std::optional<Vec2> pictureSize(const std::string& path);

} // namespace kerf
