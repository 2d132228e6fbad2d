#include "machine.h"
#include "scenes.h"

#include <kerf/runtime/lookup.h>

#include <numbers>

using namespace kerf;
using namespace kerf::test;

namespace {

struct Listener : b2ContactListener {
    void BeginContact(b2Contact* /*contact*/) override { onBegin(); }
    void EndContact(b2Contact* /*contact*/) override { ++ends; }
    void PreSolve(b2Contact* contact, const b2Manifold* /*old*/) override { contact->SetEnabled(isSolid); }
    void PostSolve(b2Contact* /*contact*/, const b2ContactImpulse* /*impulse*/) override { ++solves; }

    std::function<void()> onBegin = [] {};
    bool isSolid = true;
    int ends = 0;
    int solves = 0;
};

BodyId throwCrate(Scene& scene)
{
    scene.addFloor();
    return scene.add(grid(4, 4, {0.5, 0.5}, 10), {{{0, 0.5}}, {0, -10}});
}

void shatterBar(Scene& scene, double cellSize = 1)
{
    scene.world.breakBody(scene.add(grid(5, 1, {cellSize, cellSize}, 10)), {});
    scene.world.applyRequests();
}

} // namespace

class WorldTest : public QObject {
    Q_OBJECT

private slots:
    void theGameKeepsItsContactListener()
    {
        for (const bool isSolid : {true, false}) {
            Listener listener;
            listener.isSolid = isSolid;
            Scene scene;
            scene.physics.SetContactListener(&listener);
            throwCrate(scene);
            QCOMPARE(scene.run(1).brokenBonds > 0, isSolid);
            QCOMPARE(listener.solves > 0, isSolid);
            QVERIFY(listener.ends > 0);
            QCOMPARE(scene.physics.GetContactManager().m_contactListener, &listener);
        }
    }

    void requestsAreSafeInAContactCallback()
    {
        Listener listener;
        Scene scene;
        scene.physics.SetContactListener(&listener);
        scene.addFloor();
        scene.add(plainBody({square()}), {{{10, 5}}});
        const BodyId id = scene.add(ball(0.5), {{{0, 0.5}}});
        std::string error;
        listener.onBegin = [&] {
            scene.world.slice({{12, 1}, {12, 20}});
            scene.world.destroy(id);
            scene.world.step(frameTime);
            error = scene.world.spawn(ball(1), {}).error;
        };
        scene.run(frameTime);
        QCOMPARE(scene.slices.size(), 1U);
        QVERIFY(!scene.world.find(id));
        QVERIFY(!error.empty());
    }

    void aBreakEventHasParentAndChildrenAliveAndUserDataUntouched()
    {
        int checked = 0;
        Scene* current = nullptr;
        Scene scene({.onBreak = [&](const SplitEvent& event) {
            QCOMPARE(current->body(event.parent).GetUserData().pointer, 42U);
            for (const BodyId child : event.children) {
                QCOMPARE(current->body(child).GetUserData().pointer, 0U);
                QCOMPARE(current->world.find(child)->root, event.parent);
                ++checked;
            }
        }});
        current = &scene;
        const BodyId id = scene.add(grid(3, 1, {1, 1}, 10));
        scene.body(id).GetUserData().pointer = 42;
        scene.world.breakBody(id, {3, 0.5});
        QVERIFY(scene.world.find(id));
        scene.world.applyRequests();
        QCOMPARE(checked, 3);
        QVERIFY(!scene.world.find(id));
        QCOMPARE(scene.breaks[0].energy, 20.0);
        QCOMPARE(scene.breaks[0].point, (Vec2{3, 0.5}));
    }

