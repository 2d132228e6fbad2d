#include "support/checks.h"
#include "support/levels.h"
#include "support/shapes.h"

#include <kerf/level/body_geometry.h>
#include <kerf/level/bonds.h>
#include <kerf/level/pieces.h>
#include <kerf/level/play/keep_state.h>
#include <kerf/level/play/recording.h>
#include <kerf/level/play/sandbox.h>
#include <kerf/level/play/simulation.h>
#include <kerf/level/steps.h>
#include <kerf/level/stored_pieces.h>
#include <kerf/level/to_layout.h>

#include <random>

using namespace kerf;
using namespace kerf::test;

namespace {

Layout layoutOf(const Level& level)
{
    FixtureCache fixtures;
    BuiltLayout built = buildLayout(level, fixtures);
    built.requireNoErrors();
    return built.layout;
}

Body ground()
{
    Body body = bodyNamed("ground", {rectangle({-60, -1}, {60, 0})}, {{0.1, 0}});
    body.type = BodyType::Static;
    body.cuttable = false;
    return body;
}

// A 4 m square of 24 pieces that stands on the ground, from x = 0.
Level wallLevel(BodyType type, const std::string& pattern = "voronoi")
{
    Body wall = bodyNamed("wall", {square()});
    wall.type = type;
    ShatterStep step;
    step.pattern = pattern;
    step.pieces = 24;
    addStep(wall, step);
    wall.breakable->anchors = {{3.9, 0.1}};
    return levelWith({ground(), wall});
}

void run(Sandbox& sandbox, int steps)
{
    for (int i = 0; i < steps; ++i)
        sandbox.step();
}

KeepOutcome keep(Level& level, const Sandbox& sandbox)
{
    IdSource ids(Digest().add(level.bodies.size()));
    return keepState(level, sandbox.world(), ids);
}

double holdingStrength(const LayoutBody& body)
{
    double sum = 0;
    for (const Bond& bond : body.bonds)
        sum += bond.length * bond.strength * body.toughness.value();
    return sum;
}

// The kept level must load as the world that it was kept from, and its steps must give its pieces.
void verifyKept(const Level& level, const Sandbox& sandbox)
{
    const Layout layout = layoutOf(level);
    const auto centerOf = [](const LayoutBody& body) { return body.pose.toWorld(body.mass.center); };
    QCOMPARE(layout.bodies.size(), sandbox.world().bodies().size());
    for (const LiveBody* body : sandbox.world().bodies()) {
        const LayoutBody live = *sandbox.world().snapshot(body->id);
        const LayoutBody& kept = *std::ranges::min_element(
            layout.bodies, {}, [&](const LayoutBody& own) { return distance(centerOf(own), centerOf(live)); });
        KERF_COMPARE_NEAR(centerOf(kept), centerOf(live), 1e-3);
        KERF_COMPARE_NEAR(kept.pose.angle, live.pose.angle, 1e-3);
        KERF_COMPARE_NEAR(kept.linearVelocity, live.linearVelocity, 0.05);
        KERF_COMPARE_NEAR(kept.mass.mass, live.mass.mass, 1e-6);
        KERF_COMPARE_NEAR(holdingStrength(kept), holdingStrength(live), 1e-2);
        QCOMPARE(kept.type, live.type);
        QCOMPARE(kept.pieces.size(), live.pieces.size());
        QCOMPARE(kept.circles.size(), live.circles.size());
    }
    for (const auto& body : level.bodies) {
        std::vector<Body> copies{*body, *body};
        std::vector<Problem> repairs;
        replaySteps(copies[0]);
        repairStoredPieces(copies, repairs);
        QVERIFY(repairs.empty() && copies[0] == *body);
    }
}

} // namespace

class PlayTest : public QObject {
    Q_OBJECT

private slots:
    void carvedBodiesAreKept()
    {
        Level level = wallLevel(BodyType::Static);
        Sandbox sandbox(layoutOf(level));
        sandbox.perform(CarveAction{Circle{{2, 2}, 0.9}});
        sandbox.perform(CarveAction{Circle{{0, 4}, 0.7}});
        keep(level, sandbox);
        verifyKept(level, sandbox);
        QVERIFY(level.bodies.find({"wall"})->breakable);
    }

