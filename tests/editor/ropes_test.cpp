#include "driver.h"

#include "support/shapes.h"

#include <kerf/formats/level_file.h>
#include <kerf/formats/messages.h>
#include <kerf/level/check.h>
#include <kerf/level/joints.h>
#include <kerf/level/play/sandbox.h>
#include <kerf/level/ropes.h>
#include <kerf/runtime/world.h>

#include <QCheckBox>
#include <QComboBox>
#include <QUndoStack>

using namespace kerf;
using namespace kerf::test;

namespace {

// Two cliffs with their tops at y = 0, 6 m apart, and a crate of 2 kg above the gap.
Level gorge()
{
    Body left = bodyOf("left", rectangle({-6, -4}, {-3, 0}));
    Body right = bodyOf("right", rectangle({3, -4}, {6, 0}));
    left.type = right.type = BodyType::Static;
    return levelOf({left, right, bodyOf("crate", rectangle({-0.5, -0.5}, {0.5, 0.5}), {{0, 2}})});
}

void stringUp(Driver& editor, const QString& kind, Vec2 from, Vec2 to)
{
    editor.trigger("tool.rope");
    editor.find<QComboBox>("rope.kind").setCurrentText(kind);
    editor.drag(from, to);
}

const Group& groupOf(const Driver& editor)
{
    return editor.level().settings.groups.at(0);
}

QString problemsOf(const Level& level)
{
    FixtureCache fixtures;
    QString text;
    for (const Problem& problem : checkLevel(level, fixtures).problems)
        text += translated(problem.message) + '\n';
    for (const auto& joint : level.joints) {
        const JointPlace place = placeOf(level, *joint).value();
        if (distance(place.anchorA, place.anchorB) > 1e-3)
            text += "a hinge has come apart\n";
    }
    return text;
}

// Where the crate is at each step.
std::vector<Vec2> wayOfCrate(const Level& level, double seconds, std::vector<TimedAction> script = {})
{
    FixtureCache fixtures;
    const Layout layout = buildLayout(level, fixtures).layout;
    Sandbox sandbox(layout, std::move(script));
    const BodyId crate = sandbox.rootOf(std::ranges::find(layout.bodies, "crate", &Tags::id) - layout.bodies.begin());
    std::vector<Vec2> way;
    while (std::ssize(way) < static_cast<std::ptrdiff_t>(seconds * 60)) {
        sandbox.step();
        const PlayFrame frame = sandbox.frame();
        way.push_back(std::ranges::find(frame.bodies, crate, &PlayFrame::Entry::id)->pose.position);
    }
    return way;
}

} // namespace

class RopesTest : public QObject {
    Q_OBJECT

private slots:
    void eachKindIsSoundAndCarriesACrate_data()
    {
        QTest::addColumn<QString>("kind");
        QTest::addColumn<QString>("material");
        for (const char* kind : {"Rope", "Chain", "Bridge"}) {
            for (const char* material : {"None", "wood"})
                QTest::addRow("%s of %s", kind, material) << kind << material;
        }
    }

    void eachKindIsSoundAndCarriesACrate()
    {
        QFETCH(QString, kind);
        QFETCH(QString, material);
        Driver editor(gorge());
        stringUp(editor, kind, {-4, 0}, {3.5, -0.3});
        QCOMPARE(editor.document().undoStack().count(), 1);
        editor.find<QComboBox>("rope.material").setCurrentText(material);
        const Segment ends = endsOf(editor.level(), groupOf(editor).rope.value());
        QCOMPARE(ends.from.x, -3);
        QCOMPARE(ends.to.x, 3);
        QCOMPARE(problemsOf(editor.level()), "");
        QVERIFY(parseLevel(levelBytes(editor.level())).level == editor.level());
        const std::vector<Vec2> way = wayOfCrate(editor.level(), 8);
        QVERIFY(way.back().y > -1.2);
        QVERIFY(distance(way.back(), way[way.size() - 2]) < 0.005);
    }

    void swingsALoadWithoutStretchingUntilSlicedOrOverloaded()
    {
        for (const double density : {2.0, 200.0}) {
            Level level = gorge();
            level.bodies.change({"crate"}, [&](Body& crate) { crate.shapes[0].material.density = density; });
            level.bodies.remove({{"left"}, {"right"}});
            Driver editor(level);
            editor.lookAt({0, 3});
            stringUp(editor, "Rope", {-3, 5}, {0, 2});
            QCOMPARE(problemsOf(editor.level()), "");
            for (const Vec2 at : wayOfCrate(editor.level(), 10))
                QVERIFY(distance(at, {-3, 5}) < 1.03 * length({3, 3}));
            QVERIFY(wayOfCrate(editor.level(), 3, {{0.5, SliceAction{{}, {{-6, 4}, {0, 4}}}}}).back().y < -5);

            editor.type(editor.find("rope.breakForce"), QString::number(density * 100));
            QVERIFY(wayOfCrate(editor.level(), 3).back().y > 0);
            editor.type(editor.find("rope.breakForce"), QString::number(density * 5));
            QVERIFY(wayOfCrate(editor.level(), 3).back().y < -5);
        }
    }

