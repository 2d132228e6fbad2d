#include <kerf/level/id.h>
#include <kerf/level/play/simulation.h>
#include <kerf/runtime/convert.h>
#include <kerf/runtime/world.h>

#include <box2d/b2_joint.h>

namespace kerf {
namespace {

void digestPoints(Digest& digest, const Ring& points)
{
    digest.add(points.size());
    for (const Vec2 point : points)
        digest.add(point);
}

void digestBonds(Digest& digest, const std::vector<Bond>& bonds)
{
    digest.add(bonds.size());
    for (const Bond& bond : bonds) {
        digest.add(static_cast<std::uint64_t>(bond.a)).add(static_cast<std::uint64_t>(bond.b));
        digest.add(Vec2{bond.length, bond.strength});
    }
}

void digestBody(Digest& digest, const LiveBody& live)
{
    const LayoutBody& body = live.definition;
    const b2Body& motion = *live.body;
    digest.add(body.name).add(static_cast<std::uint64_t>(motion.GetType()));
    digest.add(fromBox2D(motion.GetPosition())).add(fromBox2D(motion.GetLinearVelocity()));
    digest.add(Vec2{motion.GetAngle(), motion.GetAngularVelocity()});
    for (const LayoutPiece& piece : body.pieces)
        forEachRing(piece.polygon, [&](const Ring& ring) { digestPoints(digest, ring); });
    for (const Circle& circle : body.circles)
        digest.add(circle.center).add(Vec2{circle.radius, 0});
    for (const Chain& chain : body.chains)
        digestPoints(digest, chain.points);
    digestBonds(digest, body.bonds);
    digestBonds(digest, live.brokenBonds);
}

} // namespace

std::uint64_t stateHash(const World& world)
{
    Digest digest;
    for (const LiveBody* body : world.bodies())
        digestBody(digest, *body);
    for (const LiveJoint* joint : world.joints()) {
        digest.add(joint->tags.name).add(static_cast<std::uint64_t>(joint->joint->GetType()));
        digest.add(fromBox2D(joint->joint->GetAnchorA())).add(fromBox2D(joint->joint->GetAnchorB()));
        for (const BodyId end : {joint->bodyA, joint->bodyB})
            digest.add(world.find(end) ? world.find(end)->definition.name : std::string());
    }
    return digest.value();
}

} // namespace kerf
