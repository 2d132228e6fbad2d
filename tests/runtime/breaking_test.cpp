#include "scenes.h"
#include "support/properties.h"

#include <kerf/geometry/measure.h>
#include <kerf/runtime/materials.h>

#include <cfloat>

using namespace kerf;
using namespace kerf::test;

namespace {

const Polygon crateShape = rectangle({-1, 0}, {1, 2});

StepReport drop(Scene& scene, double height, double toughness = 50)
{
    scene.addFloor();
    scene.add(shards(crateShape, 9, 1, toughness), {{{0, height}}});
    return scene.run(3);
}

// A bar of two 1 m cells, the lower one anchored. Its one bond costs 50 J.
StepReport strikePost(Scene& scene, double energy)
{
    scene.add(wall(1, 2, {1, 1}, 50));
    LayoutBody striker = ball(0.25, 10);
    scene.add(striker, {{{-0.5, 1.5}}, {std::sqrt(2 * energy / striker.mass.mass), 0}});
    for (int step = 0; step < 60; ++step) {
        if (const StepReport report = scene.run(frameTime); report.impactEnergy > 0)
            return report;
    }
    return {};
}

double highestDynamicBody(const Scene& scene)
{
    double highest = -unlimited;
    for (const LiveBody* body : scene.world.bodies()) {
        if (body->body->GetType() == b2_dynamicBody)
            highest = std::max<double>(highest, body->body->GetWorldCenter().y);
    }
    return highest;
}

} // namespace

class BreakingTest : public QObject {
    Q_OBJECT

private slots:
    void aCrateAtRestStaysWholeOnItsIntactFixture()
    {
        Scene scene;
        QCOMPARE(drop(scene, 0.02, 0.001).impactEnergy, 0.0);
        QCOMPARE(scene.physics.GetBodyCount(), 2);
        QVERIFY(!scene.world.bodyNamed("body")->body->GetFixtureList()->GetNext());
    }

    void aHarderFallBreaksMore()
    {
        Scene low;
        Scene high;
        Scene tough;
        QVERIFY(drop(low, 1).brokenBonds < drop(high, 10).brokenBonds);
        QVERIFY(high.physics.GetBodyCount() > 5);
        KERF_COMPARE_NEAR(high.totals().mass, 8, 1e-5);
        QCOMPARE(drop(tough, 10, 1e9).brokenBonds, 0);
    }

    void aCrateBreaksNearTheImpact()
    {
        Scene scene;
        scene.addFloor();
        scene.add(grid(6, 6, {0.5, 0.5}, 50), {{{0, 0.1}}, {0, -6}});
        while (scene.breaks.empty())
            scene.run(frameTime);
        const SplitEvent& event = scene.breaks[0];
        KERF_COMPARE_NEAR(event.point, (Vec2{1.5, 0}), 0.02);
        QVERIFY(event.children.size() > 1);
        for (const BodyId id : event.children) {
            const LiveBody& child = *scene.world.find(id);
            QVERIFY(id == event.stays || poseOf(child).position.y < 0.5);
        }
    }

    void aBondCostsItsLengthTimesTheToughness()
    {
        Scene weak;
        const StepReport bounced = strikePost(weak, 49);
        KERF_COMPARE_NEAR(bounced.impactEnergy, 49, 1e-3);
        QCOMPARE(bounced.brokenBonds, 0);

        Scene strong;
        QCOMPARE(strikePost(strong, 60).spentEnergy, 50.0);
        KERF_COMPARE_NEAR(strong.totals().kineticEnergy, 10, 1e-3);
        QVERIFY(strong.world.bodyNamed("ball")->body->GetLinearVelocity().x > 0);
    }

    void aCrackTakesItsEnergyFromTheBounce()
    {
        Scene scene;
        const BodyId id = scene.add(wall(3, 3, {1, 1}, 50));
        LayoutBody striker = ball(0.25, 10);
        striker.circles[0].material.restitution = 1;
        scene.add(striker, {{{-0.5, 1.4}}, {std::sqrt(2 * 70 / striker.mass.mass), 0}});
        KERF_COMPARE_NEAR(scene.run(0.5).spentEnergy, 50, 1e-3);
        KERF_COMPARE_NEAR(scene.totals().kineticEnergy, 20, 1e-3);
        QVERIFY(scene.breaks.at(0).children.empty());
        QCOMPARE(scene.world.find(id)->brokenBonds.size(), 1U);
    }

