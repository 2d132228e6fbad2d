#include <kerf/runtime/convert.h>
#include <kerf/runtime/trial.h>
#include <kerf/runtime/world.h>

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
    // On the heap, since it holds a 100 kB stack of its own.
    const auto physics = std::make_unique<b2World>(b2Vec2_zero);
    Layout unloaded = layout;
    // Box2D has no part in the loads, which are slow to solve.
    for (LayoutBody& body : unloaded.bodies)
        body.reinforce = false;
    if (const std::string error = World(*physics).load(unloaded).error; !error.empty()) {
        std::vector<LayoutFault> faults = findFaults(layout);
        return faults.empty() ? std::vector{LayoutFault{Message::verbatim(error)}} : faults;
    }
    std::vector<LayoutFault> faults;
    for (size_t index = 0; index < layout.bodies.size(); ++index) {
        const LayoutBody& body = layout.bodies[index];
        if (!allSurviveHull(body.pieces) || !allSurviveHull(body.intact))
            faults.push_back({Message::tr("Box2D changed a fixture").at(bodyPlace(body, index)), body.id});
    }
    return faults;
}

} // namespace kerf
