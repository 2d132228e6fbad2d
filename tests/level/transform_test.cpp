#include "support/checks.h"
#include "support/levels.h"
#include "support/shapes.h"

#include <kerf/cutting/tiling.h>
#include <kerf/geometry/cut.h>
#include <kerf/level/body_geometry.h>
#include <kerf/level/bonds.h>
#include <kerf/level/edit/arrange.h>
#include <kerf/level/edit/copy.h>
#include <kerf/level/edit/extent.h>
#include <kerf/level/edit/transform.h>
#include <kerf/level/steps.h>

using namespace kerf;
using namespace kerf::test;

namespace {

const Id chassis{"chassis"};
const Id wheel{"wheel"};
const Id axle{"axle"};
const Id decal{"decal"};

Level cart(JointType type = JointType::Revolute)
{
    Level level = levelWith({bodyNamed("chassis", {rectangle({-2, -0.5}, {2, 0.5})}, {{1, 2}, 0.3}),
                             bodyNamed("wheel", {regularPolygon(8, 0.5)}, {{2.5, 2}, -0.4})});
    Joint joint{{.id = axle}, {.type = type, .lowerLimit = -0.2, .upperLimit = 0.7, .motorSpeed = 3}, chassis, wheel};
    joint.anchorA = level.bodies.find(chassis)->pose.toLocal({2.5, 2});
    joint.referenceAngle = -0.7;
    level.joints.put(joint);
    level.images.put(Image{{.id = decal}, {.file = "decal.png", .pose = {{1, 0}, 0.2}, .size = {2, 1}}, chassis});
    return level;
}

Segment anchorsOf(const Level& level)
{
    const auto joint = level.joints.find(axle);
    return {level.bodies.find(chassis)->pose.toWorld(joint->anchorA),
            level.bodies.find(wheel)->pose.toWorld(joint->anchorB)};
}

double strainOf(const Level& level)
{
    return level.bodies.find(wheel)->pose.angle - level.bodies.find(chassis)->pose.angle -
           level.joints.find(axle)->referenceAngle;
}

std::vector<Transform> someTransforms()
{
    return {Transform::move({3, -1}),
            Transform::turn({1, 1}, 3.1),
            Transform::scale({{4, 0}}, {-1, 1}),
            Transform::scale({{0, 1}, 0.3}, {1, -1}),
            Transform::scale({{1, 1}}, {2, 0.5}),
            Transform::scale({{}, 1}, {-2, -3})};
}

Level threeBoxes()
{
    return levelWith({bodyNamed("a", {rectangle({0, 0}, {1, 1})}),
                      bodyNamed("b", {rectangle({0, 0}, {2, 2})}, {{1.5, 3}}),
                      bodyNamed("c", {rectangle({0, 0}, {1, 3})}, {{8, -1}})});
}

std::string stackOf(const Level& level)
{
    std::string names;
    for (const Id& id : allIds(level))
        names += id.text;
    return names;
}

} // namespace

class TransformTest : public QObject {
    Q_OBJECT

private slots:
    void everyPointGoesWhereTheTransformSays()
    {
        for (const Transform& transform : someTransforms()) {
            const Level before = cart(JointType::Weld);
            Level level = before;
            transformObjects(level, {chassis, wheel, decal}, transform);
            const Ring outline = Extents(level).pointsOf(chassis);
            QVERIFY(signedArea(outline) > 0);
            for (const Vec2 corner : Extents(before).pointsOf(chassis))
                QVERIFY(std::ranges::any_of(outline,
                                            [&](Vec2 at) { return distance(at, transform.ofPoint(corner)) < 1e-9; }));
            KERF_COMPARE_NEAR(anchorsOf(level).from, transform.ofPoint({2.5, 2}), 1e-9);
            KERF_COMPARE_NEAR(anchorsOf(level).to, transform.ofPoint({2.5, 2}), 1e-9);
            KERF_COMPARE_NEAR(strainOf(level), 0, 1e-9);
            KERF_COMPARE_NEAR(poseOf(level, decal)->position, transform.ofPoint(poseOf(before, decal)->position), 1e-9);
        }
    }

    void aMoveChangesOnlyPositionsAndKeepsThemRound()
    {
        Level level = cart();
        for (int i = 0; i < 3; ++i)
            transformObjects(level, {chassis, wheel}, Transform::move({0.1, 0}));
        QVERIFY(level.bodies.find(chassis)->pose == (Pose{{1.3, 2}, 0.3}));
        QVERIFY(level.joints == cart().joints);
        QVERIFY(level.images == cart().images);
    }

    void aPinGoesWithItsLighterBody()
    {
        Level level = cart();
        transformObjects(level, {chassis}, Transform::move({0.5, 0}));
        KERF_COMPARE_NEAR(anchorsOf(level).from, (Vec2{2.5, 2}), 1e-9);
        placeObject(level, wheel, {{3, 1}, 2});
        KERF_COMPARE_NEAR(anchorsOf(level).from, (Vec2{3, 1}), 1e-9);
        KERF_COMPARE_NEAR(anchorsOf(level).to, (Vec2{3, 1}), 1e-9);
    }

    void aRodTakesItsNewLength()
    {
        Level level = cart(JointType::Distance);
        level.joints.change(axle, [](Joint& joint) {
            joint.anchorA = {};
            joint.length = 1.5;
        });
        transformObjects(level, {wheel}, Transform::move({1.5, 4}));
        QCOMPARE(level.joints.find(axle)->length, 5);
    }

