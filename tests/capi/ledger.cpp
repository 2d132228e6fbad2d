#include "capi/ledger.h"

#include <kerf/geometry/fixtures.h>

#include <algorithm>
#include <cmath>

namespace kerf::test {
namespace {

bool fitFloats(std::initializer_list<double> values)
{
    return std::ranges::all_of(values, [](double value) { return std::abs(value) < 3e38; });
}

bool fitsFloats(const KerfVelocity& velocity)
{
    return fitFloats({velocity.linear.x, velocity.linear.y, velocity.angular});
}

} // namespace

void Ledger::require(bool holds, const std::string& promise)
{
    if (!holds && brokenPromise.empty())
        brokenPromise = promise;
}

const KerfResult* Ledger::check(const KerfResult* result)
{
    require((result->status == KERF_OK) == (result->message.count == 0), "only a failure has a message");
    require(result->status == KERF_OK || (result->items.count == 0 && result->id == 0), "a failure gives nothing");
    require(KERF_AT(char, result, result->message.offset)[result->message.count] == 0, "text ends in a zero");
    return result;
}

const KerfResult* Ledger::apply(const KerfResult* result)
{
    for (const KerfCommand& command : itemsOf<KerfCommand>(check(result)))
        carryOut(result, command);
    return result;
}

Ledger::Body& Ledger::body(KerfId id)
{
    require(bodies.contains(id), "a command names a body that exists");
    return bodies[id];
}

void Ledger::removeBody(KerfId id)
{
    bodies.erase(id);
    for (const auto& [jointId, joint] : std::map(joints)) {
        if (joint.settings.type != KERF_GEAR && (joint.a == id || joint.b == id))
            removeJoint(jointId);
    }
}

void Ledger::removeJoint(KerfId id)
{
    std::erase_if(joints, [&](const auto& entry) {
        return entry.first == id || entry.second.joint1 == id || entry.second.joint2 == id;
    });
}

void Ledger::keepBody(const KerfCommand& command)
{
    require(!bodies.contains(command.id), "a new body has a new id");
    bodies[command.id] = {.fixtures = body(command.body).fixtures};
    bodies.erase(command.body);
    for (auto& [id, joint] : joints) {
        for (KerfId* end : {&joint.a, &joint.b})
            *end = *end == command.body ? command.id : *end;
    }
}

void Ledger::addFixture(const KerfResult* result, const KerfCommand& command)
{
    const auto& fixture = dataOf<KerfNewFixture>(result, command);
    const auto points = itemsAt<KerfVec2>(result, fixture.points);
    Ring ring;
    for (const KerfVec2 point : points)
        ring.push_back({point.x, point.y});
    if (fixture.shape.kind == KERF_CIRCLE)
        require(ring.size() == 1 && fixture.radius > 0, "a circle has a center and a radius");
    else
        require(fixture.shape.kind == KERF_CHAIN ? ring.size() >= 2 : keepsRule(ring), "a fixture keeps the rule");
    const auto hasModel = [&](const auto& entry) { return entry.second.fixtures.contains(fixture.model); };
    require(fixture.model == 0 || std::ranges::any_of(bodies, hasModel), "a fixture's model exists");
    const Fixture kept{fixture.shape, {points.begin(), points.end()}};
    require(body(command.body).fixtures.emplace(command.id, kept).second, "a new fixture has a new id");
}

void Ledger::makeJoint(KerfId id, const KerfJoint& joint)
{
    if (joint.settings.type == KERF_GEAR) {
        require(joints.contains(joint.joint1) && joints.contains(joint.joint2), "a gear couples joints that exist");
    } else {
        require((joint.a == 0 || bodies.contains(joint.a)) && bodies.contains(joint.b), "a joint's bodies exist");
        require(joint.a != joint.b, "a joint has two bodies");
    }
    joints[id] = joint;
}

void Ledger::carryOut(const KerfResult* result, const KerfCommand& command)
{
    require(command.id < KerfId{1} << 53U, "a double can hold an id");
    switch (command.type) {
    case KERF_MAKE_BODY:
        return require(command.id != 0 && bodies.emplace(command.id, Body()).second, "a new body has a new id");
    case KERF_KEEP_BODY:
        return keepBody(command);
    case KERF_FINISH_BODY: {
        const auto& [settings, mass, offset, flags, reserved] = dataOf<KerfNewBody>(result, command);
        const KerfPose& pose = settings.pose;
        require(fitsFloats(settings.velocity) && fitFloats({pose.position.x, pose.position.y, pose.angle}),
                "a body's motion fits floats");
        require(fitFloats({mass.mass, mass.center.x, mass.center.y, mass.inertia}) && mass.mass >= 0 &&
                    mass.inertia >= 0,
                "a body's mass fits floats");
        body(command.id).settings = settings;
        body(command.id).mass = mass;
        return;
    }
    case KERF_REMOVE_BODY:
        body(command.id);
        return removeBody(command.id);
    case KERF_ADD_FIXTURE:
        return addFixture(result, command);
    case KERF_REMOVE_FIXTURE:
        return require(body(command.body).fixtures.erase(command.id) == 1, "a fixture that is removed exists");
    case KERF_REASSIGN_FIXTURE:
        require(body(command.body).fixtures.contains(command.id), "a fixture that is reassigned exists");
        body(command.body).fixtures[command.id].shape = dataOf<KerfShapeRef>(result, command);
        return;
    case KERF_MAKE_JOINT:
        return makeJoint(command.id, dataOf<KerfJoint>(result, command));
    case KERF_REMOVE_JOINT:
        return removeJoint(command.id);
    case KERF_SET_VELOCITY:
        body(command.id).settings.velocity = dataOf<KerfVelocity>(result, command);
        return require(fitsFloats(body(command.id).settings.velocity), "a velocity fits floats");
    case KERF_FORGET_IMPULSES:
    case KERF_SLEEP:
        body(command.id);
        return;
    case KERF_SPLIT:
        ++splitsByCause[dataOf<KerfSplit>(result, command).cause];
        for (const KerfId child : itemsAt<KerfId>(result, dataOf<KerfSplit>(result, command).children))
            body(child);
        return;
    default:
        return require(command.type == KERF_SET_GRAVITY || command.type >= KERF_FIRST_EVENT, "a command is known");
    }
}

} // namespace kerf::test
