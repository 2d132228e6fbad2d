#pragma once

#include <QByteArray>

#include <optional>

namespace kerf {

/// Unpacks zlib or gzip data, but no more than `room` bytes of it. Nothing if it is damaged or cut short before that.
std::optional<QByteArray> inflated(QByteArray packed, qsizetype room);

} // namespace kerf