    void saysThatItCannotHoldABodyOfAnInstance()
    {
        Driver editor(gorge());
        editor.lookAt({});
        editor.document().select({{"crate"}});
        editor.answerFile(editor.path("crate.kerf"));
        editor.press("Ctrl+K");
        stringUp(editor, "Rope", {-3.5, -0.5}, {-3.5, 3});
        QVERIFY(!editor.notice().contains("inside an instance"));
        stringUp(editor, "Rope", {4, -0.5}, {0, 2});
        QVERIFY(editor.notice().contains("inside an instance"));
    }

    void staysEditableWithStableIds()
    {
        Driver editor(gorge());
        stringUp(editor, "Bridge", {-3, 0}, {3, 0});
        const std::vector<Id> parts = partsOfRope(editor.level(), groupOf(editor).id);
        editor.trigger("tool.select");
        QVERIFY(editor.find("rope.sag").isVisible());
        editor.type(editor.find("rope.sag"), "0.9");
        editor.drag({0, -1}, {0, -1.5});
        QCOMPARE(groupOf(editor).rope->sag, 1.4);
        editor.drag({3, -0.1}, {4, -2});
        QVERIFY(endsOf(editor.level(), *groupOf(editor).rope).to.y < -1.5);
        QVERIFY(partsOfRope(editor.level(), groupOf(editor).id) == parts);
        editor.type(editor.find("rope.links"), "6");
        QCOMPARE(editor.level().bodies.size(), 3 + 6);
        QCOMPARE(editor.level().joints.size(), 7);
        QCOMPARE(problemsOf(editor.level()), "");
        editor.document().select({});
        QVERIFY(!editor.find("rope.sag").isVisible());
    }

    void followsItsEndBodies()
    {
        Driver editor(gorge());
        stringUp(editor, "Chain", {-4, -1}, {4, -1});
        const Id group = groupOf(editor).id;
        const std::vector<Id> parts = partsOfRope(editor.level(), group);
        const Vec2 end = endsOf(editor.level(), *findRope(editor.level(), group)).to;
        editor.trigger("tool.select");
        editor.drag({5, -3}, {6, -2}, Qt::ControlModifier);
        const Vec2 offset = editor.level().bodies.find({"right"})->pose.position;
        QVERIFY(length(offset) > 1);
        QVERIFY(distance(endsOf(editor.level(), *findRope(editor.level(), group)).to, end + offset) < 1e-4);
        QVERIFY(partsOfRope(editor.level(), group) == parts);
        QCOMPARE(problemsOf(editor.level()), "");

        editor.press("K");
        editor.document().select({});
        editor.cut({-5, 1}, {-5, -5});
        const Id holder = findRope(editor.level(), group)->bodyA;
        QCOMPARE(editor.level().bodies.find(holder)->cutFrom, "left");
        QCOMPARE(problemsOf(editor.level()), "");

        editor.document().select({holder});
        editor.trigger("edit.delete");
        QVERIFY(findRope(editor.level(), group) && findRope(editor.level(), group)->bodyA.isEmpty());
        QVERIFY(parseLevel(levelBytes(editor.level())).level == editor.level());
        editor.trigger("tool.select");
        editor.document().select(partsOfRope(editor.level(), group));
        editor.find<QCheckBox>("rope.loose").setChecked(false);
        QCOMPARE(editor.level().bodies.find(findRope(editor.level(), group)->bodyA)->name, "world");
        QCOMPARE(problemsOf(editor.level()), "");
    }

    void copyIsARopeAndACutOneIsNot()
    {
        Driver editor(gorge());
        stringUp(editor, "Bridge", {-3, 0}, {3, 0});
        editor.trigger("edit.duplicate");
        const Group copy = editor.level().settings.groups.at(1);
        QVERIFY(copy.rope && copy.rope->bodyA.isEmpty() && copy.rope->bodyB.isEmpty());
        const size_t count = editor.level().bodies.size();
        editor.type(editor.find("rope.sag"), "1");
        QCOMPARE(editor.level().bodies.size(), count);
        editor.trigger("edit.delete");
        QCOMPARE(editor.level().settings.groups.size(), 1);

        editor.press("K");
        editor.cut({0.3, 0.6}, {0.3, -2});
        QVERIFY(!groupOf(editor).rope);
        editor.press("Ctrl+Z");
        QVERIFY(groupOf(editor).rope);
    }
};

QTEST_MAIN(RopesTest)
#include "ropes_test.moc"
