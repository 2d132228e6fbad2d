#include "box2d/queries.h"

#include <kerf/runtime/convert.h>

#include <box2d/b2_distance.h>
#include <box2d/b2_fixture.h>
#include <box2d/b2_joint.h>
#include <box2d/b2_world.h>

#include <functional>

namespace kerf {
namespace {

struct BodyGatherer : b2QueryCallback {
    bool ReportFixture(b2Fixture* fixture) override
    {
        if (accepts(*fixture) && seen.insert(fixture->GetBody()).second)
            bodies.push_back(fixture->GetBody());
        return true;
    }

    std::function<bool(const b2Fixture&)> accepts = [](const b2Fixture& /*fixture*/) { return true; };
    std::unordered_set<const b2Body*> seen;
    std::vector<b2Body*> bodies;
};

struct HitGatherer : b2RayCastCallback {
    float ReportFixture(b2Fixture* fixture, const b2Vec2& /*point*/, const b2Vec2& /*normal*/,
                        float /*fraction*/) override
    {
        hits.insert(fixture);
        return 1;
    }

    std::unordered_set<const b2Fixture*> hits;
};

} // namespace

std::vector<b2Body*> bodiesIn(const b2World& world, const Box& box)
{
    BodyGatherer gatherer;
    world.QueryAABB(&gatherer, {toBox2D(box.min), toBox2D(box.max)});
    return std::move(gatherer.bodies);
}

std::vector<b2Body*> bodiesAlong(const b2World& world, const Segment& line, double margin)
{
    BodyGatherer gatherer;
    gatherer.accepts = [&](const b2Fixture& fixture) {
        const b2AABB& box = fixture.GetAABB(0);
        return distance(line, fromBox2D(box.GetCenter())) <= box.GetExtents().Length() + margin;
    };
    const Box box = bounds(line).grown(margin);
    world.QueryAABB(&gatherer, {toBox2D(box.min), toBox2D(box.max)});
    return std::move(gatherer.bodies);
}

std::unordered_set<const b2Fixture*> fixturesPierced(const b2World& world, const Segment& line)
{
    const b2Vec2 from = toBox2D(line.from);
    const b2Vec2 to = toBox2D(line.to);
    // Box2D aborts on a ray without length.
    if (b2DistanceSquared(from, to) < b2_epsilon)
        return {};
    HitGatherer entries;
    HitGatherer exits;
    world.RayCast(&entries, from, to);
    world.RayCast(&exits, to, from);
    std::erase_if(entries.hits, [&](const b2Fixture* fixture) { return !exits.hits.contains(fixture); });
    return std::move(entries.hits);
}

double gapTo(const b2Body& body, Vec2 point)
{
    const b2Vec2 vertex = toBox2D(point);
    b2DistanceInput input;
    input.proxyB.Set(&vertex, 1, 0);
    input.transformA = body.GetTransform();
    input.transformB.SetIdentity();
    input.useRadii = true;
    double gap = std::numeric_limits<double>::infinity();
    for (const b2Fixture* fixture = body.GetFixtureList(); fixture; fixture = fixture->GetNext()) {
        for (int32 child = 0; child < fixture->GetShape()->GetChildCount() && !fixture->IsSensor(); ++child) {
            input.proxyA.Set(fixture->GetShape(), child);
            b2SimplexCache cache{};
            b2DistanceOutput output;
            b2Distance(&output, &cache, &input);
            gap = std::min<double>(gap, output.distance);
        }
    }
    return gap;
}

bool holdsBody(const b2World& world, const b2Body* body)
{
    const b2Body* held = world.GetBodyList();
    while (held && held != body)
        held = held->GetNext();
    return held != nullptr;
}

bool holdsJoint(const b2Body& body, const b2Joint* joint)
{
    const b2JointEdge* edge = body.GetJointList();
    while (edge && edge->joint != joint)
        edge = edge->next;
    return edge != nullptr;
}

} // namespace kerf
