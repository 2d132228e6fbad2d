#include "scenes.h"
#include "support/properties.h"

#include <kerf/geometry/circle.h>
#include <kerf/geometry/cut.h>
#include <kerf/geometry/fixtures.h>
#include <kerf/geometry/measure.h>
#include <kerf/layout/mesh.h>
#include <kerf/runtime/trial.h>

using namespace kerf;
using namespace kerf::test;

namespace {

b2Body& gameBody(Scene& scene, const std::vector<Polygon>& shapes, b2BodyDef def = {})
{
    def.type = b2_dynamicBody;
    b2Body& body = *scene.physics.CreateBody(&def);
    for (const Polygon& polygon : shapes) {
        std::vector<b2Vec2> points;
        for (const Vec2 point : polygon.outline)
            points.emplace_back(point.x, point.y);
        b2PolygonShape shape;
        shape.Set(points.data(), static_cast<int32>(points.size()));
        body.CreateFixture(&shape, 3);
    }
    return body;
}

// Whether the live pieces, put back in the frame of the body that was sliced, are these.
bool hasPieces(const Scene& scene, const std::vector<Polygon>& expected)
{
    const auto areEqual = [](const Polygon& a, const Polygon& b) {
        const auto areNear = [](Vec2 p, Vec2 q) { return distance(p, q) < 1e-9; };
        return a.holes.size() == b.holes.size() && std::ranges::equal(a.outline, b.outline, areNear);
    };
    std::vector<Polygon> pieces;
    for (const LiveBody* body : scene.world.bodies()) {
        for (const LayoutPiece& piece : body->definition.pieces)
            pieces.push_back(translated(piece.polygon, body->definition.originShift));
    }
    return std::ranges::is_permutation(pieces, expected, areEqual);
}

bool areEqual(const Totals& a, const Totals& b)
{
    const double tolerance = 1e-4 * a.mass;
    return std::abs(a.mass - b.mass) < tolerance && distance(a.momentum, b.momentum) < tolerance * 10 &&
           std::abs(a.angularMomentum - b.angularMomentum) < tolerance * 100;
}

} // namespace

class SlicingTest : public QObject {
    Q_OBJECT

private slots:
    void aLiveSliceEqualsTheCutAndKeepsMomentum()
    {
        QVERIFY(holds([] {
            const Polygon shape = anyPolygon();
            Scene scene;
            const BodyId id = scene.add(plainBody({shape}), {{anyPoint(5), anyNumber(-3, 3)}, anyPoint(5), 2});
            const Pose pose = poseOf(*scene.world.find(id));
            const Segment local = anyLineAcross(shape);
            const Segment line{pose.toWorld(local.from), pose.toWorld(local.to)};
            const Totals before = scene.totals();
            scene.slice(line);

            const std::vector<Polygon> cut = cutPolygon(shape, {pose.toLocal(line.from), pose.toLocal(line.to)}).pieces;
            RC_ASSERT(hasPieces(scene, cut.empty() ? std::vector{shape} : cut));
            RC_ASSERT(scene.world.bodies().size() == std::max<size_t>(cut.size(), 1));
            RC_ASSERT(areEqual(scene.totals(), before));
            for (const LiveBody* body : scene.world.bodies())
                RC_ASSERT(tryInBox2D({.bodies = {*scene.world.snapshot(body->id)}}).empty());
        }));
    }

