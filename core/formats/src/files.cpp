#include <kerf/base/error.h>
#include <kerf/base/limits.h>
#include <kerf/formats/files.h>

#include <QDir>
#include <QFileInfo>
#include <QSaveFile>
#include <QStringDecoder>

#include <csignal>
#include <memory>

namespace kerf {
namespace {

constexpr qint64 mebibyte = 1 << 20;
constexpr auto largestFile = static_cast<qint64>(limits::fileBytes);

[[noreturn]] void fail(const QString& path, const Message& cause)
{
    throw Error(cause.at(path.toStdString()));
}

void requireWritten(bool worked, const QString& path, const QFileDevice& file)
{
    if (!worked)
        fail(path, Message::tr("cannot be written: %1").arg(file.errorString().toStdString()));
}

// Null for a device or a pipe, which is written to at once since it cannot be replaced.
std::unique_ptr<QSaveFile> stagedFileOf(const OutputFile& output)
{
    const QFileInfo info(output.path);
    if (info.isDir())
        fail(output.path, Message::tr("this is a folder, not a file"));
    if (!info.absoluteDir().exists())
        fail(output.path, Message::tr("cannot be written: its folder does not exist"));
    const auto writeTo = [&](QFileDevice& file) {
        requireWritten(file.open(QIODevice::WriteOnly | QIODevice::Unbuffered), output.path, file);
        // A write that stops short gives no cause, but the next one does.
        for (QByteArrayView rest = output.bytes; !rest.isEmpty();) {
            const qint64 written = file.write(rest.data(), rest.size());
            requireWritten(written > 0, output.path, file);
            rest = rest.sliced(written);
        }
    };
    if (info.exists() && !info.isFile()) {
        QFile device(output.path);
        writeTo(device);
        return nullptr;
    }
    auto stagedFile = std::make_unique<QSaveFile>(output.path);
    writeTo(*stagedFile);
    return stagedFile;
}

QString withoutDots(const QString& absolute)
{
    QString path = absolute;
    for (qsizetype dots = path.indexOf("/../"); dots >= 0; dots = path.indexOf("/../", dots + 1)) {
        const QFileInfo before(QDir::cleanPath(path.left(dots)));
        if (before.isSymLink() && before.exists()) {
            const QString real = before.canonicalFilePath();
            path.replace(0, dots, real);
            dots = real.size();
        }
    }
    return QDir::cleanPath(path);
}

// The same path if nothing is there.
QString realPath(const QString& path)
{
    const QString real = QFileInfo(path).canonicalFilePath();
    return real.isEmpty() ? path : real;
}

// A file may be named through a link that the folder lies behind too; the shorter way up then survives a move.
QString pathFrom(const QDir& folder, const QString& file)
{
    QString named = folder.relativeFilePath(file);
    if (!named.startsWith("../"))
        return named;
    const QFileInfo info(file);
    const QString real = folder.relativeFilePath(QDir(realPath(info.path())).filePath(info.fileName()));
    return real.count("../") < named.count("../") ? real : named;
}

} // namespace

void requireRoomInFile(size_t size)
{
    if (size > limits::fileBytes)
        throw Error(Message::tr("the file would be larger than %1 MiB").arg(largestFile / mebibyte));
}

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
    bytes.reserve(file.size() <= largestFile ? file.size() : 0);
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
    writeFiles({{path, bytes}});
}

void writeFiles(const std::vector<OutputFile>& files)
{
#ifdef SIGXFSZ
    // Past the system's limit on file sizes, the write then fails instead of ending the program with its unsaved work.
    std::signal(SIGXFSZ, SIG_IGN);
#endif
    std::vector<std::unique_ptr<QSaveFile>> stagedFiles(files.size());
    std::ranges::transform(files, stagedFiles.begin(), stagedFileOf);
    for (size_t i = 0; i < files.size(); ++i) {
        if (stagedFiles[i])
            requireWritten(stagedFiles[i]->commit(), files[i].path, *stagedFiles[i]);
    }
}

std::string decodeText(const QByteArray& bytes)
{
    const QStringConverter::Encoding encoding =
        QStringConverter::encodingForData(bytes).value_or(QStringConverter::Utf8);
    // A trip through QString would take five times the memory of the file.
    if (encoding == QStringConverter::Utf8 && bytes.isValidUtf8()) {
        const QByteArrayView mark = "\xEF\xBB\xBF";
        return {bytes.begin() + (bytes.startsWith(mark) ? mark.size() : 0), bytes.end()};
    }
    // Without this flag, a character that the end of the file cuts short would be dropped in silence.
    QStringDecoder decoder(encoding, QStringConverter::Flag::Stateless);
    const QString text = decoder(bytes);
    if (decoder.hasError()) {
        const qsizetype line = text.left(text.indexOf(QChar::ReplacementCharacter)).count('\n') + 1;
        throw Error(Message::tr("line %1: this is not UTF-8 or UTF-16 text; save the file as UTF-8").arg(line));
    }
    return text.toStdString();
}

QString folderOf(const QString& path)
{
    if (path.isEmpty())
        return {};
    const QFileInfo file(withoutDots(QDir().absoluteFilePath(path)));
    return file.isFile() ? QFileInfo(realPath(file.filePath())).path() : realPath(file.path());
}

QString resolvePath(const QString& folder, const std::string& stored)
{
    // Files made on Windows may hold backslashes.
    return withoutDots(QDir(folder).absoluteFilePath(QString::fromStdString(stored).replace('\\', '/')));
}

PathRewrite movedPaths(const QString& fromFolder, const QString& toFolder)
{
    return [fromFolder, to = realPath(toFolder)](const std::string& stored) {
        if (isAddress(stored))
            return stored;
        const QString absolute = resolvePath(fromFolder, stored);
        const std::string moved = (to.isEmpty() ? absolute : pathFrom(QDir(to), absolute)).toStdString();
        // A file's name may hold a colon.
        return !to.isEmpty() && isAddress(moved) ? "./" + moved : moved;
    };
}

} // namespace kerf
