#pragma once

#include <kerf/level/flatten.h>

namespace kerf {

/// What an instance does to its source before it places it.
struct SourceForm {
    std::uint32_t seed = 0;
    double scale = 1;
    bool mirrored = false;

    bool isResizedOrMirrored() const { return scale != 1 || mirrored; }
    friend bool operator==(const SourceForm&, const SourceForm&) = default;
};

/// Lays every pattern anew. Throws an Error if the pieces are more than a level can have.
void reseed(Level& flatSource, std::uint32_t seed);

/// About the origin. Throws an Error if an outline collapses.
void resizeAndMirror(Level& flatSource, double scale, bool mirrored);

// A level is flattened after each edit, and laying patterns is slow. So the forms that were used last are kept, for as
// long as their source lives and up to a fixed size in all. Any thread may call these.

/// Null if it is not kept.
std::shared_ptr<const FlatLevel> recallForm(const std::shared_ptr<const Level>& source, const SourceForm& form);
void keepForm(const std::shared_ptr<const Level>& source, const SourceForm& form,
              std::shared_ptr<const FlatLevel> flatSource);

} // namespace kerf
