#pragma once

#include <kerf/level/import_snapshot.h>

namespace kerf {

/// For each object of one kind that a file has now, the index of the one that it was before, or -1 for a new one.
/// The file's keys decide where it has them; otherwise names, likeness and overlap do.
std::vector<int> matchImported(const std::vector<const ImportedObject*>& before,
                               const std::vector<ImportedObject>& now);

/// From 0 for boxes that are apart to 1 for equal ones.
double overlapShare(const Box& a, const Box& b);

} // namespace kerf
