#include "snap_targets.h"

#include <kerf/level/body_geometry.h>
#include <kerf/level/edit/extent.h>
#include <kerf/level/edit/transform.h>

namespace kerf {
namespace {

// A pattern's cracks are so many that they would catch every point near the body.
bool hasOnlyPatterns(const Body& body)
{
    return body.breakable && std::ranges::all_of(body.breakable->steps, [](const Step& step) {
               return std::holds_alternative<ShatterStep>(step.action);
           });
}

std::vector<Solid> solidsToSnapTo(const Body& body)
{
    if (!hasOnlyPatterns(body))
        return solidsOf(body);
    std::vector<Solid> solids;
    solids.reserve(body.shapes.size());
    for (const Shape& shape : body.shapes)
        solids.push_back({&shape, shape.polygon()});
    return solids;
}

class TargetSearch {
public:
    TargetSearch(Vec2 point, double reach) : m_point(point), m_vertexGap(reach), m_edgeGap(reach) {}

    void offer(Vec2 vertex)
    {
        if (const double gap = distance(vertex, m_point); gap < m_vertexGap) {
            m_vertexGap = gap;
            m_found.vertex = withoutRoundoff(vertex);
        }
    }

    void offer(const Body& body)
    {
        const Vec2 local = body.pose.toLocal(m_point);
        for (const Solid& solid : solidsToSnapTo(body)) {
            if (solid.polygon) {
                forEachRing(*solid.polygon, [&](const Ring& ring) { offer(ring, true, body.pose, local); });
            } else if (const Chain* chain = solid.shape->chain()) {
                offer(chain->points, chain->loop, body.pose, local);
            } else if (const Circle* circle = solid.shape->circle()) {
                const double radius = circle->radius;
                for (const Vec2 arm : {Vec2(), {radius, 0}, {0, radius}, {-radius, 0}, {0, -radius}})
                    offer(body.pose.toWorld(circle->center) + arm);
            }
        }
    }

    const SnapTargets& found() const { return m_found; }

private:
    void offer(const Ring& points, bool isClosed, const Pose& pose, Vec2 local)
    {
        for (size_t i = 0; i < points.size(); ++i) {
            if (distance(points[i], local) < m_vertexGap)
                offer(pose.toWorld(points[i]));
            if (i + 1 == points.size() && !isClosed)
                break;
            const Segment edge{points[i], points[(i + 1) % points.size()]};
            if (const double gap = distance(edge, local); gap < m_edgeGap) {
                m_edgeGap = gap;
                m_found.edge = {withoutRoundoff(pose.toWorld(edge.from)), withoutRoundoff(pose.toWorld(edge.to))};
            }
        }
    }

    Vec2 m_point;
    double m_vertexGap;
    double m_edgeGap;
    SnapTargets m_found;
};

} // namespace

SnapTargets findSnapTargets(const Level& level, const std::vector<Id>& objects, Vec2 point, double reach)
{
    TargetSearch search(point, reach);
    Extents extents(level);
    for (const Id& id : objects) {
        if (const auto body = level.bodies.find(id)) {
            search.offer(*body);
        } else if (!level.joints.find(id)) {
            for (const Vec2 corner : extents.pointsOf(id))
                search.offer(corner);
        }
    }
    return search.found();
}

} // namespace kerf