    void aCallbackMayDestroyEverythingThroughBox2D()
    {
        Scene* current = nullptr;
        const auto clear = [&](const SplitEvent& /*event*/) {
            while (b2Body* body = current->physics.GetBodyList())
                current->physics.DestroyBody(body);
        };
        Scene scene({.onBreak = clear, .onSlice = clear});
        current = &scene;
        scene.world.load(machine());
        scene.slice({{0, 5.2}, {50, 5.2}});
        QCOMPARE(scene.slices.size(), 1U);
        scene.world.load(machine());
        scene.world.explode({{20, 5}, 30, 1e9});
        scene.run(0.1);
        QCOMPARE(scene.breaks.size(), 1U);
        QVERIFY(scene.world.bodies().empty() && scene.world.joints().empty());
    }

    void aBodyThatTheGameDestroysGoesStale()
    {
        std::vector<BodyId> removed;
        Scene scene({.onRemove = [&](const LiveBody& body) { removed.push_back(body.id); }});
        const BodyId id = scene.add(plainBody({comb()}));
        const BodyId empty = scene.add(plainBody({}));
        const BodyId stripped = scene.add(ball(1));
        scene.body(stripped).DestroyFixture(scene.body(stripped).GetFixtureList());
        scene.world.breakBody(id, {});
        for (const BodyId each : {id, empty, stripped})
            scene.physics.DestroyBody(&scene.body(each));
        QCOMPARE(removed, std::vector{id});
        QVERIFY(!scene.world.find(id) && !scene.world.find(empty));
        scene.run(frameTime);
        QVERIFY(scene.world.bodies().empty());

        scene.add(ball(1));
        scene.world.destroy(id);
        scene.run(frameTime);
        QCOMPARE(scene.physics.GetBodyCount(), 1);
        QVERIFY(!scene.world.snapshot(id));
    }

    void aFixtureLeadsToItsPieceAndSurface()
    {
        LayoutBody bar = grid(3, 1, {1, 1}, 10);
        bar.intact[0].className = "whole";
        bar.pieces[2].material.name = "glass";
        Scene scene;
        const BodyId id = scene.add(bar);
        const FixtureInfo whole = scene.world.find(scene.body(id).GetFixtureList()).value();
        QCOMPARE(whole.surface->className.c_str(), "whole");
        QCOMPARE(whole.piece, -1);
        scene.world.breakBody(id, {}, 10);
        scene.world.applyRequests();
        const LiveBody* rest = scene.world.bodyNamed("body#2");
        const FixtureInfo last = scene.world.find(rest->body->GetFixtureList()).value();
        QCOMPARE(last.body, rest);
        QCOMPARE(last.piece, 1);
        QCOMPARE(last.surface->material.name.c_str(), "glass");
    }

    void aLayoutSpawnsAsOneRigidWhole()
    {
        Layout layout{.bodies = {ball(0.5)}};
        layout.bodies[0].pose.position = {2, 0};
        layout.bodies[0].linearVelocity = {1, 0};
        layout.markers.push_back({{.name = "tip"}, {{3, 0}}});
        layout.images = {{{}, {.file = "sky.png", .pose = {{1, 0}}}}, {{}, {.file = "face.png"}, 0}};
        Scene scene;
        const Spawned spawned = scene.world.spawn(layout, {{{10, 0}, std::numbers::pi / 2}, {5, 0}, 1});
        const b2Body& body = scene.body(spawned.bodies.at(0));
        KERF_COMPARE_NEAR(toVec(body.GetPosition()), (Vec2{10, 2}), 1e-6);
        KERF_COMPARE_NEAR(toVec(body.GetLinearVelocity()), (Vec2{3, 1}), 1e-6);
        KERF_COMPARE_NEAR(findByName(spawned.markers, "tip")->pose.position, (Vec2{10, 3}), 1e-9);
        KERF_COMPARE_NEAR(spawned.images.at(0).pose.position, (Vec2{10, 1}), 1e-9);
        QCOMPARE(scene.world.find(&body)->images.at(0).file.c_str(), "face.png");
        QCOMPARE(toVec(scene.physics.GetGravity()), Vec2());
    }

