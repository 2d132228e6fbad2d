#include "support/levels.h"
#include "support/properties.h"
#include "support/shapes.h"

#include <kerf/level/body_geometry.h>
#include <kerf/level/edit/combine.h>
#include <kerf/level/edit/copy.h>
#include <kerf/level/edit/outline.h>
#include <kerf/level/steps.h>

using namespace kerf;
using namespace kerf::test;

namespace {

Level overlappingSquares()
{
    return levelWith({bodyNamed("low", {square()}), bodyNamed("high", {square()}, {{2, 3}})});
}

} // namespace

class ReshapeTest : public QObject {
    Q_OBJECT

    IdSource m_ids{Digest()};

private slots:
    void unitingMendsAnyCut()
    {
        QVERIFY(holds([&] {
            const Polygon polygon = anyPolygon();
            const Segment line = anyLineAcross(polygon);
            Body body = bodyNamed("whole", {polygon}, {anyPoint(50), anyNumber(-3, 3)});
            body.linearVelocity = {1, 2};
            body.angularVelocity = 3;
            Level level = afterCut(levelWith({body}), {toWorld(Ring{line.from, line.to}, body.pose)});
            RC_PRE(level.bodies.size() > 1U);
            const auto mended = level.bodies.find(uniteBodies(level, allIds(level), m_ids).body);
            RC_ASSERT(level.bodies.size() == 1U);
            RC_ASSERT(mended->name == "whole");
            RC_ASSERT(mended->shapes.size() == 1U);
            RC_ASSERT(std::abs(perimeter(*mended->shapes[0].polygon()) - perimeter(polygon)) < 1e-4);
            RC_ASSERT(std::abs(area(*mended) - area(polygon)) < 1e-4);
            RC_ASSERT(distance(mended->linearVelocity, body.linearVelocity) < 1e-6);
            RC_ASSERT(std::abs(mended->angularVelocity - 3) < 1e-6);
        }));
    }

    void jointsFollowAUnion()
    {
        Level level = overlappingSquares();
        level.bodies.put(bodyNamed("post", {square()}, {{9, 9}}));
        level.joints.put(Joint{{.id = {"inner"}}, {}, {"low"}, {"high"}});
        level.joints.put(Joint{{.id = {"outer"}}, {.anchorB = {4, 4}}, {"post"}, {"high"}});
        const auto whole = level.bodies.find(uniteBodies(level, {{"low"}, {"high"}}, m_ids).body);
        QCOMPARE(area(*whole), 30);
        QCOMPARE(level.joints.size(), 1U);
        QCOMPARE(level.joints.find({"outer"})->bodyB, whole->id);
        KERF_COMPARE_NEAR(whole->pose.toWorld(level.joints.find({"outer"})->anchorB), (Vec2{6, 7}), 1e-9);
    }

    void aUnionKeepsMaterialsApartAndLoneCirclesRound()
    {
        Level level = overlappingSquares();
        level.bodies.change({"high"}, [](Body& body) {
            body.shapes[0].material.density = 10;
            body.shapes.push_back({{}, {"ball"}, Circle{{9, 9}, 1}});
        });
        const auto whole = level.bodies.find(uniteBodies(level, allIds(level), m_ids).body);
        QCOMPARE(whole->shapes.size(), 3U);
        QCOMPARE(area(*whole->shapes[0].polygon()), 14);
        QCOMPARE(area(*whole->shapes[1].polygon()), 16);
        QVERIFY(whole->shapes[2].circle());
    }

    void saysWhichValueOfAUnionWon()
    {
        Body crate = bodyNamed("crate", {square()}, {{1, 2}, 0.3});
        crate.texture = Texture{"crate.png", {{2, 2}}, {4, 4}};
        Level cut = afterCut(levelWith({crate}), {{{2, -9}, {2, 9}}});
        QCOMPARE(cut.bodies.size(), 2U);
        QVERIFY(uniteBodies(cut, allIds(cut), m_ids).conflicts.empty());

        Body slab = bodyNamed("slab", {rectangle({0, 0}, {9, 9})});
        slab.properties["hp"] = {.text = "9"};
        crate.properties["hp"] = {.text = "1"};
        Level level = levelWith({crate, slab});
        const Combination whole = uniteBodies(level, allIds(level), m_ids);
        QCOMPARE(whole.conflicts.size(), 1U);
        QCOMPARE(whole.conflicts[0].text(),
                 "Property \"hp\": that of body \"slab\" is kept, not that of body \"crate\".");
        QCOMPARE(level.bodies.find(whole.body)->texture->pose.angle, 0.3);
    }

    void subtractsAndIntersects()
    {
        Level level = overlappingSquares();
        level.bodies.change({"low"}, [](Body& body) { addStep(body, CutStep{{{1, -1}, {1, 5}}}); });
        Level common = level;
        QVERIFY(subtractBodies(level, allIds(level), m_ids) == std::vector<Id>{{"low"}});
        QCOMPARE(level.bodies.size(), 1U);
        QCOMPARE(area(*level.bodies.find({"low"})), 14);
        QCOMPARE(level.bodies.find({"low"})->breakable->pieces.size(), 2U);
        QCOMPARE(area(*common.bodies.find(intersectBodies(common, allIds(common), m_ids).body)), 2);
    }

    void saysWhyThereIsNothingToCombine()
    {
        Level level = levelWith({bodyNamed("a", {square()}), bodyNamed("b", {square()}, {{4, 0}})});
        QVERIFY(errorOf([&] {
                    subtractBodies(level, allIds(level), m_ids);
                }).starts_with("The topmost body overlaps none"));
        QVERIFY(errorOf([&] { intersectBodies(level, allIds(level), m_ids); }).starts_with("The bodies have no area"));
        QVERIFY(errorOf([&] { uniteBodies(level, {{"a"}}, m_ids); }).starts_with("Select two"));
        QVERIFY(errorOf([&] {
                    cutHole(level, allIds(level), rectangle({-1, -1}, {5, 5}), m_ids);
                }).starts_with("The hole covers"));
    }

    void aCrossingIsPlacedInTheWorld()
    {
        const Body before = bodyNamed("box", {square()}, {{10, 0}});
        Body body = before;
        moveVertices(body, {{0, 0, 2}}, {-8, -2});
        QCOMPARE(errorOf([&] { finishReshaping(body, before); }),
                 "This cannot be kept: the outline crosses itself at (10, 1).");
        Geometry chain = Chain{{{0, 0}, {2, 2}, {2, 0}, {0, 2}}};
        QCOMPARE(errorOf([&] { requireValid(chain); }), "This cannot be kept: the line crosses itself at (1, 1).");
    }

    void ringsWithTooFewVerticesGo()
    {
        Body body = bodyNamed("frame", {frame()});
        removeVertices(body, {{0, 1, 0}, {0, 1, 2}, {0, 0, 3}});
        QVERIFY(body.shapes[0].polygon()->holes.empty());
        QCOMPARE(area(body), 8);
        removeVertices(body, {{0, 0, 0}});
        QVERIFY(body.shapes.empty());
    }
};

QTEST_GUILESS_MAIN(ReshapeTest)
#include "reshape_test.moc"
