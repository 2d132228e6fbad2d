#include <kerf/formats/files.h>

#include <QDir>
#include <QFileInfo>
#include <QSaveFile>
#include <QStringDecoder>

namespace kerf {
namespace {

constexpr qint64 mebibyte = 1 << 20;
constexpr qint64 largestFile = 128 * mebibyte;

[[noreturn]] void fail(const QString& path, const Message& cause)
{
    throw Error(cause.at(path.toStdString()));
}

// Without a mark, UTF-16 shows in the zero byte of the ASCII character that these formats start with.
QStringConverter::Encoding encodingOf(const QByteArray& bytes)
{
    if (const auto marked = QStringConverter::encodingForData(bytes))
        return *marked;
    if (bytes.size() >= 4 && bytes[0] != 0 && bytes[1] == 0 && bytes[3] == 0)
        return QStringConverter::Utf16LE;
    if (bytes.size() >= 4 && bytes[0] == 0 && bytes[1] != 0 && bytes[2] == 0)
        return QStringConverter::Utf16BE;
    return QStringConverter::Utf8;
}

} // namespace

QByteArray readFile(const QString& path)
{
    const QFileInfo info(path);
    if (!info.exists())
        fail(path, Message::tr("there is no such file"));
    if (info.isDir())
        fail(path, Message::tr("this is a folder, not a file"));
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        fail(path, Message::tr("cannot be read: %1").arg(file.errorString().toStdString()));
    // A pipe has no size, so the limit is also kept while reading.
    QByteArray bytes;
    while (std::max<qint64>(file.size(), bytes.size()) <= largestFile) {
        const QByteArray block = file.read(mebibyte);
        if (file.error() != QFileDevice::NoError)
            fail(path, Message::tr("cannot be read: %1").arg(file.errorString().toStdString()));
        if (block.isEmpty())
            return bytes;
        bytes += block;
    }
    fail(path, Message::tr("the file is larger than the limit of %1 MiB").arg(largestFile / mebibyte));
}

void writeFile(const QString& path, const QByteArray& bytes)
{
    const QFileInfo info(path);
    if (info.isDir())
        fail(path, Message::tr("this is a folder, not a file"));
    if (!info.absoluteDir().exists())
        fail(path, Message::tr("cannot be written: its folder does not exist"));
    const auto require = [&](const QFileDevice& file, bool worked) {
        if (!worked)
            fail(path, Message::tr("cannot be written: %1").arg(file.errorString().toStdString()));
    };
    const auto writeTo = [&](QFileDevice& file) {
        require(file, file.open(QIODevice::WriteOnly) && file.write(bytes) == bytes.size() && file.flush());
    };
    // A device or a pipe must be written to, not replaced.
    if (info.exists() && !info.isFile()) {
        QFile device(path);
        writeTo(device);
        return;
    }
    QSaveFile file(path);
    writeTo(file);
    require(file, file.commit());
}

std::string decodeText(const QByteArray& bytes)
{
    QStringDecoder decoder(encodingOf(bytes));
    const QString text = decoder(bytes);
    if (decoder.hasError()) {
        const qsizetype line = text.left(text.indexOf(QChar::ReplacementCharacter)).count('\n') + 1;
        throw Error(Message::tr("line %1: this is not UTF-8 or UTF-16 text; save the file as UTF-8").arg(line));
    }
    return text.toStdString();
}

QString folderOf(const QString& path)
{
    return path.isEmpty() ? QString() : QDir::cleanPath(QFileInfo(path).absolutePath());
}

QString resolvePath(const QString& folder, const std::string& stored)
{
    // Files made on Windows may hold backslashes.
    return QDir::cleanPath(QDir(folder).absoluteFilePath(QString::fromStdString(stored).replace('\\', '/')));
}

PathRewrite movedPaths(const QString& fromFolder, const QString& toFolder)
{
    return [fromFolder, toFolder](const std::string& stored) {
        const QString absolute = resolvePath(fromFolder, stored);
        return (toFolder.isEmpty() ? absolute : QDir(toFolder).relativeFilePath(absolute)).toStdString();
    };
}

} // namespace kerf
