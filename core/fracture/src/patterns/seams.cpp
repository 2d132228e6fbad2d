#include "patterns/seams.h"

#include "patterns/pattern_input.h"

#include <kerf/geometry/joining.h>

#include <tuple>

namespace kerf {
namespace {

void addJagged(const Segment& seam, double thickness, double roughness, Random& random, std::vector<Segment>& cracks)
{
    // Every corner costs the game a fixture or so, and those closer than this would be smoothed away.
    constexpr double shortestTooth = 0.06;
    constexpr double mostTeeth = 24;
    const double span = distance(seam.from, seam.to);
    const double depth = roughness * std::min(0.3 * thickness, (thickness - 0.02) / 2);
    const int teeth =
        depth > 0 ? static_cast<int>(std::min(mostTeeth, span / std::max(shortestTooth, 0.5 * thickness) + 0.3)) : 0;
    const Vec2 aside = leftNormal(seam.to - seam.from) / span;
    double side = random.chance(0.5) ? 1 : -1;
    Vec2 from = seam.from;
    for (int tooth = 1; tooth < teeth && !work::exhausted(); ++tooth) {
        work::spend(stepsOfCrack / 5);
        const double share = (tooth + random.within(0.3)) / teeth;
        // Shallow near the ends, where other seams are close.
        const double reach = std::min(depth, 0.35 * roughness * span * std::min(share, 1 - share));
        side = random.chance(0.75) ? -side : side;
        const Vec2 to = lerp(seam.from, seam.to, share) + aside * (side * reach * (0.3 + 0.7 * random.share()));
        cracks.push_back({from, to});
        from = to;
    }
    cracks.push_back({from, seam.to});
}

} // namespace

std::vector<Seam> seamsOf(const std::vector<Polygon>& pieces)
{
    std::vector<std::tuple<Vec2, Vec2, bool, int>> edges;
    int index = 0;
    for (const Polygon& piece : welded(pieces, onCutTolerance / 2)) {
        for (const auto& [from, to] : edgesOf(piece))
            edges.emplace_back(std::min(from, to), std::max(from, to), to < from, index);
        ++index;
    }
    std::ranges::sort(edges);
    std::vector<Seam> seams;
    for (size_t i = 1; i < edges.size(); ++i) {
        const auto& [from, to, isReversed, piece] = edges[i];
        if (from == std::get<0>(edges[i - 1]) && to == std::get<1>(edges[i - 1]))
            seams.push_back({{from, to}, std::get<int>(edges[i - 1]), piece});
    }
    return seams;
}

std::vector<Segment> roughSeams(const std::vector<Polygon>& pieces, double roughness, std::uint32_t seed)
{
    std::vector<double> thickness(pieces.size());
    std::ranges::transform(pieces, thickness.begin(),
                           [](const Polygon& piece) { return 2 * area(piece) / perimeter(piece); });
    Random random(~std::uint64_t{seed});
    std::vector<Segment> cracks;
    for (const Seam& seam : seamsOf(pieces))
        addJagged(seam.segment, std::min(thickness[seam.left], thickness[seam.right]), roughness, random, cracks);
    return cracks;
}

} // namespace kerf
