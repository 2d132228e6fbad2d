#include "support/levels.h"
#include "support/properties.h"
#include "support/shapes.h"

#include <kerf/level/body_geometry.h>
#include <kerf/level/bonds.h>
#include <kerf/level/patch.h>
#include <kerf/level/to_layout.h>

#include <numbers>

using namespace kerf;
using namespace kerf::test;

namespace {

const std::vector<Vec2> upright{{1, -10}, {1, 10}};

struct Motion {
    double mass = 0;
    Vec2 momentum;
    double angularMomentum = 0;

    explicit Motion(const Level& level)
    {
        for (const auto& body : level.bodies) {
            const MassProperties own = massOf(level, *body);
            mass += own.mass;
            momentum += body->linearVelocity * own.mass;
            angularMomentum += own.inertia * body->angularVelocity +
                               own.mass * cross(body->pose.toWorld(own.center), body->linearVelocity);
        }
    }
};

std::vector<size_t> shapeCounts(const Level& level)
{
    std::vector<size_t> counts;
    for (const auto& body : level.bodies.ordered())
        counts.push_back(body->shapes.size());
    return counts;
}

} // namespace

class KnifeTest : public QObject {
    Q_OBJECT

private slots:
    void cutsKeepMassAndMomentumAndBuildInBox2D()
    {
        QVERIFY(holds([] {
            const Polygon polygon = anyPolygon();
            Body body = bodyNamed("rock", {polygon}, {anyPoint(50), anyNumber(-7, 7)});
            body.linearVelocity = anyPoint(10);
            body.angularVelocity = anyNumber(-5, 5);
            Level level = levelWith({body});
            const Motion before(level);
            for (int round = 0; round < 2; ++round) {
                const Segment line = anyLineAcross(polygon);
                level = afterCut(level, {toWorld(Ring{line.from, line.to}, body.pose)});
            }
            const Motion after(level);
            RC_ASSERT(std::abs(after.mass - before.mass) < 1e-9);
            RC_ASSERT(distance(after.momentum, before.momentum) < 1e-8);
            RC_ASSERT(std::abs(after.angularMomentum - before.angularMomentum) < 1e-6);

            FixtureCache fixtures;
            const BuiltLayout built = buildLayout(level, fixtures);
            RC_ASSERT(errorOf([&] { built.requireNoErrors(); }) == "");
            for (const LayoutBody& piece : built.layout.bodies) {
                RC_ASSERT(signedArea(piece.pieces.at(0).polygon.outline) > 0);
                RC_ASSERT(!piece.pieces[0].fixtures.empty());
                for (const Ring& fixture : piece.pieces[0].fixtures)
                    RC_ASSERT(keepsRule(fixture));
            }
        }));
    }

    void piecesInheritWhatTheBodyHad()
    {
        Body crate = bodyNamed("crate", {square()}, {{0, 0}, 0.3});
        crate.properties["loot"] = {PropertyType::Text, "gold"};
        crate.unknown["note"] = "1";
        crate.bullet = true;
        crate.texture = Texture{"crate.png", {{2, 2}}, {4, 4}};
        crate.shapes[0].material = {.density = 7, .friction = 0.6, .restitution = 0.3};
        crate.shapes[0].filter = {2, 5, -1};
        const Level level = afterCut(levelWith({crate}), {upright});
        QCOMPARE(level.bodies.size(), 2);
        for (const auto& piece : level.bodies) {
            QVERIFY(piece->name.starts_with("crate.") && piece->cutFrom == "crate");
            QVERIFY(piece->bullet && piece->properties == crate.properties && piece->unknown == crate.unknown);
            QVERIFY(static_cast<const Surface&>(piece->shapes.at(0)) == crate.shapes[0]);
            QCOMPARE(piece->pose.angle, 0.3);
            KERF_COMPARE_NEAR(massOf(level, *piece).center, Vec2(), 1e-12);
            KERF_COMPARE_NEAR(piece->pose.toWorld(piece->texture->pose.position), crate.pose.toWorld({2, 2}), 1e-12);
        }
    }

    void piecesOfAKinematicBodyGoOnTurningAboutItsOrigin()
    {
        Body paddle = bodyNamed("paddle", {square()});
        paddle.type = BodyType::Kinematic;
        paddle.angularVelocity = 2;
        QCOMPARE(afterCut(levelWith({paddle}), {upright}).bodies.ordered().at(0)->linearVelocity, (Vec2{-4, 1}));
    }

