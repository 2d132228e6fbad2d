#include "scenes.h"

#include <kerf/base/random.h>
#include <kerf/geometry/fixtures.h>
#include <kerf/geometry/measure.h>
#include <kerf/layout/shapes.h>

#include <QDir>
#include <QFile>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

#include <numbers>

using namespace kerf;
using namespace kerf::test;

namespace {

bool allFixturesKeepTheRule(const b2World& physics)
{
    for (const b2Body* body = physics.GetBodyList(); body; body = body->GetNext()) {
        for (const b2Fixture* fixture = body->GetFixtureList(); fixture; fixture = fixture->GetNext()) {
            if (fixture->GetType() != b2Shape::e_polygon)
                continue;
            const auto& polygon = *static_cast<const b2PolygonShape*>(fixture->GetShape());
            Ring ring(polygon.m_count);
            std::transform(polygon.m_vertices, polygon.m_vertices + polygon.m_count, ring.begin(), toVec);
            if (!keepsRule(ring))
                return false;
        }
    }
    return true;
}

bool isSolid(const b2World& physics, Vec2 point)
{
    for (const b2Body* body = physics.GetBodyList(); body; body = body->GetNext()) {
        for (const b2Fixture* fixture = body->GetFixtureList(); fixture; fixture = fixture->GetNext()) {
            if (body->GetType() == b2_staticBody &&
                fixture->TestPoint({static_cast<float>(point.x), static_cast<float>(point.y)}))
                return true;
        }
    }
    return false;
}

double removedArea(const Scene& scene)
{
    double total = 0;
    for (const std::vector<SplitEvent>* events : {&scene.breaks, &scene.slices}) {
        for (const SplitEvent& event : *events)
            total += event.removedArea;
    }
    return total;
}

// Some outlines of the tests' own, and the first of each level in the folder that KERF_CORPUS names.
std::vector<Polygon> outlines()
{
    std::vector<Polygon> all{comb(), frame(), workedExample(), sunburst(24, 4), regularPolygon(200, 5)};
    const QString folder = qEnvironmentVariable("KERF_CORPUS");
    for (const QFileInfo& entry : folder.isEmpty() ? QFileInfoList() : QDir(folder).entryInfoList({"*.kerf"})) {
        QFile file(entry.filePath());
        const QJsonDocument level =
            QJsonDocument::fromJson(file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray());
        const auto ringOf = [](const QJsonValue& points, bool isHole) {
            Ring ring;
            for (const QJsonValue point : points.toArray())
                ring.push_back({point[0].toDouble(), point[1].toDouble()});
            if ((signedArea(ring) < 0) != isHole)
                std::ranges::reverse(ring);
            return ring;
        };
        const QJsonValue shape = level["bodies"][0]["shapes"][0];
        Polygon& polygon = all.emplace_back(Polygon{ringOf(shape["outline"], false)});
        for (const QJsonValue hole : shape["holes"].toArray())
            polygon.holes.push_back(ringOf(hole, true));
    }
    return all;
}

LayoutBody slab(const ImpactPattern& pattern)
{
    const Polygon shape = rectangle({}, {3, 8});
    LayoutBody body = anchoredBy(breakable(shape, {shape}, 4), rectangle({0, -1}, {3, 0}));
    body.onImpact = pattern;
    return body;
}

std::vector<Polygon> piecesAfterAHit(double height, double speed, const ImpactPattern& pattern = {.pieces = 40})
{
    Scene scene;
    scene.add(slab(pattern));
    scene.add(ball(0.2, 16), {{{-0.21, height}}, {speed, 0}});
    scene.run(frameTime);
    std::vector<Polygon> pieces;
    for (const LiveBody* body : scene.world.bodies()) {
        for (const LayoutPiece& piece : body->definition.pieces)
            pieces.push_back(toWorld(piece.polygon, poseOf(*body)));
    }
    return pieces;
}

} // namespace

class CarvingTest : public QObject {
    Q_OBJECT

private slots:
    void aCraterAndACaveLeaveTheRestStanding()
    {
        Scene scene;
        const b2Body* engineBody = &scene.body(scene.add(plainBody({rectangle({}, {20, 8})}, BodyType::Static)));
        scene.world.carve(Circle{{4, 8}, 1.5});
        scene.world.carve(Circle{{12, 4}, 1.5});
        scene.world.applyRequests();
        KERF_COMPARE_NEAR(scene.area(BodyType::Static), 160 - 1.5 * std::numbers::pi * 2.25, 1e-6);
        KERF_COMPARE_NEAR(removedArea(scene), 160 - scene.area(BodyType::Static), 1e-9);
        QCOMPARE(scene.world.bodies().at(0)->body, engineBody);
        QCOMPARE(scene.slices.at(0).cause, Cause::Carve);
        QVERIFY(!isSolid(scene.physics, {12, 4}) && !isSolid(scene.physics, {4, 6.6}) &&
                isSolid(scene.physics, {4, 6.4}));
    }