    void aBodyThatShatteredWhereItWasHitIsKept()
    {
        Body pane = bodyNamed("pane", {square()});
        pane.type = BodyType::Static;
        pane.shapes[0].material.toughness = 4;
        shatterWhereHit({}, pane);
        Level level = levelWith({ground(), pane, bodyNamed("stone", {rectangle({-2, 3}, {-1.5, 3.5})})});
        level.bodies.change({"stone"}, [](Body& body) { body.linearVelocity = {20, 0}; });
        Sandbox sandbox(layoutOf(level));
        run(sandbox, 20);
        QVERIFY(sandbox.frame().brokenBonds > 0);
        keep(level, sandbox);
        verifyKept(level, sandbox);
        QVERIFY(level.bodies.find({"pane"})->breakable->onImpact);
    }

    void itGivesWhatTheCommandLineSimulates()
    {
        Level level = wallLevel(BodyType::Dynamic);
        level.bodies.change({"wall"}, [](Body& body) { body.pose = {{0, 5}, 0.3}; });
        const Layout layout = layoutOf(level);
        Sandbox sandbox(layout);
        run(sandbox, 120);
        const Simulation expected = simulate(layout, {2});
        QVERIFY(expected.total.brokenBonds > 0);
        QCOMPARE(sandbox.frame().brokenBonds, expected.total.brokenBonds);
        QVERIFY(std::ranges::equal(sandbox.frame().bodies, expected.bodies, {}, &PlayFrame::Entry::pose,
                                   &LayoutBody::pose));
    }

    void aDeedBetweenStepsShowsAtOnceAndCountsWithTheNextStep()
    {
        Sandbox sandbox(layoutOf(wallLevel(BodyType::Dynamic)));
        sandbox.perform(SliceAction{{}, {{-1, 2}, {5, 2.2}}});
        const PlayFrame frame = sandbox.frame();
        QCOMPARE(frame.bodies.size(), 3);
        QCOMPARE(frame.bodies[1].look->areas.size(), 1);
        QVERIFY(frame.bodies[1].look->pieces.size() > 1);
        sandbox.perform(BlastAction{{{0, 4}, 1.5, 300, 0}});
        const PlaySample sample = sandbox.step();
        QVERIFY(sample.spentEnergy > 0);
        QVERIFY(sample.impactEnergy >= sample.spentEnergy);
        QCOMPARE(sample.brokenBonds, sandbox.frame().brokenBonds);
    }

    void aDraggedBodyFollowsAndFallsWhenItIsLetGo()
    {
        Sandbox sandbox(layoutOf(levelWith({ground(), bodyNamed("crate", {square()})})));
        sandbox.perform(GrabAction{{30, -0.5}, 0.1});
        QVERIFY(!sandbox.frame().grip);
        sandbox.perform(GrabAction{{2, 2}, 0.1});
        sandbox.perform(DragAction{{6, 9}});
        run(sandbox, 180);
        KERF_COMPARE_NEAR(sandbox.frame().grip.value(), (Vec2{6, 9}), 0.05);
        sandbox.perform(ReleaseAction());
        run(sandbox, 180);
        KERF_COMPARE_NEAR(sandbox.frame().bodies[1].pose.position.y, 0, 0.05);
    }

    void whatFallsForEverIsRemovedButWhatFliesHighComesBack()
    {
        Level level = levelWith({ground(), bodyNamed("lost", {square()}, {{70, 0}})});
        Sandbox sandbox(layoutOf(level));
        sandbox.perform(ThrowAction{{0, 1}, {0, 70}});
        run(sandbox, 600);
        QCOMPARE(sandbox.dropFallenBodies(), 1);
        QCOMPARE(sandbox.step().bodies, 2);
        const KeepOutcome outcome = keep(level, sandbox);
        QCOMPARE(outcome.strangers, 1);
        QVERIFY(level == levelWith({ground()}));
    }

