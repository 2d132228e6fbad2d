#pragma once

#include <kerf/base/error.h>
#include <kerf/level/level.h>

#include <QString>

// Which files a command may replace without being told to.

namespace kerf {

enum class Overwrite { IfNothingIsLost, Always };

/// A file was kept that `Overwrite::Always` would have replaced.
class OverwriteRefused : public Error {
public:
    OverwriteRefused(const Message& message, bool isInput) : Error(message), m_isInput(isInput) {}

    /// Whether it is the level or a file that the level reads.
    bool isInput() const { return m_isInput; }

private:
    bool m_isInput;
};

/// Whether both exist and are one file, once symbolic links are followed.
bool isSameFile(const QString& a, const QString& b);

/// Whether `file` is an image, a source or the library of the level at `levelPath`, at any depth.
bool isReadBy(const Level& level, const QString& levelPath, const QString& file);

/// Throws OverwriteRefused unless `out` is new, empty, a device, or a level that this one does not read. The level's
/// paths are relative to `levelPath`.
void requireLevelMayReplace(const Level& level, const QString& levelPath, const QString& out);

} // namespace kerf
