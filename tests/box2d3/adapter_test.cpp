#include "game.h"

#include <QProcess>
#include <QTest>

#include <algorithm>
#include <cmath>

using namespace kerf::test;

namespace {

// KERF_CLI names the program, if it is not on the path.
std::string layoutOf(const QString& level)
{
    QProcess cli;
    cli.start(qEnvironmentVariable("KERF_CLI", "kerf-cli"),
              {"export", "tests/engines/levels/" + level + ".kerf", "-o", "-"});
    cli.waitForFinished();
    return cli.readAllStandardOutput().toStdString();
}

b2BodyId bodyNamed(const Game& game, const std::string& name)
{
    for (const KerfId id : game.bodies()) {
        if (game.nameOf(id) == name)
            return kerf_b2_body(game.world, id);
    }
    throw std::runtime_error("nothing is named " + name);
}

KerfId idOfFirstJoint(const Game& game, b2BodyId body)
{
    b2JointId joint{};
    b2Body_GetJoints(body, &joint, 1);
    return kerf_b2_id_of_joint(game.world, joint);
}

void play(const Game& game, int steps)
{
    for (int step = 0; step < steps; ++step)
        checked(kerf_b2_step(game.world, 1.0 / 60));
}

b2BodyId addOwnBody(const Game& game, b2BodyType type, b2Vec2 position, b2Vec2 velocity = {})
{
    b2BodyDef def = b2DefaultBodyDef();
    def.type = type;
    def.position = position;
    def.linearVelocity = velocity;
    return b2CreateBody(game.physics, &def);
}

std::vector<b2ShapeId> shapesOf(b2BodyId body)
{
    std::vector<b2ShapeId> shapes(b2Body_GetShapeCount(body));
    b2Body_GetShapes(body, shapes.data(), static_cast<int>(shapes.size()));
    return shapes;
}

bool covers(b2BodyId body, b2Vec2 point)
{
    return std::ranges::any_of(
        shapesOf(body), [&](b2ShapeId shape) { return !b2Shape_IsSensor(shape) && b2Shape_TestPoint(shape, point); });
}

void divideCrate(const Game& game, const QString& way)
{
    const KerfSegment line{{0, 2}, {0, 6}};
    const KerfVec2 trench[]{{-0.1, 2}, {0.05, 2}, {0.05, 6}, {-0.1, 6}};
    const KerfExplosion blast{{0, 4}, 3, 1e6};
    if (way == "slice")
        checked(kerf_b2_slice(game.world, &line, nullptr));
    else if (way == "carve")
        checked(kerf_b2_carve(game.world, trench, 4, 0));
    else if (way == "blast")
        checked(kerf_b2_explode(game.world, &blast));
    else
        checked(kerf_b2_break(game.world, game.bodies()[1], 0, 4, INFINITY));
}

} // namespace

class AdapterTest : public QObject {
    Q_OBJECT

private slots:
    void whatTheGameAddedFollowsThePieces_data()
    {
        QTest::addColumn<QString>("way");
        for (const char* way : {"break", "slice", "carve", "blast"})
            QTest::newRow(way) << way;
    }

