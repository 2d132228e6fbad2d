#include "breakable/fit_pieces.h"

#include <kerf/base/error.h>
#include <kerf/cutting/booleans.h>
#include <kerf/geometry/box_tree.h>
#include <kerf/geometry/cut.h>
#include <kerf/geometry/network_cut.h>

#include <algorithm>
#include <map>

namespace kerf {
namespace {

// In square meters. Less is rounding along a shared border.
constexpr double leastArea = 1e-10;

std::vector<Polygon> withoutTinyParts(std::vector<Polygon> parts)
{
    std::erase_if(parts, [](const Polygon& part) { return area(part) < leastArea; });
    return parts;
}

// Where a crack meets the old border, it goes on outward at a right angle.
std::vector<Segment> continuedCracks(const std::vector<Polygon>& pieces, const std::vector<Polygon>& from,
                                     const Polygon& added)
{
    std::vector<Segment> border;
    for (const Polygon& outline : from)
        std::ranges::copy(edgesOf(outline), std::back_inserter(border));
    const BoxTree tree(border);
    const Box near = bounds(added.outline).grown(onCutTolerance);
    std::vector<Segment> cracks;
    std::map<Vec2, int> uses;
    for (const Polygon& piece : pieces) {
        for (const Vec2 at : piece.outline) {
            if (!near.overlaps({at, at}) || ++uses[at] != 2 || distanceToBorder(added, at) > onCutTolerance)
                continue;
            Vec2 outward;
            tree.search(Box{at, at}.grown(onCutTolerance), [&](int index) {
                const Segment& edge = border[index];
                if (distance(edge, at) <= onCutTolerance)
                    outward -= leftNormal(edge.to - edge.from) / distance(edge.from, edge.to);
            });
            if (length(outward) > 0)
                cracks.push_back({at, at + outward * (length(near.size()) / length(outward))});
        }
    }
    return cracks;
}

// The piece with which the part shares the longest border, or -1.
int neighborOf(const std::vector<FittedPiece>& pieces, const std::vector<Box>& boxes, const Polygon& part)
{
    const Box near = bounds(part.outline).grown(onCutTolerance);
    double longest = onCutTolerance;
    int best = -1;
    for (int i = 0; i < std::ssize(pieces); ++i) {
        if (!boxes[i].overlaps(near))
            continue;
        const std::vector<Polygon> both = united({pieces[i].polygon, part});
        const double shared =
            both.size() == 1 ? perimeter(pieces[i].polygon) + perimeter(part) - perimeter(both[0]) : 0;
        if (shared > longest) {
            longest = shared;
            best = i;
        }
    }
    return best;
}

// All parts choose before any joins, or one would follow another across a continued crack. Returns whether any did.
bool joinNeighbors(std::vector<FittedPiece>& pieces, std::vector<Box>& boxes, std::vector<FittedPiece>& parts)
{
    std::vector<int> hosts(parts.size());
    std::ranges::transform(parts, hosts.begin(),
                           [&](const FittedPiece& part) { return neighborOf(pieces, boxes, part.polygon); });
    std::vector<FittedPiece> left;
    for (size_t i = 0; i < parts.size(); ++i) {
        std::vector<Polygon> both;
        if (hosts[i] >= 0)
            both = united({pieces[hosts[i]].polygon, parts[i].polygon});
        if (both.size() == 1) {
            boxes[hosts[i]].add(bounds(parts[i].polygon.outline).grown(onCutTolerance));
            pieces[hosts[i]].polygon = std::move(both[0]);
        } else {
            left.push_back(std::move(parts[i]));
        }
    }
    parts = std::move(left);
    return parts.size() < hosts.size();
}

} // namespace

std::vector<FittedPiece> fitPieces(const std::vector<Polygon>& pieces, const std::vector<Polygon>& from,
                                   const Polygon& to)
{
    const std::vector<Polygon> lost = withoutTinyParts(subtracted(from, {to}));
    std::vector<FittedPiece> fitted;
    std::vector<FittedPiece> loose;
    for (const Polygon& added : withoutTinyParts(subtracted({to}, from))) {
        std::vector<Polygon> parts = orThrow(cutAlong(added, continuedCracks(pieces, from, added))).pieces;
        if (parts.empty())
            parts.push_back(added);
        for (Polygon& part : parts)
            loose.push_back({std::move(part)});
    }
    for (int i = 0; i < std::ssize(pieces); ++i) {
        const Box box = bounds(pieces[i].outline);
        const bool isHit =
            std::ranges::any_of(lost, [&](const Polygon& part) { return bounds(part.outline).overlaps(box); }) &&
            !withoutTinyParts(subtracted({pieces[i]}, {to})).empty();
        if (!isHit) {
            fitted.push_back({pieces[i], i});
            continue;
        }
        for (const Polygon& part : withoutTinyParts(intersected({pieces[i]}, {to})))
            (isSliver(part) ? loose : fitted).push_back({part, i});
    }

    std::vector<Box> boxes(fitted.size());
    std::ranges::transform(fitted, boxes.begin(),
                           [](const FittedPiece& piece) { return bounds(piece.polygon.outline); });
    // A part may touch nothing but another loose one, which has to find its place first.
    while (!loose.empty()) {
        if (joinNeighbors(fitted, boxes, loose))
            continue;
        const auto largest = std::ranges::max_element(loose, {}, [](const auto& part) { return area(part.polygon); });
        boxes.push_back(bounds(largest->polygon.outline));
        fitted.push_back(std::move(*largest));
        loose.erase(largest);
    }
    return fitted;
}

} // namespace kerf
