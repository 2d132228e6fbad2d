#include "breaking/slicing.h"

#include <kerf/geometry/circle.h>
#include <kerf/geometry/contact.h>
#include <kerf/geometry/cut.h>
#include <kerf/geometry/fixtures.h>
#include <kerf/geometry/measure.h>
#include <kerf/layout/mesh.h>

#include <utility>

namespace kerf {
namespace {

// A cut this near a piece's border leaves a sliver, which stays with the piece.
constexpr double sliverWidth = 0.03;

// Where a piece came from. Shapes are numbered pieces first, then circles.
struct Source {
    int shape = 0;
    bool isDivided = false;
};

std::vector<Polygon> divide(const Polygon& polygon, const Segment& line)
{
    if (!bounds(polygon.outline).overlaps(bounds(line)))
        return {};
    try {
        return cutPolygon(polygon, line).pieces;
    } catch (const std::exception&) {
        // Loading does not look for outlines that cross themselves. Such a one stays whole.
        return {};
    }
}

std::vector<Source> cutShapes(Division& division, const Segment& line, const std::function<bool(ShapeRef)>& mayCut)
{
    LayoutBody& body = division.body;
    std::vector<LayoutPiece> pieces = std::exchange(body.pieces, {});
    std::vector<LayoutCircle> circles = std::exchange(body.circles, {});
    const int pieceCount = static_cast<int>(pieces.size());
    std::vector<Source> sources;
    const auto add = [&](LayoutPiece piece, Source source) {
        body.pieces.push_back(std::move(piece));
        sources.push_back(source);
        division.origins.push_back(source.shape < pieceCount ? source.shape : -1);
    };
    const auto addParts = [&](const Polygon& whole, const Surface& surface, bool anchor, int shape) {
        const std::vector<Polygon> parts = divide(whole, line);
        for (const Polygon& part : parts)
            add({surface, part, partition(part), anchor, body.texture ? meshFor(part, *body.texture) : Mesh()},
                {shape, true});
        return !parts.empty();
    };

    for (int index = 0; index < pieceCount; ++index) {
        LayoutPiece& piece = pieces[index];
        if (!mayCut({ShapeRef::Kind::Piece, index}) || !addParts(piece.polygon, piece, piece.anchor, index))
            add(std::move(piece), {index, false});
    }
    for (int index = 0; index < static_cast<int>(circles.size()); ++index) {
        LayoutCircle& circle = circles[index];
        if (!mayCut({ShapeRef::Kind::Circle, index}) ||
            !addParts(circleOutline(circle.center, circle.radius), circle, false, pieceCount + index))
            body.circles.push_back(std::move(circle));
    }
    return sources;
}

void groupByTouch(Division& division, const std::vector<Source>& sources, const Segment& line)
{
    LayoutBody& body = division.body;
    std::vector<Polygon> standIns;
    for (const Circle& circle : body.circles)
        standIns.push_back(circleOutline(circle.center, circle.radius));
    for (const Chain& chain : body.chains)
        standIns.push_back({Ring{chain.points.front()}});

    std::vector<BodyPart> parts;
    for (size_t piece = 0; piece < sources.size(); ++piece)
        parts.push_back({&body.pieces[piece].polygon, sources[piece].shape, sources[piece].isDivided});
    int shape = sources.back().shape;
    for (const Polygon& standIn : standIns)
        parts.push_back({&standIn, ++shape, false});

    const std::vector<int> groups = groupParts(parts, {line});
    const auto circles = groups.begin() + std::ssize(sources);
    const auto chains = circles + std::ssize(body.circles);
    division.grouping = {{groups.begin(), circles}, *std::ranges::max_element(groups) + 1};
    division.circleGroups.assign(circles, chains);
    division.chainGroups.assign(chains, groups.end());
    body.bonds.clear();
}

bool touches(const Polygon& polygon, const Segment& line)
{
    return std::ranges::any_of(edgesOf(polygon), [&](const Segment& edge) {
        return distance(line, edge.from) < sliverWidth || crossProperly(edge, line);
    });
}

// The test is by side, since a border need not lie on the line: a sliver's tip may reach across it.
bool severs(const Segment& line, const Polygon& a, const Polygon& b, Vec2 borderMiddle)
{
    const auto isLeft = [&](const Polygon& polygon) { return det(line.from, line.to, centroid(polygon)) > 0; };
    const auto stopsLine = [&](const Polygon& polygon) {
        return std::ranges::any_of(std::initializer_list<Vec2>{line.from, line.to}, [&](Vec2 end) {
            return contains(polygon, end) && distanceToBorder(polygon, end) > onCutTolerance;
        });
    };
    const double share = nearestShare(line, borderMiddle);
    return share > 0 && share < 1 && isLeft(a) != isLeft(b) && (touches(a, line) || touches(b, line)) &&
           !stopsLine(a) && !stopsLine(b);
}

// Passes each bond and crack on to the parts of its two pieces that still share a border.
void rebond(Slice& slice, const std::vector<Source>& sources, const std::vector<Bond>& cracks, const Segment& line)
{
    using Pair = std::pair<int, int>;
    Division& division = slice.division;
    LayoutBody& body = division.body;
    std::vector<const Polygon*> polygons;
    std::map<int, int> undivided;
    for (size_t piece = 0; piece < sources.size(); ++piece) {
        polygons.push_back(&body.pieces[piece].polygon);
        if (!sources[piece].isDivided)
            undivided[sources[piece].shape] = static_cast<int>(piece);
    }
    std::map<Pair, std::vector<SharedBorder>> borders;
    for (const SharedBorder& border : sharedBorders(polygons)) {
        const Pair shapes = std::minmax(sources[border.a].shape, sources[border.b].shape);
        if (shapes.first == shapes.second)
            division.cracks.push_back({border.a, border.b, border.length});
        borders[shapes].push_back(border);
    }

    const auto passOn = [&](const Bond& bond, std::vector<Bond>& kept) {
        const bool isUncut = undivided.contains(bond.a) && undivided.contains(bond.b);
        const std::vector<SharedBorder>& shared = borders[std::minmax(bond.a, bond.b)];
        if (isUncut && shared.empty())
            kept.push_back({undivided[bond.a], undivided[bond.b], bond.length, bond.strength, bond.unbreakable});
        for (const SharedBorder& border : shared) {
            const bool isSevered = severs(line, *polygons[border.a], *polygons[border.b], border.middle);
            (isSevered ? division.cracks : kept)
                .push_back(
                    {border.a, border.b, isUncut ? bond.length : border.length, bond.strength, bond.unbreakable});
            if (isSevered && !slice.reshapes)
                slice.point = nearestPoint(line, border.middle);
        }
    };
    for (const Bond& crack : cracks)
        passOn(crack, division.cracks);
    for (const Bond& bond : std::exchange(body.bonds, {})) {
        const size_t before = body.bonds.size();
        passOn(bond, body.bonds);
        slice.severedBonds += body.bonds.size() == before ? 1 : 0;
    }
}

// The middle of the stretch over which the line divides pieces.
Vec2 middleOfCut(const LayoutBody& body, const std::vector<Source>& sources, const Segment& line)
{
    Box stretch;
    for (size_t piece = 0; piece < sources.size(); ++piece) {
        if (!sources[piece].isDivided)
            continue;
        forEachRing(body.pieces[piece].polygon, [&](const Ring& ring) {
            for (const Vec2 point : ring) {
                if (distance(line, point) <= 2 * onCutTolerance)
                    stretch.add(point);
            }
        });
    }
    return stretch.isEmpty() ? nearestPoint(line, body.mass.center) : stretch.center();
}

} // namespace

std::optional<Slice> sliceBody(LayoutBody body, const std::vector<Bond>& cracks, const Segment& line,
                               const std::function<bool(ShapeRef)>& mayCut)
{
    const int pieceCount = static_cast<int>(body.pieces.size());
    const std::vector<int> clusters = bondedClusters(pieceCount, body.bonds);
    Slice slice{{std::move(body)}};
    Division& division = slice.division;
    const std::vector<Source> sources = cutShapes(division, line, mayCut);
    slice.reshapes = std::ranges::any_of(sources, &Source::isDivided);
    if (slice.reshapes)
        slice.point = middleOfCut(division.body, sources, line);

    if (!division.body.toughness) {
        if (!slice.reshapes)
            return std::nullopt;
        groupByTouch(division, sources, line);
        return slice;
    }
    const auto isTouched = [&](const LayoutPiece& piece) { return touches(piece.polygon, line); };
    if (!slice.reshapes && std::ranges::none_of(division.body.pieces, isTouched))
        return std::nullopt;
    rebond(slice, sources, cracks, line);
    if (!slice.reshapes && slice.severedBonds == 0)
        return std::nullopt;
    std::vector<int> formerClusters;
    formerClusters.reserve(sources.size());
    for (const Source& source : sources)
        formerClusters.push_back(source.shape < pieceCount ? clusters[source.shape] : source.shape);
    groupByBonds(division, formerClusters);
    return slice;
}

} // namespace kerf
