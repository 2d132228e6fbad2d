#include "blows/cover.h"

#include "model/borders.h"

#include <kerf/geometry/circle.h>

namespace kerf::fracture {

void Cover::update(BodyKey key, const Body* body)
{
    m_edges.erase(key);
    if (!body || !body->isFixed())
        return;
    Graph& graph = *body->graph;
    const Frame frame = body->frame();
    const Vec2 center = frame.toPieces(m_region.center());
    const Box region = Box{center, center}.grown(length(m_region.size()) / 2);
    std::vector<Segment>& edges = m_edges[key];
    const auto add = [&](const Segment& edge) { edges.push_back(frame.toWorld(edge)); };
    for (const int piece : graph.piecesIn(region, key)) {
        forEachEdge(graph.pieces[piece].polygon, [&](const Segment& edge) {
            if (!graph.pieces[piece].surface->sensor && region.overlaps(bounds(edge)) &&
                graph.isExposed(piece, middleOf(edge)))
                add(edge);
        });
    }
    for (const int number : body->circles) {
        if (const Attached<Circle>& circle = graph.circles[number]; !circle.surface->sensor)
            forEachEdge(circleOutline(circle.shape.center, circle.shape.radius), add);
    }
    for (const int number : body->chains) {
        const Attached<Chain>& chain = graph.chains[number];
        const Ring& points = chain.shape.points;
        for (size_t i = chain.shape.loop ? 0 : 1; i < points.size() && !chain.surface->sensor; ++i) {
            if (const Segment link{points[(i + points.size() - 1) % points.size()], points[i]};
                region.overlaps(bounds(link)))
                add(link);
        }
    }
}

double Cover::clearShare(const Segment& ray, BodyKey spared) const
{
    // A ray that starts on an outline does not count as entering it.
    constexpr double muzzle = 1e-3;
    const Vec2 run = ray.to - ray.from;
    double clear = 1;
    for (const auto& [key, edges] : m_edges) {
        if (key == spared)
            continue;
        for (const Segment& edge : edges) {
            const Vec2 along = edge.to - edge.from;
            const double facing = cross(along, run);
            if (facing <= 0)
                continue;
            const double onRay = cross(along, edge.from - ray.from) / facing;
            const double onEdge = cross(run, edge.from - ray.from) / facing;
            if (onEdge >= 0 && onEdge <= 1 && onRay < clear && onRay * length(run) > muzzle)
                clear = onRay;
        }
    }
    return clear;
}

} // namespace kerf::fracture
