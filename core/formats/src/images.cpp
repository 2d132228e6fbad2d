#include <kerf/formats/files.h>
#include <kerf/formats/images.h>
#include <kerf/level/flatten.h>

#include <QDir>
#include <QImageReader>

#include <set>

namespace kerf {
namespace {

QSize checkedSize(QImageReader& reader)
{
    const QFileInfo file(reader.fileName());
    // Reading a pipe or a device could wait for ever.
    if (!file.isFile())
        throw Error(Message::tr("there is no such file"));
    if (!file.isReadable())
        throw Error(Message::tr("it may not be read"));
    reader.setDecideFormatFromContent(true);
    const QSize size = isRasterFormat(reader.format()) ? reader.size() : QSize();
    if (size.isEmpty())
        throw Error(Message::tr("it is not an image that Kerf can read"));
    if (static_cast<qint64>(size.width()) * size.height() > mostImagePixels)
        throw Error(Message::tr("it is too large, at %1 by %2 pixels").arg(size.width()).arg(size.height()));
    return size;
}

} // namespace

bool isRasterFormat(const QByteArray& format)
{
    return !format.isEmpty() && !format.startsWith("svg") && !format.startsWith("eps") && format != "pdf";
}

QSize imageSize(const QString& path)
{
    QImageReader reader(path);
    return checkedSize(reader);
}

QImage readImage(const QString& path, int longestSide)
{
    QImageReader reader(path);
    const QSize size = checkedSize(reader);
    QImage image = reader.read();
    if (image.isNull())
        throw Error(Message::tr("it is damaged, or too large to decode"));
    image.convertTo(QImage::Format_ARGB32_Premultiplied);
    return image.scaled(size.boundedTo({longestSide, longestSide}), Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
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
        for (const auto& body : flat.level.bodies.ordered()) {
            if (body->texture)
                check(body->texture->file, flat.owner(body->id), body->pose.position, isOwn);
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
