#include "capi/box2d_game.h"

#include "capi/layouts.h"

#include <kerf/base/random.h>

namespace kerf::test {
namespace {

b2Vec2 toEngine(KerfVec2 point)
{
    return {static_cast<float>(point.x), static_cast<float>(point.y)};
}

KerfVec2 fromEngine(b2Vec2 point)
{
    return {point.x, point.y};
}

KerfId idOf(b2Body* body)
{
    return body->GetUserData().pointer;
}

KerfVelocity velocityOf(const b2Body& body)
{
    return {fromEngine(body.GetLinearVelocity()), body.GetAngularVelocity()};
}

void setVelocity(b2Body& body, const KerfVelocity& velocity)
{
    body.SetLinearVelocity(toEngine(velocity.linear));
    body.SetAngularVelocity(static_cast<float>(velocity.angular));
}

void forgetImpulses(b2Body& body)
{
    for (b2ContactEdge* edge = body.GetContactList(); edge; edge = edge->next) {
        for (b2ManifoldPoint& point : edge->contact->GetManifold()->points)
            point.normalImpulse = point.tangentImpulse = 0;
    }
}

} // namespace

Box2DGame::Box2DGame(Client& client) : m_client(client)
{
    m_world.SetContactListener(this);
}

void Box2DGame::PreSolve(b2Contact* contact, const b2Manifold* /*oldManifold*/)
{
    b2Body* a = contact->GetFixtureA()->GetBody();
    b2Body* b = contact->GetFixtureB()->GetBody();
    b2WorldManifold manifold;
    contact->GetWorldManifold(&manifold);
    KerfContact record{idOf(a), idOf(b), fromEngine(manifold.normal), contact->GetRestitution(),
                       contact->GetManifold()->pointCount};
    const auto isOnSeam = [&](b2Body* body, KerfVec2 point, b2Vec2 away, double separation) {
        const b2Vec2 normal = body->GetLocalVector(away);
        return m_client.call(KERF_NAMED(kerf_is_on_seam), idOf(body), point.x, point.y, normal.x, normal.y, separation);
    };
    bool isReal = false;
    for (int index = 0; index < record.pointCount; ++index) {
        const b2Vec2 at = manifold.points[index];
        const b2Vec2 closing = a->GetLinearVelocityFromWorldPoint(at) - b->GetLinearVelocityFromWorldPoint(at);
        KerfContactPoint& point = record.points[index];
        point = {
            fromEngine(a->GetLocalPoint(at)), fromEngine(b->GetLocalPoint(at)), b2Dot(closing, manifold.normal), 0, 0,
            manifold.separations[index]};
        isReal = isReal || !(isOnSeam(a, point.onA, manifold.normal, point.separation) ||
                             isOnSeam(b, point.onB, -manifold.normal, point.separation));
    }
    contact->SetEnabled(isReal);
    m_touching[contact] = record;
}

void Box2DGame::PostSolve(b2Contact* contact, const b2ContactImpulse* impulse)
{
    // A contact that wakes up inside the solver has had no PreSolve.
    if (!m_touching.contains(contact))
        return;
    KerfContact record = m_touching[contact];
    for (int index = 0; index < impulse->count; ++index) {
        record.points[index].normalImpulse = impulse->normalImpulses[index];
        record.points[index].tangentImpulse = impulse->tangentImpulses[index];
    }
    m_solved.push_back(record);
}

std::vector<KerfBodyState> Box2DGame::states() const
{
    std::vector<KerfBodyState> all;
    for (const auto& [id, body] : bodies) {
        all.push_back({.id = id,
                       .type = body->GetType(),
                       .flags = body->IsAwake() ? uint32_t{KERF_AWAKE} : 0,
                       .pose = {fromEngine(body->GetPosition()), body->GetAngle()},
                       .velocity = velocityOf(*body),
                       .before = m_before.contains(id) ? m_before.at(id) : KerfVelocity{},
                       .gravityScale = 1});
    }
    return all;
}

void Box2DGame::sendStates()
{
    const std::vector<KerfBodyState> all = states();
    m_client.call(KERF_NAMED(kerf_update_states), all, countOf(all));
}

void Box2DGame::step(int count)
{
    constexpr float rate = 60;
    for (; count > 0; --count) {
        m_touching.clear();
        m_solved.clear();
        for (const auto& [id, body] : bodies)
            m_before[id] = velocityOf(*body);
        const bool isPrecise = m_client.call(KERF_NAMED(kerf_needs_precision)) != 0;
        m_world.Step(1 / rate, isPrecise ? 30 : 8, isPrecise ? 20 : 3);
        std::vector<KerfJointForce> forces;
        for (const auto& [id, joint] : m_joints) {
            b2Body* a = joint->GetBodyA();
            b2Body* b = joint->GetBodyB();
            const b2Vec2 force = joint->GetReactionForce(rate);
            forces.push_back({id, idOf(a), idOf(b), fromEngine(a->GetLocalPoint(joint->GetAnchorA())),
                              fromEngine(b->GetLocalPoint(joint->GetAnchorB())), fromEngine(-force), fromEngine(force),
                              joint->GetReactionTorque(rate)});
        }
        const std::vector<KerfBodyState> all = states();
        const KerfResult* result = apply(m_client.call(KERF_NAMED(kerf_step), 1.0 / rate, all, countOf(all), m_solved,
                                                       countOf(m_solved), forces, countOf(forces)));
        ledger.require(result->status == KERF_OK, "a step is taken");
    }
}

KerfId Box2DGame::named(const std::string& start)
{
    for (const auto& [id, body] : bodies) {
        const KerfResult* result = m_client.call(KERF_NAMED(kerf_tags), id);
        if (textAt(result, itemsOf<KerfTags>(result)[0].name).starts_with(start))
            return id;
    }
    return 0;
}

const KerfResult* Box2DGame::apply(const KerfResult* result)
{
    for (const KerfCommand& command : itemsOf<KerfCommand>(ledger.apply(result)))
        carryOut(result, command);
    return result;
}

void Box2DGame::makeBody(KerfId id, const KerfBodySettings& settings)
{
    b2BodyDef definition;
    definition.type = static_cast<b2BodyType>(settings.type);
    definition.position = toEngine(settings.pose.position);
    definition.angle = static_cast<float>(settings.pose.angle);
    definition.awake = (settings.flags & KERF_AWAKE) != 0;
    definition.userData.pointer = id;
    bodies[id] = m_world.CreateBody(&definition);
}

void Box2DGame::finishBody(b2Body& body, const KerfNewBody& data)
{
    const b2Vec2 center = toEngine(data.mass.center);
    const auto mass = static_cast<float>(data.mass.mass);
    const b2MassData massData{mass, center, static_cast<float>(data.mass.inertia) + mass * b2Dot(center, center)};
    body.SetMassData(&massData);
    setVelocity(body, data.settings.velocity);
}

void Box2DGame::addFixture(const KerfResult* result, const KerfCommand& command)
{
    const auto& data = dataOf<KerfNewFixture>(result, command);
    std::vector<b2Vec2> points;
    for (const KerfVec2 point : itemsAt<KerfVec2>(result, data.points))
        points.push_back(toEngine(point));
    b2CircleShape circle;
    b2ChainShape chain;
    b2PolygonShape polygon;
    b2FixtureDef definition;
    if (data.shape.kind == KERF_CIRCLE) {
        circle.m_p = points[0];
        circle.m_radius = static_cast<float>(data.radius);
        definition.shape = &circle;
    } else if (data.shape.kind == KERF_CHAIN) {
        chain.CreateChain(points.data(), countOf(points), points.front(), points.back());
        definition.shape = &chain;
    } else {
        polygon.Set(points.data(), countOf(points));
        definition.shape = &polygon;
    }
    definition.friction = static_cast<float>(data.surface.friction);
    definition.restitution = static_cast<float>(data.surface.restitution);
    definition.filter.categoryBits = data.surface.category;
    definition.filter.maskBits = data.surface.mask & ~data.ignores;
    m_fixtures[command.id] = bodies.at(command.body)->CreateFixture(&definition);
}

void Box2DGame::makeJoint(KerfId id, const KerfJoint& joint)
{
    removeJoint(id);
    const auto make = [&](auto definition) {
        definition.bodyA = bodies.at(joint.a);
        definition.bodyB = bodies.at(joint.b);
        definition.localAnchorA = toEngine(joint.settings.anchorA);
        definition.localAnchorB = toEngine(joint.settings.anchorB);
        m_joints[id] = m_world.CreateJoint(&definition);
    };
    if (joint.settings.type == KERF_REVOLUTE)
        return make(b2RevoluteJointDef());
    b2DistanceJointDef rod;
    rod.length = rod.minLength = rod.maxLength = static_cast<float>(joint.settings.length);
    make(rod);
}

void Box2DGame::removeJoint(KerfId id)
{
    if (const auto entry = m_joints.extract(id))
        m_world.DestroyJoint(entry.mapped());
}

void Box2DGame::removeBody(KerfId id)
{
    b2Body* body = bodies.at(id);
    std::erase_if(m_joints, [&](const auto& entry) {
        return entry.second->GetBodyA() == body || entry.second->GetBodyB() == body;
    });
    m_world.DestroyBody(body);
    bodies.erase(id);
}

void Box2DGame::carryOut(const KerfResult* result, const KerfCommand& command)
{
    switch (command.type) {
    case KERF_MAKE_BODY:
        return makeBody(command.id, dataOf<KerfNewBody>(result, command).settings);
    case KERF_KEEP_BODY: {
        b2Body* body = bodies[command.id] = bodies.extract(command.body).mapped();
        body->GetUserData().pointer = command.id;
        return body->SetType(static_cast<b2BodyType>(dataOf<KerfNewBody>(result, command).settings.type));
    }
    case KERF_FINISH_BODY:
        return finishBody(*bodies.at(command.id), dataOf<KerfNewBody>(result, command));
    case KERF_REMOVE_BODY:
        return removeBody(command.id);
    case KERF_ADD_FIXTURE:
        return addFixture(result, command);
    case KERF_REMOVE_FIXTURE:
        return bodies.at(command.body)->DestroyFixture(m_fixtures.extract(command.id).mapped());
    case KERF_MAKE_JOINT:
        return makeJoint(command.id, dataOf<KerfJoint>(result, command));
    case KERF_REMOVE_JOINT:
        return removeJoint(command.id);
    case KERF_SET_VELOCITY:
        bodies.at(command.id)->SetAwake(true);
        return setVelocity(*bodies.at(command.id), dataOf<KerfVelocity>(result, command));
    case KERF_FORGET_IMPULSES:
        return forgetImpulses(*bodies.at(command.id));
    case KERF_SLEEP:
        return bodies.at(command.id)->SetAwake(false);
    case KERF_SET_GRAVITY:
        return m_world.SetGravity(toEngine(dataOf<KerfVec2>(result, command)));
    default:
        return;
    }
}

void playYard(Client& client, Box2DGame& game, std::uint64_t seed)
{
    Random random(seed);
    const auto about = [&](double x, double y) { return KerfVec2{x + random.within(0.2), y + random.within(0.2)}; };
    const KerfId ball = client.load(ballLayout());
    const auto shoot = [&](KerfVec2 from, KerfVec2 velocity) {
        game.apply(client.call(KERF_NAMED(kerf_spawn), ball, KerfPose{from}, KerfVelocity{velocity}));
    };
    game.apply(client.call(KERF_NAMED(kerf_spawn), client.load(yardLayout()), nullptr, nullptr));
    game.step(50);
    shoot(about(-2, 4), {14, 0});
    for (int pane = 0; pane < 5; ++pane)
        shoot(about(7 + 2.7 * pane, 4), {0, -6});
    game.step(40);

    game.sendStates();
    game.apply(client.call(KERF_NAMED(kerf_break), game.named("crate"), -3, 0.5, 150));
    const KerfSegment line{about(-12.5, 2.8), about(-5, 4.4)};
    game.apply(client.call(KERF_NAMED(kerf_slice), line, KerfSliceSettings{0.5}, nullptr, KERF_EVERY_BODY));
    // The notch leaves too little of the ledge to bear the weight.
    const std::vector<KerfVec2> notch{{-17.1, 3.15}, about(-16.3, 4.5), about(-17.6, 4.5)};
    game.apply(client.call(KERF_NAMED(kerf_carve), notch, countOf(notch), 0, nullptr, KERF_EVERY_BODY));
    client.call(KERF_NAMED(kerf_loads), game.named("ledge"));
    for (int move = 0; move < 30; ++move) {
        game.step();
        const KerfVec2 point = about(-9 + 0.5 * move, 6.5 - 0.2 * move);
        game.apply(client.call(KERF_NAMED(kerf_move_blade), 0, point.x, point.y, KerfSliceSettings{0, KERF_CUTS_ROPES},
                               nullptr, KERF_EVERY_BODY));
    }
    game.step(60);

    game.ledger.require(game.apply(client.restore(client.save()))->status == KERF_OK, "what was saved is restored");
    const KerfExplosion blast{about(1, 0), 4, 800, 5, 10, 1.2, 8};
    game.apply(client.call(KERF_NAMED(kerf_explode), blast, nullptr, KERF_EVERY_BODY));
    game.step(180);
    for (const auto& [id, body] : game.bodies)
        client.call(KERF_NAMED(kerf_describe), id, 1);
    client.save();
}

} // namespace kerf::test
