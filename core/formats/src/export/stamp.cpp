#include "export/stamp.h"

#include "png_file.h"

#include <QCryptographicHash>
#include <QRegularExpression>

namespace kerf {
namespace {

constexpr const char* stampStart = "kerf-export format=";

// Each kind of file that Kerf exports shows in its first byte.
QByteArray wrappedFor(const QByteArray& content, const QByteArray& text)
{
    if (isPng(content))
        return pngChunk("tEXt", QByteArray("Comment") + '\0' + text);
    if (content.startsWith('{'))
        return ",\n  \"kerfExport\": \"" + text + '"';
    if (content.startsWith('<'))
        return "<!-- " + text + " -->\n";
    if (content.startsWith('#'))
        return "# " + text + '\n';
    return (content.startsWith('[') ? "\n; " : "\n-- ") + text + '\n';
}

qsizetype stampPlaceIn(const QByteArray& content)
{
    if (isPng(content))
        return content.size() - pngChunk("IEND", {}).size();
    if (content.startsWith('{'))
        return content.left(content.lastIndexOf('}')).trimmed().size();
    return content.size();
}

} // namespace

QByteArray withStamp(const QByteArray& content, const ExportStamp& stamp)
{
    // It guards against accidents, not forgery, so a short one that keeps the line readable will do.
    constexpr qsizetype checksumBytes = 8;
    QByteArray text = stampStart + stamp.format;
    // An XML comment cannot hold two hyphens in a row.
    if (!stamp.level.isEmpty())
        text += " level=" + stamp.level.toUtf8().toPercentEncoding("/").replace("--", "%2D%2D");
    QCryptographicHash hash(QCryptographicHash::Sha256);
    hash.addData(withUnixLineEnds(content));
    hash.addData(text);
    text += " checksum=" + hash.result().left(checksumBytes).toHex();
    return QByteArray(content).insert(stampPlaceIn(content), wrappedFor(content, text));
}

std::optional<ExportStamp> intactStampOf(const QByteArray& file)
{
    static const QRegularExpression form("^[^=]+=(\\w+)(?: level=(\\S+))? checksum=[0-9a-f]{16}");
    const QByteArray stamped = withUnixLineEnds(file);
    const qsizetype start = stamped.lastIndexOf(stampStart);
    if (start < 0)
        return std::nullopt;
    const QRegularExpressionMatch match = form.match(QString::fromLatin1(stamped.mid(start)));
    if (!match.hasMatch())
        return std::nullopt;
    const QByteArray wrapped = wrappedFor(stamped, match.captured().toLatin1());
    const qsizetype place = stamped.lastIndexOf(wrapped);
    const ExportStamp stamp{match.captured(1).toLatin1(),
                            QString::fromUtf8(QByteArray::fromPercentEncoding(match.captured(2).toLatin1()))};
    if (place < 0 || withStamp(QByteArray(stamped).remove(place, wrapped.size()), stamp) != stamped)
        return std::nullopt;
    return stamp;
}

QByteArray withUnixLineEnds(QByteArray file)
{
    if (!file.contains('\0'))
        file.replace("\r\n", "\n");
    return file;
}

} // namespace kerf
