#include "machine.h"
#include "scenes.h"

using namespace kerf;
using namespace kerf::test;

namespace {

// Joints of every kind, and a wall that was cracked, chipped, sliced and carved.
void wreck(Scene& scene)
{
    scene.world.load(machine());
    LayoutBody tower = madeOf(shattered(rectangle({40, 0}, {43, 6}), {.pieces = 40}, 20), {.tensileStrength = 25'000});
    tower.name = "tower";
    tower.texture = Texture{"stone.png"};
    const BodyId id = scene.add(anchoredBy(tower, rectangle({40, -1}, {43, 0})));
    scene.world.breakBody(id, {40, 6}, 70);
    scene.world.slice({{39, 5}, {44, 4}});
    scene.world.carve(Circle{{43, 1}, 0.8});
    scene.world.moveBlade({39, 2});
    scene.world.moveBlade({41, 2});
    scene.run(0.3);
}

} // namespace

class SavingTest : public QObject {
    Q_OBJECT

private slots:
    void aWorldComesBackWhole()
    {
        Scene first;
        wreck(first);
        const std::string state = first.world.save();
        Scene second;
        second.add(ball(1));
        QCOMPARE(second.world.restore(state).error, "");
        QCOMPARE(second.world.bodies().size(), first.world.bodies().size());
        QCOMPARE(second.physics.GetBodyCount(), first.physics.GetBodyCount());
        QCOMPARE(toVec(second.physics.GetGravity()), toVec(first.physics.GetGravity()));
        for (const LiveBody* body : first.world.bodies()) {
            const LiveBody* twin = second.world.find(body->id);
            QVERIFY(twin && twin->root == body->root && twin->rootPieces == body->rootPieces &&
                    twin->sliced == body->sliced);
            QCOMPARE(twin->definition.name, body->definition.name);
            QVERIFY(twin->brokenBonds == body->brokenBonds && twin->definition.bonds == body->definition.bonds);
            QVERIFY(twin->definition.pieces == body->definition.pieces && twin->images == body->images);
            QCOMPARE(poseOf(*twin), poseOf(*body));
            QCOMPARE(toVec(twin->body->GetLinearVelocity()), toVec(body->body->GetLinearVelocity()));
        }
        QCOMPARE(second.world.joints().size(), first.world.joints().size());
        for (const LiveJoint* joint : first.world.joints()) {
            const LiveJoint* twin = second.world.find(joint->id);
            QVERIFY(twin && twin->tags == joint->tags && twin->bodyA == joint->bodyA && twin->bodyB == joint->bodyB);
            QCOMPARE(twin->joint->GetType(), joint->joint->GetType());
        }
    }

    void namesIdsAndABladeGoOnWhereTheyWere()
    {
        Scene first;
        wreck(first);
        Scene second;
        second.world.restore(first.world.save());
        for (Scene* scene : {&first, &second}) {
            scene->world.moveBlade({45, 2});
            scene->world.applyRequests();
        }
        QCOMPARE(second.slices.at(0).children, first.slices.back().children);
        QCOMPARE(second.world.bodies().back()->definition.name, first.world.bodies().back()->definition.name);
    }

    void damageAndTheGamesChangesAreKept()
    {
        Scene first;
        const BodyId id = first.add(grid(2, 1, {1, 1}, 100));
        first.body(id).SetLinearDamping(3);
        first.body(id).GetFixtureList()->SetFriction(0.875);
        const JointId pin = first.world.join({}, {}, id);
        static_cast<b2RevoluteJoint*>(first.world.find(pin)->joint)->SetMotorSpeed(4);
        first.world.breakBody(id, {}, 60);
        Scene second;
        second.world.restore(first.world.save());
        second.world.breakBody(id, {}, 40);
        QCOMPARE(second.world.applyRequests().brokenBonds, 1);
        for (const LiveBody* half : second.world.bodies())
            QVERIFY(half->body->GetLinearDamping() == 3 && half->body->GetFixtureList()->GetFriction() == 0.875);
        QCOMPARE(static_cast<b2RevoluteJoint*>(second.world.find(pin)->joint)->GetMotorSpeed(), 4.0F);
    }

    void aDamagedOrLaterStateIsRefusedAndChangesNothing()
    {
        Scene scene;
        wreck(scene);
        const std::string state = scene.world.save();
        std::string flipped = state;
        flipped[state.size() / 2] ^= 1;
        std::string later = state;
        later.replace(later.find('1'), 1, "2");
        const std::vector<const LiveBody*> before = scene.world.bodies();
        for (const std::string& bad :
             {flipped, later, state.substr(0, state.size() - 9), std::string(), std::string("{}\n")})
            QVERIFY(!scene.world.restore(bad).error.empty());
        QVERIFY(scene.world.restore(later).error.find("later version") != std::string::npos);
        QCOMPARE(scene.world.bodies(), before);
    }
};

QTEST_GUILESS_MAIN(SavingTest)
#include "saving_test.moc"
