#pragma once

#include <kerf/level/level.h>
#include <kerf/level/problem.h>

#include <QImage>

// `folder` is the one that the level's paths are relative to.

namespace kerf {

/// Qt decodes no more than 128 MiB, at four bytes for each pixel.
inline constexpr qint64 mostImagePixels = 33'000'000;

/// Kerf reads only these. Qt's readers of vector formats load other files or run other programs.
bool isRasterFormat(const QByteArray& format);

/// In pixels, from the file's header alone. Throws an Error that names the cause, not the file.
QSize imageSize(const QString& path);
/// Empty where `imageSize` would throw.
QSize imageSizeIfReadable(const QString& path);

/// The pixels of an image file. Null if the bytes are in no raster format. Throws as `imageSize` does.
QImage decodeImage(const QByteArray& bytes);

/// Shrunk, if need be, so that neither side is longer than `longestSide`. Throws as `imageSize` does.
QImage readImage(const QString& path, int longestSide);

/// A 32-bit image with `border` more pixels all round, which repeat its edges.
QImage withBorder(const QImage& image, int border);

struct MissingImage {
    std::string file; ///< As the level stores it.
    Problem problem;
    bool isOwn = true; ///< False if only an instance's source names it, and so it cannot be relinked here.
};

/// A warning for each file of a texture, an image or a marker that cannot be read.
std::vector<MissingImage> missingImages(const Level& level, const QString& folder);

/// Points all that names the stored path `from` to the file `to`. The other missing images follow, if they have moved
/// the same way. Returns how many files were relinked.
int relinkImage(Level& level, const QString& folder, const std::string& from, const QString& to);

} // namespace kerf
