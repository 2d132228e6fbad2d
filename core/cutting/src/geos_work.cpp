#include "geos_work.h"

#include <kerf/base/budget.h>
#include <kerf/geometry/box_tree.h>

#include "edge_contact.h"

namespace kerf {
namespace {

// GEOS tries each ring as a hole of every other round it.
void spendOnNesting(const std::vector<Ring>& rings)
{
    constexpr size_t stepsOfPair = 20;
    std::vector<Box> boxes(rings.size());
    std::ranges::transform(rings, boxes.begin(), [](const Ring& ring) { return bounds(ring); });
    const BoxTree tree(boxes);
    for (size_t i = 0; i < rings.size(); ++i)
        tree.search(boxes[i],
                    [&](size_t other) { work::spend(stepsOfPair + std::min(rings[i].size(), rings[other].size())); });
}

} // namespace

std::vector<Ring> ringsOfAll(const std::vector<Polygon>& polygons, std::vector<Ring> rings)
{
    for (const Polygon& polygon : polygons)
        forEachRing(polygon, [&](const Ring& ring) { rings.push_back(ring); });
    return rings;
}

void spendOnGeos(const std::vector<Ring>& rings, const GeosCosts& costs)
{
    spendOnNesting(rings);
    const std::vector<Segment> edges = edgesOf({{}, rings});
    work::spend(costs.edge * edges.size());
    std::vector<Box> boxes(edges.size());
    std::ranges::transform(edges, boxes.begin(), [](const Segment& edge) { return bounds(edge); });
    const BoxTree tree(boxes);
    for (size_t i = 0; i < edges.size(); ++i) {
        tree.search(boxes[i], [&](size_t other) {
            if (other <= i)
                return;
            const Contact contact = contactOf(edges[i], edges[other]);
            work::spend(contact == Contact::None    ? costs.pair
                        : contact == Contact::Touch ? costs.touch
                                                    : costs.crossing);
        });
    }
    throwIfExhausted();
}

} // namespace kerf
