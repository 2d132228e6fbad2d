#include "diagnosis/parts.h"

#include <kerf/cutting/repair.h>
#include <kerf/geometry/box_tree.h>
#include <kerf/geometry/fixtures.h>

#include <numeric>

namespace kerf::diagnosis {
namespace {

constexpr FixtureRule portableRule;

Finding findingAt(Defect defect, const Message& text, const Ring& points, const std::vector<int>& vertices)
{
    Finding finding{defect, text.arg(listOf(vertices))};
    for (const int vertex : vertices)
        finding.places.push_back(points[vertex]);
    return finding;
}

bool liesOnOneLine(const Ring& points)
{
    const auto [low, high] = std::ranges::minmax(points);
    const Vec2 farthest = std::ranges::max(points, {}, [from = low](Vec2 point) { return distance(from, point); });
    const double reach = roundingOf(points) * distance(low, farthest);
    return low == high || std::ranges::all_of(points, [&, from = low](Vec2 point) {
               return std::abs(det(from, farthest, point)) <= reach;
           });
}

void addTooClose(const Ring& points, std::vector<Finding>& findings)
{
    std::vector<int> byX(points.size());
    std::iota(byX.begin(), byX.end(), 0);
    std::ranges::stable_sort(byX, {}, [&](int index) { return points[index]; });
    std::vector<Vec2> places;
    std::pair<int, int> closest;
    double least = portableRule.minSpacing;
    for (size_t i = 1; i < byX.size(); ++i) {
        const Vec2 at = points[byX[i]];
        for (size_t j = i; j-- > 0 && at.x - points[byX[j]].x < portableRule.minSpacing;) {
            const double gap = distance(at, points[byX[j]]);
            if (gap >= portableRule.minSpacing)
                continue;
            places.push_back(at);
            if (gap < least)
                closest = std::minmax(byX[i], byX[j]);
            least = std::min(least, gap);
            break;
        }
    }
    if (places.empty())
        return;
    const Message text = places.size() == 1
                             ? Message::tr("Too close: vertices %1 and %2 are %3 m apart. Keep %4 m between any two.")
                             : Message::tr("Too close: vertices %1 and %2 are %3 m apart, and there are more such "
                                           "pairs. Keep %4 m between any two.");
    findings.push_back(
        {Defect::TooClose,
         text.arg(closest.first).arg(closest.second).arg(roundedText(least, 3)).arg(portableRule.minSpacing), places});
}

// `turning` is 1 for a counter-clockwise ring, -1 for a clockwise one, and 0 for one without an inside.
void addCorners(const Ring& points, int turning, std::vector<Finding>& findings)
{
    // A repeated vertex has no corner of its own.
    Ring ring;
    std::vector<int> numbers;
    for (size_t i = 0; i < points.size(); ++i) {
        if (i == 0 || (points[i] != ring.back() && (i + 1 < points.size() || points[i] != ring.front()))) {
            ring.push_back(points[i]);
            numbers.push_back(static_cast<int>(i));
        }
    }
    const double rounding = roundingOf(ring);
    std::vector<int> dents;
    std::vector<int> flats;
    for (size_t i = 0; i < ring.size(); ++i) {
        const double bulge = bulgeAt(ring, i);
        if (bulge * turning < -rounding)
            dents.push_back(numbers[i]);
        if (std::abs(bulge) < portableRule.minBulge)
            flats.push_back(numbers[i]);
    }
    if (!dents.empty()) {
        findings.push_back(findingAt(
            Defect::Concave,
            Message::tr("Concave at vertex %1. An engine fills each dent without a word; use several fixtures."),
            points, dents));
    }
    if (!flats.empty()) {
        findings.push_back(
            findingAt(Defect::Collinear,
                      Message::tr("Collinear at vertex %2: less than %1 m from the line through its neighbors.")
                          .arg(portableRule.minBulge),
                      points, flats));
    }
}

void addSize(const Polygon& polygon, std::vector<Finding>& findings)
{
    // The inertia about the origin is then 10,000 times the shape's own, which takes four of a float's seven digits.
    constexpr double mostRadiiFromOrigin = 100;
    const MassProperties mass = massProperties(polygon, 1);
    if (mass.mass < portableRule.minArea) {
        findings.push_back({Defect::TooSmall, Message::tr("Too small: the area is %1 m², and should be at least %2 m².")
                                                  .arg(roundedText(mass.mass, 3))
                                                  .arg(portableRule.minArea)});
    }
    if (length(mass.center) > mostRadiiFromOrigin * std::sqrt(mass.inertia / mass.mass)) {
        findings.push_back(
            {Defect::OffCenter,
             Message::tr("Far from the body's origin for its size: %1 m. The inertia can round to zero, and "
                         "Box2D then asserts. Put the origin at the centroid.")
                 .arg(roundedText(length(mass.center), 3))});
    }
}

} // namespace

double roundingOf(const Ring& ring)
{
    const Box box = bounds(ring);
    return 2 * std::numeric_limits<float>::epsilon() * std::max(length(box.min), length(box.max));
}

std::string listOf(const std::vector<int>& vertices)
{
    constexpr size_t mostListed = 8;
    std::string text;
    for (size_t i = 0; i < std::min(vertices.size(), mostListed); ++i)
        text += (i > 0 ? ", " : "") + std::to_string(vertices[i]);
    return vertices.size() > mostListed ? text + ", …" : text;
}

std::vector<Vec2> findCrossings(const Ring& points, size_t most)
{
    const EdgeIndex index(Polygon{points});
    const std::vector<Segment>& edges = index.edges();
    std::vector<Vec2> places;
    for (size_t i = 0; i < edges.size() && places.size() < most; ++i) {
        index.tree().searchAlong(edges[i], 1e-9, [&](int other) {
            if (other > static_cast<int>(i) && places.size() < most && crossProperly(edges[i], edges[other]))
                places.push_back(meetingPoint(edges[i], edges[other]));
        });
    }
    return places;
}

std::vector<Finding> findDefects(const Ring& points)
{
    constexpr size_t mostCrossingsShown = 100;
    if (points.size() < 3)
        return {{Defect::TooFew, Message::tr("Too few vertices: %1. A polygon needs 3.").arg(points.size())}};
    std::vector<Finding> findings;
    const Polygon polygon = tidied({points});
    if (liesOnOneLine(points)) {
        findings.push_back({Defect::NoArea, Message::tr("No area: all vertices are collinear.")});
    } else if (const std::optional<Flaw> flaw = findFlaw(polygon)) {
        std::vector<Vec2> places = findCrossings(points, mostCrossingsShown);
        if (places.empty())
            places.push_back(flaw->at);
        findings.push_back(
            {Defect::CrossesItself,
             Message::tr(
                 "Crosses or touches itself at (%1, %2). An engine ignores the order and takes the convex hull.")
                 .arg(places[0].x)
                 .arg(places[0].y),
             places});
        addCorners(points, 0, findings);
    } else {
        const bool isClockwise = signedArea(points) < 0;
        if (isClockwise) {
            findings.push_back(
                {Defect::Clockwise,
                 Message::tr("Clockwise, as drawn. These engines accept either winding, but your own code may not.")});
        }
        addCorners(points, isClockwise ? -1 : 1, findings);
        addSize(polygon, findings);
    }
    addTooClose(points, findings);
    if (points.size() > static_cast<size_t>(portableRule.maxVertices)) {
        findings.push_back({Defect::TooMany, Message::tr("Too many vertices: %1. Box2D takes %2 in a fixture.")
                                                 .arg(points.size())
                                                 .arg(portableRule.maxVertices)});
    }
    std::ranges::stable_sort(findings, {}, &Finding::defect);
    return findings;
}

} // namespace kerf::diagnosis
