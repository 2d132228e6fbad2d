#include "curves/bezier.h"
#include "edit/refit.h"

#include <kerf/cutting/repair.h>
#include <kerf/geometry/box_tree.h>
#include <kerf/level/body_geometry.h>
#include <kerf/level/curves.h>
#include <kerf/level/edit/outline.h>
#include <kerf/level/edit/transform.h>

#include <set>

namespace kerf {
namespace {

// Calls `change` with the curve of each vertex and its index there, from the last vertex to the first. Circles are
// passed by. `finish` sees all the curves of a shape, and returns whether anything is left of it.
template <class Change, class Finish>
void changeCurves(Body& body, const std::vector<VertexRef>& vertices, Change change, Finish finish)
{
    std::map<int, std::set<VertexRef, std::greater<>>, std::greater<>> byShape;
    for (const VertexRef& vertex : vertices)
        byShape[vertex.shape].insert(vertex);
    for (const auto& [index, own] : byShape) {
        Shape& shape = body.shapes.at(index);
        std::vector<Curve> curves = curvesOf(shape);
        const bool isClosed = !shape.chain() || shape.chain()->loop;
        for (const VertexRef& vertex : own) {
            if (!shape.circle())
                change(curves.at(vertex.ring).points, static_cast<size_t>(vertex.index), isClosed);
        }
        if (!finish(shape, curves))
            body.shapes.erase(body.shapes.begin() + index);
        else if (!shape.circle())
            setCurves(shape, std::move(curves));
    }
}

template <class Change>
void changeCurves(Body& body, const std::vector<VertexRef>& vertices, Change change)
{
    changeCurves(body, vertices, change, [](Shape& /*shape*/, std::vector<Curve>& /*curves*/) { return true; });
}

using CurvePoints = std::vector<CurvePoint>;

void makeSmooth(CurvePoints& points, size_t index, bool isClosed)
{
    CurvePoint& point = points.at(index);
    const size_t count = points.size();
    const Vec2 toPrevious = isClosed || index > 0 ? points[(index + count - 1) % count].at - point.at : Vec2();
    const Vec2 toNext = isClosed || index + 1 < count ? points[(index + 1) % count].at - point.at : Vec2();
    const Vec2 in = point.in == Vec2() ? toPrevious / 3 : point.in;
    const Vec2 out = point.out == Vec2() ? toNext / 3 : point.out;
    const auto unit = [](Vec2 vector) { return vector == Vec2() ? vector : vector / length(vector); };
    const Vec2 along = unit(out) == unit(in) ? leftNormal(unit(out)) : unit(unit(out) - unit(in));
    if (!point.smooth || point.in == Vec2() || point.out == Vec2())
        point = {point.at, roundedForFile(-along * length(in)), roundedForFile(along * length(out)), true};
}

FlawError flawError(const Message& cause, Vec2 at)
{
    return {Message::tr("This cannot be kept: %1.").arg(cause), at};
}

void requireValidPolygon(Polygon& polygon, const Pose& pose)
{
    polygon = tidied(std::move(polygon));
    if (const std::optional<Flaw> local = findFlaw(polygon)) {
        // The cause names the place, and the user thinks in the world.
        const Flaw flaw = findFlaw(toWorld(polygon, pose)).value_or(*local);
        throw flawError(flaw.cause, pose.toWorld(local->at));
    }
}

void requireValidChain(Chain& chain, const Pose& pose)
{
    std::vector<Vec2>& points = chain.points;
    points.erase(std::unique(points.begin(), points.end()), points.end());
    if (chain.loop && points.size() > 1 && points.front() == points.back())
        points.pop_back();
    if (points.size() < (chain.loop ? 3U : 2U))
        throw flawError(Message::tr("the chain has too few points"), pose.toWorld(points.empty() ? Vec2() : points[0]));
    const std::vector<Segment> edges = chain.loop ? edgesOf({points}) : segmentsOf(points);
    const BoxTree tree(edges);
    for (const Segment& edge : edges) {
        tree.searchAlong(edge, 0, [&](int other) {
            if (!crossProperly(edge, edges[other]))
                return;
            const Vec2 at = pose.toWorld(meetingPoint(edge, edges[other]));
            throw flawError(Message::tr("the line crosses itself at (%1, %2)").arg(at.x).arg(at.y), at);
        });
    }
}

// Returns whether anything is left of the shape.
bool dropCollapsedRings(Shape& shape, std::vector<Curve>& curves)
{
    const auto isCollapsed = [](const Curve& curve) {
        return curve.points.size() < 2 || flattened(curve, true).size() < 3;
    };
    if (auto* chain = std::get_if<Chain>(&shape.geometry)) {
        chain->loop = chain->loop && !isCollapsed(curves[0]);
        return curves[0].points.size() >= 2;
    }
    if (shape.circle() || isCollapsed(curves[0]))
        return false;
    std::erase_if(curves, isCollapsed);
    return true;
}

} // namespace

void requireValid(Geometry& geometry, const Pose& pose)
{
    if (auto* polygon = std::get_if<Polygon>(&geometry))
        requireValidPolygon(*polygon, pose);
    else if (auto* chain = std::get_if<Chain>(&geometry))
        requireValidChain(*chain, pose);
    else if (const Circle& circle = std::get<Circle>(geometry); circle.radius <= 0)
        throw flawError(Message::tr("the circle has no radius"), pose.toWorld(circle.center));
}

size_t Contour::edgeCount() const
{
    if (kind == Kind::Circle || curve.points.empty())
        return 0;
    return curve.points.size() - (kind == Kind::Open ? 1 : 0);
}

std::vector<Vec2> Contour::edge(size_t index) const
{
    return flattened({{curve.points.at(index), curve.points[(index + 1) % curve.points.size()]}}, false);
}

std::vector<Contour> contoursOf(const Body& body)
{
    using Kind = Contour::Kind;
    std::vector<Contour> contours;
    for (int index = 0; index < std::ssize(body.shapes); ++index) {
        int ring = 0;
        const auto add = [&](Kind kind, Curve curve) {
            for (CurvePoint& point : curve.points) {
                point = {body.pose.toWorld(point.at), rotated(point.in, body.pose.angle),
                         rotated(point.out, body.pose.angle), point.smooth};
            }
            contours.push_back({index, ring++, kind, std::move(curve)});
        };
        const Shape& shape = body.shapes[index];
        for (Curve& curve : curvesOf(shape))
            add(shape.chain() && !shape.chain()->loop ? Kind::Open : Kind::Closed, std::move(curve));
        if (const Circle* circle = shape.circle())
            add(Kind::Circle, curveThrough({circle->center, circle->center + Vec2{circle->radius, 0}}));
    }
    return contours;
}

void moveVertices(Body& body, const std::vector<VertexRef>& vertices, Vec2 by)
{
    const Vec2 local = rotated(by, -body.pose.angle);
    changeCurves(body, vertices, [&](CurvePoints& points, size_t index, bool /*isClosed*/) {
        points.at(index).at = withoutRoundoff(points.at(index).at + local);
    });
    for (const VertexRef& vertex : vertices) {
        auto* circle = std::get_if<Circle>(&body.shapes[vertex.shape].geometry);
        if (circle && vertex.index == 0)
            circle->center = withoutRoundoff(circle->center + local);
        else if (circle && std::ranges::count(vertices, VertexRef{vertex.shape}) == 0)
            circle->radius = withoutRoundoff(length(Vec2{circle->radius, 0} + local));
    }
}

void insertVertex(Body& body, const VertexRef& after, Vec2 at)
{
    changeCurves(body, {after}, [&](CurvePoints& points, size_t index, bool /*isClosed*/) {
        CurvePoint& from = points.at(index);
        CurvePoint& to = points[(index + 1) % points.size()];
        CurvePoint added{withoutRoundoff(body.pose.toLocal(at))};
        if (const Bezier stretch = Bezier::between(from, to); stretch.hasHandles()) {
            const auto [first, second] = stretch.split(stretch.nearest(added.at));
            const Vec2 on = second.points[0];
            added = {roundedForFile(on), roundedForFile(first.points[2] - on), roundedForFile(second.points[1] - on),
                     true};
            from.out = roundedForFile(first.points[1] - from.at);
            to.in = roundedForFile(second.points[2] - to.at);
        }
        points.insert(points.begin() + after.index + 1, added);
    });
}

void removeVertices(Body& body, const std::vector<VertexRef>& vertices)
{
    const auto remove = [](CurvePoints& points, size_t index, bool /*isClosed*/) {
        points.erase(points.begin() + static_cast<std::ptrdiff_t>(index));
    };
    changeCurves(body, vertices, remove, dropCollapsedRings);
}

void smoothVertices(Body& body, const std::vector<VertexRef>& vertices)
{
    changeCurves(body, vertices, makeSmooth);
}

void sharpenVertices(Body& body, const std::vector<VertexRef>& vertices)
{
    changeCurves(body, vertices, [](CurvePoints& points, size_t index, bool /*isClosed*/) {
        points.at(index) = {points.at(index).at};
    });
}

void moveHandle(Body& body, const VertexRef& vertex, Vec2 CurvePoint::*handle, Vec2 to, bool makesCorner)
{
    changeCurves(body, {vertex}, [&](CurvePoints& points, size_t index, bool /*isClosed*/) {
        CurvePoint& point = points.at(index);
        const Vec2 moved = point.*handle = roundedForFile(body.pose.toLocal(to) - point.at);
        Vec2& other = handle == &CurvePoint::in ? point.out : point.in;
        point.smooth = point.smooth && !makesCorner;
        if (point.smooth && moved != Vec2())
            other = roundedForFile(-moved * (length(other) / length(moved)));
    });
}

void finishReshaping(Body& body, const Body& before, const Progress& progress)
{
    for (Shape& shape : body.shapes) {
        if (const Shape* old = findShape(before, shape.id); !old || old->geometry != shape.geometry) {
            requireValid(shape.geometry, body.pose);
            keepCurves(shape);
        }
    }
    if (body.shapes != before.shapes)
        refitPieces(body, before.shapes, {}, progress);
}

void flipChains(Body& body)
{
    for (Shape& shape : body.shapes) {
        if (auto* chain = std::get_if<Chain>(&shape.geometry)) {
            std::reverse(chain->points.begin(), chain->points.end());
            for (Curve& curve : shape.curves)
                curve = reversed(std::move(curve), false);
        }
    }
}

} // namespace kerf
