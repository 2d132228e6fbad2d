#pragma once

#include "import/common/budget.h"

namespace kerf {

/// A rectangle of a tile layer's cells: all of them, or a chunk of an infinite map.
class TiledCells {
public:
    /// `origin` and `size` are in cells. Throws an Error if the budget does not allow for so many.
    TiledCells(Vec2 origin, Vec2 size, ImportBudget& budget);

    // Each fills the cells, and throws an Error if the data is damaged or does not fit their number.

    /// `encoding` is "csv" or "base64", and `compression` is empty, "zlib", "gzip" or "zstd".
    void decode(std::string_view text, std::string_view encoding, std::string_view compression);
    void take(std::vector<std::uint32_t> gids);

    /// Calls `visit` with the column, the row and the flagged global number of each cell that is not empty.
    template <class Visit>
    void forEach(Visit visit) const
    {
        for (std::int64_t i = 0; i < std::ssize(m_gids); ++i) {
            if (m_gids[i] != 0)
                visit(m_column + i % m_width, m_row + i / m_width, m_gids[i]);
        }
    }

private:
    std::int64_t m_column = 0;
    std::int64_t m_row = 0;
    std::int64_t m_width = 0;
    size_t m_count = 0;
    std::vector<std::uint32_t> m_gids;
};

/// Some tools write a number whose top bit is set as a negative one.
std::uint32_t flaggedGid(double number);

} // namespace kerf
