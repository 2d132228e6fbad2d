#pragma once

#include <QString>

// The samples are built into the program. Their sources can be edited only as real files, so those are unpacked into
// the user's data folder until the level has a folder of its own.

namespace kerf {

class Document;

/// Writes the parts that are not there yet, so edits to the others are kept. Throws an Error.
void unpackSampleParts(const QString& samplesFolder);

/// As `Document::saveAs`. A level that uses the samples' parts gets copies of its own, in a folder beside it whose name
/// is returned; any other level gives an empty name.
QString saveWithSampleParts(Document& document, const QString& path, const QString& samplesFolder);

} // namespace kerf
