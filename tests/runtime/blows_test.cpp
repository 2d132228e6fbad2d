#include "scenes.h"

#include <kerf/geometry/measure.h>

#include <numbers>

using namespace kerf;
using namespace kerf::test;

namespace {

LayoutBody shot(double mass, double radius = 0.2)
{
    LayoutBody body = ball(radius, mass / (std::numbers::pi * radius * radius));
    body.bullet = true;
    return body;
}

// Upright at x = 0, held at both ends.
LayoutBody pane(double height, int pieces, std::uint32_t seed = 1)
{
    const LayoutBody glass = shattered(rectangle({0, 0}, {0.2, height}), {.pieces = pieces, .seed = seed}, 4);
    return anchoredBy(anchoredBy(glass, rectangle({0, -1}, {0.2, 0})), rectangle({0, height}, {0.2, height + 1}));
}

LayoutBody footed(Vec2 size, int pieces, double toughness, std::uint32_t seed = 1)
{
    return anchoredBy(shattered(rectangle({}, size), {.pieces = pieces, .seed = seed}, toughness),
                      rectangle({0, -1}, {size.x, 0}));
}

LayoutBody block(Vec2 min, Vec2 max, double density, BodyType type = BodyType::Dynamic)
{
    LayoutBody body = madeOf(plainBody({rectangle(min, max)}, type), {.density = density});
    body.name = "block";
    return body;
}

// Throws balls at a peg whose one bond costs 100 J, and takes each away again.
int bondsBrokenBy(int blows, double energy)
{
    Scene scene;
    scene.add(wall(1, 2, {1, 1}, 100));
    int broken = 0;
    for (int blow = 0; blow < blows; ++blow) {
        const BodyId id = scene.add(shot(energy / 2), {{{-0.3, 1.5}}, {2, 0}});
        broken += scene.run(0.1).brokenBonds;
        scene.world.destroy(id);
    }
    return broken;
}

} // namespace

