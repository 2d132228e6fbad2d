#include "curves/bezier.h"

#include <kerf/base/error.h>
#include <kerf/base/limits.h>
#include <kerf/base/work.h>
#include <kerf/geometry/box_tree.h>
#include <kerf/level/curves.h>
#include <kerf/level/edit/transform.h>

namespace kerf {
namespace {

// A flattened point is rounded once in the frame in which it was made, and once more for the comparison.
constexpr double samePlace = 3e-5;

bool isSamePlace(Vec2 a, Vec2 b)
{
    return distance(a, b) <= samePlace;
}

bool isClosedShape(const Shape& shape)
{
    return !shape.chain() || shape.chain()->loop;
}

std::vector<const Ring*> ringsOfShape(const Shape& shape)
{
    std::vector<const Ring*> rings;
    if (const Polygon* polygon = shape.polygon())
        forEachRing(*polygon, [&](const Ring& ring) { rings.push_back(&ring); });
    else if (const Chain* chain = shape.chain())
        rings.push_back(&chain->points);
    return rings;
}

std::vector<Vec2> flattenedUpTo(const Curve& curve, bool isClosed, size_t most)
{
    std::vector<Vec2> points;
    for (const Bezier& stretch : stretchesOf(curve, isClosed))
        stretch.flattenInto(points, most);
    if (!isClosed && !curve.points.empty())
        points.push_back(curve.points.back().at);
    return points;
}

bool followsItsCurves(const Shape& shape)
{
    return std::ranges::equal(ringsOfShape(shape), shape.curves, [&](const Ring* ring, const Curve& curve) {
        return std::ranges::equal(*ring, flattenedUpTo(curve, isClosedShape(shape), ring->size()), isSamePlace);
    });
}

// Lays stretches of curves over the runs of a shape's vertices that were flattened from them.
class CurveMatcher {
public:
    explicit CurveMatcher(const Shape& shape) : m_isClosed(isClosedShape(shape)), m_tree(gather(shape)) {}

    /// Returns whether all that is curved in it has found its place.
    bool place(const Curve& curve, bool isClosed)
    {
        const std::vector<Bezier> stretches = stretchesOf(curve, isClosed);
        bool isWhole = true;
        for (size_t i = 0; i < stretches.size(); ++i) {
            const bool endsSmooth = curve.points[(i + 1) % curve.points.size()].smooth;
            isWhole = place(stretches[i], curve.points[i].smooth, endsSmooth) && isWhole;
        }
        return isWhole;
    }

    std::vector<Curve> curves() const
    {
        std::vector<Curve> result(m_ringStarts.size() - 1);
        for (const Vertex& vertex : m_vertices) {
            if (!vertex.isInside) {
                result[vertex.ring].points.push_back(vertex.point);
                result[vertex.ring].points.back().smooth = vertex.smoothSides == (isEnd(vertex) ? 1 : 2);
            }
        }
        return result;
    }

private:
    struct Vertex {
        Vec2 at;
        size_t ring = 0;
        CurvePoint point;
        int smoothSides = 0;
        bool isInside = false;  // Of a stretch, and so no point of the curve.
        bool isCovered = false; // The edge that starts here.
    };

    std::vector<Vec2> gather(const Shape& shape)
    {
        std::vector<Vec2> points;
        for (const Ring* ring : ringsOfShape(shape)) {
            points.insert(points.end(), ring->begin(), ring->end());
            for (const Vec2 at : *ring)
                m_vertices.push_back({at, m_ringStarts.size() - 1, {at}});
            m_ringStarts.push_back(m_vertices.size());
        }
        return points;
    }

    bool isEnd(const Vertex& vertex) const
    {
        return !m_isClosed && (&vertex == &m_vertices.front() || &vertex == &m_vertices.back());
    }

    size_t next(size_t index) const
    {
        const size_t ring = m_vertices[index].ring;
        return index + 1 < m_ringStarts[ring + 1] ? index + 1 : m_ringStarts[ring];
    }

    bool place(const Bezier& stretch, bool startsSmooth, bool endsSmooth)
    {
        const auto& [from, out, in, to] = stretch.points;
        if (work::exhausted())
            return false;
        if (placeWhole(stretch, startsSmooth, endsSmooth) ||
            placeWhole({{to, in, out, from}}, endsSmooth, startsSmooth))
            return true;
        if (stretch.isOneEdge())
            return !stretch.hasHandles();
        const auto [first, second] = stretch.split(0.5);
        const bool hasFirst = place(first, startsSmooth, true);
        return place(second, true, endsSmooth) && hasFirst;
    }