    void strengthScalesABondAndUnbreakableOnesHold()
    {
        LayoutBody bar = grid(3, 1, {1, 1}, 50);
        bar.bonds[0].unbreakable = true;
        bar.bonds[1].strength = 3;
        Scene scene;
        const BodyId id = scene.add(bar);
        scene.world.breakBody(id, {}, 149);
        QCOMPARE(scene.world.applyRequests().brokenBonds, 0);
        scene.world.breakBody(id, {});
        QCOMPARE(scene.world.applyRequests().spentEnergy, 1.0);
        QCOMPARE(scene.world.bodyNamed("body#1")->rootPieces, (std::vector{0, 1}));
    }

    void aBallGoesThroughAWindow()
    {
        LayoutBody window = wall(1, 16, {0.1, 0.25}, materialPresets()[0].toughness);
        window.pieces.back().anchor = true;
        Scene scene;
        scene.add(window);
        const BodyId id = scene.add(ball(0.3, 5), {{{-2, 2}}, {12, 0}});
        scene.run(1);
        QVERIFY(scene.body(id).GetPosition().x > 5);
    }

    void aBreakKeepsMassAndMomentum()
    {
        QVERIFY(holds([] {
            Scene scene;
            const LayoutBody body = shards(comb(), 3, static_cast<unsigned>(anyNumber(0, 1e6)), 50);
            const BodyId id = scene.add(body, {{anyPoint(5), anyNumber(-3, 3)}, anyPoint(5), anyNumber(-3, 3)});
            const b2Body* engineBody = &scene.body(id);
            const Totals before = scene.totals();
            scene.world.breakBody(id, anyPoint(5), anyNumber(100, 800));
            scene.world.applyRequests();
            const Totals after = scene.totals();
            RC_ASSERT(std::abs(after.mass - before.mass) < 1e-4);
            RC_ASSERT(distance(after.momentum, before.momentum) < 1e-3);
            RC_ASSERT(std::abs(after.angularMomentum - before.angularMomentum) < 1e-2);
            RC_ASSERT(std::abs(after.kineticEnergy - before.kineticEnergy) < 1e-2);
            for (const LiveBody* child : scene.world.bodies())
                RC_ASSERT(child->body == engineBody || child->body->GetLocalCenter().Length() == 0);
        }));
    }

    void anImpactKeepsMomentumAndMakesNoEnergy()
    {
        const LayoutBody target = shards(rectangle({-1, -1}, {1, 1}), 6, 2, 20);
        int brokenBonds = 0;
        QVERIFY(holds([&] {
            // At its usual 8 iterations Box2D makes some energy itself, in a pile, also when nothing breaks.
            Scene scene({.velocityIterations = 100});
            scene.physics.SetWarmStarting(false);
            scene.add(target, {{{}, anyNumber(-3, 3)}, {}, anyNumber(-2, 2)});
            // They arrive together, and some are breakable too.
            for (const double angle : {0.0, 1.6, 3.5}) {
                const Vec2 from = rotated({3, 0}, angle);
                const LayoutBody striker = anyNumber(0, 1) < 0.5 ? ball(0.4, anyNumber(1, 20)) : target;
                scene.add(striker, {{from}, from * -4 + anyPoint(2)});
            }
            const Vec2 momentum = scene.totals().momentum;
            for (int step = 0; step < 15; ++step) {
                const double before = scene.totals().kineticEnergy;
                const StepReport report = scene.run(frameTime);
                brokenBonds += report.brokenBonds;
                if (report.brokenBonds > 0)
                    RC_ASSERT(scene.totals().kineticEnergy + report.spentEnergy <= before * (1 + 1e-4));
            }
            RC_ASSERT(distance(scene.totals().momentum, momentum) < 0.01);
        }));
        QVERIFY(brokenBonds > 3000);
    }

    void landingOnTwoBodiesSpendsTheFallOnce()
    {
        Scene scene;
        scene.add(plainBody({rectangle({-2, -1}, {1, 0})}, BodyType::Static));
        scene.add(plainBody({rectangle({1, -1}, {4, 0})}, BodyType::Static));
        scene.add(grid(8, 8, {0.25, 0.25}, 20), {{{0, 0.01}}, {0, -10}});
        const double before = scene.totals().kineticEnergy;
        const StepReport report = scene.run(frameTime);
        QVERIFY(report.brokenBonds > 0);
        QVERIFY(report.impactEnergy <= before);
        QVERIFY(scene.totals().kineticEnergy + report.spentEnergy <= before * (1 + FLT_EPSILON));
    }

