#include "command_list.h"

#include "writing.h"

namespace kerf::capi {

void CommandList::add(const fracture::Changes& changes)
{
    for (const auto& [id, velocity, forgetsImpulses, sleeps] : changes.velocities) {
        if (sleeps)
            push(KERF_SLEEP, id);
        else
            push(KERF_SET_VELOCITY, id, m_out.one(KerfVelocity{plain(velocity.linear), velocity.angular}));
        if (forgetsImpulses)
            push(KERF_FORGET_IMPULSES, id);
    }
    for (const JointBreakEvent& event : changes.brokenJoints) {
        const KerfJointBreak data{plain(event.point), event.force, event.torque, static_cast<int32_t>(event.cause)};
        push(KERF_JOINT_BREAK, event.joint, m_out.one(data));
        push(KERF_REMOVE_JOINT, event.joint);
    }
    for (const fracture::Split& split : changes.splits)
        addSplit(split);
    removeBodies(changes.removedBodies);
    for (const auto& [id, scale] : changes.shrinking)
        push(KERF_SHRINK, id, m_out.one(scale));
    for (const StrainEvent& event : changes.strains) {
        const KerfStrain data{plain(event.point), event.share, writeMaterial(m_out, event.material)};
        push(KERF_STRAIN, event.body, m_out.one(data));
    }
    const StepReport& report = changes.report;
    if (report.impactEnergy != 0 || report.spentEnergy != 0 || report.brokenBonds != 0)
        push(KERF_REPORT, 0, m_out.one(KerfReport{report.impactEnergy, report.spentEnergy, report.brokenBonds}));
}

void CommandList::add(const fracture::Spawn& spawn)
{
    addBodies(spawn.bodies, {});
    for (const fracture::NewJoint& joint : spawn.joints)
        add(joint);
    for (const LayoutMarker& marker : spawn.markers)
        push(KERF_MARKER, 0, m_out.one(writeMarker(m_out, marker)));
    for (const LayoutImage& image : spawn.images)
        push(KERF_IMAGE, 0, m_out.one(writeImage(m_out, image)));
}

void CommandList::add(const fracture::NewJoint& joint)
{
    push(KERF_MAKE_JOINT, joint.id, m_out.one(writeJoint(m_out, joint)));
}

void CommandList::removeBodies(const std::vector<BodyId>& bodies)
{
    for (const BodyId id : bodies)
        push(KERF_REMOVE_BODY, id);
}

void CommandList::setGravity(Vec2 gravity)
{
    push(KERF_SET_GRAVITY, 0, m_out.one(plain(gravity)));
}

void CommandList::addSplit(const fracture::Split& split)
{
    addBodies(split.children, split.parent);
    for (const fracture::NewJoint& joint : split.joints)
        add(joint);
    const bool isKept = !split.children.empty() && split.children.front().keepsEngineBody;
    const fracture::Effects& effects = split.effects;
    const KerfSplit data{
        .cause = static_cast<int32_t>(effects.cause),
        .brokenBonds = effects.brokenBonds,
        .children = m_out.array(split.children, [](const fracture::NewBody& child) { return plainId(child.id); }),
        .stays = isKept ? plainId(split.children.front().id) : 0,
        .striker = plainId(effects.striker),
        .point = plain(effects.point),
        .normal = plain(effects.normal),
        .speed = effects.speed,
        .energy = effects.energy,
        .removedArea = effects.removedArea,
        .material = writeMaterial(m_out, effects.material),
        .freshEdges = m_out.array(effects.freshEdges, [](const Segment& edge) { return plain(edge); })};
    push(KERF_SPLIT, split.parent, m_out.one(data));
    if (split.parentGoes && !isKept)
        push(KERF_REMOVE_BODY, split.parent);
}

// All fixtures are added before any is removed, since one that goes may be the model for another child's.
void CommandList::addBodies(const std::vector<fracture::NewBody>& bodies, BodyId parent)
{
    std::vector<KerfArray> written;
    for (const fracture::NewBody& body : bodies) {
        written.push_back(
            m_out.one(KerfNewBody{plain(body.settings), plain(body.mass), plain(body.offset),
                                  flagIf(body.isBreakable, KERF_BREAKABLE) | flagIf(body.hasSeams, KERF_HAS_SEAMS)}));
        push(body.keepsEngineBody ? KERF_KEEP_BODY : KERF_MAKE_BODY, body.id, written.back(), parent);
        for (const fracture::NewFixture& fixture : body.added)
            addFixture(fixture, body.id);
    }
    for (size_t index = 0; index < bodies.size(); ++index) {
        const fracture::NewBody& body = bodies[index];
        for (const fracture::FixtureId fixture : body.removed)
            push(KERF_REMOVE_FIXTURE, fixture, {}, body.id);
        for (const auto& [fixture, shape] : body.reassigned)
            push(KERF_REASSIGN_FIXTURE, fixture, m_out.one(plain(shape)), body.id);
        push(KERF_FINISH_BODY, body.id, written[index], parent);
    }
}

void CommandList::addFixture(const fracture::NewFixture& fixture, BodyId body)
{
    const KerfNewFixture data{.model = plainId(fixture.model),
                              .shape = plain(fixture.shape),
                              .points = writePoints(m_out, fixture.points),
                              .radius = fixture.radius,
                              .surface = plain(*fixture.surface),
                              .flags = flagIf(fixture.loop, KERF_LOOP),
                              .ignores = fixture.ignores};
    push(KERF_ADD_FIXTURE, fixture.id, m_out.one(data), body);
}

KerfArray writeChanges(ResultWriter& out, const fracture::Changes& changes)
{
    CommandList commands(out);
    commands.add(changes);
    return commands.finish();
}

} // namespace kerf::capi
