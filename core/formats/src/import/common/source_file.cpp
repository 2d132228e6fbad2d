#include "import/common/source_file.h"

#include "import/common/scanner.h"

#include <kerf/base/error.h>
#include <kerf/formats/files.h>
#include <kerf/formats/images.h>

#include <QCryptographicHash>
#include <QFileInfo>
#include <QStringConverter>

#include <utility>

namespace kerf {
namespace {

Digest contentDigest(std::string_view text)
{
    std::string content(text.starts_with("<?xml") ? text.substr(text.find('>') + 1) : text);
    std::erase_if(content, [](char letter) { return letter == ' ' || (letter >= '\t' && letter <= '\r'); });
    return Digest().add(content);
}

// False if the bytes are neither XML nor JSON.
bool parseMarkup(SourceFile& file, QByteArray& bytes)
{
    // An editor that adds a byte order mark leaves the XML declaration as it was, so the mark decides.
    const bool isMarked = QStringConverter::encodingForData(bytes).has_value();
    if (isMarked)
        bytes = QByteArray::fromStdString(decodeText(bytes));
    const std::string_view all(bytes.constData(), bytes.size());
    const std::string_view content = trimmed(all);
    if (content.empty())
        throw Error(Message::tr("the file is empty"));
    const bool isXml = content.starts_with('<');
    if (!isXml && !content.starts_with('{') && !content.starts_with('[') && !content.starts_with("//") &&
        !content.starts_with("/*"))
        return false;
    file.digest = contentDigest(content);
    if (isXml) {
        file.xml = parseXml(content.starts_with("<?xml") ? content : all, isMarked);
    } else {
        const std::string text = decodeText(std::exchange(bytes, {}));
        file.json = orThrow(JsonValue::parse(text, JsonValue::Comments::Allow));
    }
    return true;
}

void parseBinary(SourceFile& file, const QByteArray& bytes)
{
    if (bytes.startsWith("\x1f\x8b"))
        throw Error(Message::tr("the file is compressed; save it as plain SVG, or unpack it"));
    if (bytes.startsWith("bplist"))
        throw Error(Message::tr("this is a binary plist; import the XML plist that PhysicsEditor wrote"));
    if (QImage image = decodeImage(bytes); !image.isNull()) {
        file.image = std::move(image).convertToFormat(QImage::Format_ARGB32);
        file.digest.add({bytes.constData(), static_cast<size_t>(bytes.size())});
    }
}

SourceFile unreadFile(const QFileInfo& info, const std::string& confinedTo)
{
    return {info.absoluteFilePath().toStdString(), info.completeBaseName().toStdString(), {}, confinedTo};
}

std::string pathNamedIn(const SourceFile& file, const std::string& named)
{
    const bool isShare = named.size() >= 2 && named.find_first_not_of("/\\") >= 2;
    if (named.empty() || isShare || named.starts_with(':') || named.find("://") != std::string::npos)
        return {};
    // The system would end the path at a zero byte.
    if (named.find('\0') != std::string::npos)
        return {};
    std::string found = resolvePath(folderOf(QString::fromStdString(file.path)), named).toStdString();
    if (!file.confinedTo.empty() && !found.starts_with(file.confinedTo + '/'))
        return {};
    return found;
}

} // namespace

void NamedFiles::add(const std::string& path)
{
    const std::scoped_lock lock(m_mutex);
    m_paths.insert(path);
}

std::set<std::string> NamedFiles::paths() const
{
    const std::scoped_lock lock(m_mutex);
    return m_paths;
}

bool SourceFile::hasKey(std::string_view key) const
{
    return json && json->kind() == CheckedJson::Kind::Object && json->find(key);
}

std::string SourceFile::resolve(const std::string& named) const
{
    std::string found = pathNamedIn(*this, named);
    if (!found.empty())
        namedFiles->add(found);
    return found;
}

std::string SourceFile::resolveProperty(const std::string& named) const
{
    return isAddress(named) ? named : pathNamedIn(*this, named);
}

SourceFile SourceFile::linked(const std::string& named, Budget& bytesLeft) const
{
    // In bytes. Opening a file takes time too, even if it is empty or missing.
    constexpr qint64 leastCost = 1024;
    const QFileInfo info(QString::fromStdString(resolve(named)));
    bytesLeft.spend(std::max(info.isFile() ? info.size() : 0, leastCost));
    if (!info.isFile())
        throw Error(Message::tr("there is no such file").at(excerpt(named)));
    SourceFile file = unreadFile(info, confinedTo);
    file.namedFiles = namedFiles;
    // Reading one of the system's files that have no size could wait for ever.
    QByteArray bytes = info.size() > 0 ? readFile(info.filePath()) : QByteArray();
    inFile(QString::fromStdString(named), [&] {
        if (!parseMarkup(file, bytes))
            throw Error(Message::tr("this is neither XML nor JSON"));
    });
    return file;
}

SourceFile loadSourceFile(const std::string& path, const std::string& confinedTo)
{
    const QString name = QString::fromStdString(path);
    SourceFile file = unreadFile(QFileInfo(name), confinedTo);
    QByteArray bytes = readFile(name);
    inFile(name, [&] {
        file.bytesDigest = digestOfBytes(bytes);
        if (!parseMarkup(file, bytes))
            parseBinary(file, bytes);
    });
    return file;
}

std::string digestOfBytes(const QByteArray& bytes)
{
    const bool isMarked = QStringConverter::encodingForData(bytes).has_value();
    QByteArray content = isMarked ? QByteArray::fromStdString(decodeText(bytes)) : bytes;
    const std::string_view text = trimmed({content.constData(), static_cast<size_t>(content.size())});
    if (text.substr(0, 1).find_first_of("<{[/") == 0)
        content = content.mid(text.starts_with("<?xml") ? content.indexOf('>') + 1 : 0).simplified();
    return QCryptographicHash::hash(content, QCryptographicHash::Sha1).toHex().toStdString();
}

bool isPlainFile(const std::string& path)
{
    return QFileInfo(QString::fromStdString(path)).isFile();
}

std::optional<Vec2> pictureSize(const std::string& path)
{
    const QSizeF size = imageSizeIfReadable(QString::fromStdString(path));
    return size.isEmpty() ? std::nullopt : std::optional(Vec2{size.width(), size.height()});
}

} // namespace kerf
