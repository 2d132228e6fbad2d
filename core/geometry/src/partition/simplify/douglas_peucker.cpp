#include "partition/simplify/douglas_peucker.h"

#include <kerf/geometry/measure.h>

namespace kerf::partitioning {
namespace {

struct Farthest {
    size_t index = 0;
    double gap = 0;
};

Farthest farthestFrom(const Segment& chord, const Ring& path, size_t first, size_t end)
{
    Farthest farthest{first};
    for (size_t i = first; i < end; ++i) {
        if (const double gap = distance(chord, path[i]); gap > farthest.gap)
            farthest = {i, gap};
    }
    return farthest;
}

void thin(const Ring& path, size_t first, size_t last, double tolerance, ThinnedRing& result)
{
    const Segment chord{path[first], path[last]};
    Farthest farthest = farthestFrom(chord, path, first + 1, last);
    if (farthest.gap <= tolerance) {
        if (chord.from != chord.to) {
            result.points.push_back(chord.from);
            result.errors.push_back(farthest.gap);
        }
        return;
    }
    // Splitting a long path near its middle keeps zigzags and spirals from taking quadratic time.
    if (const size_t margin = (last - first) / 8; margin > 16)
        farthest = farthestFrom(chord, path, first + margin, last - margin);
    thin(path, first, farthest.index, tolerance, result);
    thin(path, farthest.index, last, tolerance, result);
}

} // namespace

ThinnedRing douglasPeucker(const Ring& ring, double tolerance)
{
    ThinnedRing result;
    if (ring.size() < 3)
        return result;
    // The vertex farthest from any point is a true corner.
    const size_t start = farthestFrom({ring[0], ring[0]}, ring, 0, ring.size()).index;
    Ring path(ring.size() + 1, ring[start]);
    std::rotate_copy(ring.begin(), ring.begin() + start, ring.end(), path.begin());
    thin(path, 0, ring.size(), tolerance, result);
    return result;
}

} // namespace kerf::partitioning
