#include <kerf/level/play/play_frame.h>
#include <kerf/runtime/convert.h>
#include <kerf/runtime/world.h>

#include <box2d/b2_pulley_joint.h>

#include <algorithm>
#include <cmath>
#include <utility>

namespace kerf {
namespace {

void addJoint(const b2Joint& joint, PlayFrame& frame)
{
    const Vec2 a = fromBox2D(joint.GetAnchorA());
    const Vec2 b = fromBox2D(joint.GetAnchorB());
    switch (joint.GetType()) {
    case e_pulleyJoint: {
        const Vec2 overA = fromBox2D(static_cast<const b2PulleyJoint&>(joint).GetGroundAnchorA());
        const Vec2 overB = fromBox2D(static_cast<const b2PulleyJoint&>(joint).GetGroundAnchorB());
        frame.ropes.insert(frame.ropes.end(), {{a, overA}, {overA, overB}, {overB, b}});
        frame.pins.insert(frame.pins.end(), {a, b});
        break;
    }
    case e_distanceJoint:
        frame.ropes.push_back({a, b});
        frame.pins.insert(frame.pins.end(), {a, b});
        break;
    case e_revoluteJoint:
    case e_wheelJoint:
    case e_prismaticJoint:
        frame.pins.push_back(b);
        break;
    default:
        break;
    }
}

} // namespace

std::optional<BodyStress> stressOf(const World& world, const LiveBody& body)
{
    BodyStress stress{.body = body.definition.id,
                      .pose = poseOf(*body.body),
                      .originShift = body.definition.originShift,
                      .bonds = world.loads(body.id)};
    if (stress.bonds.empty())
        return std::nullopt;
    for (const LayoutPiece& piece : body.definition.pieces)
        stress.pieces.push_back(piece.polygon);
    stress.shares.resize(stress.pieces.size());
    for (const BondLoad& bond : stress.bonds) {
        for (const int piece : {bond.a, bond.b})
            stress.shares[piece] = std::max(stress.shares[piece], bond.share());
    }
    return stress;
}

PlayFrame interpolated(const PlayFrame& before, PlayFrame after, double share)
{
    std::unordered_map<BodyId, Pose> poses;
    for (const PlayFrame::Entry& body : before.bodies)
        poses[body.id] = body.pose;
    for (PlayFrame::Entry& body : after.bodies) {
        if (const auto old = poses.find(body.id); old != poses.end())
            body.pose = {lerp(old->second.position, body.pose.position, share),
                         std::lerp(old->second.angle, body.pose.angle, share)};
    }
    if (before.pins.size() != after.pins.size() || before.ropes.size() != after.ropes.size())
        return after;
    for (size_t i = 0; i < after.pins.size(); ++i)
        after.pins[i] = lerp(before.pins[i], after.pins[i], share);
    for (size_t i = 0; i < after.ropes.size(); ++i)
        after.ropes[i] = {lerp(before.ropes[i].from, after.ropes[i].from, share),
                          lerp(before.ropes[i].to, after.ropes[i].to, share)};
    return after;
}

std::vector<const LiveBody*> bodiesBottomFirst(const World& world)
{
    std::vector<const LiveBody*> bodies = world.bodies();
    std::ranges::stable_sort(bodies, {}, &LiveBody::root);
    return bodies;
}

PlayFrame FrameSource::frameOf(const World& world)
{
    std::erase_if(m_drawings, [&](const auto& drawing) { return !world.find(drawing.first); });
    PlayFrame frame;
    for (const LiveBody* body : bodiesBottomFirst(world))
        frame.bodies.push_back(entryFor(*body));
    for (const LiveJoint* joint : world.joints())
        addJoint(*joint->joint, frame);
    return frame;
}

const PlayFrame::Entry& FrameSource::entryFor(const LiveBody& body)
{
    auto& [entry, crackCount] = m_drawings[body.id];
    if (!entry.look)
        entry = {body.id, std::make_shared<const BodyLook>(lookOf(body))};
    if (std::exchange(crackCount, body.brokenBonds.size()) != body.brokenBonds.size()) {
        std::vector<Segment> cracks;
        for (const Bond& bond : body.brokenBonds)
            std::ranges::copy(crackAlong(body, bond), std::back_inserter(cracks));
        entry.cracks = std::make_shared<const std::vector<Segment>>(std::move(cracks));
    }
    entry.pose = poseOf(*body.body);
    entry.scale = body.scale;
    return entry;
}

} // namespace kerf
