#include <kerf/base/budget.h>
#include <kerf/base/error.h>
#include <kerf/cutting/image_trace.h>
#include <kerf/cutting/repair.h>
#include <kerf/geometry/measure.h>

#include <unordered_map>

namespace kerf {
namespace {

// In sides of pixels. It bounds the time and memory that a noisy image takes.
constexpr size_t longestBorder = 1'000'000;

// A side of a solid pixel that faces a clear one. It is walked with the solid on the left, as seen on the screen.
struct PixelSide {
    int x = 0;
    int y = 0;
    int dx = 0;
    int dy = 0;

    int outX() const { return -dy; }
    int outY() const { return dx; }
    bool runsAs(const PixelSide& other) const { return dx == other.dx && dy == other.dy; }
    bool operator==(const PixelSide&) const = default;
};

using Border = std::vector<PixelSide>;

/// The outline's border, then each hole's.
using Island = std::vector<Border>;

double pixelCount(const Island& island)
{
    double count = 0;
    for (const Border& border : island) {
        for (const PixelSide& side : border)
            count += side.dy < 0 ? side.x + 1 : side.dy > 0 ? -side.x : 0;
    }
    return count;
}

class BorderWalker {
public:
    BorderWalker(const AlphaMap& image, int threshold) : m_image(image), m_threshold(threshold) {}

    std::vector<Island> islands(const Progress& progress)
    {
        std::vector<Island> found;
        for (int y = 0; y < m_image.height; ++y) {
            progress.report(y, m_image.height);
            size_t island = 0;
            bool wasSolid = false;
            for (int x = 0; x <= m_image.width; ++x) {
                if (isSolid(x, y) == wasSolid)
                    continue;
                wasSolid = !wasSolid;
                // An outline is first met on entering the solid, and a hole on leaving it.
                const PixelSide side = wasSolid ? PixelSide{x, y, 0, 1} : PixelSide{x - 1, y, 0, -1};
                if (const auto known = m_islandAt.find(keyOf(side)); known != m_islandAt.end()) {
                    island = known->second;
                } else if (wasSolid) {
                    island = found.size();
                    found.push_back({walk(side, island)});
                } else {
                    found[island].push_back(walk(side, island));
                }
            }
        }
        return found;
    }

    // Following the shades of a soft edge gives a smoother outline, but can swell or starve a thin island.
    Polygon polygonOf(const Island& island) const
    {
        const auto traced = [&](bool followsShades) {
            Polygon polygon{ringOf(island.front(), followsShades)};
            for (size_t i = 1; i < island.size(); ++i)
                polygon.holes.push_back(ringOf(island[i], followsShades));
            return polygon;
        };
        Polygon smooth = traced(true);
        const double pixels = pixelCount(island);
        return std::abs(area(smooth) - pixels) <= 0.02 * pixels ? smooth : traced(false);
    }

private:
    bool isInside(int x, int y) const { return x >= 0 && y >= 0 && x < m_image.width && y < m_image.height; }
    int alphaAt(int x, int y) const
    {
        return isInside(x, y) ? m_image.alpha[static_cast<size_t>(y) * m_image.width + x] : 0;
    }
    bool isSolid(int x, int y) const { return alphaAt(x, y) >= m_threshold; }
    size_t keyOf(const PixelSide& upright) const
    {
        return static_cast<size_t>(upright.y) * (m_image.width + 1) + upright.x + (upright.dy < 0 ? 1 : 0);
    }

    PixelSide after(const PixelSide& side) const
    {
        const int x = side.x + side.dx;
        const int y = side.y + side.dy;
        if (isSolid(x + side.outX(), y + side.outY()))
            return {x + side.outX(), y + side.outY(), side.outX(), side.outY()};
        return isSolid(x, y) ? PixelSide{x, y, side.dx, side.dy}
                             : PixelSide{side.x, side.y, -side.outX(), -side.outY()};
    }

    Border walk(const PixelSide& start, size_t island)
    {
        Border sides;
        for (PixelSide side = start; sides.empty() || side != start; side = after(side)) {
            if (++m_walked > longestBorder) {
                throw Error(Message::tr("the image's borders are longer than the limit of %1 pixels; try another "
                                        "threshold or a smaller image")
                                .arg(longestBorder));
            }
            if (side.dx == 0)
                m_islandAt[keyOf(side)] = island;
            sides.push_back(side);
        }
        return sides;
    }

    // Where the alpha passes the threshold between the two pixels' centers. A hard edge stays on the pixel's side.
    Vec2 pointOn(const PixelSide& side, bool followsShades) const
    {
        const int inner = alphaAt(side.x, side.y);
        const int outer = alphaAt(side.x + side.outX(), side.y + side.outY());
        const bool isHard =
            !followsShades || inner - outer == 255 || !isInside(side.x + side.outX(), side.y + side.outY());
        const double share = isHard ? 0.5 : std::clamp((inner - m_threshold + 0.5) / (inner - outer), 0.1, 0.9);
        return {side.x + 0.5 + share * side.outX(), -(side.y + 0.5 + share * side.outY())};
    }