    void whatTheGameAddedFollowsThePieces()
    {
        QFETCH(QString, way);
        const Game game;
        game.load(layoutOf("hanging"));
        const b2BodyId crate = bodyNamed(game, "crate");
        const b2BodyId post = addOwnBody(game, b2_staticBody, {});
        const KerfId nailId = idOfFirstJoint(game, crate);
        int cargo = 0;
        b2Body_SetUserData(crate, &cargo);
        for (const b2ShapeId shape : shapesOf(crate))
            b2Shape_SetFriction(shape, 0.75F);
        b2Vec2 places[]{{-0.8F, 4.7F}, {0.8F, 3.3F}};
        for (b2Vec2& place : places) {
            b2RevoluteJointDef hinge = b2DefaultRevoluteJointDef();
            hinge.bodyIdA = post;
            hinge.bodyIdB = crate;
            hinge.localAnchorA = place;
            hinge.localAnchorB = b2Body_GetLocalPoint(crate, place);
            hinge.motorSpeed = place.x;
            hinge.userData = &place;
            b2CreateRevoluteJoint(game.physics, &hinge);
            b2ShapeDef sensor = b2DefaultShapeDef();
            sensor.isSensor = true;
            sensor.userData = &place;
            const b2Circle circle{hinge.localAnchorB, 0.05F};
            b2CreateCircleShape(crate, &sensor, &circle);
        }
        divideCrate(game, way);
        QVERIFY(kerf_b2_changes(game.world).jointMoveCount > 0 && kerf_b2_changes(game.world).shapeMoveCount > 0);

        int sensors = 0;
        const std::vector<KerfId> ids = game.bodies();
        QCOMPARE(b2World_GetCounters(game.physics).bodyCount, std::ssize(ids) + 1);
        for (const KerfId id : std::span(ids).subspan(1)) {
            const b2BodyId child = kerf_b2_body(game.world, id);
            QCOMPARE(b2Body_GetUserData(child), &cargo);
            for (const b2ShapeId shape : shapesOf(child)) {
                const auto* place = static_cast<b2Vec2*>(b2Shape_GetUserData(shape));
                sensors += place != nullptr;
                QVERIFY(place ? b2Shape_TestPoint(shape, *place) && covers(child, *place)
                              : b2Shape_GetFriction(shape) == 0.75F);
            }
        }
        QCOMPARE(sensors, 2);
        b2JointId hinges[3];
        QCOMPARE(b2Body_GetJoints(post, hinges, 3), 2);
        for (const b2JointId hinge : std::span(hinges, 2)) {
            const b2Vec2 place = *static_cast<b2Vec2*>(b2Joint_GetUserData(hinge));
            QVERIFY(covers(b2Joint_GetBodyB(hinge), place) && b2Joint_GetLinearSeparation(hinge) < 1e-4);
            QCOMPARE(b2RevoluteJoint_GetMotorSpeed(hinge), place.x);
        }
        const b2JointId nail = kerf_b2_joint(game.world, nailId);
        QVERIFY(covers(b2Joint_GetBodyB(nail), {0.1F, 4.9F}) && b2Joint_GetLinearSeparation(nail) < 1e-4);
        play(game, 30);
    }

    void eachKindOfJointFollowsACutAndIsSaved()
    {
        const Game game;
        game.load(layoutOf("joints"));
        QCOMPARE(kerf_b2_changes(game.world).missingJointCount, 2);
        const int count = b2World_GetCounters(game.physics).jointCount;
        int moves = 0;
        for (const KerfId id : game.bodies()) {
            const b2BodyId body = kerf_b2_body(game.world, id);
            if (B2_IS_NULL(body) || b2Body_GetType(body) != b2_dynamicBody)
                continue;
            const b2AABB box = b2Body_ComputeAABB(body);
            const double x = b2AABB_Center(box).x + 0.01;
            const KerfSegment line{{x, box.lowerBound.y}, {x, box.upperBound.y}};
            checked(kerf_b2_slice(game.world, &line, nullptr));
            moves += kerf_b2_changes(game.world).jointMoveCount;
        }
        QVERIFY(moves > 3);
        QCOMPARE(b2World_GetCounters(game.physics).jointCount, count);
        const Game other;
        checked(other.restore(game.save()));
        play(game, 45);
        play(other, 45);
        for (const KerfId id : game.bodies()) {
            const auto centerIn = [&](const Game& one) {
                return b2Body_GetWorldCenterOfMass(kerf_b2_body(one.world, id));
            };
            // The loose halves are shoved about in whatever order Box2D meets their contacts.
            if (b2Body_GetJointCount(kerf_b2_body(game.world, id)) > 0)
                QVERIFY2(b2Distance(centerIn(game), centerIn(other)) < 0.02, game.nameOf(id).c_str());
        }
    }

    void aGuestBreaksSomethingInItsFirstStep()
    {
        const Game game;
        game.load(layoutOf("hanging"));
        const b2ShapeDef def = b2DefaultShapeDef();
        const b2Circle ball{{}, 0.5F};
        b2CreateCircleShape(addOwnBody(game, b2_dynamicBody, {-1.5F, 4}, {20, 0}), &def, &ball);
        play(game, 1);
        QVERIFY(game.bodies().size() > 2);
    }

