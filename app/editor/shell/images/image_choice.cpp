#include "images/image_choice.h"

#include "document/document.h"
#include "files/art_chooser.h"
#include "files/files.h"
#include "window/context.h"
#include "window/notices.h"

#include <kerf/base/limits.h>
#include <kerf/formats/files.h>
#include <kerf/formats/images.h>
#include <kerf/formats/pixel_art.h>
#include <kerf/level/looks.h>

#include <QImageReader>

namespace kerf {

QString imageFileFilter()
{
    QStringList patterns;
    for (const QByteArray& format : QImageReader::supportedImageFormats()) {
        if (isRasterFormat(format))
            patterns.append("*." + format);
    }
    return Files::tr("Images (%1);;All files (*)").arg(patterns.join(' '));
}

std::optional<ChosenImage> chooseImage(Context& context, const QString& title)
{
    ChosenImage image{chooseArtFile(context, title, imageFileFilter())};
    if (image.path.isEmpty())
        return std::nullopt;
    image.stored = movedPaths({}, context.document.folder())(image.path.toStdString());
    if (!context.notices.attempt(Files::tr("The image cannot be used."),
                                 [&] { image.size = naturalSize(context, image.stored); }))
        return std::nullopt;
    return image;
}

void notePixelArt(Level& level, const QString& path)
{
    // In pixels. A larger image would hold up the window while it is read.
    constexpr int longestExamined = 1024;
    const bool hasImages =
        !level.images.empty() || !level.instances.empty() || !looksInUse(level).empty() ||
        std::ranges::any_of(level.bodies, [](const auto& body) { return body->texture.has_value(); }) ||
        std::ranges::any_of(level.markers, [](const auto& marker) { return !marker->image.empty(); });
    const QSize size = imageSizeIfReadable(path);
    if (hasImages || size.isEmpty() || std::max(size.width(), size.height()) > longestExamined)
        return;
    try {
        level.settings.pixelArt = level.settings.pixelArt || looksLikePixelArt(readImage(path, longestExamined));
    } catch (const Error&) {
        // The Problems panel tells of a damaged image.
    }
}

Vec2 naturalSize(const Context& context, const std::string& stored)
{
    const QString path = resolvePath(context.document.folder(), stored);
    const QSizeF pixels = inFile(path, [&] { return imageSize(path); });
    const QSizeF meters = pixels / context.document.level().settings.pixelsPerMeter;
    return {std::min(meters.width(), limits::coordinate.max), std::min(meters.height(), limits::coordinate.max)};
}

} // namespace kerf
