#include "edit/refit.h"

#include <kerf/cutting/repair.h>
#include <kerf/geometry/box_tree.h>
#include <kerf/level/body_geometry.h>
#include <kerf/level/edit/outline.h>
#include <kerf/level/edit/transform.h>

#include <set>

namespace kerf {
namespace {

// Null for a circle.
std::vector<Vec2>* ringOf(Shape& shape, int ring)
{
    if (auto* polygon = std::get_if<Polygon>(&shape.geometry))
        return ring == 0 ? &polygon->outline : &polygon->holes.at(ring - 1);
    auto* chain = std::get_if<Chain>(&shape.geometry);
    return chain ? &chain->points : nullptr;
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
bool dropCollapsedRings(Shape& shape)
{
    if (auto* polygon = std::get_if<Polygon>(&shape.geometry)) {
        std::erase_if(polygon->holes, [](const Ring& hole) { return hole.size() < 3; });
        return polygon->outline.size() >= 3;
    }
    auto* chain = std::get_if<Chain>(&shape.geometry);
    if (chain && chain->points.size() < 3)
        chain->loop = false;
    return chain && chain->points.size() >= 2;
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

std::vector<Segment> Contour::edges() const
{
    if (kind == Kind::Circle)
        return {};
    return kind == Kind::Closed ? edgesOf({points}) : segmentsOf(points);
}

std::vector<Contour> contoursOf(const Body& body)
{
    using Kind = Contour::Kind;
    std::vector<Contour> contours;
    for (int index = 0; index < std::ssize(body.shapes); ++index) {
        int ring = 0;
        const auto add = [&](Kind kind, const Ring& points) {
            contours.push_back({index, ring++, kind, toWorld(points, body.pose)});
        };
        const Shape& shape = body.shapes[index];
        if (const Polygon* polygon = shape.polygon())
            forEachRing(*polygon, [&](const Ring& points) { add(Kind::Closed, points); });
        else if (const Chain* chain = shape.chain())
            add(chain->loop ? Kind::Closed : Kind::Open, chain->points);
        else if (const Circle* circle = shape.circle())
            add(Kind::Circle, {circle->center, circle->center + Vec2{circle->radius, 0}});
    }
    return contours;
}

void moveVertices(Body& body, const std::vector<VertexRef>& vertices, Vec2 by)
{
    const Vec2 local = rotated(by, -body.pose.angle);
    for (const VertexRef& vertex : vertices) {
        Shape& shape = body.shapes.at(vertex.shape);
        if (std::vector<Vec2>* ring = ringOf(shape, vertex.ring)) {
            ring->at(vertex.index) = withoutRoundoff(ring->at(vertex.index) + local);
            continue;
        }
        auto& circle = std::get<Circle>(shape.geometry);
        if (vertex.index == 0)
            circle.center = withoutRoundoff(circle.center + local);
        else if (std::ranges::count(vertices, VertexRef{vertex.shape}) == 0)
            circle.radius = withoutRoundoff(length(Vec2{circle.radius, 0} + local));
    }
}

void insertVertex(Body& body, const VertexRef& after, Vec2 at)
{
    if (std::vector<Vec2>* ring = ringOf(body.shapes.at(after.shape), after.ring))
        ring->insert(ring->begin() + after.index + 1, withoutRoundoff(body.pose.toLocal(at)));
}

void removeVertices(Body& body, const std::vector<VertexRef>& vertices)
{
    std::set<int, std::greater<>> shapes;
    for (const VertexRef& vertex : std::set<VertexRef, std::greater<>>(vertices.begin(), vertices.end())) {
        if (std::vector<Vec2>* ring = ringOf(body.shapes.at(vertex.shape), vertex.ring))
            ring->erase(ring->begin() + vertex.index);
        shapes.insert(vertex.shape);
    }
    for (const int shape : shapes) {
        if (!dropCollapsedRings(body.shapes[shape]))
            body.shapes.erase(body.shapes.begin() + shape);
    }
}

void finishReshaping(Body& body, const Body& before, const Progress& progress)
{
    for (Shape& shape : body.shapes) {
        if (const Shape* old = findShape(before, shape.id); !old || old->geometry != shape.geometry)
            requireValid(shape.geometry, body.pose);
    }
    if (body.shapes != before.shapes)
        refitPieces(body, before.shapes, {}, progress);
}

void flipChains(Body& body)
{
    for (Shape& shape : body.shapes) {
        if (auto* chain = std::get_if<Chain>(&shape.geometry))
            std::reverse(chain->points.begin(), chain->points.end());
    }
}

} // namespace kerf
