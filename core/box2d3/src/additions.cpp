#include "additions.h"

#include "joints.h"
#include "shapes.h"

#include <algorithm>

namespace kerf::box2d3 {
namespace {

// One call can split a body and then its child. The game hears of one move.
template <class Move, class Id>
void noteMove(std::vector<Move>& moves, Id from, Id to, void* userData)
{
    const auto earlier = std::ranges::find_if(moves, [&](const Move& move) { return B2_ID_EQUALS(move.to, from); });
    if (earlier == moves.end())
        moves.push_back({from, to, userData});
    else
        earlier->to = to;
}

const BodyRecord* heirAt(const Registry& registry, KerfId parent, b2Vec2 point)
{
    return registry.find(kerf_heir(registry.core, parent, point.x, point.y)->id);
}

b2Vec2 middleOf(const std::vector<b2ShapeId>& fixture)
{
    const std::vector<b2Vec2> points = pointsOf(fixture[fixture.size() / 2]);
    b2Vec2 middle = b2Vec2_zero;
    for (const b2Vec2 point : points)
        middle += point * (1 / static_cast<float>(points.size()));
    return middle;
}

void passOnShapes(Registry& registry, KerfId id, const BodyRecord& parent)
{
    std::unordered_set<uint64_t> settled;
    const auto settle = [&](const std::vector<b2ShapeId>& shapes) {
        for (const b2ShapeId shape : shapes)
            settled.insert(b2StoreShapeId(shape));
    };
    for (const auto& [fixtureId, fixture] : parent.fixtures)
        settle(fixture.shapes);
    for (const b2ShapeId shape : shapesOf(parent.body)) {
        if (settled.contains(b2StoreShapeId(shape)))
            continue;
        const std::vector<b2ShapeId> fixture = fixtureOf(shape);
        settle(fixture);
        const BodyRecord* heir = heirAt(registry, id, middleOf(fixture));
        if (heir == &parent)
            continue;
        const std::vector<b2ShapeId> copies =
            heir ? copyFixture(fixture, heir->body, heir->offset) : std::vector<b2ShapeId>(fixture.size());
        for (size_t index = 0; index < fixture.size(); ++index)
            noteMove(registry.changes.shapeMoves, fixture[index], copies[index], b2Shape_GetUserData(fixture[index]));
        destroyFixture(fixture);
    }
}

size_t sideOn(const JointEnds& ends, b2BodyId body)
{
    return B2_ID_EQUALS(ends.bodies[0], body) ? 0 : 1;
}

} // namespace

void moveJoint(Registry& registry, b2JointId joint, const BodyRecord& parent, const BodyRecord* heir)
{
    if (heir == &parent)
        return;
    b2JointId copy = b2_nullJointId;
    if (heir) {
        JointEnds ends = endsOf(joint);
        const size_t side = sideOn(ends, parent.body);
        ends.bodies[side] = heir->body;
        ends.anchors[side] -= heir->offset;
        // A level's motor joint pulls at the origin of body B, as it would in a game that was saved and restored.
        if (registry.idOf(joint) && b2Joint_GetType(joint) == b2_motorJoint &&
            b2MotorJoint_GetCorrectionFactor(joint) > 0) {
            const float angle = b2MotorJoint_GetAngularOffset(joint);
            ends.anchors = {ends.anchors[0] - b2RotateVector({std::cos(angle), std::sin(angle)}, ends.anchors[1])};
        }
        copy = copyJoint(joint, ends);
    }
    if (const KerfId id = registry.idOf(joint))
        registry.bind(id, copy);
    noteMove(registry.changes.jointMoves, joint, copy, b2Joint_GetUserData(joint));
    b2DestroyJoint(joint);
}

void passOnAdditions(Registry& registry, KerfId id, const BodyRecord& parent)
{
    // The shapes of a guest have themselves been cut into the children's.
    if (!parent.isGuest && static_cast<size_t>(b2Body_GetShapeCount(parent.body)) != parent.shapeCount)
        passOnShapes(registry, id, parent);
    for (const b2JointId joint : jointsOf(parent.body)) {
        if (const JointEnds ends = endsOf(joint); registry.idOf(joint) == 0)
            moveJoint(registry, joint, parent, heirAt(registry, id, ends.anchors[sideOn(ends, parent.body)]));
    }
}

} // namespace kerf::box2d3
