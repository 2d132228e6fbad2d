#include "import/tiled/tiled_cells.h"

#include "import/common/inflated.h"
#include "import/common/scanner.h"

#include <QByteArray>
#include <QtEndian>

#include <zstd.h>
#include <zstd_errors.h>

namespace kerf {
namespace {

Error damagedCells()
{
    return Error(Message::tr("the tile data is damaged or cut short"));
}

// Both unpack no more than `room` bytes, however many the data holds, and fill them if there are that many.

QByteArray inflatedCells(QByteArray packed, qsizetype room)
{
    std::optional<QByteArray> bytes = inflated(std::move(packed), room);
    if (!bytes)
        throw damagedCells();
    return std::move(*bytes);
}

QByteArray zstdCells(const QByteArray& packed, qsizetype room)
{
    QByteArray bytes(room, 0);
    const size_t size = ZSTD_decompress(bytes.data(), room, packed.constData(), packed.size());
    if (ZSTD_isError(size) == 0)
        bytes.truncate(static_cast<qsizetype>(size));
    else if (ZSTD_getErrorCode(size) != ZSTD_error_dstSize_tooSmall)
        throw damagedCells();
    return bytes;
}

// One more than `count` at most.
std::vector<std::uint32_t> gidsInBase64(std::string_view text, std::string_view compression, size_t count)
{
    constexpr qsizetype bytesOfGid = sizeof(std::uint32_t);
    const qsizetype room = static_cast<qsizetype>(count + 1) * bytesOfGid;
    QByteArray bytes = QByteArray::fromBase64(QByteArray::fromRawData(text.data(), std::ssize(text)));
    if (compression == "zlib" || compression == "gzip")
        bytes = inflatedCells(std::move(bytes), room);
    else if (compression == "zstd")
        bytes = zstdCells(bytes, room);
    else if (!compression.empty())
        throw Error(Message::tr("Kerf does not know the compression \"%1\"").arg(excerpt(compression)));
    if (bytes.size() % bytesOfGid != 0)
        throw damagedCells();
    std::vector<std::uint32_t> gids(std::min(room, bytes.size()) / bytesOfGid);
    for (qsizetype i = 0; i < std::ssize(gids); ++i)
        gids[i] = qFromLittleEndian<std::uint32_t>(bytes.constData() + i * bytesOfGid);
    return gids;
}

std::vector<std::uint32_t> gidsInCsv(std::string_view text, size_t count)
{
    std::vector<std::uint32_t> gids;
    for (Scanner scanner(text); gids.size() <= count && !scanner.atEnd();) {
        const std::optional<double> number = scanner.number();
        if (!number)
            throw Error(Message::tr("\"%1\" is not a number").arg(excerpt(scanner.rest())));
        gids.push_back(flaggedGid(*number));
    }
    return gids;
}

} // namespace

std::uint32_t flaggedGid(double number)
{
    if (number != std::floor(number) || number < std::numeric_limits<std::int32_t>::min() ||
        number > std::numeric_limits<std::uint32_t>::max())
        throw Error(Message::tr("%1 is not the number of a tile").arg(number));
    return static_cast<std::uint32_t>(static_cast<std::int64_t>(number));
}

TiledCells::TiledCells(Vec2 origin, Vec2 size, ImportBudget& budget)
{
    // Far past where a tile may lie, and far within what the integers hold.
    constexpr double farthest = 1e12;
    const auto whole = [&](double value) { return static_cast<std::int64_t>(std::clamp(value, -farthest, farthest)); };
    size = {std::floor(std::max(size.x, 0.0)), std::floor(std::max(size.y, 0.0))};
    budget.cells.spend(size.x * size.y);
    m_column = whole(origin.x);
    m_row = whole(origin.y);
    m_width = whole(size.x);
    m_count = static_cast<size_t>(size.x * size.y);
}

void TiledCells::decode(std::string_view text, std::string_view encoding, std::string_view compression)
{
    if (encoding != "csv" && encoding != "base64")
        throw Error(Message::tr("Kerf does not know the encoding \"%1\"").arg(excerpt(encoding)));
    if (!trimmed(text).empty())
        take(encoding == "csv" ? gidsInCsv(text, m_count) : gidsInBase64(text, compression, m_count));
}

void TiledCells::take(std::vector<std::uint32_t> gids)
{
    if (gids.size() > m_count)
        throw Error(Message::tr("the data holds more tiles than the %1 that its size allows").arg(m_count));
    if (gids.size() < m_count && !gids.empty())
        throw Error(Message::tr("the data holds only %1 of its %2 tiles").arg(gids.size()).arg(m_count));
    m_gids = std::move(gids);
}

} // namespace kerf
