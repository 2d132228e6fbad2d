#include "png_file.h"

#include <kerf/base/error.h>
#include <kerf/formats/files.h>
#include <kerf/formats/images.h>
#include <kerf/layout/strips.h>
#include <kerf/level/flatten.h>
#include <kerf/level/looks.h>
#include <kerf/level/named_materials.h>

#include <QBuffer>
#include <QDir>
#include <QImageReader>

#include <set>

namespace kerf {
namespace {

// Reading a pipe, a device or one of the system's files that have no size could wait for ever.
void requireImageFile(const QFileInfo& file)
{
    if (!file.isFile())
        throw Error(Message::tr("there is no such file"));
    if (!file.isReadable())
        throw Error(Message::tr("it may not be read"));
    if (file.size() == 0)
        throw Error(Message::tr("the file is empty"));
}

QSize checkedSize(QSize size)
{
    if (size.isEmpty())
        throw Error(Message::tr("it is not an image that Kerf can read"));
    if (qint64{size.width()} * size.height() > mostImagePixels) {
        throw Error(Message::tr("the image has %1 x %2 pixels, more than the limit of %3 million")
                        .arg(size.width())
                        .arg(size.height())
                        .arg(mostImagePixels / 1'000'000));
    }
    return size;
}

} // namespace

bool isRasterFormat(const QByteArray& format)
{
    return !format.isEmpty() && !format.startsWith("svg") && !format.startsWith("eps") && format != "pdf";
}

QSize imageSize(const QString& path)
{
    requireImageFile(QFileInfo(path));
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        throw Error(Message::tr("it may not be read"));
    if (const QByteArray start = file.peek(pngHeaderBytes); isPng(start))
        return checkedSize(pngSize(start));
    QImageReader reader(&file);
    reader.setDecideFormatFromContent(true);
    return checkedSize(isRasterFormat(reader.format()) ? reader.size() : QSize());
}

QSize imageSizeIfReadable(const QString& path)
{
    try {
        return imageSize(path);
    } catch (const Error&) {
        return {0, 0};
    }
}

QImage decodeImage(const QByteArray& bytes)
{
    QBuffer buffer;
    buffer.setData(bytes);
    QImageReader reader(&buffer);
    if (!isRasterFormat(reader.format()))
        return {};
    checkedSize(isPng(bytes) ? pngSize(bytes) : reader.size());
    QImage image = isPng(bytes) ? decodePng(bytes) : reader.read();
    if (image.isNull())
        throw Error(Message::tr("the image is damaged or cut short, or too large to decode"));
    return image;
}

QImage readImage(const QString& path, int longestSide)
{
    imageSize(path);
    QImage image = decodeImage(readFile(path));
    const QSize size = checkedSize(image.size());
    image.convertTo(QImage::Format_ARGB32_Premultiplied);
    return image.scaled(size.boundedTo({longestSide, longestSide}), Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
}

QImage withBorder(const QImage& image, int border)
{
    QImage result(image.size() + QSize(2, 2) * border, image.format());
    for (int y = 0; y < result.height(); ++y) {
        const auto* from =
            reinterpret_cast<const QRgb*>(image.constScanLine(std::clamp(y - border, 0, image.height() - 1)));
        auto* to = reinterpret_cast<QRgb*>(result.scanLine(y));
        for (int x = 0; x < result.width(); ++x)
            to[x] = from[std::clamp(x - border, 0, image.width() - 1)];
    }
    return result;
}

std::vector<MissingImage> missingImages(const Level& level, const QString& folder)
{
    std::vector<MissingImage> missing;
    std::set<std::string> seen{""};
    const auto check = [&](const std::string& file, const Id& user, Vec2 at, bool isOwn) {
        if (!seen.insert(file).second)
            return;
        try {
            imageSize(resolvePath(folder, file));
        } catch (const Error& error) {
            const Message message = error.message().at(Message::tr("image \"%1\"").arg(file));
            missing.push_back({file, {Severity::Warning, message, user, at}, isOwn});
        }
    };
    const auto checkAll = [&](const FlatLevel& flat, bool isOwn) {
        const Looks looks = looksOf(flat.level);
        for (const auto& body : flat.level.bodies.ordered()) {
            if (body->texture)
                check(body->texture->file, flat.owner(body->id), body->pose.position, isOwn);
            for (const Shape& shape : body->shapes) {
                if (const Look* look = findLook(looks, shape)) {
                    const bool isOwnLook = isOwn && !listedMaterial(level, shape.material.name)->isFromLibrary;
                    forEachImageOf(*look, [&](const std::string& file) {
                        check(file, flat.owner(body->id), body->pose.position, isOwnLook);
                    });
                }
            }
        }
        for (const auto& image : flat.level.images.ordered()) {
            const auto carrier = flat.level.bodies.find(image->body);
            check(image->file, flat.owner(image->id), (carrier ? carrier->pose : image->pose).position, isOwn);
        }
        for (const auto& marker : flat.level.markers.ordered())
            check(marker->image, flat.owner(marker->id), marker->pose.position, isOwn);
    };
    checkAll({level}, true);
    if (!level.instances.empty())
        checkAll(flatten(level), false);
    return missing;
}

int relinkImage(Level& level, const QString& folder, const std::string& from, const QString& to)
{
    const PathRewrite stored = movedPaths({}, folder);
    const QDir oldFolder(folderOf(resolvePath(folder, from)));
    std::map<std::string, std::string> moves{{from, stored(to.toStdString())}};
    for (const MissingImage& other : missingImages(level, folder)) {
        const QString relative = oldFolder.relativeFilePath(resolvePath(folder, other.file));
        const QString guess = resolvePath(folderOf(to), relative.toStdString());
        if (other.isOwn && QFileInfo(guess).isFile())
            moves.emplace(other.file, stored(guess.toStdString()));
    }
    rewritePaths(level, [&](const std::string& path) { return moves.contains(path) ? moves.at(path) : path; });
    return static_cast<int>(moves.size());
}

} // namespace kerf