    // Joining the sides' middles smooths a staircase. A corner between two straight runs is a true one, and is kept.
    Ring ringOf(const Border& sides, bool followsShades) const
    {
        const auto at = [&](size_t i) -> const PixelSide& { return sides[i % sides.size()]; };
        const auto isStraight = [&](size_t i) { return at(i).runsAs(at(i + 1)) && at(i).runsAs(at(i + 2)); };
        int turns = 0;
        for (size_t i = 0; i < sides.size(); ++i)
            turns += at(i).runsAs(at(i + 1)) ? 0 : 1;
        Ring ring;
        for (size_t i = sides.size(); i < 2 * sides.size(); ++i) {
            const PixelSide& side = at(i);
            const PixelSide& next = at(i + 1);
            const Vec2 point = ring.emplace_back(pointOn(side, followsShades));
            const Vec2 ahead = pointOn(next, followsShades);
            const bool isDiagonalJoin =
                (next.x != side.x || next.y != side.y) && !isSolid(side.x + side.dx, side.y + side.dy);
            if (!side.runsAs(next) && !isDiagonalJoin && (turns == 4 || (isStraight(i - 2) && isStraight(i + 1))))
                ring.push_back(side.dx == 0 ? Vec2{point.x, ahead.y} : Vec2{ahead.x, point.y});
        }
        return ring;
    }

    const AlphaMap& m_image;
    int m_threshold;
    std::unordered_map<size_t, size_t> m_islandAt;
    size_t m_walked = 0;
};

// Douglas and Peucker's method, from the lowest of the leftmost points, which is a true corner.
Ring thinned(Ring ring, double tolerance)
{
    constexpr size_t longSpan = 4096;
    std::rotate(ring.begin(), std::ranges::min_element(ring), ring.end());
    ring.push_back(ring.front());
    Ring kept;
    std::vector<std::pair<size_t, size_t>> spans{{0, ring.size() - 1}};
    while (!spans.empty()) {
        const size_t first = spans.back().first;
        const size_t last = spans.back().second;
        spans.pop_back();
        work::spend(3 * (last - first));
        throwIfExhausted();
        size_t farthest = first;
        double most = std::max(tolerance, 1e-9);
        for (size_t i = first + 1; i < last; ++i) {
            if (const double away = distance(Segment{ring[first], ring[last]}, ring[i]); away > most) {
                most = away;
                farthest = i;
            }
        }
        if (farthest == first) {
            kept.push_back(ring[first]);
            continue;
        }
        // A comb would split off one tooth at a time, in time that grows with the square of its length.
        if (last - first > longSpan && std::min(farthest - first, last - farthest) < (last - first) / 100)
            farthest = (first + last) / 2;
        spans.emplace_back(farthest, last);
        spans.emplace_back(first, farthest);
    }
    return kept;
}

double tighter(double tolerance)
{
    return tolerance > 0.05 ? tolerance * 0.7 : 0;
}

bool keepsArea(double thin, double whole, double tolerance)
{
    return std::abs(thin - whole) <= 0.025 * std::max(tolerance, 1.0) * std::abs(whole);
}

Ring thinnedKeepingArea(const Ring& ring, double tolerance)
{
    for (double tried = tolerance;; tried = tighter(tried)) {
        Ring thin = thinned(ring, tried);
        if (tried == 0 || (thin.size() >= 3 && keepsArea(signedArea(thin), signedArea(ring), tolerance)))
            return thin;
    }
}

Polygon thinnedIsland(const Polygon& island, double tolerance)
{
    for (double tried = tolerance;; tried = tighter(tried)) {
        Polygon thin = island;
        forEachRing(thin, [&](Ring& ring) { ring = thinnedKeepingArea(ring, tried); });
        if (tried == 0 || (keepsArea(area(thin), area(island), tolerance) && !findFlaw(thin)))
            return thin;
    }
}

} // namespace

std::vector<Polygon> traceImage(const AlphaMap& image, const TraceSettings& settings, const Progress& progress)
{
    BorderWalker walker(image, std::clamp(settings.threshold, 1, 255));
    const std::vector<Island> islands = walker.islands(progress.part(0, 0.5));
    // A tolerance past the image's size changes nothing, and an endless one could never be tightened.
    const double tolerance = settings.tolerance > 0 ? std::min<double>(settings.tolerance, longestBorder) : 0;
    const Message cause =
        Message::tr("the image's borders are too intricate; try another threshold or a smaller image");
    return Budget::ofWork(work::limit, cause).run([&] {
        std::vector<Polygon> polygons;
        for (const Island& island : islands) {
            progress.part(0.5, 1).report(polygons.size(), islands.size());
            polygons.push_back(thinnedIsland(walker.polygonOf(island), tolerance));
        }
        return polygons;
    });
}

} // namespace kerf
