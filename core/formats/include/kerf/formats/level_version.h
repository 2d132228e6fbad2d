#pragma once

#include <kerf/level/merge.h>
#include <kerf/level/problem.h>

#include <QByteArray>

namespace kerf {

/// `parseLevel` for a merge, which must know the ids that the file leaves out. It adds what it repairs to `repairs`.
LevelVersion parseLevelVersion(const QByteArray& bytes, std::vector<Problem>& repairs);

} // namespace kerf
