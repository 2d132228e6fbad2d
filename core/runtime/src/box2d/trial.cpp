#include <kerf/runtime/convert.h>
#include <kerf/runtime/trial.h>
#include <kerf/runtime/world.h>

#include <kerf/layout/fault_causes.h>

#include <box2d/b2_polygon_shape.h>
#include <box2d/b2_world.h>

#include <algorithm>
#include <array>
#include <map>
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

std::string loadingError(Layout& batch)
{
    // Box2D has no part in the loads, which are slow to solve.
    for (LayoutBody& body : batch.bodies)
        body.reinforce = false;
    // On the heap, since it holds a 100 kB stack of its own.
    const auto physics = std::make_unique<b2World>(b2Vec2_zero);
    return World(*physics).load(batch).error;
}

// A world of all the bodies would take several times the layout's memory. Those with joints must be in one.
std::string loadInBatches(const Layout& layout)
{
    constexpr size_t batchSize = 256;
    Layout joined{.gravity = layout.gravity, .joints = layout.joints};
    std::map<int, int> placeOf;
    for (LayoutJoint& joint : joined.joints) {
        for (int* end : {&joint.bodyA, &joint.bodyB}) {
            const auto [entry, isNew] = placeOf.try_emplace(*end, static_cast<int>(joined.bodies.size()));
            if (isNew)
                joined.bodies.push_back(layout.bodies[*end]);
            *end = entry->second;
        }
    }
    std::string error = loadingError(joined);
    for (int next = 0; error.empty() && next < std::ssize(layout.bodies);) {
        Layout batch;
        for (; next < std::ssize(layout.bodies) && batch.bodies.size() < batchSize; ++next) {
            if (!placeOf.contains(next))
                batch.bodies.push_back(layout.bodies[next]);
        }
        error = loadingError(batch);
    }
    return error;
}

} // namespace

std::vector<LayoutFault> tryInBox2D(const Layout& layout)
{
    std::vector<LayoutFault> faults = findFaults(layout);
    if (!faults.empty())
        return faults;
    if (const std::string error = loadInBatches(layout); !error.empty())
        return {LayoutFault{Message::verbatim(error)}};
    for (size_t index = 0; index < layout.bodies.size(); ++index) {
        const LayoutBody& body = layout.bodies[index];
        if (!allSurviveHull(body.pieces) || !allSurviveHull(body.intact))
            faults.push_back({Message::tr("Box2D changed a fixture").at(bodyPlace(body, index)), body.id});
    }
    return faults;
}

} // namespace kerf
