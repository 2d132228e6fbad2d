#include "png_screen.h"

#include <kerf/base/error.h>

#include <QtEndian>

#include <algorithm>
#include <array>

namespace kerf {
namespace {

// A chunk is the length of its data, its name, the data, and a checksum of the name and the data.
constexpr qsizetype signatureBytes = 8;
constexpr qsizetype fieldBytes = 4;
constexpr qsizetype frameBytes = 3 * fieldBytes;

quint32 crc32Of(QByteArrayView bytes)
{
    static constexpr auto table = [] {
        std::array<quint32, 256> entries{};
        for (quint32 i = 0; i < entries.size(); ++i) {
            entries[i] = i;
            for (int bit = 0; bit < 8; ++bit)
                entries[i] = (entries[i] >> 1) ^ (entries[i] % 2 == 0 ? 0 : 0xEDB88320);
        }
        return entries;
    }();
    quint32 sum = 0xFFFFFFFF;
    for (const char byte : bytes)
        sum = table[(sum ^ static_cast<quint8>(byte)) & 0xFF] ^ (sum >> 8);
    return ~sum;
}

} // namespace

bool isPng(const QByteArray& start)
{
    return start.startsWith("\x89PNG\r\n\x1a\n");
}

QSize pngSize(const QByteArray& start)
{
    if (start.size() < pngHeaderBytes || start.sliced(signatureBytes + fieldBytes, fieldBytes) != "IHDR")
        return {};
    const char* data = start.constData() + signatureBytes + 2 * fieldBytes;
    return {qFromBigEndian<qint32>(data), qFromBigEndian<qint32>(data + fieldBytes)};
}

QByteArray screenedPng(const QByteArray& bytes)
{
    constexpr std::array<std::string_view, 5> needed{"IHDR", "PLTE", "tRNS", "IDAT", "IEND"};
    QByteArray kept = bytes.left(signatureBytes);
    for (qsizetype at = signatureBytes; bytes.size() - at >= frameBytes;) {
        const qint64 length = qFromBigEndian<quint32>(bytes.constData() + at);
        if (length > bytes.size() - at - frameBytes)
            break;
        const QByteArrayView chunk(bytes.constData() + at, length + frameBytes);
        const std::string_view name(chunk.data() + fieldBytes, fieldBytes);
        if (std::ranges::count(needed, name) > 0) {
            if (crc32Of(chunk.sliced(fieldBytes, fieldBytes + length)) !=
                qFromBigEndian<quint32>(chunk.last(fieldBytes).data()))
                throw Error(Message::tr("the image is damaged: the block at byte %1 fails its checksum").arg(at));
            kept += chunk;
        }
        if (name == "IEND")
            return kept;
        at += chunk.size();
    }
    throw Error(Message::tr("the image is damaged or cut short: its end is missing"));
}

} // namespace kerf
