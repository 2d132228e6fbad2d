#include "panels.h"

#include "canvas/level_scene.h"
#include "problems.h"
#include "window/actions.h"
#include "window/workspace.h"

#include <kerf/formats/files.h>
#include <kerf/formats/level_file.h>
#include <kerf/level/flatten.h>
#include <kerf/level/joints.h>

#include <QAbstractItemView>
#include <QDir>
#include <QUndoStack>

#include <numbers>

using namespace kerf;
using namespace kerf::test;

namespace {

void writeLevel(const Driver& editor, const QString& name, const Level& level)
{
    QDir().mkpath(folderOf(editor.path(name)));
    writeFile(editor.path(name), levelBytes(level));
}

Level crateOf(Vec2 size)
{
    Body crate = blockAt("crate", {}, size);
    crate.shapes[0].material.name = "paint";
    crate.properties["hp"] = {PropertyType::Number, {}, 10};
    Level level = levelOf({crate});
    level.settings.library = "library.kerf";
    return level;
}

Level libraryOf(const char* color)
{
    Level level;
    level.settings.materials.emplace_back().name = "paint";
    level.settings.materials.back().color = color;
    return level;
}

Level copiesOf(const std::string& source, const std::vector<Vec2>& places)
{
    Level level;
    for (const Vec2 place : places) {
        const std::string name = "copy" + std::to_string(level.instances.size());
        level.instances.put(Instance{{.id = {name}, .name = name}, source, {place}});
    }
    return level;
}

// Two stacks, at x = -3 and 3, each of one red crate 2 m wide.
void openYard(Driver& editor)
{
    writeLevel(editor, "parts/library.kerf", libraryOf("#ff0000"));
    writeLevel(editor, "parts/crate.kerf", crateOf({2, 2}));
    writeLevel(editor, "parts/stack.kerf", copiesOf("crate.kerf", {{0, 0}}));
    writeLevel(editor, "yard.kerf", copiesOf("parts/stack.kerf", {{-3, 0}, {3, 0}}));
    editor.open(editor.path("yard.kerf"));
    editor.lookAt({}, 25);
    editor.press("S");
}

bool isAt(const Context& context, Vec2 point)
{
    return !context.scene.objectsAt(point, 0.01).empty();
}

const Instance& copy(const Driver& editor, int number)
{
    return *editor.level().instances.find({"copy" + std::to_string(number)});
}

QString problemsOf(Context& context)
{
    QString all;
    for (const Problem& problem : Problems::of(context).list())
        all += QString::fromStdString(problem.message.text()) + '\n';
    return all;
}

} // namespace

class InstancesTest : public QObject {
    Q_OBJECT

private slots:
    void anInstanceIsDrawnPickedMovedAndTurned()
    {
        Driver editor(Level{});
        openYard(editor);
        QVERIFY(editor.colorAt({3.4, 0.4}).red() > editor.colorAt({3.4, 0.4}).green() + 60);
        editor.drag({3.4, 0.4}, {5.4, 2.4});
        QCOMPARE(copy(editor, 1).pose.position, Vec2({5, 2}));
        editor.press("F");
        QTRY_COMPARE(editor.find("fixtureCount").property("text").toString(), "Fixtures: 2");
        enter(editor, "instance.angle", "45");
        QVERIFY(isAt(editor.context(), {5, 3.3}) && !isAt(editor.context(), {5.9, 2.9}));
        editor.click({0, 4});
        editor.drag({7, 4}, {5.8, 2.8});
        QVERIFY(editor.document().selection().empty());
        editor.drag({7, 4}, {5.4, 2.4});
        QCOMPARE(editor.document().selection().size(), 1U);
    }