    void aGuestIsCutOnlyIfTheGameSaysSo()
    {
        const Game game;
        const b2BodyId own = addOwnBody(game, b2_dynamicBody, {});
        const b2ShapeDef def = b2DefaultShapeDef();
        const b2Capsule capsule{{-1, 0}, {1, 0}, 0.5F};
        b2CreateCapsuleShape(own, &def, &capsule);
        const KerfSegment line{{0, -2}, {0, 2}};
        checked(kerf_b2_slice(game.world, &line, nullptr));
        QVERIFY(game.bodies().empty());
        const float mass = b2Body_GetMass(own);
        kerf_b2_set_cuttable(game.world, own, true);
        checked(kerf_b2_slice(game.world, &line, nullptr));
        QCOMPARE(game.bodies().size(), 2U);
        QVERIFY(!b2Body_IsValid(own) && kerf_b2_changes(game.world).removalCount == 1);
        QVERIFY(std::abs(b2Body_GetMass(kerf_b2_body(game.world, game.bodies()[0])) - mass / 2) < 1e-3);
    }

    void theGameKeepsItsPreSolveAndMayDestroyAnything()
    {
        const Game game;
        game.load(layoutOf("hanging"));
        kerf_b2_set_pre_solve(
            game.world, [](b2ShapeId, b2ShapeId, b2Manifold*, void*) { return false; }, nullptr);
        b2DestroyJoint(kerf_b2_joint(game.world, idOfFirstJoint(game, bodyNamed(game, "crate"))));
        play(game, 90);
        QVERIFY(b2Body_GetPosition(bodyNamed(game, "crate")).y < -3);
        b2DestroyBody(bodyNamed(game, "crate"));
        play(game, 1);
        QCOMPARE(game.bodies().size(), 1U);
    }

    void chainsMasksRodsAndWeldsActAsInTheRuntime()
    {
        const Game game;
        game.load(layoutOf("details"));
        play(game, 90);
        const std::pair<const char*, double> heights[]{{"jumper", 0.2}, {"box", 0.21},  {"penned", 0.2}, {"runner", -2},
                                                       {"grain", -2},   {"sleeper", 5}, {"bob", -3}};
        for (const auto& [name, height] : heights)
            QVERIFY2(std::abs(b2Body_GetPosition(bodyNamed(game, name)).y - height) < 0.02, name);
        // The weight's moment over the spring's stiffness, which comes from the inertia about the center of mass.
        const double sag = 10 * 1.5 / ((9 + 0.04) / 12 * std::pow(2 * B2_PI * 3, 2));
        QVERIFY(std::abs(b2Body_GetRotation(bodyNamed(game, "arm")).s + sag) < 0.003);
    }

    void badInputChangesNothing()
    {
        const Game game;
        game.load(layoutOf("hanging"));
        const std::string state = game.save();
        const KerfSegment line{{NAN, 0}, {1, INFINITY}};
        const KerfExplosion blast{{0, 4}, -5};
        const auto fails = [](const KerfResult* result) { return result->status != KERF_OK && result->message.count; };
        QVERIFY(fails(kerf_b2_step(game.world, NAN)) && fails(kerf_b2_step(nullptr, 1)));
        QVERIFY(fails(kerf_b2_slice(game.world, &line, nullptr)) && fails(kerf_b2_slice(game.world, nullptr, nullptr)));
        QVERIFY(fails(kerf_b2_explode(game.world, &blast)) && fails(kerf_b2_explode(game.world, nullptr)));
        QVERIFY(fails(kerf_b2_carve(game.world, nullptr, 5, 0)) && fails(kerf_b2_break(game.world, 99, 0, 0, 1)));
        QVERIFY(fails(kerf_b2_move_blade(game.world, 0, NAN, 0, nullptr)));
        QVERIFY(fails(kerf_b2_load(game.world, "{", 1)) && fails(game.restore(state.substr(0, 100))));
        QVERIFY(!kerf_b2_create(b2_nullWorldId, 4) && !kerf_b2_create(game.physics, 0));
        QVERIFY(game.save() == state);
    }
};

QTEST_GUILESS_MAIN(AdapterTest)
#include "adapter_test.moc"
