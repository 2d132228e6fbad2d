#include <kerf/base/budget.h>
#include <kerf/cutting/booleans.h>
#include <kerf/geometry/box_tree.h>
#include <kerf/level/body_geometry.h>
#include <kerf/level/bonds.h>
#include <kerf/level/edit/transform.h>
#include <kerf/level/regions.h>

#include <utility>

namespace kerf {
namespace {

// In square meters. Less comes from rounding along a border that the two share.
constexpr double leastPaintedArea = 1e-6;

bool liesInRegion(const Polygon& piece, const Polygon& region)
{
    constexpr work::Steps stepsOfOverlay = 10'000;
    work::spend(vertexCount(piece) + vertexCount(region));
    if (contains(region, interiorPoint(piece)))
        return true;
    work::spend(stepsOfOverlay);
    throwIfExhausted();
    return std::ranges::any_of(intersected({piece}, {region}),
                               [](const Polygon& common) { return area(common) > leastPaintedArea; });
}

template <class IsAffected>
void subtractFromRegions(std::vector<PaintedRegion>& regions, const std::vector<Polygon>& tools, IsAffected isAffected)
{
    Box reach;
    for (const Polygon& tool : tools)
        reach.add(bounds(tool.outline));
    std::vector<PaintedRegion> left;
    for (const PaintedRegion& region : regions) {
        if (!isAffected(region) || !reach.overlaps(bounds(region.polygon.outline))) {
            left.push_back(region);
            continue;
        }
        for (Polygon& part : subtracted({region.polygon}, tools)) {
            if (area(part) > leastPaintedArea)
                left.push_back({region.kind, std::move(part), region.strength, region.unknown});
        }
    }
    regions = std::move(left);
}

} // namespace

std::vector<int> anchoredPieces(const Breakable& breakable)
{
    const std::vector<Piece>& pieces = breakable.pieces;
    std::vector<bool> isAnchored(pieces.size());
    for (const int piece : piecesAt(pieces, breakable.anchors)) {
        if (piece >= 0)
            isAnchored[piece] = true;
    }
    if (std::ranges::count(breakable.regions, RegionKind::Anchor, &PaintedRegion::kind) > 0) {
        std::vector<Box> boxes(pieces.size());
        std::ranges::transform(pieces, boxes.begin(), [](const Piece& piece) { return bounds(piece.polygon.outline); });
        const BoxTree tree(boxes);
        for (const PaintedRegion& region : breakable.regions) {
            if (region.kind != RegionKind::Anchor)
                continue;
            tree.search(bounds(region.polygon.outline), [&](int piece) {
                isAnchored[piece] = isAnchored[piece] || liesInRegion(pieces[piece].polygon, region.polygon);
            });
        }
    }
    std::vector<int> anchored;
    for (int piece = 0; piece < std::ssize(pieces); ++piece) {
        if (isAnchored[piece])
            anchored.push_back(piece);
    }
    return anchored;
}

void paintRegion(Breakable& breakable, RegionKind kind, double strength, const std::vector<Polygon>& area)
{
    const auto isAlike = [&](const PaintedRegion& region) {
        return region.kind == kind && region.strength == strength && region.unknown.empty();
    };
    std::vector<Polygon> parts = area;
    for (const PaintedRegion& region : breakable.regions) {
        if (isAlike(region))
            parts.push_back(region.polygon);
    }
    parts = united(parts);
    std::erase_if(breakable.regions, isAlike);
    subtractFromRegions(breakable.regions, area, [&](const PaintedRegion& region) {
        return (region.kind == RegionKind::Anchor) == (kind == RegionKind::Anchor);
    });
    for (Polygon& part : parts)
        breakable.regions.push_back({kind, std::move(part), strength});
}

std::vector<Polygon> areaOn(const Body& body, std::vector<Polygon> area)
{
    for (Polygon& part : area) {
        forEachRing(part, [&](Ring& ring) {
            for (Vec2& point : ring)
                point = withoutRoundoff(body.pose.toLocal(point));
        });
    }
    const bool overlaps = std::ranges::any_of(body.shapes, [&](const Shape& shape) {
        const std::optional<Polygon> outline = outlineOf(shape);
        return outline && !intersected({*outline}, area).empty();
    });
    return overlaps ? area : std::vector<Polygon>();
}

void eraseRegions(Breakable& breakable, const std::vector<Polygon>& area)
{
    subtractFromRegions(breakable.regions, area, [](const PaintedRegion& /*region*/) { return true; });
}

void eraseAnchorRegions(Breakable& breakable, const std::vector<Polygon>& area)
{
    subtractFromRegions(breakable.regions, area,
                        [](const PaintedRegion& region) { return region.kind == RegionKind::Anchor; });
}

} // namespace kerf
