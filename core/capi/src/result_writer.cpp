#include "result_writer.h"

#include <utility>

namespace kerf::capi {

KerfArray ResultWriter::append(const void* items, size_t size, size_t count)
{
    if (count == 0)
        return {sizeof(KerfResult), 0};
    const size_t offset = (m_bytes.size() + 7) / 8 * 8;
    m_bytes.resize(offset + size);
    std::memcpy(&m_bytes[offset], items, size);
    return {static_cast<uint32_t>(offset), static_cast<int32_t>(count)};
}

KerfArray ResultWriter::text(std::string_view value)
{
    const KerfArray written = append(value.data(), value.size(), value.size());
    if (!value.empty())
        m_bytes.push_back('\0');
    return written;
}

std::vector<char> ResultWriter::finish(KerfResult head)
{
    head.size = static_cast<uint32_t>(m_bytes.size());
    std::memcpy(m_bytes.data(), &head, sizeof head);
    return std::move(m_bytes);
}

} // namespace kerf::capi
