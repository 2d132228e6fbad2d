#pragma once

#include <QByteArray>
#include <QImage>

// Qt's reader of PNG unpacks every chunk of text, which may take gigabytes, and lets libpng print its errors.

namespace kerf {

inline constexpr qsizetype pngHeaderBytes = 33;

bool isPng(const QByteArray& start);

/// From the first `pngHeaderBytes`. Empty if they give none.
QSize pngSize(const QByteArray& start);

/// Reads only the chunks that make up the pixels. Null if there is no room for `pngSize`. Throws an Error if the file
/// is damaged or cut short.
QImage decodePng(const QByteArray& bytes);

/// A whole chunk, with its length and checksum.
QByteArray pngChunk(const QByteArray& type, const QByteArray& data);

} // namespace kerf
