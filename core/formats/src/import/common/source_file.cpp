#include "import/common/source_file.h"

#include "import/common/scanner.h"

#include <kerf/formats/files.h>
#include <kerf/formats/images.h>

#include <QBuffer>
#include <QFileInfo>
#include <QImageReader>

namespace kerf {
namespace {

AlphaMap alphaOf(QImageReader& reader)
{
    const QSize size = reader.size();
    if (qint64{size.width()} * size.height() > mostImagePixels) {
        throw Error(Message::tr("the image has %1 x %2 pixels, more than the limit of %3 million")
                        .arg(size.width())
                        .arg(size.height())
                        .arg(mostImagePixels / 1'000'000));
    }
    QImage image = reader.read();
    if (image.isNull())
        throw Error(Message::tr("the image is damaged or cut short: %1").arg(reader.errorString().toStdString()));
    image.convertTo(QImage::Format_ARGB32);
    image.convertTo(QImage::Format_Alpha8);
    AlphaMap map{image.width(), image.height()};
    map.alpha.reserve(static_cast<size_t>(map.width) * map.height);
    for (int y = 0; y < map.height; ++y)
        map.alpha.insert(map.alpha.end(), image.constScanLine(y), image.constScanLine(y) + map.width);
    return map;
}

// Older Illustrator files declare Latin-1.
std::string textOf(const QByteArray& bytes)
{
    const QByteArray declaration = bytes.startsWith("<?xml") ? bytes.left(bytes.indexOf("?>")).toLower() : "";
    const bool isLatin = declaration.contains("iso-8859-1") || declaration.contains("windows-1252");
    return isLatin && !bytes.isValidUtf8() ? QString::fromLatin1(bytes).toStdString() : decodeText(bytes);
}

Digest digestOf(std::string_view text)
{
    std::string content(text.starts_with("<?xml") ? text.substr(text.find('>') + 1) : text);
    std::erase_if(content, [](char letter) { return letter == ' ' || (letter >= '\t' && letter <= '\r'); });
    return Digest().add(content);
}

bool looksLikeMarkup(QByteArray start)
{
    start.removeIf([](char byte) { return byte <= ' ' || byte > '~'; });
    return start.startsWith('<') || start.startsWith('{') || start.startsWith('[') || start.startsWith("//") ||
           start.startsWith("/*");
}

void parseInto(SourceFile& file, const QByteArray& bytes)
{
    if (bytes.trimmed().isEmpty())
        throw Error(Message::tr("the file is empty"));
    if (bytes.startsWith("\x1f\x8b"))
        throw Error(Message::tr("the file is compressed; save it as plain SVG, or unpack it"));
    if (bytes.startsWith("bplist"))
        throw Error(Message::tr("this is a binary plist; import the XML plist that PhysicsEditor wrote"));
    if (looksLikeMarkup(bytes.left(4096))) {
        const std::string text = textOf(bytes);
        file.digest = digestOf(trimmed(text));
        if (trimmed(text).starts_with('<'))
            file.xml = parseXml(text);
        else
            file.json = JsonValue::parse(text, JsonValue::Comments::Allow);
        return;
    }
    // libpng would print a second, vaguer message of its own.
    if (bytes.startsWith("\x89PNG") && !bytes.contains("IEND"))
        throw Error(Message::tr("the image is damaged or cut short: its end is missing"));
    QBuffer buffer;
    buffer.setData(bytes);
    if (QImageReader reader(&buffer); isRasterFormat(reader.format())) {
        file.image = alphaOf(reader);
        file.digest.add({bytes.constData(), static_cast<size_t>(bytes.size())});
    }
}

} // namespace

bool SourceFile::hasKey(std::string_view key) const
{
    return json && json->kind() == JsonValue::Kind::Object && json->find(key);
}

std::string SourceFile::resolve(const std::string& named) const
{
    const bool isShare = named.size() >= 2 && named.find_first_not_of("/\\") >= 2;
    if (named.empty() || isShare || named.starts_with(':') || named.find("://") != std::string::npos)
        return {};
    return resolvePath(folderOf(QString::fromStdString(path)), named).toStdString();
}

SourceFile loadSourceFile(const std::string& path)
{
    const QString name = QString::fromStdString(path);
    const QFileInfo info(name);
    SourceFile file{info.absoluteFilePath().toStdString(), info.completeBaseName().toStdString()};
    const QByteArray bytes = readFile(name);
    inFile(name, [&] { parseInto(file, bytes); });
    return file;
}

bool isPlainFile(const std::string& path)
{
    return QFileInfo(QString::fromStdString(path)).isFile();
}

std::optional<Vec2> pictureSize(const std::string& path)
{
    try {
        const QSizeF size = imageSize(QString::fromStdString(path));
        return Vec2{size.width(), size.height()};
    } catch (const Error&) {
        return std::nullopt;
    }
}

std::vector<std::string_view> imageSuffixes()
{
    static const QList<QByteArray> formats = QImageReader::supportedImageFormats();
    std::vector<std::string_view> suffixes;
    for (const QByteArray& format : formats) {
        if (isRasterFormat(format))
            suffixes.emplace_back(format.constData());
    }
    return suffixes;
}

} // namespace kerf
