#include "panels.h"

#include "canvas/level_scene.h"

#include <kerf/level/fixture_cache.h>
#include <kerf/level/joints.h>
#include <kerf/level/play/simulation.h>
#include <kerf/level/to_layout.h>

#include <QCheckBox>
#include <QUndoStack>
#include <QtMath>

using namespace kerf;
using namespace kerf::test;

namespace {

Body slab(const std::string& name, Vec2 center, Vec2 size, BodyType type = BodyType::Dynamic)
{
    Body body = blockAt(name, center, size);
    body.type = type;
    return body;
}

Body disc(const std::string& name, Vec2 center, double radius)
{
    Body body = bodyOf(name, {}, {center});
    body.shapes.front().geometry = Circle{{}, radius};
    body.shapes.front().material.friction = 0.9;
    return body;
}

Level doorInFrame()
{
    return levelOf({slab("door", {1, 0}, {3, 1}), slab("frame", {-1, 0}, {2, 2}, BodyType::Static)});
}

Joint selectedJoint(const Driver& editor)
{
    const std::vector<Id>& selection = editor.document().selection();
    const auto joint = selection.size() == 1 ? editor.level().joints.find(selection.front()) : nullptr;
    return joint ? *joint : Joint();
}

JointPlace selectedPlace(const Driver& editor)
{
    return placeOf(editor.level(), selectedJoint(editor)).value_or(JointPlace{{99, 99}, {99, 99}});
}

Pose poseAfter(const Level& level, double seconds, const std::string& name)
{
    FixtureCache fixtures;
    for (const LayoutBody& body : simulate(buildLayout(level, fixtures).layout, {seconds}).bodies) {
        if (body.name == name)
            return body.pose;
    }
    return {{99, 99}};
}

bool isAt(Vec2 a, Vec2 b)
{
    return distance(a, b) < 1e-6;
}

} // namespace

class JointsTest : public QObject {
    Q_OBJECT

private slots:
    void aClickHingesTheMovingBodyToTheOther()
    {
        Driver editor(doorInFrame());
        editor.press("J");
        editor.click({-0.2, 0});
        QCOMPARE(selectedJoint(editor).bodyA.text, "frame");
        QCOMPARE(selectedJoint(editor).bodyB.text, "door");
        QVERIFY(isAt(selectedPlace(editor).anchorA, {-0.2, 0}) && isAt(selectedPlace(editor).anchorB, {-0.2, 0}));
        QCOMPARE(editor.context().scene.objectsAt({-0.2, 0}, 0.1).front(), selectedJoint(editor).id);
        editor.press("Ctrl+Z");
        QVERIFY(editor.level() == doorInFrame());
        editor.click({6, 4});
        QVERIFY(editor.level() == doorInFrame());
        QCOMPARE(editor.notice(), "There is no body here to join.");
    }

    void aBridgeHolds()
    {
        std::vector<Body> bodies;
        bodies.reserve(6);
        for (int i = 0; i < 6; ++i)
            bodies.push_back(slab("plank" + std::to_string(i), {i * 1.2 - 3, 0}, {1.16, 0.2}));
        Driver editor(levelOf(bodies));
        editor.press("J");
        for (int i = 0; i <= 6; ++i)
            editor.click({i * 1.2 - 3.6, 0});
        QCOMPARE(editor.level().joints.size(), 7U);
        QCOMPARE(editor.level().bodies.size(), 7U);
        QVERIFY(distance(poseAfter(editor.level(), 5, "plank2").position, {-0.6, 0}) < 0.4);
    }

    void aCartDrivesWithoutSinking_data()
    {
        QTest::addColumn<double>("density");
        QTest::newRow("light") << 1.0;
        QTest::newRow("heavy") << 12.0;
    }

    void aCartDrivesWithoutSinking()
    {
        QFETCH(double, density);
        Body chassis = slab("chassis", {0, 1}, {4, 0.8});
        chassis.shapes.front().material.density = density;
        Driver editor(levelOf({slab("ground", {0, -0.5}, {80, 1}, BodyType::Static), disc("rear", {-1.4, 0.5}, 0.5),
                               disc("front", {1.4, 0.5}, 0.5), chassis}));
        editor.press("W");
        QTest::mouseClick(&editor.find<QCheckBox>("joint.motor"), Qt::LeftButton, {}, {6, 10});
        editor.click({-1.3, 0.8});
        QCOMPARE(selectedJoint(editor).bodyB.text, "rear");
        QVERIFY(isAt(selectedPlace(editor).anchorA, {-1.4, 0.5}));
        editor.drag({1.4, 0.3}, {0.5, 1.2});
        QCOMPARE(selectedJoint(editor).bodyB.text, "front");
        const Pose pose = poseAfter(editor.level(), 4, "chassis");
        QVERIFY2(pose.position.x > 5, qPrintable(QString::number(pose.position.x)));
        QVERIFY(std::abs(pose.position.y - 1) < 0.1 && std::abs(pose.angle) < 0.1);
    }

