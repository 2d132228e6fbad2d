#include <kerf/geometry/box_tree.h>
#include <kerf/geometry/contact.h>
#include <kerf/geometry/disjoint_sets.h>

#include <cstdint>

namespace kerf {
namespace {

// Shapes from other tools meet only to within their rounding.
constexpr double touchDistance = 1e-3;

// Parts on opposite sides of the cut meet along it, and that does not count.
bool isAwayFrom(const std::vector<Segment>& cut, Vec2 point)
{
    work::spend(3 * cut.size());
    return std::ranges::all_of(cut,
                               [&](const Segment& segment) { return distance(segment, point) > 2 * touchDistance; });
}

bool reachesInto(const EdgeIndex& part, const EdgeIndex& other, const std::vector<Segment>& cut)
{
    return std::ranges::any_of(part.edges(), [&](const Segment& edge) {
        for (const Vec2 point : {edge.from, lerp(edge.from, edge.to, 0.5)}) {
            if ((other.isNearBorder(point, touchDistance) || other.contains(point)) && isAwayFrom(cut, point))
                return true;
        }
        bool crosses = false;
        other.tree().searchAlong(edge, touchDistance, [&](int index) {
            const Segment& otherEdge = other.edges()[index];
            crosses = crosses || (crossProperly(edge, otherEdge) && isAwayFrom(cut, meetingPoint(edge, otherEdge)));
        });
        return crosses;
    });
}

double gapBetween(const Polygon& a, const Polygon& b)
{
    work::spend(100 + std::uint64_t{5} * vertexCount(a) * vertexCount(b));
    double gap = std::numeric_limits<double>::infinity();
    if (work::exhausted())
        return gap;
    for (const Segment& edge : edgesOf(a))
        gap = std::min(gap, contains(b, edge.from) ? 0 : distanceToBorder(b, edge.from));
    for (const Segment& edge : edgesOf(b))
        gap = std::min(gap, distanceToBorder(a, edge.from));
    return gap;
}

// No more than the gap between anything in the one and anything in the other.
double gapBetween(const Box& a, const Box& b)
{
    return std::max({0.0, a.min.x - b.max.x, b.min.x - a.max.x, a.min.y - b.max.y, b.min.y - a.max.y});
}

void joinTouching(const std::vector<BodyPart>& parts, const std::vector<Segment>& cut, DisjointSets& groups)
{
    std::vector<Box> boxes;
    std::vector<EdgeIndex> borders;
    for (const BodyPart& part : parts) {
        boxes.push_back(bounds(part.polygon->outline).grown(touchDistance));
        borders.emplace_back(*part.polygon);
    }
    const BoxTree tree(boxes);
    for (int a = 0; a < static_cast<int>(parts.size()); ++a) {
        tree.search(boxes[a], [&](int b) {
            // A chain, given as one point, holds nothing together.
            const bool areSolid = borders[a].edges().size() > 2 && borders[b].edges().size() > 2;
            if (areSolid && parts[a].shape != parts[b].shape && groups.find(a) != groups.find(b) &&
                reachesInto(borders[a], borders[b], cut) && !work::exhausted())
                groups.join(a, b);
        });
    }
}

std::vector<bool> groupsWithPieces(const std::vector<BodyPart>& parts, DisjointSets& groups)
{
    std::vector<bool> holdsPiece(parts.size());
    for (int part = 0; part < std::ssize(parts); ++part) {
        if (parts[part].isPiece)
            holdsPiece[groups.find(part)] = true;
    }
    return holdsPiece;
}

void joinLooseToNearest(const std::vector<BodyPart>& parts, DisjointSets& groups)
{
    const int count = static_cast<int>(parts.size());
    std::vector<std::pair<int, Box>> pieces;
    const std::vector<bool> holdsPiece = groupsWithPieces(parts, groups);
    for (int part = 0; part < count; ++part) {
        if (parts[part].isPiece)
            pieces.emplace_back(part, bounds(parts[part].polygon->outline));
    }
    std::vector<std::pair<double, int>> nearest(count, {std::numeric_limits<double>::infinity(), -1});
    for (int part = 0; part < count && !work::exhausted(); ++part) {
        const int group = groups.find(part);
        if (holdsPiece[group])
            continue;
        const Polygon& loose = *parts[part].polygon;
        const Box box = bounds(loose.outline);
        work::spend(pieces.size());
        for (const auto& [piece, pieceBox] : pieces) {
            if (gapBetween(box, pieceBox) <= nearest[group].first)
                nearest[group] = std::min(nearest[group], {gapBetween(loose, *parts[piece].polygon), piece});
        }
    }
    for (int group = 0; group < count && !work::exhausted(); ++group) {
        if (nearest[group].second >= 0)
            groups.join(group, nearest[group].second);
    }
}

void joinLooseToFirst(const std::vector<BodyPart>& parts, DisjointSets& groups)
{
    const auto first = std::ranges::find(parts, true, &BodyPart::isPiece);
    const std::vector<bool> holdsPiece = groupsWithPieces(parts, groups);
    for (int part = 0; part < std::ssize(parts) && first != parts.end(); ++part) {
        if (!holdsPiece[groups.find(part)])
            groups.join(part, static_cast<int>(first - parts.begin()));
    }
}

} // namespace

std::vector<int> groupParts(const std::vector<BodyPart>& parts, const std::vector<Segment>& cut)
{
    DisjointSets groups(parts.size());
    if (std::ranges::any_of(parts, [&](const BodyPart& part) { return part.shape != parts.front().shape; })) {
        const auto join = [&] {
            joinTouching(parts, cut, groups);
            joinLooseToNearest(parts, groups);
        };
        if (!work::finishesWithin(work::limit, join))
            joinLooseToFirst(parts, groups);
    }
    std::vector<int> numbers(parts.size(), -1);
    std::vector<int> result;
    result.reserve(parts.size());
    int next = 0;
    for (int part = 0; part < static_cast<int>(parts.size()); ++part) {
        int& number = numbers[groups.find(part)];
        if (number < 0)
            number = next++;
        result.push_back(number);
    }
    return result;
}

int nearestPolygon(const std::vector<const Polygon*>& polygons, Vec2 point)
{
    std::pair<double, int> nearest{std::numeric_limits<double>::infinity(), -1};
    for (int i = 0; i < static_cast<int>(polygons.size()); ++i) {
        if (contains(*polygons[i], point))
            return i;
    }
    for (int i = 0; i < static_cast<int>(polygons.size()); ++i)
        nearest = std::min(nearest, {distanceToBorder(*polygons[i], point), i});
    return nearest.second;
}

} // namespace kerf