    void aWallStandsForAMinute()
    {
        for (const BodyType type : {BodyType::Static, BodyType::Dynamic}) {
            LayoutBody tall = wall(4, 20, {0.5, 0.25}, 1);
            tall.type = type;
            tall.allowSleep = false;
            Scene scene;
            scene.addFloor();
            const BodyId id = scene.add(tall, {{{0, 0.015}}});
            QCOMPARE(scene.run(60).brokenBonds, 0);
            KERF_COMPARE_NEAR(toVec(scene.body(id).GetWorldPoint({0, 5})), (Vec2{0, 5.015}), 0.005);
        }
    }

    void aWallWhoseBaseIsShotAwayFalls()
    {
        Scene scene;
        scene.addFloor();
        scene.add(wall(1, 12, {0.5, 0.5}, 200));
        scene.add(ball(0.4, 10), {{{-2, 1}}, {20, 0}});
        scene.run(0.2);
        QVERIFY(highestDynamicBody(scene) > 3);
        scene.run(6);
        QVERIFY(highestDynamicBody(scene) < 1);
        const LiveBody& stump = *scene.world.bodyNamed("body#1");
        QCOMPARE(stump.body->GetType(), b2_staticBody);
        QCOMPARE(stump.rootPieces, std::vector{0});
    }

    void piecesBondedToAnAnchorStay()
    {
        Scene scene;
        scene.world.breakBody(scene.add(wall(3, 3, {1, 1}, 50)), {3, 3}, 100);
        scene.world.applyRequests();
        const std::vector<const LiveBody*> bodies = scene.world.bodies();
        QCOMPARE(bodies.size(), 2U);
        QCOMPARE(bodies[0]->body->GetType(), b2_staticBody);
        QCOMPARE(bodies[1]->body->GetType(), b2_dynamicBody);
        QCOMPARE(bodies[1]->rootPieces, std::vector{8});
        QCOMPARE(bodies[0]->definition.bonds.size(), 10U);
    }

    void aKinematicBodyGoesOnTurningAboutItsOrigin()
    {
        LayoutBody paddle = wall(1, 4, {1, 1}, 50);
        paddle.type = BodyType::Kinematic;
        Scene scene;
        scene.world.breakBody(scene.add(paddle, {{{5, 0}}, {}, 2}), {5.5, 4}, 50);
        scene.world.applyRequests();
        const std::vector<const LiveBody*> bodies = scene.world.bodies();
        QCOMPARE(toVec(bodies[0]->body->GetWorldCenter()), (Vec2{5, 0}));
        QCOMPARE(toVec(bodies[1]->body->GetLinearVelocity()), (Vec2{-7, 1}));
    }

    void whatWasNeverBondedStaysWithTheLargestGroup()
    {
        LayoutBody body = grid(3, 1, {1, 1}, 50);
        body.pieces.push_back(plainBody({rectangle({-2, 0}, {-1, 1})}).pieces[0]);
        body.circles.push_back({{}, {{0.5, 1.5}, 0.5}});
        Scene scene;
        scene.world.breakBody(scene.add(body), {}, 50);
        scene.world.applyRequests();
        QCOMPARE(scene.world.bodies().at(0)->definition.circles.size(), 1U);
        QCOMPARE(scene.world.bodies().at(1)->rootPieces, (std::vector{1, 2, 3}));
    }

    void anExplosionBreaksAndThrowsWhatIsInReach()
    {
        Scene scene;
        scene.add(grid(8, 1, {1, 1}, 50));
        const BodyId nearby = scene.add(ball(0.5), {{{-2, 0.5}}});
        const BodyId distant = scene.add(ball(0.5), {{{-3.6, 0.5}}});
        scene.world.explode({.center = {0, 0.5}, .radius = 3, .energy = 1e6, .speed = 10});
        QCOMPARE(scene.world.applyRequests().brokenBonds, 3);
        KERF_COMPARE_NEAR(toVec(scene.body(nearby).GetLinearVelocity()), (Vec2{-5, 0}), 1e-4);
        QCOMPARE(toVec(scene.body(distant).GetLinearVelocity()), Vec2());
        KERF_COMPARE_NEAR(toVec(scene.world.bodyNamed("body#1")->body->GetLinearVelocity()), (Vec2{10, 0}), 1e-4);
    }
};

QTEST_GUILESS_MAIN(BreakingTest)
#include "breaking_test.moc"