    void aLineRightThroughABreakableAlwaysPartsIt()
    {
        QVERIFY(holds([] {
            const LayoutBody body = shards(square(), 5, static_cast<unsigned>(anyNumber(0, 1e6)), 50);
            // Through or just past a corner of a piece, where slivers arise.
            const Polygon& piece = body.pieces[static_cast<size_t>(anyNumber(0, 1e3)) % body.pieces.size()].polygon;
            const Vec2 through = piece.outline[1] + anyPoint(0.02);
            const Vec2 along = Vec2{2, 2} + anyPoint(0.5) - through;
            RC_PRE(length(along) > 0.1);
            const Segment line{through - along * 100, through + along * 100};
            Scene scene;
            scene.add(body, {{}, {1, 2}, 3});
            const Totals before = scene.totals();
            scene.slice(line);

            std::vector<Polygon> expected;
            for (const LayoutPiece& whole : body.pieces) {
                const std::vector<Polygon> cut = cutPolygon(whole.polygon, line).pieces;
                expected.insert(expected.end(), cut.begin(), cut.end());
                if (cut.empty())
                    expected.push_back(whole.polygon);
            }
            RC_ASSERT(hasPieces(scene, expected));
            RC_ASSERT(scene.world.bodies().size() >= 2U);
            RC_ASSERT(areEqual(scene.totals(), before));
        }));
    }

    void bondsAcrossTheLineAreSharedOut()
    {
        LayoutBody bar = grid(2, 1, {1, 1}, 50);
        bar.bonds[0].strength = 2;
        Scene scene;
        scene.add(bar);
        scene.slice({{-1, 0.25}, {3, 0.25}});
        QCOMPARE(scene.world.bodies().size(), 2U);
        for (const LiveBody* half : scene.world.bodies()) {
            QCOMPARE(half->definition.bonds.size(), 1U);
            QCOMPARE(half->definition.bonds[0].length, poseOf(*half).position.y < 0.25 ? 0.25 : 0.75);
            QCOMPARE(half->definition.bonds[0].strength, 2.0);
            QCOMPARE(half->rootPieces, (std::vector{0, 1}));
            QVERIFY(half->sliced);
        }
        KERF_COMPARE_NEAR(scene.slices.at(0).point, (Vec2{1, 0.25}), 1e-9);
    }

    void aLineAlongBondsSeversThem()
    {
        for (const double height : {2.0, 2.01, 1.99}) {
            Scene scene;
            scene.add(wall(3, 3, {1, 1}, 50));
            QCOMPARE(scene.slice({{-1, height}, {4, height}}).brokenBonds, 3);
            QCOMPARE(scene.world.bodies().at(0)->body->GetType(), b2_staticBody);
            QCOMPARE(scene.world.bodies().at(1)->body->GetType(), b2_dynamicBody);
            QCOMPARE(scene.world.bodies().at(1)->rootPieces, (std::vector{6, 7, 8}));
        }
    }

    void aLineThatEndsInsideABreakableOnlyCracksIt()
    {
        Scene scene;
        scene.add(wall(3, 3, {1, 1}, 50));
        scene.slice({{-1, 1.5}, {1.5, 1.5}});
        QCOMPARE(scene.world.bodies().size(), 1U);
        const LiveBody& body = *scene.world.bodies()[0];
        QCOMPARE(body.body->GetType(), b2_staticBody);
        QCOMPARE(body.definition.pieces.size(), 10U);
        QCOMPARE(body.brokenBonds.size(), 1U);
    }

    void theTopOfASlicedWallFallsThoughItsPiecesStoodOnTheGround()
    {
        Scene scene;
        scene.addFloor();
        LayoutBody posts = grid(3, 1, {1, 4}, 50);
        posts.type = BodyType::Static;
        scene.add(posts);
        scene.slice({{-1, 1}, {4, 1}});
        KERF_COMPARE_NEAR(scene.area(BodyType::Dynamic), 9, 1e-9);
    }

    void aMotorJointStaysWithItsPieceThroughAReload()
    {
        Scene scene;
        const BodyId base = scene.add(plainBody({rectangle({9, 9}, {10, 10})}, BodyType::Static));
        const JointId motor =
            scene.world.join({.type = JointType::Motor}, base, scene.add(plainBody({rectangle({-1, -1}, {1, 1})})));
        for (const double y : {0.05, -0.05})
            scene.slice({{-2, y}, {2, y}});
        Scene later;
        QCOMPARE(later.world.restore(scene.world.save()).error, "");
        QCOMPARE(later.world.find(motor)->bodyB, scene.world.find(motor)->bodyB);
    }