class BlowsTest : public QObject {
    Q_OBJECT

private slots:
    void aSlowHeavyRamGoesThroughGlass()
    {
        Scene scene;
        scene.add(pane(4, 30));
        const BodyId ram = scene.add(block({-1.2, 1.5}, {-0.2, 2.5}, 10'000), {{}, {0.6, 0}});
        scene.run(4);
        QVERIFY(scene.body(ram).GetLinearVelocity().x > 0.55);
    }

    void aBulletMakesAHole()
    {
        Scene scene;
        scene.add(pane(20, 60));
        scene.add(shot(0.05, 0.03), {{{-3, 10}}, {100, 0}});
        scene.run(1);
        QVERIFY(scene.area(BodyType::Dynamic) > 0 && scene.area(BodyType::Dynamic) < 0.2 * 3);
    }

    void aCrackDoesNotJumpAGap()
    {
        Scene scene;
        scene.add(anchoredBy(shattered(comb(), {.pieces = 80}, 1), rectangle({0, -1}, {5, 0})));
        scene.add(shot(5, 1), {{{0.5, 4.05}}, {0, -6}});
        QVERIFY(scene.run(frameTime).brokenBonds > 0);
        for (const Segment& edge : scene.breaks.at(0).freshEdges)
            QVERIFY(edge.from.x < 1.5);
    }

    void aDeadBallDoesNotRebound()
    {
        for (std::uint32_t seed = 1; seed <= 12; ++seed) {
            Scene scene;
            scene.add(madeOf(footed({3, 4}, 60, 40, seed), {.density = 4, .friction = 0.7}));
            const BodyId id = scene.add(shot(3), {{{-1, 2}}, {8, 0}});
            scene.run(0.6);
            QVERIFY2(scene.body(id).GetLinearVelocity().x > -0.5, qPrintable(QString::number(seed)));
        }
    }

    void aBlowGoesOnThroughALooseBlock()
    {
        Scene scene;
        scene.add(pane(4, 30));
        const BodyId plug = scene.add(block({-0.515, 1.75}, {-0.015, 2.25}, 20));
        scene.add(block({-2, 1.75}, {-1.5, 2.25}, 20), {{}, {6, 0}});
        scene.run(1);
        QVERIFY(scene.body(plug).GetLinearVelocity().x > 1);
    }

    void lightBlowsAddUpButHandlingWearsNothingOut()
    {
        QCOMPARE(bondsBrokenBy(3, 30), 0);
        QCOMPARE(bondsBrokenBy(4, 30), 1);
        QCOMPARE(bondsBrokenBy(60, 4), 0);
    }

    void eachPieceHasTheToughnessOfItsMaterial()
    {
        LayoutBody sign = wall(1, 5, {0.3, 1}, 3000);
        sign.toughnessByPiece = true;
        for (size_t piece = 0; piece < sign.pieces.size(); ++piece)
            sign.pieces[piece].material.toughness = piece < 3 ? 3000 : 4;
        for (const double height : {1.5, 4.5}) {
            Scene scene;
            scene.add(sign);
            scene.add(shot(2), {{{-1, height}}, {8, 0}});
            QCOMPARE(scene.run(0.3).brokenBonds > 0, height > 3);
        }
    }

    void aWeakenedSpotOpensAPassage()
    {
        LayoutBody door = wall(2, 12, {0.25, 0.5}, 3000);
        const auto isWeak = [](int piece) { return piece >= 8 && piece < 14; };
        for (Bond& bond : door.bonds)
            bond.strength = isWeak(bond.a) || isWeak(bond.b) ? 0.002 : 1;
        door.pieces.back().anchor = true;
        Scene scene;
        scene.add(door);
        const BodyId id = scene.add(shot(10, 0.4), {{{-1, 2.75}}, {10, 0}});
        scene.run(1);
        QVERIFY(scene.body(id).GetPosition().x > 3);
    }

    void theStepRateDoesNotChangeTheOutcome()
    {
        for (const int rate : {30, 60, 120, 240}) {
            Scene scene;
            scene.add(pane(5, 50));
            const BodyId id = scene.add(shot(3), {{{-2, 2.5}}, {18, 0}});
            for (int step = 0; step < rate / 2; ++step)
                scene.world.step(1.0 / rate);
            KERF_COMPARE_NEAR(scene.body(id).GetLinearVelocity().x, 15, 2.5);
        }
    }

    void aKinematicHammerBreaksWhatItHits()
    {
        Scene scene;
        scene.add(grid(4, 4, {0.25, 0.25}, 5));
        scene.add(block({-2, 0}, {-1, 1}, 1, BodyType::Kinematic), {{}, {12, 0}});
        QVERIFY(scene.run(0.3).brokenBonds > 0);
    }

    void aChippedFloorHasNoSeams()
    {
        for (const double speed : {5, 7, 9, 11}) {
            Scene scene;
            scene.physics.SetGravity({0, -10});
            // With so few pieces, each has fixtures of its own after the chip.
            const BodyId floor = scene.add(madeOf(footed({40, 1}, 22, 20), {.friction = 0}));
            scene.world.breakBody(floor, {40, 1}, 100);
            const BodyId sled = scene.add(block({0.5, 1.015}, {1.5, 2.015}, 2), {{}, {speed, 0}});
            scene.run(2.5);
            QVERIFY(scene.area(BodyType::Dynamic) > 0);
            KERF_COMPARE_NEAR(scene.body(sled).GetLinearVelocity().x, speed, 0.05);
        }
    }

    void debrisFallsAsleepInAHeapAndInItsHole()
    {
        Scene heap;
        heap.addFloor();
        heap.add(madeOf(shattered(rectangle({0, 3}, {2, 5}), {.pieces = 40}, 3), {.friction = 0.6}));
        heap.run(12);
        QVERIFY(heap.world.bodies().size() > 15);
        QCOMPARE(heap.awakeCount(), 0);

        Scene hole;
        hole.physics.SetGravity({0, -10});
        hole.add(footed({8, 6}, 150, 120));
        hole.world.explode({{4, 3}, 1.2, 1e6, 0});
        hole.run(6);
        QVERIFY(hole.area(BodyType::Dynamic) > 2);
        QCOMPARE(hole.awakeCount(), 0);
    }

    void withoutAnchorsTheGroundHoldsOrTheLargestPartStays()
    {
        LayoutBody post = grid(1, 10, {0.3, 1}, 4);
        post.type = BodyType::Static;
        const auto standingAfterABlast = [&](bool hasFloor) {
            Scene scene;
            if (hasFloor)
                scene.addFloor();
            scene.add(post);
            scene.world.explode({{0.15, 2.5}, 0.3, 1e6, 0});
            scene.world.applyRequests();
            return scene.area(BodyType::Static) / 0.3;
        };
        KERF_COMPARE_NEAR(standingAfterABlast(true), 2, 1e-9);
        KERF_COMPARE_NEAR(standingAfterABlast(false), 7, 1e-9);
        post.fallsWhole = true;
        QCOMPARE(standingAfterABlast(true), 0.0);
    }

    void theGamesOwnGroundHoldsAPostToo()
    {
        Scene scene;
        const b2BodyDef fixed;
        b2PolygonShape floor;
        floor.SetAsBox(5, 1, {0, -1}, 0);
        scene.physics.CreateBody(&fixed)->CreateFixture(&floor, 0);
        LayoutBody post = grid(1, 10, {0.3, 1}, 4);
        post.type = BodyType::Static;
        scene.add(post);
        scene.world.explode({{0.15, 2.5}, 0.3, 1e6, 0});
        scene.world.applyRequests();
        KERF_COMPARE_NEAR(scene.area(BodyType::Static), 0.6, 1e-9);
    }

    void aWallGivesCoverFromABlast()
    {
        Scene scene;
        const BodyId covered = scene.add(pane(4, 30), {{{3, 0}}});
        const BodyId open = scene.add(pane(4, 30), {{{-3, 0}}});
        const BodyId crate = scene.add(block({2, 1.5}, {2.5, 2}, 1));
        scene.add(block({1, -6}, {1.5, 10}, 1, BodyType::Static));
        scene.world.explode({{0, 2}, 6, 500});
        scene.world.applyRequests();
        QVERIFY(scene.world.find(covered) && !scene.world.find(open));
        QCOMPARE(toVec(scene.body(crate).GetLinearVelocity()), Vec2());
    }

    void aBlastThrowsItsRubbleOutOfTheHole()
    {
        Scene scene;
        scene.add(footed({12, 4}, 200, 120));
        scene.world.explode({{6, 4}, 2, 1e6, 25});
        scene.world.applyRequests();
        QVERIFY(scene.world.bodies().size() > 10);
        for (const LiveBody* body : scene.world.bodies())
            QVERIFY(body->body->GetLinearVelocity().y >= 0);
    }

    void anImpulseThrowsACrateAndRocksABoulder()
    {
        Scene scene;
        const BodyId crate = scene.add(block({1, -0.5}, {2, 0.5}, 2));
        const BodyId boulder = scene.add(block({-2, -0.5}, {-1, 0.5}, 200));
        scene.world.explode({.radius = 2, .speed = 0, .impulse = 40});
        scene.world.applyRequests();
        KERF_COMPARE_NEAR(toVec(scene.body(crate).GetLinearVelocity()), (Vec2{10, 0}), 1e-4);
        KERF_COMPARE_NEAR(toVec(scene.body(boulder).GetLinearVelocity()), (Vec2{-0.1, 0}), 1e-4);
    }

    void aMaterialSaysWhatBecomesOfItsDebris()
    {
        Scene scene;
        scene.world.breakBody(scene.add(madeOf(grid(4, 1, {1, 1}, 10), {.debrisLife = 1, .debrisIgnores = 2})), {}, 10);
        scene.run(0.8);
        const LiveBody& chip = *scene.world.bodyNamed("body#1");
        const LiveBody& rest = *scene.world.bodyNamed("body#2");
        KERF_COMPARE_NEAR(chip.scale, 0.5, 1e-6);
        QCOMPARE(chip.body->GetFixtureList()->GetFilterData().maskBits, 0xFFFD);
        QCOMPARE(rest.body->GetFixtureList()->GetFilterData().maskBits, 0xFFFF);
        scene.run(0.25);
        QCOMPARE(scene.world.bodies(), std::vector{&rest});
        QCOMPARE(rest.scale, 1.0);
    }
};

QTEST_GUILESS_MAIN(BlowsTest)
#include "blows_test.moc"