    void anOctagonThatLosesACornerGetsSeveralFixtures()
    {
        const Level level = afterCut(levelWith({bodyNamed("stop", {regularPolygon(8, 2)})}), {{{1.7, -3}, {1.7, 3}}});
        FixtureCache fixtures;
        const LayoutPiece large = buildLayout(level, fixtures).layout.bodies.at(0).pieces.at(0);
        QCOMPARE(large.polygon.outline.size(), 9);
        QCOMPARE(large.fixtures.size(), 2);
    }

    void shapesThatStillTouchStayOnOneBody()
    {
        const Polygon below = rectangle({0, 0}, {4, 1});
        const Polygon above = rectangle({0, 1}, {4, 2});
        const Polygon apart = rectangle({6, 0}, {7, 1});
        QCOMPARE(shapeCounts(afterCut(levelWith({bodyNamed("stack", {below, above, apart})}), {upright})),
                 (std::vector<size_t>{2, 3}));
        QCOMPARE(shapeCounts(afterCut(levelWith({bodyNamed("overlap", {below, square()})}), {upright})),
                 (std::vector<size_t>{2, 2}));
        QCOMPARE(shapeCounts(afterCut(levelWith({bodyNamed("bridged", {below, above})}), {{{1, -1}, {1, 1.5}}})),
                 (std::vector<size_t>{3}));
    }

    void aCircleIsCutWithoutLosingArea()
    {
        Body ball = bodyNamed("ball", {square()});
        ball.shapes[0].geometry = Circle{{0, 0}, 2};
        const Level level = afterCut(levelWith({ball}), {upright});
        QCOMPARE(level.bodies.size(), 2);
        QCOMPARE(Motion(level).mass, 8 * std::numbers::pi);
    }

    void sensorsChainsAndUnlistedBodiesAreSpared()
    {
        Body sensor = bodyNamed("sensor", {square()});
        sensor.shapes[0].sensor = true;
        QCOMPARE(planCut(levelWith({sensor}), {upright}).whyNothingIsCut().text(),
                 "Nothing is cut: body \"sensor\" is not cuttable.");
        sensor.cuttable = true;
        QCOMPARE(planCut(levelWith({sensor}), {upright}).pieceCount(), 2);
        QCOMPARE(planCut(levelWith({sensor}), {upright, std::vector<Id>()}).pieceCount(), 0);
        sensor.shapes[0].geometry = Chain{{{4, 0}, {0, 0}}};
        QVERIFY(planCut(levelWith({sensor}), {upright}).whyNothingIsCut().text().ends_with("chains are not cut."));
    }

    void aBreakableBodyGainsPiecesAndBonds()
    {
        Level level = afterCut(levelWith({bodyNamed("pane", {square()})}), {upright, {}, true});
        level = afterCut(level, {{{-1, 3}, {5, 3}}});
        const Breakable& pane = *level.bodies.find({"pane"})->breakable;
        QCOMPARE(pane.steps.size(), 2);
        QCOMPARE(pane.pieces.size(), 4);
        double bonded = 0;
        for (const Bond& bond : bondsOf(pane))
            bonded += bond.length;
        QCOMPARE(bonded, 8.0);
    }

    void jointsImagesAndReferencesFollowAPiece()
    {
        Body lever = bodyNamed("lever", {square()}, {{10, 0}});
        lever.properties["opens"] = {PropertyType::Reference, "door"};
        Level level = levelWith({bodyNamed("door", {square()}), lever});
        level.joints.put(Joint{{{"hinge"}}, {.anchorA = {0.5, 3}}, {"door"}, {"lever"}});
        level.images.put(Image{{{"sign"}}, {"sign.png", {{3, 1}}}, {"door"}});
        level = afterCut(level, {upright});

        const auto hinge = level.joints.find({"hinge"});
        QCOMPARE(level.bodies.find(hinge->bodyA)->name, "door.1");
        QCOMPARE(level.bodies.find(hinge->bodyA)->pose.toWorld(hinge->anchorA), (Vec2{0.5, 3}));
        const auto sign = level.images.find({"sign"});
        QCOMPARE(level.bodies.find(sign->body)->pose.toWorld(sign->pose.position), (Vec2{3, 1}));
        QCOMPARE(level.bodies.find({level.bodies.find({"lever"})->properties.at("opens").text})->name, "door.2");
    }

    void aPatchHoldsOnlyWhatChangedAndUndoesIt()
    {
        const Level before = levelWith({bodyNamed("cut", {square()}), bodyNamed("far", {square()}, {{9, 0}})});
        Level level = afterCut(before, {upright});
        const Patch patch = Patch::between(before, level);
        QCOMPARE(patch.bodies.size(), 3);
        patch.inverted().applyTo(level);
        QVERIFY(level == before);
        patch.applyTo(level);
        QVERIFY(level == afterCut(before, {upright}));
    }
};

QTEST_GUILESS_MAIN(KnifeTest)
#include "knife_test.moc"
