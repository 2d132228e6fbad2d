#include "import/common/inflated.h"

#include <zlib.h>

#include <new>

namespace kerf {

std::optional<QByteArray> inflated(QByteArray packed, qsizetype room)
{
    // With this added to the size of the window, zlib tells gzip by its header.
    constexpr int eitherHeader = 32;
    QByteArray bytes(room, Qt::Uninitialized);
    z_stream stream{};
    stream.next_in = reinterpret_cast<Bytef*>(packed.data());
    stream.avail_in = static_cast<uInt>(packed.size());
    stream.next_out = reinterpret_cast<Bytef*>(bytes.data());
    stream.avail_out = static_cast<uInt>(room);
    if (inflateInit2(&stream, MAX_WBITS + eitherHeader) != Z_OK)
        throw std::bad_alloc();
    const int outcome = inflate(&stream, Z_FINISH);
    inflateEnd(&stream);
    if (outcome != Z_STREAM_END && stream.avail_out > 0)
        return std::nullopt;
    bytes.chop(stream.avail_out);
    return bytes;
}

} // namespace kerf
