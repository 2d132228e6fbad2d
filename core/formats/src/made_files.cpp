#include <kerf/formats/made_files.h>

#include <QCryptographicHash>
#include <QDir>
#include <QImage>
#include <QRegularExpression>
#include <QScopeGuard>

#include <png.h>

namespace kerf {

QString madeFolderIn(const QString& levelFolder)
{
    return QDir::cleanPath(QDir(levelFolder).absoluteFilePath("kerf-images"));
}

OutputFile madeFile(const QString& folder, std::string_view stem, const QString& suffix, const QByteArray& bytes)
{
    constexpr int longestStem = 32;
    constexpr int digestDigits = 16;
    // Only what every system and engine takes in a name, in one case.
    static const QRegularExpression others("[^a-z0-9]+");
    QStringList words =
        QString::fromUtf8(stem.data(), std::ssize(stem)).left(longestStem).toLower().split(others, Qt::SkipEmptyParts);
    words.append(QCryptographicHash::hash(bytes, QCryptographicHash::Sha256).toHex().left(digestDigits));
    return {folder + '/' + words.join('-') + '.' + suffix, bytes};
}

OutputFile madePicture(const QString& folder, std::string_view stem, const QImage& picture)
{
    // Qt's writer filters each row, which takes several times as long and makes repeated tiles larger.
    const QImage plain = picture.convertToFormat(QImage::Format_RGBA8888);
    png_image header{};
    header.version = PNG_IMAGE_VERSION;
    header.width = plain.width();
    header.height = plain.height();
    header.format = PNG_FORMAT_RGBA;
    header.flags = PNG_IMAGE_FLAG_FAST;
    png_alloc_size_t size = PNG_IMAGE_PNG_SIZE_MAX(header);
    QByteArray room(static_cast<qsizetype>(size), Qt::Uninitialized);
    if (plain.isNull() || png_image_write_to_memory(&header, room.data(), &size, 0, plain.constBits(), 0, nullptr) == 0)
        throw Error(Message::tr("there is not enough memory for the picture"));
    return madeFile(folder, stem, "png", room.first(static_cast<qsizetype>(size)));
}

MadeFilesOnDisk::MadeFilesOnDisk(const std::vector<OutputFile>& files)
{
    auto onFailure = qScopeGuard([this] { takeBack(); });
    for (const OutputFile& file : files) {
        // One that is there may have been painted over since, and then it is the user's.
        const QFileInfo info(file.path);
        if (info.exists() || info.isSymLink())
            continue;
        if (!info.dir().exists() && QDir().mkdir(info.path()))
            m_folders.append(info.path());
        writeFile(file.path, file.bytes);
        m_files.append(file.path);
    }
    onFailure.dismiss();
}

void MadeFilesOnDisk::keep()
{
    m_files.clear();
    m_folders.clear();
}

void MadeFilesOnDisk::takeBack()
{
    for (const QString& file : std::as_const(m_files))
        QFile::remove(file);
    for (const QString& folder : std::as_const(m_folders))
        QDir().rmdir(folder);
}

} // namespace kerf
