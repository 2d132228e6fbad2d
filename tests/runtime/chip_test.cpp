#include "scenes.h"

#include <kerf/geometry/measure.h>

#include <map>
#include <set>

using namespace kerf;
using namespace kerf::test;

namespace {

std::set<const b2Fixture*> fixturesOf(const b2Body& body)
{
    std::set<const b2Fixture*> fixtures;
    for (const b2Fixture* fixture = body.GetFixtureList(); fixture; fixture = fixture->GetNext())
        fixtures.insert(fixture);
    return fixtures;
}

bool covers(const b2Body& body, Vec2 point)
{
    return std::ranges::any_of(fixturesOf(body), [&](const b2Fixture* fixture) {
        return fixture->TestPoint({static_cast<float>(point.x), static_cast<float>(point.y)});
    });
}

} // namespace

class ChipTest : public QObject {
    Q_OBJECT

private slots:
    void whatStaysKeepsItsBodyJointsAndUserData()
    {
        Scene scene;
        const BodyId id = scene.add(wall(30, 30, {0.5, 0.5}, 10));
        b2Body& body = scene.body(id);
        body.GetUserData().pointer = 7;
        const JointId rope =
            scene.world.join({.type = JointType::Distance, .anchorA = {1, 1}}, id, scene.add(ball(0.2), {{{-1, 1}}}));
        const b2Joint* joint = scene.world.find(rope)->joint;
        scene.world.breakBody(id, {15, 15}, 10);
        scene.world.applyRequests();
        const SplitEvent& event = scene.breaks.at(0);
        QVERIFY(!scene.world.find(id) && event.joints.empty());
        QCOMPARE(scene.world.find(event.stays)->body, &body);
        QCOMPARE(body.GetUserData().pointer, 7U);
        QCOMPARE(scene.world.find(rope)->joint, joint);
        QCOMPARE(scene.world.find(rope)->bodyA, event.stays);
        QCOMPARE(scene.physics.GetBodyCount(), 3);
        QVERIFY(fixturesOf(body).size() < 10);
    }

    void theFixturesCoverWhatIsLeftAndNoMore()
    {
        Scene scene;
        BodyId id =
            scene.add(anchoredBy(shattered(rectangle({}, {12, 8}), {.pieces = 400}, 10), rectangle({0, -1}, {12, 0})));
        const b2Body& body = scene.body(id);
        for (int chip = 0; chip < 30; ++chip) {
            scene.world.breakBody(id, {0.4 * chip, 8.0 - chip % 5}, 40);
            scene.world.applyRequests();
            id = scene.world.find(&body)->id;
        }
        for (const LiveBody* live : scene.world.bodies()) {
            for (const LayoutPiece& piece : live->definition.pieces) {
                const Vec2 center = poseOf(*live).toWorld(centroid(piece.polygon));
                QCOMPARE(covers(body, center), live->id == id);
                for (const Vec2 corner : piece.polygon.outline)
                    QCOMPARE(covers(body, lerp(center, poseOf(*live).toWorld(corner), 0.6)), live->id == id);
            }
        }
    }

    // As the first release's manual told a game to.
    void aGameThatPassesOnUserDataAndFreesItIsRight()
    {
        std::map<uintptr_t, std::string> owned{{1, "wall"}};
        uintptr_t last = 1;
        Scene* running = nullptr;
        const auto passOn = [&](const SplitEvent& event) {
            for (const BodyId child : event.children) {
                owned[++last] = owned.at(running->body(event.parent).GetUserData().pointer) + '+';
                running->body(child).GetUserData().pointer = last;
            }
        };
        Scene scene({.onBreak = passOn,
                     .onRemove = [&](const LiveBody& body) { owned.erase(body.body->GetUserData().pointer); }});
        running = &scene;
        const BodyId id = scene.add(wall(8, 8, {1, 1}, 10));
        scene.body(id).GetUserData().pointer = 1;
        scene.world.breakBody(id, {0, 8}, 60);
        scene.world.applyRequests();
        QCOMPARE(owned.size(), scene.world.bodies().size());
        for (const LiveBody* body : scene.world.bodies())
            QCOMPARE(owned.at(body->body->GetUserData().pointer), "wall+");
    }