    void aCircleIsCutOnItsOutline()
    {
        Scene scene;
        scene.add(ball(1));
        const Segment line{{-2, 0.3}, {2, 0.1}};
        scene.slice(line);
        QVERIFY(hasPieces(scene, cutPolygon(circleOutline({}, 1), line).pieces));
        KERF_COMPARE_NEAR(scene.totals().mass, ball(1).mass.mass, 1e-6);
        QCOMPARE(scene.world.bodies().at(0)->rootPieces, std::vector{-1});
    }

    void shapesThatStillTouchStayTogether()
    {
        Scene scene;
        scene.add(plainBody({rectangle({0, 0}, {4, 1}), rectangle({0, 1}, {1, 3}), rectangle({5, 0}, {6, 1})}));
        scene.slice({{2, -1}, {2, 2}});
        QCOMPARE(scene.world.bodies().size(), 2U);
        QCOMPARE(scene.world.bodies()[0]->definition.pieces.size(), 2U);
        QCOMPARE(scene.world.bodies()[1]->definition.pieces.size(), 2U);
    }

    void piecesInheritEverythingAndTheTextureStaysPut()
    {
        LayoutBody body = plainBody({square()});
        body.className = "crate";
        body.properties = {{"loot", {PropertyType::Text, "gold"}}};
        body.texture = Texture{"a.png", {{2, 2}, 0.3}, {4, 4}};
        body.pieces[0].material.name = "oak";
        body.pieces[0].material.friction = 0.7;
        Scene scene;
        b2Body& parent = scene.body(scene.add(body, {{{1, 1}, 0}}));
        parent.SetGravityScale(0.5);
        b2Filter filter;
        filter.groupIndex = -4;
        parent.GetFixtureList()->SetFilterData(filter);
        scene.slice({{0, 0}, {6, 5}});

        QCOMPARE(scene.slices.at(0).material.name.c_str(), "oak");
        QCOMPARE(scene.world.bodiesOfClass("crate").size(), 2U);
        for (const LiveBody* child : scene.world.bodies()) {
            QVERIFY(child->definition.properties == body.properties);
            QCOMPARE(child->definition.cutFrom.c_str(), "body");
            QCOMPARE(child->body->GetGravityScale(), 0.5F);
            QCOMPARE(child->body->GetFixtureList()->GetFriction(), 0.7F);
            QCOMPARE(child->body->GetFixtureList()->GetFilterData().groupIndex, -4);
            const Mesh& mesh = child->definition.pieces[0].mesh;
            const Vec2 vertex = mesh.vertices.at(0);
            KERF_COMPARE_NEAR(mesh.uvs[0], textureCoordinate(*child->definition.texture, vertex), 1e-9);
            KERF_COMPARE_NEAR(mesh.uvs[0], textureCoordinate(*body.texture, vertex + child->definition.originShift),
                              1e-9);
        }
    }

    void theFilterTheCategoriesAndCuttableSpareABody()
    {
        const Segment line{{-1, 2}, {5, 2}};
        Scene scene;
        LayoutBody body = plainBody({square()});
        scene.add(body);
        scene.slice(line, {.categories = 2});
        scene.slice(line, {.filter = [](const b2Body& candidate) { return candidate.GetType() == b2_staticBody; }});
        QVERIFY(scene.slices.empty());
        body.cuttable = false;
        scene.add(body);
        gameBody(scene, {square()}).GetFixtureList()->SetSensor(true);
        scene.slice(line, {.categories = 1});
        QCOMPARE(scene.slices.size(), 1U);
    }

