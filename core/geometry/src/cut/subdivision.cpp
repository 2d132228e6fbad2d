#include "cut/face_walk.h"

#include <kerf/geometry/disjoint_sets.h>
#include <kerf/geometry/measure.h>

#include <map>

namespace kerf {
namespace {

Polygon polygonOf(const ChordGraph& graph, const Face& face)
{
    Polygon polygon{graph.ring(face.outline)};
    for (const std::vector<int>& hole : face.holes)
        polygon.holes.push_back(graph.ring(hole));
    return polygon;
}

template <class Accepts>
std::vector<int> smallestFirst(const ChordGraph& graph, const std::vector<Face>& faces, Accepts accepts)
{
    std::vector<std::pair<double, int>> found;
    for (size_t face = 0; face < faces.size(); ++face) {
        if (const Polygon polygon = polygonOf(graph, faces[face]); accepts(polygon))
            found.emplace_back(area(polygon), static_cast<int>(face));
    }
    std::ranges::sort(found);
    std::vector<int> sorted(found.size());
    std::ranges::transform(found, sorted.begin(), &std::pair<double, int>::second);
    return sorted;
}

// Drops the chords between each sliver and its best neighbor, and returns how many it joined. A sliver that has just
// gained another waits for the next round, since the two may be wide enough together.
int joinSlivers(const ChordGraph& graph, FaceWalk& walk, const std::vector<int>& slivers)
{
    if (slivers.empty())
        return 0;
    std::vector<std::vector<std::pair<int, double>>> neighbors(walk.faces().size());
    for (size_t chord = 0; chord < graph.chords.size(); ++chord) {
        if (walk.isDropped(chord))
            continue;
        const auto [left, right] = walk.facesBeside(chord);
        const auto [from, to] = graph.segment(graph.chords[chord]);
        neighbors[left].emplace_back(right, distance(from, to));
        neighbors[right].emplace_back(left, distance(from, to));
    }

    DisjointSets joined(neighbors.size());
    std::vector<bool> hasGrown(neighbors.size());
    int count = 0;
    for (const int sliver : slivers) {
        if (hasGrown[sliver] || neighbors[sliver].empty())
            continue;
        std::map<int, double> borders;
        for (const auto& [neighbor, shared] : neighbors[sliver])
            borders[joined.find(neighbor)] += shared;
        const int best = std::ranges::max_element(borders, {}, &std::pair<const int, double>::second)->first;
        joined.join(sliver, best);
        hasGrown[best] = true;
        ++count;
    }
    for (size_t chord = 0; chord < graph.chords.size(); ++chord) {
        if (walk.isDropped(chord))
            continue;
        if (const auto [left, right] = walk.facesBeside(chord); joined.find(left) == joined.find(right))
            walk.drop(chord);
    }
    return count;
}

// The smallest faces, but for those that hang on by points alone and so have no neighbor to join.
std::vector<int> surplusFaces(const ChordGraph& graph, FaceWalk& walk, size_t mostFaces)
{
    std::vector<bool> hasNeighbor(walk.faces().size());
    for (size_t chord = 0; chord < graph.chords.size(); ++chord) {
        if (walk.isDropped(chord))
            continue;
        const auto [left, right] = walk.facesBeside(chord);
        hasNeighbor[left] = true;
        hasNeighbor[right] = true;
    }
    std::vector<int> surplus = smallestFirst(graph, walk.faces(), [](const Polygon& /*face*/) { return true; });
    std::erase_if(surplus, [&](int face) { return !hasNeighbor[face]; });
    surplus.resize(std::min(surplus.size(), walk.faces().size() - mostFaces));
    return surplus;
}

// A new point is idle if no chord ends at it, or if the cut only passes straight through it.
std::vector<bool> findIdlePoints(const ChordGraph& graph, const std::vector<Link>& chords)
{
    // In meters. More would drop real corners, and less would keep points that only rounding set aside.
    constexpr double straight = 1e-10;
    struct Use {
        int chords = 0;
        int before = -1;
        int after = -1;
        bool isOnBorder = false;
    };
    std::vector<Use> uses(graph.points.size());
    for (const auto& [from, to] : chords) {
        uses[from] = {uses[from].chords + 1, uses[from].before, to};
        uses[to] = {uses[to].chords + 1, from, uses[to].after};
    }
    for (const Link& link : graph.border)
        uses[link.first].isOnBorder = true;
    std::vector<bool> isIdle(uses.size());
    for (size_t point = graph.vertexCount; point < uses.size(); ++point) {
        const auto [count, before, after, isOnBorder] = uses[point];
        const bool passesThrough = count == 2 && before >= 0 && after >= 0 && !isOnBorder;
        isIdle[point] =
            count == 0 || (passesThrough && distance(graph.segment({before, after}), graph.points[point]) < straight);
    }
    return isIdle;
}

void dropIdlePoints(const ChordGraph& graph, Subdivision& result)
{
    const std::vector<bool> isIdle = findIdlePoints(graph, result.chords);
    if (std::find(isIdle.begin() + graph.vertexCount, isIdle.end(), true) == isIdle.end())
        return;
    for (Face& face : result.faces)
        forEachRing(face,
                    [&](std::vector<int>& ring) { std::erase_if(ring, [&](int point) { return isIdle[point]; }); });
    std::vector<int> onward(graph.points.size(), -1);
    for (const auto& [from, to] : result.chords)
        onward[from] = to;
    std::erase_if(result.chords, [&](const Link& chord) { return isIdle[chord.first]; });
    for (Link& chord : result.chords) {
        while (isIdle[chord.second])
            chord.second = onward[chord.second];
    }
}

// Where the polygon has a hair or a slit as thin as rounding, a cut point on it can pinch off a ring without area.
void dropEmptyRings(const ChordGraph& graph, std::vector<Face>& faces)
{
    constexpr double thinnest = 1e-10;
    const auto isEmpty = [&](const std::vector<int>& indices) {
        double twiceArea = 0;
        double extent = 0;
        for (size_t i = 2; i < indices.size(); ++i) {
            const Vec2 from = graph.points[indices[i - 1]] - graph.points[indices[0]];
            const Vec2 to = graph.points[indices[i]] - graph.points[indices[0]];
            twiceArea += cross(from, to);
            extent = std::max({extent, std::abs(from.x) + std::abs(from.y), std::abs(to.x) + std::abs(to.y)});
        }
        return std::abs(twiceArea) <= thinnest * extent;
    };
    for (Face& face : faces)
        std::erase_if(face.holes, isEmpty);
    std::erase_if(faces, [&](const Face& face) { return isEmpty(face.outline); });
}

void startAtLeftmost(const ChordGraph& graph, std::vector<int>& ring)
{
    const auto leftmost = std::ranges::min_element(ring, {}, [&](int point) { return graph.points[point]; });
    std::rotate(ring.begin(), leftmost, ring.end());
}

} // namespace

Subdivision subdivide(const ChordGraph& graph, size_t mostFaces)
{
    Subdivision result;
    FaceWalk walk(graph);
    for (int joined = 1; joined > 0;) {
        if (!walk.walk())
            return {};
        joined = joinSlivers(graph, walk, smallestFirst(graph, walk.faces(), isSliver));
        result.joinedSlivers += joined;
        if (joined == 0 && walk.faces().size() > mostFaces)
            joined = joinSlivers(graph, walk, surplusFaces(graph, walk, mostFaces));
    }
    result.chords.reserve(graph.chords.size());
    for (size_t chord = 0; chord < graph.chords.size(); ++chord) {
        if (!walk.isDropped(chord))
            result.chords.push_back(graph.chords[chord]);
    }
    if (!result.chords.empty()) {
        result.faces = std::move(walk.faces());
        dropIdlePoints(graph, result);
        dropEmptyRings(graph, result.faces);
        for (Face& face : result.faces)
            forEachRing(face, [&](std::vector<int>& ring) { startAtLeftmost(graph, ring); });
    }
    return result;
}

Cut cutOf(const ChordGraph& graph, const Subdivision& subdivision)
{
    Cut cut{.joinedSlivers = subdivision.joinedSlivers};
    cut.pieces.reserve(subdivision.faces.size());
    for (const Face& face : subdivision.faces)
        cut.pieces.push_back(polygonOf(graph, face));
    return cut;
}

} // namespace kerf