    void whatIsNoLongerHeldFallsWithItsJoints()
    {
        Scene scene;
        scene.addFloor();
        const BodyId id =
            scene.add(plainBody({rectangle({0, 0}, {1, 2}), rectangle({-3, 1.9}, {4, 6})}, BodyType::Static));
        const JointId top =
            scene.world.join({.type = JointType::Distance, .anchorA = {0, 5}}, id, scene.add(ball(0.1), {{{0, 7}}}));
        const JointId neck = scene.world.join({.type = JointType::Distance, .anchorA = {0.5, 1.2}}, id,
                                              scene.add(ball(0.1), {{{-2, 1}}}));
        scene.world.carve(Ring{{-1, 1}, {-1, 1.5}, {2, 1.5}, {2, 1}},
                          {.filter = [](const b2Body& body) { return body.GetType() == b2_staticBody; }});
        scene.world.applyRequests();
        KERF_COMPARE_NEAR(scene.area(BodyType::Static), 1, 1e-9);
        QCOMPARE(scene.body(scene.world.find(top)->bodyA).GetType(), b2_dynamicBody);
        QVERIFY(!scene.world.find(neck));
    }

    void aMovingBodyKeepsItsMotionAndItsTexture()
    {
        LayoutBody plate = plainBody({rectangle({-2, -1}, {2, 1})});
        plate.texture = Texture{"plate.png", {}, {4, 2}};
        Scene scene;
        const BodyId id = scene.add(plate, {{}, {1, 0}, 2});
        const b2Vec2 before = scene.body(id).GetLinearVelocityFromWorldPoint({-1, 0});
        scene.world.carve(Ring{{1, -2}, {3, -2}, {3, 2}, {1, 2}});
        scene.world.applyRequests();
        const LiveBody& rest = *scene.world.bodies().at(0);
        KERF_COMPARE_NEAR(rest.body->GetMass(), 12, 1e-5);
        KERF_COMPARE_NEAR(toVec(rest.body->GetLinearVelocityFromWorldPoint({-1, 0})), toVec(before), 1e-5);
        const Mesh& mesh = rest.definition.pieces.at(0).mesh;
        QCOMPARE(mesh.vertices.size(), 4U);
        for (size_t index = 0; index < mesh.vertices.size(); ++index)
            KERF_COMPARE_NEAR(mesh.uvs[index].x, poseOf(rest).toWorld(mesh.vertices[index]).x / 4 + 0.5, 1e-6);
    }

    void aBodyThatIsAllCarvedAwayGoes()
    {
        Scene scene;
        scene.add(ball(0.5));
        scene.add(grid(2, 2, {0.2, 0.2}, 50), {{{1, 0}}});
        scene.world.carve(Circle{{}, 3});
        scene.world.applyRequests();
        QCOMPARE(scene.physics.GetBodyCount(), 0);
        QCOMPARE(scene.slices.size(), 2U);
    }

    void theLoadRuleSeesTheNewShape()
    {
        Scene scene;
        scene.physics.SetGravity({0, -10});
        scene.add(
            madeOf(anchoredBy(shattered(rectangle({}, {8, 1.5}), {.pieces = 40}, 1e9), rectangle({-1, 0}, {0, 1.5})),
                   {.tensileStrength = 5000}));
        QCOMPARE(scene.run(1).brokenBonds, 0);
        scene.world.carve(Circle{{1.5, 1.5}, 1.1});
        scene.run(1);
        QVERIFY(scene.area(BodyType::Dynamic) > 6);
    }

    void anExplosionsCraterFliesAsRubble()
    {
        Scene scene;
        scene.add(plainBody({rectangle({}, {20, 8})}, BodyType::Static));
        scene.world.explode({.center = {10, 8}, .radius = 3, .craterRadius = 2, .rubble = 24});
        scene.world.applyRequests();
        KERF_COMPARE_NEAR(scene.area(BodyType::Dynamic), 0.8 * 0.8 * 2 * std::numbers::pi, 1e-6);
        KERF_COMPARE_NEAR(scene.area(BodyType::Static) + scene.area(BodyType::Dynamic) + scene.breaks.at(0).removedArea,
                          160, 1e-9);
        QCOMPARE(scene.world.bodies().size(), 13U);
        QVERIFY(scene.totals().momentum.y > 3 * scene.totals().mass);
    }

    void rubbleFallsOutOfACraterInACeiling()
    {
        Scene scene;
        scene.addFloor();
        scene.add(plainBody({rectangle({0, 8}, {20, 16})}, BodyType::Static));
        scene.world.carve(Circle{{10, 8.6}, 2}, {.rubble = 20});
        scene.run(4);
        QVERIFY(scene.area(BodyType::Dynamic) > 5);
        for (const LiveBody* live : scene.world.bodies())
            QVERIFY(live->definition.type == BodyType::Static || live->body->GetPosition().y < 4);
    }