    void aGameBodyIsCutByAVerticalLineWhileTurnedAndMoving()
    {
        b2BodyDef def;
        def.position = {3, 1};
        def.angle = 0.5;
        Scene scene;
        b2Body& body = gameBody(scene, {square()}, def);
        body.SetLinearVelocity({1, 2});
        body.SetAngularVelocity(3);
        body.GetFixtureList()->SetRestitution(0.25);
        const Totals before = scene.totals();
        const Pose pose{{3, 1}, 0.5};
        scene.slice({pose.toWorld({1, -1}), pose.toWorld({1, 5})});

        QCOMPARE(scene.physics.GetBodyCount(), 2);
        QVERIFY(areEqual(scene.totals(), before));
        for (const LiveBody* child : scene.world.bodies()) {
            const Vec2 center = pose.toLocal(poseOf(*child).position);
            KERF_COMPARE_NEAR(center, (Vec2{center.x < 1 ? 0.5 : 2.5, 2}), 1e-5);
            QCOMPARE(child->body->GetAngle(), 0.5F);
            QCOMPARE(child->body->GetFixtureList()->GetDensity(), 3.0F);
            QCOMPARE(child->body->GetFixtureList()->GetRestitution(), 0.25F);
        }
    }

    void aGameOctagonThatLosesACornerGetsSeveralFixtures()
    {
        Scene scene;
        gameBody(scene, {regularPolygon(8, 2)});
        const Vec2 corner = regularPolygon(8, 2).outline[0];
        scene.slice({corner * 0.9 - leftNormal(corner), corner * 0.9 + leftNormal(corner)});
        const auto bodies = scene.world.bodies();
        QCOMPARE(bodies.size(), 2U);
        const LiveBody& rest = *bodies[bodies[0]->body->GetMass() > 10 ? 0 : 1];
        QCOMPARE(rest.definition.pieces[0].polygon.outline.size(), 9U);
        QVERIFY(rest.body->GetFixtureList()->GetNext());
    }

    void aLineAHairFromAVertexKeepsTheRule()
    {
        for (const double hair : {0.0, 1e-7, 1e-5, 1e-3, 0.01}) {
            Scene scene;
            gameBody(scene, {square()});
            scene.slice({{-1 + hair, -1}, {5 + hair, 5}});
            QCOMPARE(scene.physics.GetBodyCount(), 2);
            for (const LiveBody* child : scene.world.bodies())
                QVERIFY(findFaults({.bodies = {child->definition}}).empty());
        }
    }

    void twoFixturesOfOneGameBodyAreCutAtOnce()
    {
        Scene scene;
        b2Body& body = gameBody(scene, {rectangle({0, 0}, {1, 2}), rectangle({1, 0}, {2, 2})});
        b2CircleShape circle;
        circle.m_p = {2.4F, 1};
        circle.m_radius = 0.5;
        body.CreateFixture(&circle, 1);
        b2EdgeShape edge;
        edge.SetTwoSided({0, 3}, {2, 3});
        body.CreateFixture(&edge, 0);
        const Totals before = scene.totals();
        scene.slice({{-1, 1}, {4, 1}});
        QCOMPARE(scene.physics.GetBodyCount(), 2);
        QVERIFY(areEqual(scene.totals(), before));
        for (const LiveBody* child : scene.world.bodies()) {
            QCOMPARE(child->definition.pieces.size(), 3U);
            QCOMPARE(child->definition.chains.size(), poseOf(*child).position.y > 1 ? 2U : 0U);
        }
    }

    void aFixtureThatHoldsAnEndOfTheLineIsNotCutByItOrTheNext()
    {
        Scene scene;
        b2Body& body = gameBody(scene, {square()});
        scene.slice({{-1, 2}, {2, 2}});
        scene.slice({{2, 2}, {5, 2}});
        scene.slice({{1, 1}, {1, 1 + 1e-12}});
        QVERIFY(scene.slices.empty());
        QVERIFY(!scene.world.find(&body));
        QCOMPARE(scene.physics.GetBodyList(), &body);
    }

    void aMassThatTheGameSetIsKept()
    {
        Scene scene;
        const b2MassData mass{100, {2, 2}, 1200};
        scene.body(scene.add(plainBody({square()}))).SetMassData(&mass);
        scene.slice({{1, -1}, {1, 5}});
        QCOMPARE(scene.totals().mass, 100.0);
    }
};

QTEST_GUILESS_MAIN(SlicingTest)
#include "slicing_test.moc"
