#pragma once

#include <kerf/formats/made_files.h>

// The files that Kerf gives a level: the parts of a sample, and made files such as an import's pictures. They lie in
// the user's data folder until the level has a folder of its own, and are copied there when it is saved.

namespace kerf {

struct Context;

/// Writes the samples' parts that are not there yet, so edits to the others are kept. Returns the folder that the
/// samples' paths are relative to. Throws an Error.
QString unpackSampleParts(const Context& context);

/// Where the made files of a level in `levelFolder` go, which is empty for a level without a file.
QString madeFolderFor(const Context& context, const QString& levelFolder);

/// Writes a made file for the open level, unless it is there. Returns its path as the level stores it. Throws an Error.
std::string addMadeFile(const Context& context, std::string_view stem, const QString& suffix, const QByteArray& bytes);

/// As `Document::saveAs`. What the level uses from the data folder is copied into a folder beside it, whose name is
/// returned; any other level gives an empty name.
QString saveWithParts(const Context& context, const QString& path);

} // namespace kerf