    void theParentCanStillBeReadInTheCallback()
    {
        size_t pieces = 0;
        Scene* running = nullptr;
        Scene scene({.onBreak = [&](const SplitEvent& event) {
            pieces = running->world.find(event.parent)->definition.pieces.size();
        }});
        running = &scene;
        scene.world.breakBody(scene.add(wall(8, 8, {1, 1}, 10)), {0, 8}, 20);
        scene.world.applyRequests();
        QCOMPARE(pieces, 64U);
    }

    void anEventTellsWhatToMakeEffectsFrom()
    {
        Scene scene;
        scene.add(madeOf(wall(1, 2, {1, 1}, 10), {.name = "slate"}));
        const BodyId striker = scene.add(ball(0.25, 10), {{{-0.5, 1.5}}, {6, 0}});
        scene.run(0.1);
        const SplitEvent& event = scene.breaks.at(0);
        QCOMPARE(event.cause, Cause::Impact);
        QCOMPARE(event.striker, &scene.body(striker));
        QCOMPARE(event.material.name, "slate");
        KERF_COMPARE_NEAR(event.normal, (Vec2{1, 0}), 1e-6);
        KERF_COMPARE_NEAR(event.speed, 6, 1e-5);
        QCOMPARE(event.freshEdges.size(), 1U);
        QCOMPARE(bounds(event.freshEdges[0]), (Box{{0, 1}, {1, 1}}));
    }

    void aWholeCircleHasAMesh()
    {
        LayoutBody melon = ball(1);
        melon.texture = Texture{"melon.png", {}, {2, 2}};
        Scene scene;
        const Mesh& mesh = scene.world.find(scene.add(melon))->definition.circles.at(0).mesh;
        QVERIFY(mesh.vertices.size() > 16);
        QCOMPARE(mesh.triangles.size(), 3 * (mesh.vertices.size() - 2));
    }

    void aBodyIsControlledWhileItRuns()
    {
        Scene scene;
        const BodyId id = scene.add(grid(4, 1, {1, 1}, 10));
        const auto bondsBrokenBy = [&](BodyId target, double energy) {
            scene.world.breakBody(target, {}, energy);
            return scene.world.applyRequests().brokenBonds;
        };
        scene.world.setUnbreakable(id, true);
        QCOMPARE(bondsBrokenBy(id, unlimited), 0);
        scene.world.setUnbreakable(id, false);
        scene.world.setCuttable(id, false);
        scene.slice({{-1, 0.5}, {5, 0.5}});
        QVERIFY(!scene.world.find(id)->definition.cuttable);
        scene.world.setToughness(id, 2);
        QCOMPARE(bondsBrokenBy(id, 2), 1);
        QCOMPARE(scene.world.bodyNamed("body#2")->definition.toughness, 2.0);
        QVERIFY(!scene.world.bodyNamed("body#2")->definition.cuttable);
    }

    void aSoftWeldSagsTheSameWhereverTheOriginLies()
    {
        const auto sag = [](double shift) {
            Scene scene;
            scene.physics.SetGravity({0, -10});
            const BodyId id = scene.add(plainBody({rectangle({shift, 0}, {shift + 2, 0.2})}), {{{-shift, 0}}});
            scene.world.join({.type = JointType::Weld, .anchorB = {shift, 0}, .frequency = 2, .dampingRatio = 1}, {},
                             id);
            scene.run(4);
            return scene.body(id).GetAngle();
        };
        QVERIFY(sag(-1) < -0.1);
        KERF_COMPARE_NEAR(sag(3), sag(-1), 2e-3);
    }
};

QTEST_GUILESS_MAIN(ChipTest)
#include "chip_test.moc"
