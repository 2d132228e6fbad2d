#include "strips/patch.h"

#include <kerf/geometry/angles.h>

#include <numbers>

namespace kerf::strips {
namespace {

// Round a gentler turn the image bends. At a sharper one it meets its neighbor like a picture frame.
constexpr double sharpestBend = 0.62;
// In square meters: far less than a pixel at any zoom.
constexpr double leastPatchArea = 1e-10;

bool bendsAt(const Edging::End& end)
{
    return end.joins && std::abs(end.turn) < sharpestBend && std::abs(end.turn) > 1e-6;
}

// How far past its end the art reaches, for each meter away from the outline.
double flareAt(const Edging::End& end, Side side)
{
    const Vec2 half = direction(std::clamp(end.turn, -3.1, 3.1) / 2);
    const double miter = half.y / half.x;
    if (side == Side::Outside)
        return end.joins ? miter : 0;
    if (end.joins || end.turn < 0)
        return -miter;
    // Art that ends at a blunt corner runs on to the next edge.
    const Vec2 next = direction(end.turn);
    return end.turn > std::numbers::pi / 4 && next.x > 0 ? next.x / next.y : 0;
}

void addPatches(const Edging::Edge& edge, const EdgeArt& art, Side side, std::vector<Patch>& patches)
{
    const double overhang = std::clamp(art.overhang, 0.0, art.size.y);
    const double depth = side == Side::Outside ? overhang : art.size.y - overhang;
    const double size = distance(edge.line.from, edge.line.to);
    if (depth <= 0 || size <= 0)
        return;
    // Here x runs along the edge and y away from it. Reaching no further than the depth keeps corners from spiking.
    const double before = flareAt(edge.start, side);
    const double after = flareAt(edge.end, side);
    Patch patch{{{-depth, 0}}, {{size + depth, 0}}, {{size + depth, depth}}, {{-depth, depth}}};
    patch = leftOf(leftOf(patch, {{-before, 1}, {0, 0}}), {{size, 0}, {size + after, 1}});

    const Vec2 along = (edge.line.to - edge.line.from) / size;
    const double inward = side == Side::Inside ? 1 : -1;
    for (PatchVertex& vertex : patch) {
        const auto [x, y] = vertex.point;
        const double first = bendsAt(edge.start) ? -before * y : 0;
        const double span = size + (bendsAt(edge.end) ? after * y : 0) - first;
        const double share = span > 1e-9 ? std::clamp((x - first) / span, -depth / size, 1 + depth / size) : 0.5;
        vertex = {edge.line.from + along * x + leftNormal(along) * (y * inward),
                  {edge.start.u + (edge.end.u - edge.start.u) * share,
                   std::clamp((overhang + y * inward) / art.size.y, 0.0, 1.0)}};
    }
    if (side == Side::Outside)
        std::ranges::reverse(patch);
    if (bendsAt(edge.start) || bendsAt(edge.end)) {
        for (size_t i = 2; i < patch.size(); ++i)
            patches.push_back({patch[0], patch[i - 1], patch[i]});
    } else if (!patch.empty()) {
        patches.push_back(std::move(patch));
    }
}

// Takes the edge's first `share` off it.
Edging::Edge splitOff(Edging::Edge& edge, double share)
{
    Edging::Edge first = edge;
    first.line.to = edge.line.from = lerp(edge.line.from, edge.line.to, share);
    first.end = edge.start = {.u = edge.start.u + (edge.end.u - edge.start.u) * share, .joins = true};
    return first;
}

} // namespace

Ring cornersOf(const Patch& patch)
{
    Ring corners(patch.size());
    std::ranges::transform(patch, corners.begin(), &PatchVertex::point);
    return corners;
}

Patch leftOf(const Patch& patch, const Segment& line)
{
    const double rounding = 1e-9 * distance(line.from, line.to);
    Patch kept;
    kept.reserve(patch.size() + 1);
    for (size_t i = 0; i < patch.size(); ++i) {
        const PatchVertex& from = patch[i];
        const PatchVertex& to = patch[(i + 1) % patch.size()];
        const double a = det(line.from, line.to, from.point);
        const double b = det(line.from, line.to, to.point);
        if (a >= -rounding)
            kept.push_back(from);
        if (std::min(a, b) < -rounding && std::max(a, b) > rounding)
            kept.push_back({lerp(from.point, to.point, a / (a - b)), lerp(from.uv, to.uv, a / (a - b))});
    }
    double twiceArea = 0;
    for (size_t i = 2; i < kept.size(); ++i)
        twiceArea += det(kept[0].point, kept[i - 1].point, kept[i].point);
    return twiceArea > 2 * leastPatchArea ? kept : Patch();
}

std::vector<Patch> patchesAlong(const Edging::Edge& edge, const EdgeArt& art, Side side)
{
    std::vector<Patch> patches;
    Edging::Edge rest = edge;
    // On a long edge only the ends bend, or the image would lean all along it.
    if (const double zone = art.size.y; distance(edge.line.from, edge.line.to) > 4 * zone) {
        if (bendsAt(edge.start))
            addPatches(splitOff(rest, zone / distance(rest.line.from, rest.line.to)), art, side, patches);
        if (bendsAt(edge.end))
            addPatches(splitOff(rest, 1 - zone / distance(rest.line.from, rest.line.to)), art, side, patches);
    }
    addPatches(rest, art, side, patches);
    return patches;
}

} // namespace kerf::strips