    void aMirrorTurnsMotorsLimitsPicturesAndChains()
    {
        Level level = cart();
        level.bodies.change(chassis, [](Body& body) {
            body.pose.angle = 0;
            body.texture = Texture{"wood.png", {{1, 0}, 0.2}, {4, 1}};
            body.shapes.push_back({{}, {"line"}, Chain{{{3, 0}, {0, 0}}}});
        });
        transformObjects(level, {chassis, wheel}, Transform::scale({}, {-1, 1}));
        const auto joint = level.joints.find(axle);
        QCOMPARE(joint->motorSpeed, -3);
        QCOMPARE((Vec2{joint->lowerLimit, joint->upperLimit}), (Vec2{-0.7, 0.2}));
        QCOMPARE(level.images.find(decal)->size, (Vec2{-2, 1}));
        const auto body = level.bodies.find(chassis);
        QVERIFY(body->texture == (Texture{"wood.png", {{-1, 0}, -0.2}, {-4, 1}}));
        QCOMPARE(body->shapes[1].chain()->points, (Ring{{0, 0}, {-3, 0}}));
    }

    void piecesStillTileTheirShape()
    {
        std::vector<Transform> transforms = someTransforms();
        transforms.push_back(Transform::scale({}, {0.03, 0.03}));
        for (const Transform& transform : transforms) {
            for (const bool isRound : {false, true}) {
                Body body = bodyNamed("pane", {square()}, {{1, 1}, 0.5});
                if (isRound)
                    body.shapes[0].geometry = Circle{{1, 0}, 2};
                addStep(body, ShatterStep());
                Level level = levelWith({body});
                transformObjects(level, {body.id}, transform);
                const auto after = level.bodies.find(body.id);
                QVERIFY(tiles(polygonsOf(after->breakable->pieces), *outlineOf(after->shapes[0]), {}));
                QVERIFY(std::ranges::none_of(after->breakable->pieces, isSliver, &Piece::polygon));
            }
        }
    }

    void alignsAndDistributes()
    {
        Level level = threeBoxes();
        alignObjects(level, allIds(level), Axis::Y, 1);
        distributeObjects(level, allIds(level), Axis::X);
        QCOMPARE(poseOf(level, {"a"})->position, (Vec2{0, 4}));
        QCOMPARE(poseOf(level, {"b"})->position, (Vec2{3.5, 3}));
        QCOMPARE(poseOf(level, {"c"})->position, (Vec2{8, 2}));
    }

    void aStepPassesOnlyWhatIsInTheWay()
    {
        Level level = threeBoxes();
        restackObjects(level, {{"a"}}, Restack::Raise);
        QCOMPARE(stackOf(level), "abc");
        placeObject(level, {"c"}, {});
        restackObjects(level, {{"a"}}, Restack::Raise);
        QCOMPARE(stackOf(level), "bca");
        restackObjects(level, {{"a"}}, Restack::Lower);
        QCOMPARE(stackOf(level), "bac");
        restackObjects(level, {{"a"}, {"c"}}, Restack::ToBottom);
        QCOMPARE(stackOf(level), "acb");
        restackObjects(level, {{"a"}}, Restack::ToTop);
        QCOMPARE(stackOf(level), "cba");
    }

    void aCopyBringsWhatBelongsToIt()
    {
        Level level = cart();
        level.settings.materials.push_back({{.name = "oak", .density = 7}});
        level.settings.materials.push_back({{.name = "unused"}});
        level.settings.layers.push_back({{"props"}, "Props"});
        level.markers.put(Marker{{.id = {"goal"}}});
        level.bodies.change(chassis, [](Body& body) {
            body.layer = {"props"};
            body.shapes[0].material.name = "oak";
            body.properties = {{"drives", {PropertyType::Reference, "wheel"}},
                               {"seeks", {PropertyType::Reference, "goal"}}};
        });
        QVERIFY(extractObjects(level, {wheel, axle}).joints.empty());

        const Level part = extractObjects(level, {chassis, wheel});
        IdSource ids({});
        Level other;
        QCOMPARE(insertObjects(other, part, ids, {.keepsLayers = true}).size(), 4U);
        const Joint& joint = **other.joints.begin();
        const auto copy = other.bodies.find(joint.bodyA);
        QVERIFY(copy->id != chassis);
        QCOMPARE(copy->name, "chassis");
        QCOMPARE(copy->properties.at("drives").text, joint.bodyB.text);
        QCOMPARE(copy->properties.at("seeks").text, "goal");
        QCOMPARE((*other.images.begin())->body, copy->id);
        QCOMPARE(findLayer(other, copy->layer)->name, "Props");
        QCOMPARE(other.settings.materials.size(), 1U);
        QCOMPARE(materialOf(other, copy->shapes[0]).density, 7);

        insertObjects(level, part, ids, {.offsets = gridOffsets(2, 2, {5, 2}, 1)});
        const auto top = level.bodies.ordered()[6];
        QCOMPARE(top->name, "chassis.3");
        QCOMPARE(top->pose.position, (Vec2{7, 4}));
        QCOMPARE(top->properties.at("seeks").text, "goal");
        QCOMPARE(level.joints.size(), 4U);
    }
};

QTEST_GUILESS_MAIN(TransformTest)
#include "transform_test.moc"
