#include "partition/merge/merging.h"

#include "partition/convex.h"

#include <kerf/base/work.h>
#include <kerf/geometry/disjoint_sets.h>

#include <functional>

namespace kerf::partitioning {
namespace {

struct Seam {
    double squaredLength = 0;
    int triangle = 0;
    int neighbor = 0;
};

std::vector<Seam> seamsLongestFirst(const Triangulation& mesh)
{
    std::vector<std::array<int, 3>> sides;
    for (int triangle = 0; triangle < std::ssize(mesh.triangles); ++triangle) {
        const std::array<int, 3>& corners = mesh.triangles[triangle];
        for (int i = 0; i < 3; ++i) {
            const int to = corners[(i + 1) % 3];
            sides.push_back({std::min(corners[i], to), std::max(corners[i], to), triangle});
        }
    }
    std::ranges::sort(sides);
    std::vector<Seam> seams;
    for (size_t i = 1; i < sides.size(); ++i) {
        const auto [from, to, triangle] = sides[i];
        if (from == sides[i - 1][0] && to == sides[i - 1][1])
            seams.push_back({squaredDistance(mesh.vertices[from], mesh.vertices[to]), triangle, sides[i - 1][2]});
    }
    std::ranges::stable_sort(seams, std::greater(), &Seam::squaredLength);
    return seams;
}

} // namespace

std::vector<Ring> mergeTriangles(const Triangulation& mesh, const Pricing& pricing)
{
    std::vector<Ring> cells;
    std::vector<double> costs;
    for (const auto& [a, b, c] : mesh.triangles) {
        cells.push_back({mesh.vertices[a], mesh.vertices[b], mesh.vertices[c]});
        costs.push_back(std::min(pricing.costOf(cells.back()), 1e9));
    }
    DisjointSets owners(cells.size());
    Ring joined;
    for (const Seam& seam : seamsLongestFirst(mesh)) {
        const int a = owners.find(seam.triangle);
        const int b = owners.find(seam.neighbor);
        if (a == b || work::exhausted() || !join(cells[a], cells[b], joined))
            continue;
        if (const double cost = pricing.costOf(joined); cost < costs[a] + costs[b]) {
            cells[a] = joined;
            costs[a] = cost;
            cells[b].clear();
            owners.join(b, a);
        }
    }
    for (Ring& cell : cells)
        keepCorners(cell);
    std::erase_if(cells, [](const Ring& cell) { return cell.empty(); });
    return cells;
}

} // namespace kerf::partitioning
