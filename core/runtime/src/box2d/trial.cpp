#include <kerf/runtime/convert.h>
#include <kerf/runtime/trial.h>

#include "box2d/bodies.h"
#include "box2d/joints.h"
#include <kerf/layout/fault_causes.h>

#include <box2d/b2_polygon_shape.h>
#include <box2d/b2_world.h>

#include <algorithm>
#include <array>
#include <memory>

namespace kerf {
namespace {

bool survivesHull(const Ring& fixture)
{
    std::array<b2Vec2, b2_maxPolygonVertices> points{};
    const auto count = static_cast<int32>(fixture.size());
    std::ranges::transform(fixture, points.begin(), toBox2D);
    b2PolygonShape shape;
    shape.Set(points.data(), count);
    return shape.m_count == count && std::is_permutation(points.begin(), points.begin() + count, shape.m_vertices);
}

bool allSurviveHull(const std::vector<LayoutPiece>& pieces)
{
    return std::ranges::all_of(
        pieces, [](const LayoutPiece& piece) { return std::ranges::all_of(piece.fixtures, survivesHull); });
}

} // namespace

std::vector<LayoutFault> tryInBox2D(const Layout& layout)
{
    std::vector<LayoutFault> faults = findFaults(layout);
    if (!faults.empty())
        return faults;
    // On the heap, since it holds a 100 kB stack of its own.
    const auto world = std::make_unique<b2World>(toBox2D(layout.gravity));
    std::vector<b2Body*> bodies;
    for (const LayoutBody& body : layout.bodies) {
        if (!allSurviveHull(body.pieces) || !allSurviveHull(body.intact))
            faults.push_back({Message::tr("Box2D changed a fixture").at(bodyPlace(body, bodies.size())), body.id});
        bodies.push_back(createBody(*world, body).body);
    }
    createJoints(*world, layout.joints, bodies);
    return faults;
}

} // namespace kerf
