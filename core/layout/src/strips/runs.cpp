#include "strips/runs.h"

#include "strips/solid.h"

#include <kerf/geometry/angles.h>

namespace kerf::strips {
namespace {

using Edges = std::vector<Edging::Edge>;

double sizeOf(const Edging::Edge& edge)
{
    return distance(edge.line.from, edge.line.to);
}

double turnBetween(const Edging::Edge& edge, const Edging::Edge& next)
{
    const Vec2 a = edge.line.to - edge.line.from;
    const Vec2 b = next.line.to - next.line.from;
    return angleOf({dot(a, b), cross(a, b)});
}

// For each edge, the one that goes on from its end, or -1. None is given twice.
std::vector<int> successorsOf(const Edges& edges)
{
    std::vector<Vec2> starts(edges.size());
    std::ranges::transform(edges, starts.begin(), [](const Edging::Edge& edge) { return edge.line.from; });
    const BoxTree tree(starts);
    std::vector<int> successors(edges.size(), -1);
    std::vector<bool> isTaken(edges.size());
    for (int edge = 0; edge < std::ssize(edges); ++edge) {
        const Vec2 end = edges[edge].line.to;
        int& best = successors[edge];
        // Where the outline touches itself, the turn to the left stays with the same solid.
        tree.search(Box{end, end}.grown(3 * sameness), [&](int next) {
            work::spend(20);
            if (next != edge && !isTaken[next] &&
                (best < 0 || turnBetween(edges[edge], edges[next]) > turnBetween(edges[edge], edges[best])))
                best = next;
        });
        if (best >= 0)
            isTaken[best] = true;
    }
    return successors;
}

} // namespace

void layOutPath(Edges& path, bool isClosed, const std::vector<EdgeArt>& arts)
{
    if (path.empty())
        return;
    for (size_t i = isClosed ? 0 : 1; i < path.size(); ++i) {
        Edging::Edge& before = path[(i + path.size() - 1) % path.size()];
        before.end = path[i].start = {.turn = turnBetween(before, path[i]), .joins = before.art == path[i].art};
    }
    const auto firstOfRun = std::ranges::find_if(path, [](const Edging::Edge& edge) { return !edge.start.joins; });
    const bool isOneLoop = firstOfRun == path.end();
    // A loop starts at a place that does not depend on the order of the pieces. The slant breaks ties.
    const auto rank = [](const Edging::Edge& edge) { return dot(edge.line.from, {1, 0.618}); };
    std::rotate(path.begin(), isOneLoop ? std::ranges::min_element(path, {}, rank) : firstOfRun, path.end());

    double stretch = 1;
    if (isOneLoop && path.front().art >= 0) {
        double repeats = 0;
        for (const Edging::Edge& edge : path)
            repeats += sizeOf(edge) / arts[edge.art].size.x;
        // A whole number of repeats leaves no seam, but a loop shorter than half of one would squeeze it too much.
        stretch = repeats > 0.5 ? std::round(repeats) / repeats : 1;
    }
    // The top of an outline runs from right to left, and the image from left to right.
    double u = 0;
    std::for_each(path.rbegin(), path.rend(), [&](Edging::Edge& edge) {
        edge.end.u = edge.end.joins ? u : 0;
        u = edge.start.u = edge.art < 0 ? 0 : edge.end.u + sizeOf(edge) * stretch / arts[edge.art].size.x;
    });
}

Edges laidOut(const Edges& edges, const std::vector<EdgeArt>& arts)
{
    const std::vector<int> successors = successorsOf(edges);
    std::vector<bool> follows(edges.size());
    for (const int next : successors) {
        if (next >= 0)
            follows[next] = true;
    }
    Edges result;
    std::vector<bool> isDone(edges.size());
    for (const bool isClosed : {false, true}) {
        for (int first = 0; first < std::ssize(edges); ++first) {
            if (follows[first] != isClosed)
                continue;
            Edges path;
            for (int edge = first; edge >= 0 && !isDone[edge]; edge = successors[edge]) {
                isDone[edge] = true;
                path.push_back(edges[edge]);
            }
            layOutPath(path, isClosed, arts);
            result.insert(result.end(), path.begin(), path.end());
        }
    }
    return result;
}

} // namespace kerf::strips
