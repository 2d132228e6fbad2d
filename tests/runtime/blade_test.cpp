#include "scenes.h"

#include <kerf/geometry/measure.h>

using namespace kerf;
using namespace kerf::test;

namespace {

// A wavy stroke from x = -1, with a point in each frame.
void swipe(Scene& scene, double toX, const SliceOptions& options = {})
{
    for (int move = 0; - 1 + 0.03 * move <= toX; ++move) {
        scene.world.moveBlade({-1 + 0.03 * move, 2 + 0.4 * std::sin(move / 15.0)}, options);
        scene.run(frameTime);
    }
    scene.world.liftBlade();
    scene.run(frameTime);
}

} // namespace

class BladeTest : public QObject {
    Q_OBJECT

private slots:
    void twoHundredMovesCutWhatTheyPassThrough()
    {
        for (const LayoutBody& body : {plainBody({square()}), shattered(square(), {.pieces = 40}, 50)}) {
            Scene scene;
            scene.add(body);
            swipe(scene, 5);
            QCOMPARE(scene.world.bodies().size(), 2U);
            KERF_COMPARE_NEAR(scene.area(BodyType::Dynamic), 16, 1e-9);
            QCOMPARE(scene.slices.size(), 1U);
            for (const Segment& edge : scene.slices[0].freshEdges)
                KERF_COMPARE_NEAR(edge.from.y, 2 + 0.4 * std::sin((edge.from.x + 1) / 0.45), 0.06);
        }
    }

    void aStrokeThatEndsInsideCutsNothing()
    {
        for (const LayoutBody& body : {plainBody({square()}), shattered(square(), {.pieces = 40}, 50)}) {
            Scene scene;
            const BodyId id = scene.add(body);
            swipe(scene, 3);
            scene.world.moveBlade({9, 2});
            scene.run(frameTime);
            QVERIFY(scene.world.find(id) && scene.slices.empty());
        }
    }

    void aBodyThatFallsOverAStillBladeIsCut()
    {
        Scene scene;
        scene.add(ball(1), {{{0.3, 2}}, {0, -4}});
        for (int frame = 0; frame < 60; ++frame) {
            scene.world.moveBlade({});
            scene.run(frameTime);
        }
        QCOMPARE(scene.world.bodies().size(), 2U);
    }

    void eachToothOfACombIsCutAsTheBladeLeavesIt()
    {
        Scene scene;
        scene.add(plainBody({comb()}));
        for (int move = 0; move <= 14; ++move) {
            scene.world.moveBlade({-0.75 + 0.5 * move, 2});
            scene.run(frameTime);
        }
        QCOMPARE(scene.slices.size(), 3U);
        QCOMPARE(scene.world.bodies().size(), 4U);
    }

    void itCutsTheGamesOwnBodiesToo()
    {
        Scene scene;
        b2BodyDef def;
        def.type = b2_dynamicBody;
        def.position = {2, 2};
        b2PolygonShape box;
        box.SetAsBox(2, 2);
        scene.physics.CreateBody(&def)->CreateFixture(&box, 1);
        swipe(scene, 5);
        QCOMPARE(scene.world.bodies().size(), 2U);
        QCOMPARE(scene.physics.GetBodyCount(), 2);
    }

    void aSlicePushesTheHalvesApartAndKeepsMomentum()
    {
        Scene scene;
        scene.add(plainBody({square()}));
        scene.slice({{-1, 1}, {5, 1}}, {.push = 2});
        for (const LiveBody* half : scene.world.bodies())
            KERF_COMPARE_NEAR(toVec(half->body->GetLinearVelocity()),
                              (Vec2{0, poseOf(*half).position.y > 1 ? 0.5 : -1.5}), 1e-6);
    }

    void ropesAreCutOnlyOnRequest()
    {
        std::vector<JointBreakEvent> events;
        Scene scene({.onJointBreak = [&](const JointBreakEvent& event) { events.push_back(event); }});
        const JointId rope = scene.world.join({.type = JointType::Distance, .anchorA = {1, 6}, .length = 6}, {},
                                              scene.add(ball(0.3), {{{1, 0}}}));
        swipe(scene, 3);
        QVERIFY(scene.world.find(rope));
        swipe(scene, 3, {.cutsRopes = true});
        QVERIFY(!scene.world.find(rope));
        QCOMPARE(events.size(), 1U);
        QCOMPARE(events[0].cause, Cause::Slice);
        KERF_COMPARE_NEAR(events[0].point.x, 1, 1e-5);
    }

    void aSliceThatIsTooMuchForOneStepGoesOnInTheNext()
    {
        Scene scene({.workPerStep = 20'000});
        for (int crate = 0; crate < 40; ++crate)
            scene.add(plainBody({square()}), {{{5.0 * crate, 0}}, {0, 30}});
        scene.world.slice({{-1, 1}, {200, 1}});
        scene.run(frameTime);
        QVERIFY(!scene.slices.empty() && scene.slices.size() < 20);
        scene.run(1);
        QCOMPARE(scene.slices.size(), 40U);
        // Each is cut where it was when the slice was asked for.
        for (const LiveBody* half : scene.world.bodies())
            QVERIFY(std::abs(half->body->GetMass() - 8) < 1e-3 || std::abs(half->body->GetMass() - 24) < 1e-3);
    }
};

QTEST_GUILESS_MAIN(BladeTest)
#include "blade_test.moc"
