#include "model/supports.h"

#include "model/borders.h"
#include "model/clusters.h"

#include <kerf/geometry/circle.h>

#include <utility>

namespace kerf::fracture {
namespace {

// Designers leave Box2D's contact skin of 0.02 m between things that stand on each other.
constexpr double supportGap = 0.03;

std::vector<Body*> staticBodies(const Scene& scene)
{
    std::vector<Body*> found;
    for (const auto& [id, body] : scene.bodies) {
        if (body->settings.type == BodyType::Static && body->settings.enabled && !body->box.isEmpty())
            found.push_back(body.get());
    }
    return found;
}

bool touches(const Body& body, int piece, const Body& other)
{
    Polygon moved = body.graph->pieces[piece].polygon;
    const Frame from = body.frame();
    const Frame to = other.frame();
    forEachRing(moved, [&](Ring& ring) {
        for (Vec2& point : ring)
            point = to.toPieces(from.toWorld(point));
    });
    Graph& graph = *other.graph;
    const Box reach = bounds(moved.outline).grown(supportGap);
    if (!reach.overlaps(other.box))
        return false;
    const auto touchesPiece = [&](int number) {
        const Piece& near = graph.pieces[number];
        return !near.surface->sensor && areWithin(moved, near.polygon, supportGap);
    };
    const auto touchesCircle = [&](int number) {
        const Attached<Circle>& circle = graph.circles[number];
        return !circle.surface->sensor && gapTo(moved, circle.shape.center) <= circle.shape.radius + supportGap;
    };
    const auto touchesChain = [&](int number) {
        const Attached<Chain>& chain = graph.chains[number];
        std::vector<Segment> links = segmentsOf(chain.shape.points);
        if (chain.shape.loop)
            links.push_back({chain.shape.points.back(), chain.shape.points.front()});
        return !chain.surface->sensor && std::ranges::any_of(links, [&](const Segment& link) {
            return reach.overlaps(bounds(link)) && areWithin(moved, {{link.from, link.to}}, supportGap);
        });
    };
    return std::ranges::any_of(graph.piecesIn(reach, other.key), touchesPiece) ||
           std::ranges::any_of(other.circles, touchesCircle) || std::ranges::any_of(other.chains, touchesChain);
}

} // namespace

void findSupports(const Scene& scene, const std::vector<Body*>& bodies)
{
    std::vector<Body*> others;
    std::optional<BoxTree> tree;
    for (Body* body : bodies) {
        const auto isAnchor = [&](int piece) { return body->graph->pieces[piece].isAnchor; };
        if (std::exchange(body->knowsSupports, true) || body->settings.type != BodyType::Static ||
            body->box.isEmpty() || std::ranges::any_of(body->pieces, isAnchor))
            continue;
        if (!tree) {
            others = staticBodies(scene);
            std::vector<Box> boxes(others.size());
            std::ranges::transform(others, boxes.begin(), &Body::worldBox);
            tree.emplace(boxes);
        }
        tree->search(body->worldBox().grown(supportGap), [&](int other) {
            for (const int piece : body->pieces) {
                if (others[other] != body && !body->graph->pieces[piece].isSupported &&
                    touches(*body, piece, *others[other]))
                    body->graph->setSupported(piece, true);
            }
        });
        settleClusters(*body->graph, body->pieces);
    }
}

void recheckSupports(const Scene& scene, Body& body, const std::vector<int>& parts)
{
    std::vector<Body*> others;
    for (const int part : parts) {
        if (body.graph->owners[part] != body.key || !body.graph->pieces[part].isSupported)
            continue;
        if (others.empty())
            others = staticBodies(scene);
        const auto holdsIt = [&](const Body* other) { return other != &body && touches(body, part, *other); };
        body.graph->setSupported(part, std::ranges::any_of(others, holdsIt));
    }
}

} // namespace kerf::fracture
