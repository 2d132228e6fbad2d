#include <kerf/formats/sprites.h>

#include <numeric>

namespace kerf {
namespace {

constexpr int smallestCell = 8;

// For each column of pixels, or each row: what it holds, and how it meets the one before it.
struct SheetProfile {
    std::vector<int> solid;
    std::vector<int> joined;  ///< Solid pixels whose neighbor is solid too.
    std::vector<int> changed; ///< Pixels that plainly differ from their neighbor.

    explicit SheetProfile(int size) : solid(size), joined(size), changed(size) {}
    int size() const { return static_cast<int>(solid.size()); }

    void add(int at, QRgb pixel, QRgb before)
    {
        constexpr int leastAlpha = 128;
        constexpr int leastChange = 48;
        const bool isSolid = qAlpha(pixel) >= leastAlpha;
        const bool wasSolid = qAlpha(before) >= leastAlpha;
        const int change = std::abs(qRed(pixel) - qRed(before)) + std::abs(qGreen(pixel) - qGreen(before)) +
                           std::abs(qBlue(pixel) - qBlue(before));
        solid[at] += isSolid ? 1 : 0;
        joined[at] += isSolid && wasSolid ? 1 : 0;
        changed[at] += isSolid != wasSolid || (isSolid && change >= leastChange) ? 1 : 0;
    }
};

double meanOnLines(const std::vector<int>& counts, int cell)
{
    double sum = 0;
    int lines = 0;
    for (int at = cell; at < std::ssize(counts); at += cell, ++lines)
        sum += counts[at];
    return lines > 0 ? sum / lines : 0;
}

// The smallest cell whose borders cut through next to nothing, and which leaves no gaps between those in use.
int cellBetweenSprites(const SheetProfile& profile)
{
    const double fullest = std::ranges::max(profile.solid);
    for (int cell = smallestCell; 2 * cell <= profile.size(); ++cell) {
        if (profile.size() % cell != 0)
            continue;
        std::vector<bool> isUsed;
        bool cutsSprite = false;
        for (int at = 0; at < profile.size(); at += cell) {
            const auto first = profile.solid.begin() + at;
            isUsed.push_back(std::any_of(first, first + cell, [](int count) { return count > 0; }));
            cutsSprite = cutsSprite || (at > 0 && profile.joined[at] > 0.05 * fullest);
        }
        const auto used = std::ranges::count(isUsed, true);
        if (!cutsSprite && used >= 2 && std::ranges::find(isUsed, false) - isUsed.begin() == used)
            return cell;
    }
    return profile.size();
}

// Tiles touch, so only a change of color shows their borders. They are square as a rule.
std::optional<int> cellBetweenTiles(const SheetProfile& across, const SheetProfile& down)
{
    constexpr double leastContrast = 2.5;
    const auto contrastOf = [](const SheetProfile& profile, int cell, int span) {
        const double onLines = meanOnLines(profile.changed, cell);
        // A line that runs along less than a quarter of the image is a detail.
        return 4 * onLines < span ? 0 : onLines / meanOnLines(profile.changed, 1);
    };
    std::vector<std::pair<int, double>> scores;
    const int common = std::gcd(across.size(), down.size());
    for (int cell = smallestCell; cell <= common; ++cell) {
        if (common % cell != 0 || (cell == across.size() && cell == down.size()))
            continue;
        const double sideways = contrastOf(across, cell, down.size());
        const double upright = contrastOf(down, cell, across.size());
        scores.emplace_back(cell, cell == down.size()     ? sideways
                                  : cell == across.size() ? upright
                                                          : std::min(sideways, upright));
    }
    double best = 0;
    for (const auto& [cell, score] : scores)
        best = std::max(best, score);
    // Each multiple of the true cell scores as well, and half of it only half as well.
    for (const auto& [cell, score] : scores) {
        if (score >= leastContrast && score >= 0.7 * best)
            return cell;
    }
    return std::nullopt;
}

} // namespace

std::optional<Vec2> guessGrid(const QImage& image)
{
    if (image.isNull())
        return std::nullopt;
    const QImage pixels = image.convertToFormat(QImage::Format_ARGB32);
    SheetProfile across(pixels.width());
    SheetProfile down(pixels.height());
    for (int y = 0; y < pixels.height(); ++y) {
        const auto* row = reinterpret_cast<const QRgb*>(pixels.constScanLine(y));
        const auto* above = reinterpret_cast<const QRgb*>(pixels.constScanLine(std::max(y - 1, 0)));
        for (int x = 0; x < pixels.width(); ++x) {
            across.add(x, row[x], row[std::max(x - 1, 0)]);
            down.add(y, row[x], above[x]);
        }
    }
    const QSize cell(cellBetweenSprites(across), cellBetweenSprites(down));
    if (cell != pixels.size())
        return Vec2{1.0 * cell.width(), 1.0 * cell.height()};
    const std::optional<int> tile = cellBetweenTiles(across, down);
    return tile ? std::optional(Vec2{1.0 * *tile, 1.0 * *tile}) : std::nullopt;
}

} // namespace kerf