    void theJointsOfAnInstanceAreDrawnWhereItStands()
    {
        Driver editor(Level{});
        Level pair = levelOf({blockAt("left", {-3, 0}), blockAt("right", {3, 0})});
        addJoint(pair, {JointType::Distance, {"left"}, {"right"}, {-3, 0}, {3, 0}}, {}, editor.document().ids());
        writeLevel(editor, "pair.kerf", pair);
        Level level = copiesOf("pair.kerf", {{2.5, 0.5}});
        level.instances.change({"copy0"}, [](Instance& instance) { instance.pose.angle = std::numbers::pi / 2; });
        writeLevel(editor, "level.kerf", level);
        editor.open(editor.path("level.kerf"));
        editor.lookAt({}, 50);
        QVERIFY(editor.colorAt({2.5, 1.3}) != editor.colorAt({-2.5, 1.3}));
        QVERIFY(isAt(editor.context(), {2.5, 1.3}));
    }

    void sourcesThatAreTooLargeTogetherAreNotDrawn()
    {
        Driver editor(Level{});
        Level level;
        // Each has 25,000 bodies.
        writeLevel(editor, "crate.kerf", levelOf({blockAt("crate", {})}));
        writeLevel(editor, "row.kerf", copiesOf("crate.kerf", std::vector<Vec2>(250, {5, 0})));
        for (const std::string name : {"a", "b", "c", "d", "e"}) {
            writeLevel(editor, QString::fromStdString(name), copiesOf("row.kerf", std::vector<Vec2>(100)));
            level.instances.put(Instance{{.id = {name}}, name});
        }
        writeLevel(editor, "level.kerf", level);
        editor.open(editor.path("level.kerf"));
        QVERIFY(isAt(editor.context(), {}) && !isAt(editor.context(), {5, 0}));
        QTRY_VERIFY(!Problems::of(editor.context()).list().empty());
        QCOMPARE(Problems::of(editor.context()).list().front().severity, Severity::Error);
    }

    void placedCopiesKeepTheirSourceThroughSaveAs()
    {
        Driver editor(Level{});
        writeLevel(editor, "parts/crate.kerf", crateOf({2, 2}));
        editor.lookAt({}, 25);
        editor.answerFile(editor.path("parts/crate.kerf"));
        editor.press("Ctrl+Shift+I");
        editor.click({-2, 0});
        editor.drag({2, 0}, {2, 2});
        const auto placed = editor.level().instances.ordered();
        QCOMPARE(placed.size(), 2U);
        QCOMPARE(placed[0]->source, editor.path("parts/crate.kerf").toStdString());
        QCOMPARE(placed[1]->name, "crate.1");
        KERF_COMPARE_NEAR(placed[1]->pose.angle, std::numbers::pi / 2, 1e-12);

        editor.saveAs(editor.path("level.kerf"));
        QCOMPARE(editor.level().instances.find(placed[0]->id)->source, "parts/crate.kerf");
        editor.press("Ctrl+Z");
        editor.saveAs(editor.path("parts/level.kerf"));
        editor.press("Ctrl+Y");
        editor.click({6, 0});
        for (const auto& instance : editor.level().instances)
            QCOMPARE(instance->source, "crate.kerf");
        QCOMPARE(flatten(editor.level()).level.bodies.size(), 3U);
    }

    void theSelectionBecomesAnInstanceAndPlainAgain()
    {
        const Level start = levelOf({blockAt("left", {1, 1}), blockAt("right", {4, 1})});
        Driver editor(start);
        editor.lookAt({}, 25);
        editor.press("Ctrl+A");
        editor.answerFile(editor.path("pair.kerf"));
        editor.press("Ctrl+K");
        QVERIFY(editor.level().bodies.empty());
        QVERIFY(isAt(editor.context(), {4.9, 1.9}) && !isAt(editor.context(), {2.5, 1}));
        QCOMPARE(loadLevel(editor.path("pair.kerf")).level.bodies.find({"left"})->pose.position, Vec2({-1.5, 0}));
        QCOMPARE(editor.document().undoStack().count(), 1);

        editor.press("Ctrl+Shift+K");
        QVERIFY(editor.level().instances.empty());
        QCOMPARE(editor.document().selectedBodies().size(), 2U);
        QCOMPARE(editor.level().bodies.ordered().back()->pose.position, Vec2({4, 1}));
        editor.press("Ctrl+Z");
        editor.press("Ctrl+Z");
        QVERIFY(editor.level() == start);
    }