    void anImageRidesOnWithTheNearestPiece()
    {
        Scene scene;
        scene.world.load({.bodies = {plainBody({square()})}, .images = {{{}, {.pose = {{3.5, 2}}}, 0}}});
        scene.slice({{2, -1}, {2, 5}});
        for (const LiveBody* half : scene.world.bodies()) {
            QCOMPARE(half->images.size(), poseOf(*half).position.x > 2 ? 1U : 0U);
            for (const LayoutImage& image : half->images)
                QCOMPARE(poseOf(*half).toWorld(image.pose.position), (Vec2{3.5, 2}));
        }
    }

    void anInstanceComesOutInItsOwnFrame()
    {
        Layout layout = machine();
        layout.instances = {{{.name = "inner", .instance = "outer"}}, {{.name = "outer"}, "a.kerf", {{8, 5}, 1}}};
        layout.bodies[0].instance = layout.joints[1].instance = layout.joints[2].instance = "outer";
        layout.bodies[2].instance = "inner";
        const Layout part = extractInstance(layout, "outer").value();
        QCOMPARE(part.bodies.size(), 2U);
        QCOMPARE(part.joints.size(), 1U);
        QCOMPARE(part.joints[0].bodyB, 1);
        KERF_COMPARE_NEAR(findById(part.bodies, "b1")->pose.position, Vec2(), 1e-12);
        QVERIFY(!extractInstance(layout, "missing"));

        Scene scene;
        const Spawned spawned = scene.world.spawn(part, {{{8, 5}, 1}});
        KERF_COMPARE_NEAR(toVec(scene.body(spawned.bodies.at(0)).GetPosition()), Vec2(), 1e-6);
    }

    void debrisIsCappedByCountOldestFirst()
    {
        Scene scene({.debris = {.maxCount = 3}});
        scene.add(ball(0.1));
        shatterBar(scene);
        QCOMPARE(scene.physics.GetBodyCount(), 4);
        QVERIFY(scene.world.bodyNamed("ball") && scene.world.bodyNamed("body#3") && !scene.world.bodyNamed("body#2"));
    }

    void debrisIsCappedByAgeAndSize()
    {
        Scene scene({.debris = {.maxAge = 1, .minArea = 0.1, .keepArea = 3}});
        for (const double size : {0.2, 1.0, 2.0})
            shatterBar(scene, size);
        scene.run(0.9);
        QCOMPARE(scene.physics.GetBodyCount(), 10);
        scene.run(0.2);
        QCOMPARE(scene.physics.GetBodyCount(), 5);
        QCOMPARE(scene.totals().mass, 40.0);
    }

    void aBodyThatHasDivergedIsNotSplit()
    {
        Scene scene;
        const BodyId id = scene.add(grid(2, 2, {1, 1}, 10));
        scene.body(id).SetAngularVelocity(std::nanf(""));
        scene.world.breakBody(id, {});
        scene.slice({{-1, 0.5}, {3, 0.5}});
        QCOMPARE(scene.physics.GetBodyCount(), 1);
    }

    void numbersThatAreNotFiniteDoNothing()
    {
        Scene scene;
        const BodyId id = scene.add(grid(2, 2, {1, 1}, 10));
        for (const double bad : {std::nan(""), unlimited, -unlimited, 1e300}) {
            scene.world.slice({{-1, 0.5}, {bad, 0.5}});
            scene.world.breakBody(id, {bad, 0});
            scene.world.explode({.center = {bad, 0}});
            scene.world.explode({.radius = bad});
            scene.world.explode({.speed = bad});
            QVERIFY(!scene.world.spawn(ball(1), {{}, {bad, 0}}).error.empty());
            scene.world.step(bad);
        }
        scene.run(0.1);
        QCOMPARE(toVec(scene.body(id).GetPosition()), Vec2());
        QCOMPARE(scene.physics.GetBodyCount(), 1);
    }
};

QTEST_GUILESS_MAIN(WorldTest)
#include "world_test.moc"