    bool placeWhole(const Bezier& stretch, bool startsSmooth, bool endsSmooth)
    {
        const auto& [from, out, in, to] = stretch.points;
        std::vector<size_t> starts;
        m_tree.search(Box{from, from}.grown(samePlace), [&](int index) { starts.push_back(index); });
        if (starts.empty())
            return false;
        std::vector<Vec2> run;
        stretch.flattenInto(run, m_vertices.size());
        run.push_back(to);
        const auto start = std::ranges::find_if(starts, [&](size_t index) { return runsFrom(index, run); });
        if (start == starts.end() || run.size() < 2)
            return false;
        size_t index = *start;
        for (size_t i = 0; i + 1 < run.size(); ++i, index = next(index)) {
            m_vertices[index].isCovered = true;
            m_vertices[index].isInside = i > 0;
        }
        Vertex& first = m_vertices[*start];
        Vertex& last = m_vertices[index];
        if (stretch.hasHandles()) {
            first.point.at = from;
            first.point.out = withoutRoundoff(out - from);
            last.point.at = to;
            last.point.in = withoutRoundoff(in - to);
        }
        first.smoothSides += startsSmooth ? 1 : 0;
        last.smoothSides += endsSmooth ? 1 : 0;
        return true;
    }

    bool runsFrom(size_t index, const std::vector<Vec2>& run) const
    {
        for (size_t i = 0; i < run.size(); ++i, index = next(index)) {
            const Vertex& vertex = m_vertices[index];
            const bool hasFreeEdge = !vertex.isCovered && (m_isClosed || index + 1 < m_vertices.size());
            if (!isSamePlace(vertex.at, run[i]) || (i + 1 < run.size() && !hasFreeEdge))
                return false;
        }
        return true;
    }

    bool m_isClosed;
    std::vector<Vertex> m_vertices;
    std::vector<size_t> m_ringStarts{0};
    BoxTree m_tree;
};

void storeCurves(Shape& shape, std::vector<Curve> curves)
{
    shape.curves = std::ranges::any_of(curves, hasHandles) ? std::move(curves) : std::vector<Curve>();
}

} // namespace

Curve curveThrough(const std::vector<Vec2>& points)
{
    Curve curve;
    curve.points.reserve(points.size());
    for (const Vec2 at : points)
        curve.points.push_back({at});
    return curve;
}

bool hasHandles(const Curve& curve)
{
    return std::ranges::any_of(curve.points,
                               [](const CurvePoint& point) { return point.in != Vec2() || point.out != Vec2(); });
}

Curve reversed(Curve curve, bool keepsFirst)
{
    if (!curve.points.empty())
        std::reverse(curve.points.begin() + (keepsFirst ? 1 : 0), curve.points.end());
    for (CurvePoint& point : curve.points)
        std::swap(point.in, point.out);
    return curve;
}

std::vector<Vec2> flattened(const Curve& curve, bool isClosed)
{
    std::vector<Vec2> points = flattenedUpTo(curve, isClosed, limits::verticesOfShape);
    if (points.size() > limits::verticesOfShape)
        throw Error(Message::tr("The curve would need more than %1 vertices.").arg(limits::verticesOfShape));
    return points;
}

std::vector<Curve> curvesOf(const Shape& shape)
{
    Shape kept = shape;
    keepCurves(kept);
    if (kept.curves.empty()) {
        for (const Ring* ring : ringsOfShape(shape))
            kept.curves.push_back(curveThrough(*ring));
    }
    return std::move(kept.curves);
}

void setCurves(Shape& shape, std::vector<Curve> curves)
{
    if (auto* chain = std::get_if<Chain>(&shape.geometry)) {
        std::vector<CurvePoint>& points = curves.at(0).points;
        if (!chain->loop && !points.empty())
            points.front().in = points.back().out = {};
        chain->points = flattened(curves[0], chain->loop);
    } else {
        Polygon polygon{flattened(curves.at(0), true)};
        for (size_t i = 1; i < curves.size(); ++i)
            polygon.holes.push_back(flattened(curves[i], true));
        shape.geometry = std::move(polygon);
    }
    storeCurves(shape, std::move(curves));
}

bool keepCurves(Shape& shape)
{
    if (shape.curves.empty() || followsItsCurves(shape))
        return true;
    const std::vector<Curve> old = std::exchange(shape.curves, {});
    if (shape.circle())
        return false;
    CurveMatcher matcher(shape);
    bool isWhole = true;
    for (const Curve& curve : old)
        isWhole = matcher.place(curve, isClosedShape(shape)) && isWhole;
    storeCurves(shape, matcher.curves());
    return isWhole;
}

void adoptCurve(Body& body, const Curve& curve, bool isClosed)
{
    if (!hasHandles(curve))
        return;
    Curve local = curve;
    for (CurvePoint& point : local.points) {
        point = {withoutRoundoff(body.pose.toLocal(point.at)), rotated(point.in, -body.pose.angle),
                 rotated(point.out, -body.pose.angle), point.smooth};
    }
    for (Shape& shape : body.shapes) {
        if (shape.circle())
            continue;
        CurveMatcher matcher(shape);
        // It comes first, since the shape may have its points as corners.
        matcher.place(local, isClosed);
        for (const Curve& own : shape.curves)
            matcher.place(own, isClosedShape(shape));
        storeCurves(shape, matcher.curves());
    }
}

} // namespace kerf