    void groundThatWasDugAThousandTimesIsSoundAndSmooth()
    {
        Scene scene;
        scene.add(madeOf(plainBody({rectangle({}, {100, 20})}, BodyType::Static), {.friction = 0}));
        Random random(1);
        for (int crater = 0; crater < 1000; ++crater)
            scene.world.carve(Circle{{100 * random.share(), 16 + random.within(4)}, 0.3 + random.share()});
        scene.world.carve(Ring{{-1, 11.5}, {101, 11.5}, {101, 30}, {-1, 30}});
        scene.world.applyRequests();
        QVERIFY(allFixturesKeepTheRule(scene.physics));
        KERF_COMPARE_NEAR(scene.area(BodyType::Static) + scene.area(BodyType::Dynamic) + removedArea(scene), 2000,
                          1e-6);

        scene.world.carve(Ring{{-1, 10}, {101, 10}, {101, 30}, {-1, 30}});
        scene.physics.SetGravity({0, -10});
        LayoutBody sled = plainBody({rectangle({0, 10.015}, {1, 11})});
        sled.cuttable = false;
        const BodyId id = scene.add(sled, {{}, {9, 0}});
        scene.run(10);
        QVERIFY(scene.world.bodies().at(0)->definition.pieces.size() > 1 ||
                scene.world.bodies().back()->definition.pieces.size() > 1);
        KERF_COMPARE_NEAR(toVec(scene.body(id).GetLinearVelocity()), (Vec2{9, 0}), 0.05);
    }

    void aBodyShattersWhereItIsHit()
    {
        for (const double height : {1.5, 6.5}) {
            const std::vector<Polygon> pieces = piecesAfterAHit(height, 15);
            const auto countNear = [&](double y) {
                return std::ranges::count_if(pieces, [&](const Polygon& piece) {
                    return distance(centroid(piece), {0, y}) < 2;
                });
            };
            QVERIFY(countNear(height) > 2 * countNear(8 - height));
            QCOMPARE(piecesAfterAHit(height, 15), pieces);
        }
    }

    void aHarderBlowShattersFinerDownToALeastSize()
    {
        QCOMPARE(piecesAfterAHit(4, 1).size(), 2U);
        QVERIFY(piecesAfterAHit(4, 6).size() < piecesAfterAHit(4, 30).size());
        QVERIFY(piecesAfterAHit(4, 30, {.pattern = "voronoi", .pieces = 40, .minArea = 3}).size() <= 9U);
    }

    void aFragmentShattersAgain()
    {
        LayoutBody vase = breakable(square(), {square()}, 5);
        vase.onImpact = {.pattern = "voronoi", .pieces = 4};
        Scene scene;
        scene.world.breakBody(scene.add(vase), {2, 2});
        scene.world.applyRequests();
        const size_t fragments = scene.world.bodies().size();
        scene.world.breakBody(scene.world.bodies().at(0)->id, {2, 2});
        scene.world.applyRequests();
        QVERIFY(fragments > 1 && scene.world.bodies().size() > fragments);
        KERF_COMPARE_NEAR(scene.totals().mass, 32, 1e-4);
    }

    void anUnknownPatternIsRefused()
    {
        Scene scene;
        QVERIFY(scene.world.spawn(slab({.pattern = "lace"}), {}).error.find("lace") != std::string::npos);
    }

    void tenThousandCarvesSlicesAndHitsAccountForAllTheArea()
    {
        const std::vector<Polygon> shapes = outlines();
        Random random(19);
        for (size_t round = 0; round < 400; ++round) {
            const Polygon& shape = shapes[round % shapes.size()];
            LayoutBody body = round % 3 == 0 ? plainBody({shape}) : shattered(shape, {.pieces = 8}, 5);
            body.type = random.chance(0.5) ? BodyType::Static : BodyType::Dynamic;
            if (body.toughness && random.chance(0.5))
                body.onImpact = {.pieces = 6, .minArea = area(shape) / 200};
            Scene scene;
            scene.add(madeOf(body, {.tensileStrength = round % 2 ? std::optional(500.0) : std::nullopt}));
            const Box box = bounds(shape.outline);
            const double size = length(box.size());
            for (int action = 0; action < 25; ++action) {
                const Vec2 at = box.min + Vec2{box.size().x * random.share(), box.size().y * random.share()};
                const Vec2 way = rotated({size * random.share() / 4, 0}, random.within(4));
                const double choice = random.share();
                if (choice < 0.5)
                    scene.world.carve(Circle{at, size * random.share() / 12}, {.rubble = choice < 0.05 ? 4 : 0});
                else if (choice < 0.75)
                    scene.world.slice({at - way, at + way});
                else
                    scene.add(ball(0.1, 100), {{at}, way * (20 / (length(way) + 1e-9))});
                scene.run(frameTime);
                scene.world.applyRequests();
                for (const LiveBody* live : scene.world.bodies()) {
                    if (live->definition.name.starts_with("ball"))
                        scene.world.destroy(live->id);
                }
            }
            QVERIFY2(allFixturesKeepTheRule(scene.physics), qPrintable(QString::number(round)));
            KERF_COMPARE_NEAR(scene.area(BodyType::Static) + scene.area(BodyType::Dynamic) + removedArea(scene),
                              area(shape), 1e-6 * area(shape));
        }
    }
};

QTEST_GUILESS_MAIN(CarvingTest)
#include "carving_test.moc"