    void copiesFollowTheFilesOnDisk()
    {
        Driver editor(Level{});
        openYard(editor);
        for (const double height : {4, 6}) {
            writeLevel(editor, "parts/crate.kerf", crateOf({2, height}));
            QTRY_VERIFY(isAt(editor.context(), {-3, height / 2 - 0.1}) &&
                        isAt(editor.context(), {3, height / 2 - 0.1}));
        }
        writeLevel(editor, "parts/library.kerf", libraryOf("#0000ff"));
        QTRY_VERIFY(editor.colorAt({3.4, 0.4}).blue() > editor.colorAt({3.4, 0.4}).red() + 60);
        QVERIFY(!editor.document().isModified());
    }

    void aNestedSourceShowsItsTextureAndTellsOfItsRepairs()
    {
        Driver editor(Level{});
        openYard(editor);
        QImage moss(8, 8, QImage::Format_RGB32);
        moss.fill(Qt::green);
        QVERIFY(moss.save(editor.path("parts/moss.png")));
        Level crate = crateOf({2, 2});
        crate.bodies.change({"crate"}, [](Body& body) {
            body.texture.emplace().file = "moss.png";
            body.texture->size = {2, 2};
            body.breakable.emplace().pieces = {{body.shapes[0].id, {{{0, 0}, {1, 0}, {0, 1}}}}};
        });
        writeLevel(editor, "parts/crate.kerf", crate);
        QTRY_COMPARE(editor.colorAt({3.4, 0.4}), QColor(Qt::green));
        QTRY_VERIFY(problemsOf(editor.context()).contains("its steps were replayed"));
    }

    void copiesFollowAnotherWindowUntilItDropsItsChanges()
    {
        Driver editor(Level{});
        openYard(editor);
        Context& yard = editor.context();
        editor.doubleClick({3.4, 0.4});
        QCOMPARE(editor.document().path(), editor.path("parts/stack.kerf"));
        yard.window.findChild<QAction*>("instance.open")->trigger();
        QCOMPARE(editor.workspace().windows().size(), 2);

        editor.lookAt({}, 25);
        editor.press("S");
        editor.drag({0.4, 0.4}, {0.4, 3.4});
        QTRY_VERIFY(isAt(yard, {-3, 3}) && isAt(yard, {3, 3}));
        QTRY_VERIFY(problemsOf(yard).contains("stack.kerf has unsaved changes"));
        editor.answerButton("Don't Save");
        editor.press("Ctrl+W");
        QTRY_VERIFY(isAt(yard, {-3, 0}) && !isAt(yard, {3, 3}));
        QTRY_VERIFY(!problemsOf(yard).contains("unsaved"));
    }

    void aMissingSourceIsShownListedAndRelinked()
    {
        Driver editor(Level{});
        openYard(editor);
        const Level before = editor.level();
        QVERIFY(QDir().rename(editor.path("parts"), editor.path("moved")));
        QTRY_VERIFY(problemsOf(editor.context()).contains("parts/stack.kerf: there is no such file"));
        QVERIFY(editor.level() == before);
        editor.click({3.2, 0.2});
        QVERIFY(editor.document().isSelected({"copy1"}));

        auto& list = static_cast<QAbstractItemView&>(reach(editor, "problems.list"));
        clickRow(list, rowOf(list, "instance"));
        editor.answerFile(editor.path("moved/stack.kerf"));
        clickOn(editor, "problems.fix");
        QCOMPARE(copy(editor, 0).source, "moved/stack.kerf");
        QCOMPARE(copy(editor, 1).source, "moved/stack.kerf");
        QTRY_VERIFY(!problemsOf(editor.context()).contains("no such file"));
    }

