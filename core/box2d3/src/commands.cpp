#include "commands.h"

#include "additions.h"
#include "bodies.h"
#include "joints.h"
#include "shapes.h"

namespace kerf::box2d3 {
namespace {

class CommandRun {
public:
    CommandRun(Registry& registry, const KerfResult* result) : m_registry(registry), m_result(result) {}

    void run()
    {
        for (const KerfCommand& command : itemsAt<KerfCommand>(m_result, m_result->items))
            perform(command);
        std::vector<b2BodyId> sleepers;
        for (const KerfId id : m_sleepers) {
            if (const BodyRecord* record = m_registry.find(id))
                sleepers.push_back(record->body);
        }
        putToSleep(sleepers);
    }

private:
    template <class Data>
    const Data& dataOf(const KerfCommand& command) const
    {
        return *KERF_AT(Data, m_result, command.data);
    }

    void perform(const KerfCommand& command)
    {
        switch (command.type) {
        case KERF_MAKE_BODY:
        case KERF_KEEP_BODY:
            return makeBody(command);
        case KERF_ADD_FIXTURE:
            return makeFixture(command);
        case KERF_REMOVE_FIXTURE:
            return removeFixture(*m_registry.find(command.body), command.id);
        case KERF_REASSIGN_FIXTURE:
            m_registry.find(command.body)->fixtures[command.id].ref = dataOf<KerfShapeRef>(command);
            return;
        case KERF_MAKE_JOINT:
            return makeJoint(command.id, dataOf<KerfJoint>(command));
        case KERF_REMOVE_JOINT:
            if (const b2JointId joint = m_registry.joint(command.id); B2_IS_NON_NULL(joint))
                b2DestroyJoint(joint);
            return m_registry.bind(command.id, b2_nullJointId);
        case KERF_SET_GRAVITY:
            return b2World_SetGravity(m_registry.physics, toBox2D(dataOf<KerfVec2>(command)));
        case KERF_SPLIT:
            if (m_parent)
                passOnAdditions(m_registry, command.id, *m_parent);
            m_parent = nullptr;
            return;
        case KERF_FINISH_BODY:
        case KERF_REMOVE_BODY:
        case KERF_SET_VELOCITY:
        case KERF_FORGET_IMPULSES:
        case KERF_SLEEP:
            if (BodyRecord* record = m_registry.find(command.id))
                changeBody(*record, command);
            return;
        default:
            return;
        }
    }

    void changeBody(BodyRecord& record, const KerfCommand& command)
    {
        if (command.type == KERF_FINISH_BODY) {
            if (command.body != 0)
                b2Body_SetAwake(record.body, true);
            setMass(record.body, dataOf<KerfNewBody>(command).mass);
            setVelocity(record.body, dataOf<KerfNewBody>(command).settings.velocity);
        } else if (command.type == KERF_SET_VELOCITY) {
            b2Body_SetAwake(record.body, true);
            setVelocity(record.body, dataOf<KerfVelocity>(command));
        } else if (command.type == KERF_FORGET_IMPULSES) {
            record.isColdStart = true;
        } else if (command.type == KERF_SLEEP) {
            m_sleepers.push_back(record.id);
        } else {
            m_registry.destroy(record);
        }
    }

    void makeBody(const KerfCommand& command)
    {
        const auto& made = dataOf<KerfNewBody>(command);
        // The child that stays comes first, and takes over its parent's record.
        if (!m_parent)
            m_parent = m_registry.find(command.body);
        BodyRecord* record = m_parent;
        if (command.type == KERF_KEEP_BODY) {
            m_registry.rename(*record, command.id);
            b2Body_SetType(record->body, static_cast<b2BodyType>(made.settings.type));
        } else {
            const b2BodyId parent = m_parent ? m_parent->body : b2_nullBodyId;
            record = &m_registry.add(command.id, createBody(m_registry.physics, made.settings, parent));
        }
        record->flags = made.flags;
        record->offset = toBox2D(made.offset);
        m_registry.watches = m_registry.watches || (made.flags & (KERF_BREAKABLE | KERF_HAS_SEAMS));
    }

    b2ShapeId modelOf(KerfId id) const
    {
        if (!m_parent)
            return b2_nullShapeId;
        const auto found = m_parent->fixtures.find(id);
        return found == m_parent->fixtures.end() || found->second.shapes.empty() ? b2_nullShapeId
                                                                                 : found->second.shapes.front();
    }

    void makeFixture(const KerfCommand& command)
    {
        const auto& made = dataOf<KerfNewFixture>(command);
        BodyRecord& record = *m_registry.find(command.body);
        Fixture fixture{addFixture(record.body, made, itemsAt<KerfVec2>(m_result, made.points), modelOf(made.model)),
                        made.shape};
        if (!fixture.shapes.empty()) {
            if (const b2Filter filter = b2Shape_GetFilter(fixture.shapes[0]); !filter.categoryBits || !filter.maskBits)
                m_registry.unfindable.insert(record.id);
        }
        record.shapeCount += fixture.shapes.size();
        record.fixtures[command.id] = std::move(fixture);
    }

    static void removeFixture(BodyRecord& record, KerfId id)
    {
        if (const auto node = record.fixtures.extract(id)) {
            destroyFixture(node.mapped().shapes);
            record.shapeCount -= node.mapped().shapes.size();
        }
    }

    void makeJoint(KerfId id, const KerfJoint& joint)
    {
        const std::array records{m_registry.find(joint.a), m_registry.find(joint.b)};
        if (m_parent) {
            // It follows a piece, with what the game has changed in it.
            if (const b2JointId present = m_registry.joint(id); B2_IS_NON_NULL(present)) {
                const b2BodyId a = b2Joint_GetBodyA(present);
                moveJoint(m_registry, present, *m_parent, records[B2_ID_EQUALS(a, m_parent->body) ? 0 : 1]);
            }
            return;
        }
        const b2JointId made = createJoint(joint.settings, records[0] ? records[0]->body : m_registry.ground(),
                                           records[1]->body, m_registry.subStepCount);
        m_registry.bind(id, made);
        if (B2_IS_NULL(made))
            m_registry.changes.missingJoints.push_back(id);
        m_registry.watches =
            m_registry.watches || std::isfinite(joint.settings.breakForce) || std::isfinite(joint.settings.breakTorque);
    }

    Registry& m_registry;
    const KerfResult* m_result;
    BodyRecord* m_parent = nullptr; ///< Has the body of what is being split.
    std::vector<KerfId> m_sleepers;
};

} // namespace

const KerfResult* carryOut(Registry& registry, const KerfResult* result)
{
    CommandRun(registry, result).run();
    return result;
}

} // namespace kerf::box2d3
