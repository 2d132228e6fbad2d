#pragma once

#include <kerf/formats/files.h>
#include <kerf/formats/level_file.h>
#include <kerf/formats/overwrite.h>

namespace kerf::cli {

/// Leaves it to the caller to tell of repairs.
LoadedLevel readLevel(const std::string& path);

/// Reads the level, and tells the user of each repair.
Level openLevel(const std::string& path);

/// The absolute path of `out`. For standard output, a name in the current folder, which paths are then relative to.
QString outputPath(const std::string& out);

/// Writes a level that was read from `source` to `out`, with its paths made right for there.
void writeLevel(Level level, const std::string& source, const std::string& out, Overwrite overwrite);
/// For a level whose links were not read, and whose paths are right for `out` already.
void writeLevelAsItIs(const Level& level, const std::string& source, const std::string& out, Overwrite overwrite);

} // namespace kerf::cli
