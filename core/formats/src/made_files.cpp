#include <kerf/formats/made_files.h>

#include <QBuffer>
#include <QCryptographicHash>
#include <QDir>
#include <QImage>
#include <QRegularExpression>
#include <QScopeGuard>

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
    // A PNG states its resolution, which would otherwise be that of the screen.
    constexpr int dotsPerMeter = 3780;
    QImage plain = picture.convertToFormat(QImage::Format_ARGB32);
    plain.setDotsPerMeterX(dotsPerMeter);
    plain.setDotsPerMeterY(dotsPerMeter);
    QBuffer buffer;
    if (!plain.save(&buffer, "png"))
        throw Error(Message::tr("there is not enough memory for the picture"));
    return madeFile(folder, stem, "png", buffer.data());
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