    void aSliderTravelsAsFarAsItWasDragged()
    {
        Driver editor(levelOf({slab("lift", {0, 2}, {2, 0.4})}));
        editor.press("Shift+P");
        editor.drag({0, 2}, {3, -2});
        QVERIFY(distance(poseAfter(editor.level(), 3, "lift").position, {3, -2}) < 0.05);
    }

    void aRodHangsFromTheWorldAndAWeldHolds()
    {
        Driver editor(levelOf({slab("lamp", {0, 0}, {1, 1}), slab("shade", {0, -0.6}, {2, 0.4})}));
        editor.press("Shift+D");
        editor.click({0, 0.2});
        editor.press("Escape");
        editor.click({0, 0.4});
        editor.click({0, 3});
        QCOMPARE(selectedJoint(editor).bodyB.text, "lamp");
        QCOMPARE(selectedJoint(editor).length, 2.6);
        editor.press("Shift+J");
        editor.click({0.3, -0.46});
        QVERIFY(distance(poseAfter(editor.level(), 3, "shade").position, {0, -0.6}) < 0.05);
    }

    void sparesHiddenAndLockedLayers()
    {
        for (const bool isHidden : {false, true}) {
            Level level = doorInFrame();
            level.settings.layers = {{.hidden = isHidden, .locked = !isHidden}};
            Driver editor(level);
            for (const QString tool : {"revolute", "prismatic", "distance", "weld", "wheel"}) {
                editor.trigger("tool." + tool);
                editor.drag({-1, 0}, {2, 0});
            }
            QVERIFY(editor.level() == level);
        }
    }

    void everyTypeIsDrawnAndReadsBack()
    {
        Driver editor(doorInFrame());
        const QImage bare = editor.picture();
        editor.press("J");
        editor.click({-0.2, 0});
        const Id id = selectedJoint(editor).id;
        editor.press("K");
        editor.document().select({});
        QList<QImage> pictures{bare};
        for (int type = 9; type >= 0; --type) {
            QVERIFY(editor.document().edit("Type", [&](Level& level) {
                level.joints.change(id,
                                    [&](Joint& joint) { changeJointType(level, joint, static_cast<JointType>(type)); });
            }));
            QVERIFY(readsBack(editor.level()));
            QVERIFY(!pictures.contains(editor.picture()));
            pictures << editor.picture();
        }
    }

    void handlesMoveTheAnchorAndTheLimits()
    {
        Driver editor(doorInFrame());
        editor.press("J");
        editor.click({-0.2, 0});
        editor.document().edit("Limit", [&](Level& level) {
            level.joints.change(selectedJoint(editor).id, [](Joint& joint) { joint.enableLimit = true; });
        });
        editor.press("S");
        const Level before = editor.level();
        editor.pressAt({-0.2, 0});
        editor.moveTo({1, 1});
        editor.press("Escape");
        editor.releaseAt({1, 1});
        QVERIFY(editor.level() == before);

        editor.drag({-0.2, 0}, {-0.4, 0});
        QVERIFY(isAt(selectedPlace(editor).anchorA, {-0.4, 0}) && isAt(selectedPlace(editor).anchorB, {-0.4, 0}));
        editor.drag(Vec2{-0.4, 0} + rotated({0.88, 0}, qDegreesToRadians(45.0)), {-0.4, 2});
        QCOMPARE(selectedJoint(editor).upperLimit, qDegreesToRadians(90.0));
        QCOMPARE(editor.document().undoStack().count(), 4);
    }

    void handlesTurnTheAxisAndStretchARod()
    {
        Driver editor(doorInFrame());
        editor.press("Shift+P");
        editor.click({-0.2, 0});
        editor.press("S");
        editor.drag({1.08, 0}, {-0.2, 3});
        QVERIFY(isAt(selectedJoint(editor).axis, {0, 1}));
        editor.press("Shift+D");
        editor.drag({-1.6, 0.4}, {1, 0.4});
        editor.press("S");
        editor.drag({1, 0.4}, {2, 0.4});
        QCOMPARE(selectedJoint(editor).length, 3.6);
    }
};

QTEST_MAIN(JointsTest)
#include "joints_test.moc"