    void aRecordingKeepsToItsSizeAndCostsLittleAtRest()
    {
        Sandbox sandbox(layoutOf(wallLevel(BodyType::Dynamic)), {{0, BlastAction{{{2, 2}, 3, 900, 4}}}});
        Recording whole;
        Recording bounded(60'000);
        std::vector<size_t> sizes;
        for (; sandbox.steps() <= 1200; sandbox.step()) {
            whole.put(sandbox.steps(), sandbox.frame());
            bounded.put(sandbox.steps(), sandbox.frame());
            sizes.push_back(whole.bytes());
            QVERIFY(bounded.bytes() <= 60'000);
        }
        QVERIFY(whole.holds(0) && !bounded.holds(0) && bounded.holds(1200));
        QVERIFY(sizes[1200] - sizes[1199] < 200);
        whole.put(7, whole.at(7));
        QCOMPARE(whole.lastStep(), 7);
        QCOMPARE(whole.bytes(), sizes[7]);
    }

    void keepingAnUntouchedWorldChangesNothing()
    {
        const Level before = wallLevel(BodyType::Static);
        Level level = before;
        Sandbox sandbox(layoutOf(level));
        run(sandbox, 10);
        keep(level, sandbox);
        QVERIFY(level == before);
    }

    void aWallThatLostAFewPiecesKeepsItsSteps()
    {
        Level level = wallLevel(BodyType::Static);
        Sandbox sandbox(layoutOf(level));
        sandbox.perform(BlastAction{{{0, 4}, 2, 300, 5}});
        run(sandbox, 60);
        keep(level, sandbox);
        QVERIFY(level.bodies.size() > 2);
        QCOMPARE(level.bodies.find({"wall"})->name, "wall");
        QCOMPARE(level.bodies.find({"wall"})->breakable->steps.size(), 2);
        verifyKept(level, sandbox);
    }

    void aWallThatFallsOffItsAnchorLeavesAStumpWithANewId()
    {
        Level level = wallLevel(BodyType::Static);
        Sandbox sandbox(layoutOf(level));
        sandbox.perform(BlastAction{{{3.5, 0.5}, 1.2, 3000, 0}});
        run(sandbox, 1);
        keep(level, sandbox);
        QCOMPARE(std::ranges::count(level.bodies, Id{"wall"}, &Body::id), 1);
        QCOMPARE(level.bodies.find({"wall"})->type, BodyType::Dynamic);
        QCOMPARE(std::ranges::count(level.bodies, BodyType::Static, &Body::type), 2);
        verifyKept(level, sandbox);
    }

    void aCrackIsDrawnAndKeptAsABondWithoutStrength()
    {
        Level level = wallLevel(BodyType::Static);
        Sandbox sandbox(layoutOf(level));
        sandbox.perform(BlastAction{{{2, 2}, 2, 60, 0}});
        const std::vector<Bond> broken = sandbox.world().bodyNamed("wall")->brokenBonds;
        QVERIFY(!broken.empty());
        double missing = 0;
        for (const Bond& bond : broken)
            missing += bond.length;
        for (const Segment& crack : *sandbox.frame().bodies[1].cracks)
            missing -= distance(crack.from, crack.to);
        KERF_COMPARE_NEAR(missing, 0, 1e-6);
        keep(level, sandbox);
        QCOMPARE(level.bodies.find({"wall"})->breakable->bondEdits.size(), broken.size());
        verifyKept(level, sandbox);
    }

    void jointsAndImagesGoWithTheirPieces()
    {
        Level level = levelWith({ground(), bodyNamed("sign", {square()}, {{0, 6}})});
        level.joints.put(Joint{{{"pin"}}, {.anchorA = {0.4, 9.5}, .anchorB = {0.5, 3.5}}, {"ground"}, {"sign"}});
        level.images.put(Image{{{"badge"}}, {.file = "badge.png", .pose = {{3, 1}}}, {"sign"}});
        Sandbox sandbox(layoutOf(level));
        sandbox.perform(SliceAction{{}, {{-1, 8}, {5, 8}}});
        run(sandbox, 50);
        keep(level, sandbox);
        verifyKept(level, sandbox);
        const auto pin = level.joints.find({"pin"});
        KERF_COMPARE_NEAR(level.bodies.find(pin->bodyB)->pose.toWorld(pin->anchorB), (Vec2{0.5, 9.5}), 0.01);
        const auto badge = level.images.find({"badge"});
        QVERIFY(badge->body != pin->bodyB);
        KERF_COMPARE_NEAR(badge->pose.position, (Vec2{1, 0}), 1e-6);
    }

    void whatHasFallenPastTheGroundCanBeDroppedEarly()
    {
        const Body high = bodyNamed("high", {square()}, {{0, 50}});
        const Body beside = bodyNamed("beside", {square()}, {{70, 0}});
        Sandbox grounded(layoutOf(levelWith({ground(), high, beside})));
        Sandbox groundless(layoutOf(levelWith({high, beside})));
        for (Sandbox* sandbox : {&grounded, &groundless})
            run(*sandbox, 120);
        QCOMPARE(grounded.dropFallenBodies(), 1);
        QCOMPARE(grounded.frame().bodies.size(), 2);
        QCOMPARE(groundless.dropFallenBodies(), 0);
    }

    void anInstanceThatStaysWholeKeepsItsLink()
    {
        Level level = levelWith({ground()});
        level.links["crate.kerf"] = {std::make_shared<Level>(levelWith({bodyNamed("crate", {square()}, {{1, 0}})}))};
        const Instance standing{{{"standing"}, "standing"}, "crate.kerf", {{20, 0}}};
        level.instances.put(standing);
        level.instances.put(Instance{{{"falling"}, "falling"}, "crate.kerf", {{0, 3}, 0.3}});
        Sandbox sandbox(layoutOf(level));
        run(sandbox, 300);
        QCOMPARE(keep(level, sandbox).unlinkedInstances, 0);
        QCOMPARE(level.bodies.size(), 1);
        QVERIFY(*level.instances.find(standing.id) == standing);
        const Pose fallen = level.instances.find({"falling"})->pose;
        KERF_COMPARE_NEAR(fallen.angle, 0, 0.01);
        KERF_COMPARE_NEAR(fallen.position.y, 0, 0.03);
    }

    void anInstanceThatBreaksIsUnlinkedAndKept()
    {
        Level source = wallLevel(BodyType::Dynamic);
        source.bodies.remove({Id{"ground"}});
        source.bodies.put(bodyNamed("lid", {rectangle({0, 0}, {4, 1})}, {{0, 4.1}}));
        Joint hinge;
        hinge.id = {"hinge"};
        hinge.type = JointType::Revolute;
        hinge.bodyA = {"wall"};
        hinge.bodyB = {"lid"};
        hinge.anchorA = {0.1, 3.9};
        hinge.anchorB = {0.1, -0.2};
        source.joints.put(hinge);
        Level level = levelWith({ground()});
        level.links["wall.kerf"] = {std::make_shared<Level>(source)};
        level.settings.layers = {{.name = "base", .locked = true}};
        level.instances.put(Instance{{{"one"}, "one"}, "wall.kerf", {{5, 0}}});
        Sandbox sandbox(layoutOf(level));
        sandbox.perform(BlastAction{{{9, 1}, 3, 600, 4}});
        run(sandbox, 20);
        QCOMPARE(keep(level, sandbox).unlinkedInstances, 1);
        QVERIFY(level.instances.empty());
        QVERIFY(level.bodies.size() > 3);
        QCOMPARE(level.joints.size(), 1);
        QVERIFY(level.settings.layers.front().locked);
        verifyKept(level, sandbox);
    }

    void anyWreckCanBeKeptAndWreckedAgain()
    {
        for (unsigned seed = 0; seed < 24 && !QTest::currentTestFailed(); ++seed) {
            std::mt19937 random(seed);
            const auto number = [&](double most) { return static_cast<double>(random() % 10000) * most / 10000; };
            const std::array types{BodyType::Dynamic, BodyType::Static, BodyType::Kinematic};
            Level level = wallLevel(types[seed % 3], seed % 2 ? "bricks" : "radial");
            Body wheel = bodyNamed("wheel", {rectangle({60, 0}, {60.6, 0.4})}, {{-58, 5}});
            wheel.shapes.push_back({{}, {"rim"}, Circle{{61, 0.2}, 0.4}});
            level.bodies.put(wheel);
            for (int round = 0; round < 2; ++round) {
                Sandbox sandbox(layoutOf(level));
                if ((seed + round) % 4 > 0)
                    sandbox.perform(SliceAction{{}, {{number(4), -1}, {number(4), 8}}});
                sandbox.perform(BlastAction{{{number(4), number(4)}, 3, number(900), 4}});
                run(sandbox, 20);
                keep(level, sandbox);
                verifyKept(level, sandbox);
            }
        }
    }
};

QTEST_GUILESS_MAIN(PlayTest)
#include "play_test.moc"