    void nothingMakesACycle()
    {
        Driver editor(Level{});
        openYard(editor);
        const QByteArray crate = readFile(editor.path("parts/crate.kerf"));
        editor.answerFile(editor.path("parts/crate.kerf"));
        editor.answer([](QDialog& refusal) { refusal.accept(); });
        editor.press("Ctrl+Shift+S");
        QVERIFY(editor.lastMessage().contains("could not be saved"));
        editor.press("Ctrl+A");
        editor.answerFile(editor.path("parts/crate.kerf"));
        editor.press("Ctrl+K");
        QVERIFY(editor.notice().contains("Choose another name"));
        QCOMPARE(readFile(editor.path("parts/crate.kerf")), crate);

        editor.open(editor.path("parts/stack.kerf"));
        editor.press("Ctrl+A");
        editor.answerFile(editor.path("yard.kerf"));
        editor.trigger("instance.relink");
        QVERIFY2(editor.notice().contains("stack.kerf -> yard.kerf -> stack.kerf"), qPrintable(editor.notice()));
        QVERIFY(!editor.document().isModified());
    }

    void oneObjectOfOneCopyIsOverridden()
    {
        Driver editor(Level{});
        openYard(editor);
        const auto hp = [&](const char* id) {
            return flatten(editor.level()).level.bodies.find({id})->properties.at("hp").number;
        };
        editor.click({3.4, 0.4});
        QCOMPARE(shownIn(editor, "overrides.object"), "copy0/crate");
        QCOMPARE(shownIn(editor, "overrides.properties.hp"), "10");
        enter(editor, "overrides.properties.hp", "25");
        QCOMPARE(hp("copy1/copy0/crate"), 25);
        QCOMPARE(hp("copy0/copy0/crate"), 10);
        QVERIFY(readsBack(editor.level()));
        clickOn(editor, "overrides.reset");
        QVERIFY(copy(editor, 1).overrides.empty());
        QTRY_COMPARE(shownIn(editor, "overrides.properties.hp"), "10");
    }

    void theKnifeSaysWhyItSparesAnInstance()
    {
        Driver editor(Level{});
        openYard(editor);
        editor.press("K");
        editor.cut({3, -2}, {3, 2});
        QVERIFY2(editor.notice().contains("unlink"), qPrintable(editor.notice()));
        QVERIFY(!editor.document().isModified());
    }

    void aMarkerIsPlacedAimedAndMoved()
    {
        Driver editor(levelOf({blockAt("floor", {0, 0}, {8, 4})}));
        editor.lookAt({}, 50);
        editor.press("M");
        editor.type(editor.find("marker.class"), "spawn");
        editor.drag({1, 1}, {2, 2});
        QCOMPARE(editor.level().markers.size(), 1U);
        const Marker placed = **editor.level().markers.begin();
        QCOMPARE(placed.name, "spawn");
        QCOMPARE(placed.className, "spawn");
        KERF_COMPARE_NEAR(placed.pose.angle, std::numbers::pi / 4, 1e-12);

        editor.press("S");
        editor.press("Escape");
        editor.drag({1, 1}, {-1, 0});
        QCOMPARE(editor.level().markers.find(placed.id)->pose.position, Vec2({-1, 0}));
        QCOMPARE(editor.level().bodies.find({"floor"})->pose.position, Vec2());
    }

    void aMarkersImageHasTheLevelsScaleAndFollowsItsFile()
    {
        Driver editor(Level{});
        Level level;
        level.markers.put(Marker{{.id = {"coin"}}, {}, editor.path("coin.png").toStdString()});
        editor.document().reset(level);
        editor.lookAt({}, 50);
        QImage coin(128, 64, QImage::Format_RGB32);
        coin.fill(Qt::yellow);
        QVERIFY(coin.save(editor.path("coin.png")));
        QTRY_VERIFY(isAt(editor.context(), {1.9, 0.9}));
        QVERIFY(!isAt(editor.context(), {1.9, 1.1}));
        QCOMPARE(editor.colorAt({-1.5, 0.5}), QColor(Qt::yellow));
    }
};

QTEST_MAIN(InstancesTest)
#include "instances_test.moc"
