#pragma once

#include <QByteArray>
#include <QSize>

namespace kerf {

inline constexpr qsizetype pngHeaderBytes = 24;

bool isPng(const QByteArray& start);

/// From the first `pngHeaderBytes`. Empty if they give none.
QSize pngSize(const QByteArray& start);

/// The file with only the chunks that make up its pixels. Throws an Error if it is cut short or a checksum is wrong,
/// since libpng would print a message of its own. The chunks of text are dropped, which may unpack to gigabytes.
QByteArray screenedPng(const QByteArray& bytes);

} // namespace kerf
