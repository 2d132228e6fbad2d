#include "machine.h"
#include "scenes.h"

using namespace kerf;
using namespace kerf::test;

namespace {

struct Goodbyes : b2DestructionListener {
    void SayGoodbye(b2Joint* joint) override { joints.push_back(joint); }
    void SayGoodbye(b2Fixture* /*fixture*/) override {}

    std::vector<b2Joint*> joints;
};

constexpr auto gearIndex = static_cast<size_t>(JointType::Gear);

} // namespace

class JointsTest : public QObject {
    Q_OBJECT

private slots:
    void eachTypeHoldsItsPlank()
    {
        Scene scene;
        const Spawned spawned = scene.world.load(machine());
        const std::vector types{e_revoluteJoint, e_prismaticJoint, e_distanceJoint, e_weldJoint, e_wheelJoint,
                                e_frictionJoint, e_motorJoint,     e_pulleyJoint,   e_gearJoint, e_mouseJoint};
        scene.run(2);
        for (size_t i = 0; i < types.size(); ++i) {
            QCOMPARE(scene.world.find(spawned.joints.at(i))->joint->GetType(), types[i]);
            QCOMPARE(scene.body(spawned.bodies[i + 1]).GetWorldCenter().y > 4, i != gearIndex);
        }
        QCOMPARE(scene.world.jointNamed("joint 3")->id, spawned.joints[3]);
    }

    void aDistanceJointIsARodASpringOrARope()
    {
        const auto lengthAfter = [](JointSettings settings, double gravity) {
            settings.type = JointType::Distance;
            Scene scene;
            scene.physics.SetGravity({0, static_cast<float>(gravity)});
            const BodyId id = scene.add(ball(0.1), {{{0, -1}}});
            scene.world.join(settings, {}, id);
            scene.run(4);
            return -scene.body(id).GetPosition().y;
        };
        KERF_COMPARE_NEAR(lengthAfter({}, -10), 1, 0.01);
        KERF_COMPARE_NEAR(lengthAfter({}, 10), 1, 0.01);
        KERF_COMPARE_NEAR(lengthAfter({.frequency = 1, .dampingRatio = 1}, -10), 1.253, 0.01);
        KERF_COMPARE_NEAR(lengthAfter({.enableLimit = true, .upperLimit = 3}, -10), 3, 0.01);
    }

    void eachTypeFollowsItsPieceThroughABreakAndASlice()
    {
        Scene scene;
        const Spawned spawned = scene.world.load(machine());
        scene.run(0.2);
        std::vector<std::pair<Vec2, Vec2>> anchors;
        for (const LiveJoint* joint : scene.world.joints())
            anchors.emplace_back(toVec(joint->joint->GetAnchorA()), toVec(joint->joint->GetAnchorB()));
        for (const BodyId id : spawned.bodies)
            scene.world.breakBody(id, {});
        scene.slice({{0.3, -1}, {0.3, 2}});
        QCOMPARE(scene.breaks.size(), 10U);
        QCOMPARE(scene.slices.size(), 1U);

        QCOMPARE(scene.physics.GetJointCount(), 10);
        for (size_t i = 0; i < anchors.size(); ++i) {
            const LiveJoint& joint = *scene.world.find(spawned.joints[i]);
            QCOMPARE(scene.world.find(joint.bodyB)->rootPieces, std::vector{0});
            // These report the origins of their bodies, which have moved.
            if (joint.joint->GetType() != e_motorJoint) {
                KERF_COMPARE_NEAR(toVec(joint.joint->GetAnchorA()), anchors[i].first, 1e-4);
                KERF_COMPARE_NEAR(toVec(joint.joint->GetAnchorB()), anchors[i].second, 1e-4);
            }
        }
        scene.run(1);
        for (const LiveJoint* joint : scene.world.joints())
            QVERIFY(scene.body(joint->bodyB).GetWorldCenter().y > 4);
        const BodyId driven = scene.world.find(spawned.joints[static_cast<size_t>(JointType::Motor)])->bodyB;
        KERF_COMPARE_NEAR(toVec(scene.body(driven).GetWorldCenter()), (Vec2{28.25, 5.25}), 0.01);
    }

    void theGamesOwnJointFollowsWithItsPresentSettings()
    {
        Goodbyes goodbyes;
        Scene scene({.destructionListener = &goodbyes});
        b2RevoluteJointDef def;
        def.Initialize(&scene.body(scene.add(ground())), &scene.body(scene.add(plainBody({square()}))), {3, 3});
        auto* joint = static_cast<b2RevoluteJoint*>(scene.physics.CreateJoint(&def));
        joint->SetMotorSpeed(7);
        scene.slice({{2, 5}, {2, -0.1}});

        const JointMove move = scene.slices.at(0).joints.at(0);
        QCOMPARE(move.from, joint);
        QCOMPARE(move.to, scene.physics.GetJointList());
        QCOMPARE(static_cast<b2RevoluteJoint*>(move.to)->GetMotorSpeed(), 7.0F);
        QCOMPARE(toVec(move.to->GetBodyB()->GetPosition()), (Vec2{3, 2}));
        QCOMPARE(goodbyes.joints, std::vector{move.from});
    }

    void aGearGoesWithAJointThatItCouples()
    {
        for (const bool throughBox2D : {false, true}) {
            Scene scene;
            const Spawned spawned = scene.world.load(machine());
            if (throughBox2D)
                scene.physics.DestroyBody(&scene.body(spawned.bodies[0]));
            else
                scene.world.destroy(spawned.joints[1]);
            scene.run(0.1);
            QVERIFY(!scene.world.find(spawned.joints[1]));
            QVERIFY(!scene.world.find(spawned.joints[gearIndex]));
            QCOMPARE(scene.physics.GetJointCount(), throughBox2D ? 0 : 8);
        }
    }

    void aMouseJointDragsABodyAndItsIdGoesStale()
    {
        Scene scene;
        const BodyId id = scene.add(ball(0.5));
        const JointSettings mouse{
            .type = JointType::Mouse, .maxForce = 1000, .frequency = 5, .dampingRatio = 0.7, .target = {2, 1}};
        const JointId joint = scene.world.join(mouse, {}, id);
        scene.run(1);
        KERF_COMPARE_NEAR(toVec(scene.body(id).GetPosition()), (Vec2{2, 1}), 0.02);
        scene.physics.DestroyJoint(scene.world.find(joint)->joint);
        QVERIFY(!scene.world.find(joint));
        QVERIFY(scene.world.find(scene.world.join(mouse, {}, id)));
        QVERIFY(!scene.world.find(joint));
        QCOMPARE(scene.physics.GetBodyCount(), 2);
    }

    void joinRefusesWhatWouldAbort()
    {
        Scene scene;
        const BodyId id = scene.add(ball(0.5));
        QCOMPARE(scene.world.join({}, id, id), JointId());
        QCOMPARE(scene.world.join({}, BodyId{99}, id), JointId());
        QCOMPARE(scene.world.join({.type = JointType::Gear}, {}, id), JointId());
        QCOMPARE(scene.world.join({.type = JointType::Pulley, .ratio = 0}, {}, id), JointId());
        QCOMPARE(scene.physics.GetJointCount(), 0);
    }
};

QTEST_GUILESS_MAIN(JointsTest)
#include "joints_test.moc"
