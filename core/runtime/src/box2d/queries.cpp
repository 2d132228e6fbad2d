#include "box2d/queries.h"

#include <kerf/runtime/convert.h>

#include <box2d/b2_fixture.h>
#include <box2d/b2_joint.h>
#include <box2d/b2_world.h>

#include <functional>
#include <unordered_set>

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
