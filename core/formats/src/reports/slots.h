#pragma once

#include <kerf/level/knife.h>

namespace kerf {

/// A row of slots for each step grows with the square of the points, so larger pieces go without.
inline constexpr size_t mostSlotsShown = 40;

/// The labels in the slots once the first `count` steps are done; `empty` stands for a free one.
inline std::vector<std::string> slotsAfter(const ShapeCut& cut, const PieceTrace& piece, size_t count,
                                           const std::string& empty)
{
    std::vector<std::string> row(piece.steps.size(), empty);
    for (size_t i = 0; i < count; ++i)
        row[piece.steps[i].slot] = cut.labels[piece.steps[i].point];
    return row;
}

} // namespace kerf
