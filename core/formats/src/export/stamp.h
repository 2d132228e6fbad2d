#pragma once

#include <QByteArray>
#include <QString>

#include <optional>

// Each exported file ends with a stamp, in a place that its readers pass over: a comment, a key or a chunk of text.
// It travels with the file through version control, and tells a later export whether anything would be lost.

namespace kerf {

struct ExportStamp {
    QByteArray format;
    QString level; ///< The level that remembers this target, relative to the file's folder, or empty.
};

/// Adds the stamp and a checksum to what an exporter wrote.
QByteArray withStamp(const QByteArray& content, const ExportStamp& stamp);

/// Nothing unless the file has a stamp and is as it was written, apart from its line ends.
std::optional<ExportStamp> intactStampOf(const QByteArray& file);

/// Git may check text out with the line ends of Windows. An image or a library stays as it is.
QByteArray withUnixLineEnds(QByteArray file);

} // namespace kerf
