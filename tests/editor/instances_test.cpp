#include "panels.h"

#include "canvas/level_scene.h"
#include "problems.h"
#include "window/actions.h"
#include "window/workspace.h"

#include <kerf/formats/files.h>
#include <kerf/formats/level_file.h>
#include <kerf/level/body_geometry.h>
#include <kerf/level/flatten.h>
#include <kerf/level/joints.h>
#include <kerf/level/knife.h>
#include <kerf/level/pieces.h>
#include <kerf/level/to_layout.h>
#include <kerf/runtime/lookup.h>

#include <QAbstractItemView>
#include <QApplication>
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

// A static post at x = 1 with a hinged arm, which reaches from x = 1 to 5 at a height of 2, and a marker aimed along
// it.
Level craneOf(IdSource& ids)
{
    Level crane = levelOf({blockAt("post", {1, 1}, {0.4, 2}), blockAt("arm", {3, 2}, {4, 0.4})});
    crane.bodies.change({"post"}, [](Body& body) { body.type = BodyType::Static; });
    crane.bodies.change({"arm"}, [](Body& body) { body.texture = Texture{"rust.png", {}, {1, 1}, true}; });
    const Id hinge = addJoint(crane, {JointType::Revolute, {"post"}, {"arm"}, {1, 2}, {1, 2}}, {}, ids);
    crane.joints.change(hinge, [](Joint& joint) {
        joint.name = "hinge";
        joint.maxTorque = 10;
        joint.motorSpeed = 1;
    });
    crane.markers.put(Marker{{.id = {"tip"}, .name = "tip"}, {{5, 2}, 0.5}});
    return crane;
}

// One crane at the origin, and a sign whose top overlaps the end of its arm.
void openSite(Driver& editor)
{
    writeLevel(editor, "crane.kerf", craneOf(editor.document().ids()));
    Level site = copiesOf("crane.kerf", {{0, 0}});
    site.bodies.put(blockAt("sign", {4.4, 1.4}, {1, 1.2}));
    writeLevel(editor, "site.kerf", site);
    editor.open(editor.path("site.kerf"));
    editor.lookAt({}, 25);
    editor.press("S");
}

Layout layoutOf(const Driver& editor)
{
    const BuiltLayout built = buildLayout(editor.level(), editor.document().fixtures());
    built.requireNoErrors();
    return built.layout;
}

// The names of the two bodies of each exported joint that has both its anchors at this point.
QStringList pinsAt(const Driver& editor, Vec2 point)
{
    const Layout layout = layoutOf(editor);
    QStringList pins;
    for (const LayoutJoint& joint : layout.joints) {
        const LayoutBody& a = layout.bodies[joint.bodyA];
        const LayoutBody& b = layout.bodies[joint.bodyB];
        if (distance(a.pose.toWorld(joint.anchorA), point) < 1e-6 &&
            distance(b.pose.toWorld(joint.anchorB), point) < 1e-6) {
            const bool isAtRest = std::abs(b.pose.angle - a.pose.angle - joint.referenceAngle) < 1e-6;
            pins << QString::fromStdString(std::min(a.name, b.name) + (isAtRest ? " " : " turned ") +
                                           std::max(a.name, b.name));
        }
    }
    return pins;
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
        editor.click({3.4, 0.4});
        editor.trigger("instance.open");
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

    void anInstanceIsMirroredAndScaledWithAllThatItBrings()
    {
        Driver editor(Level{});
        writeLevel(editor, "crane.kerf", craneOf(editor.document().ids()));
        Level pair = copiesOf("crane.kerf", {{0, 0}});
        pair.instances.change({"copy0"}, [](Instance& instance) { instance.scale = 0.5; });
        writeLevel(editor, "outer.kerf", pair);
        writeLevel(editor, "site.kerf", copiesOf("outer.kerf", {{0, 0}}));
        editor.open(editor.path("site.kerf"));
        editor.lookAt({}, 25);
        editor.press("S");
        editor.click({2, 1});
        enter(editor, "instance.scale", "4");
        clickOn(editor, "instance.mirrored");
        QVERIFY(isAt(editor.context(), {-9, 4}) && !isAt(editor.context(), {2, 1}));
        QCOMPARE(pinsAt(editor, {-2, 4}), QStringList("copy0/copy0/arm copy0/copy0/post"));
        const Layout layout = layoutOf(editor);
        QCOMPARE(layout.joints[0].motorSpeed, -1.0);
        QCOMPARE(layout.joints[0].maxTorque, 80.0);
        QCOMPARE(findByName(layout.bodies, "copy0/copy0/arm")->texture->size, Vec2({-2, 2}));
        QCOMPARE(layout.markers[0].pose.position, Vec2({-10, 4}));
        QCOMPARE(layout.markers[0].pose.angle, std::numbers::pi - 0.5);
        QCOMPARE(extractInstance(layout, "copy0")->bodies.size(), 2U);
        QVERIFY(readsBack(editor.level()));

        // Flipped both ways, it is only turned, about the middle of its box.
        editor.context().canvas.setFocus();
        editor.press("Y");
        QVERIFY(!copy(editor, 0).mirrored);
        QCOMPARE(pinsAt(editor, {-2, 0.4}).size(), 1);

        const Level before = editor.level();
        enter(editor, "instance.scale", "0.002");
        QVERIFY2(editor.notice().contains("too small for Box2D"), qPrintable(editor.notice()));
        QVERIFY(editor.level() == before);
    }

    void aHandleScalesAnInstanceInProportion()
    {
        Driver editor(Level{});
        openYard(editor);
        editor.click({3.4, 0.4});
        editor.drag({4.24, 0}, {6.24, 0});
        QCOMPARE(copy(editor, 1).scale, 2.0);
        QCOMPARE(copy(editor, 1).pose.position, Vec2({4, 0}));
        QVERIFY(isAt(editor.context(), {5.9, 1.9}) && !isAt(editor.context(), {-3, 1.9}));
    }

    void eachSeedGivesOtherCracksAndLosesNoArea()
    {
        Driver editor(Level{});
        Level pane = levelOf({blockAt("pane", {})});
        shatterBodies(pane, {.settings = {.pieces = 6}});
        writeLevel(editor, "pane.kerf", pane);
        writeLevel(editor, "wall.kerf", copiesOf("pane.kerf", {{-3, 0}, {3, 0}}));
        editor.open(editor.path("wall.kerf"));
        const auto piecesOf = [&](const char* id) {
            return flatten(editor.level()).level.bodies.find({id})->breakable->pieces;
        };
        QVERIFY(piecesOf("copy0/pane") == piecesOf("copy1/pane"));
        editor.document().select({{"copy0"}});
        enter(editor, "instance.seed", "7");
        const std::vector<Piece> pieces = piecesOf("copy0/pane");
        QVERIFY(pieces != piecesOf("copy1/pane"));
        double total = 0;
        for (const Piece& piece : pieces)
            total += area(piece.polygon);
        QVERIFY(std::abs(total - 4) < 1e-9);
        editor.trigger("file.save");
        editor.open(editor.path("wall.kerf"));
        QVERIFY(piecesOf("copy0/pane") == pieces);
        editor.document().select({{"copy0"}});
        clickOn(editor, "instance.reseed");
        QVERIFY(copy(editor, 0).seed != 0);
    }

    void aJointHoldsAPartThroughMovesCopiesAndUnlinking()
    {
        Driver editor(Level{});
        openSite(editor);
        editor.press("J");
        editor.click({4.4, 1.88});
        const Joint joint = **editor.level().joints.begin();
        QCOMPARE(joint.partA.text + joint.partB.text, "arm");
        QCOMPARE(shownIn(editor, joint.partA.isEmpty() ? "joint.bodyB" : "joint.bodyA"), "copy0/arm");
        QCOMPARE(pinsAt(editor, {4.4, 1.88}), QStringList("copy0/arm sign"));
        QVERIFY(readsBack(editor.level()));

        editor.context().canvas.setFocus();
        editor.press("S");
        editor.drag({2.4, 2}, {2.4, 4});
        QCOMPARE(pinsAt(editor, {4.4, 3.88}), QStringList("copy0/arm sign"));
        QVERIFY(editor.context().scene.boundsOf({joint.id}).contains({4.4, 3.88}));
        editor.press("Y");
        QCOMPARE(pinsAt(editor, {4.4, 2.32}), QStringList("copy0/arm sign"));
        editor.press("Ctrl+Z");
        editor.press("Ctrl+Z");

        editor.press("Ctrl+A");
        editor.press("Ctrl+C");
        editor.trigger("edit.pasteInPlace");
        QCOMPARE(pinsAt(editor, {4.4, 1.88}), QStringList({"copy0/arm sign", "copy0.1/arm sign.1"}));
        editor.press("Ctrl+Z");

        editor.document().select({{"copy0"}});
        editor.trigger("instance.unlink");
        QCOMPARE(pinsAt(editor, {4.4, 1.88}), QStringList("copy0/arm sign"));
        editor.answerFile(editor.path("again.kerf"));
        editor.trigger("instance.make");
        QCOMPARE(pinsAt(editor, {4.4, 1.88}), QStringList("again/copy0/arm sign"));
    }

    void aJointFollowsACutInTheSourceAndTellsOfALostPart()
    {
        Driver editor(Level{});
        openSite(editor);
        editor.press("Shift+J");
        editor.click({4.4, 1.88});
        editor.press("S");
        Context& site = editor.context();
        editor.doubleClick({2.4, 2});
        editor.lookAt({}, 25);
        editor.press("K");
        editor.cut({3, 3}, {3, 1});
        editor.trigger("instance.back");
        QTRY_COMPARE(&editor.context(), &site);
        QTRY_COMPARE(flatten(editor.level()).level.bodies.size(), 4U);
        const QStringList pins = pinsAt(editor, {4.4, 1.88});
        QCOMPARE(pins.size(), 1);
        const Layout layout = layoutOf(editor);
        QCOMPARE(findByName(layout.bodies, pins[0].section(' ', 0, 0).toStdString())->pose.position.x, 4.0);

        writeLevel(editor, "crane.kerf", levelOf({blockAt("post", {1, 1})}));
        QTRY_VERIFY(problemsOf(site).contains("is no longer in crane.kerf"));
        QVERIFY_THROWS_EXCEPTION(Error, layoutOf(editor));
        QCOMPARE(editor.level().joints.size(), 1U);
    }

    void aSourceIsEditedWhereItsInstanceStands()
    {
        Driver editor(Level{});
        openYard(editor);
        Context& yard = editor.context();
        editor.drag({-2.6, 0.4}, {-3.6, 0.4});
        const auto onScreen = [&](Vec2 point) {
            return editor.context().canvas.mapTo(&editor.window(), editor.context().canvas.view().toScreen(point));
        };
        const QPointF place = onScreen({3, 0});
        const QColor solid = editor.colorAt({3.4, 0.4});
        editor.doubleClick({3.4, 0.4});
        QCOMPARE(editor.document().path(), editor.path("parts/stack.kerf"));
        QVERIFY(!yard.window.isVisible() && editor.find("wayBack").isVisible());
        QCOMPARE(onScreen({}), place);
        QCOMPARE(editor.colorAt({0.4, 0.4}), solid);
        QVERIFY(editor.colorAt({-6.6, 0.4}) != solid && editor.colorAt({-6.6, 0.4}) != editor.colorAt({-6.6, 3.4}));

        editor.drag({0.4, 0.4}, {0.4, 3.4});
        QTRY_VERIFY(editor.colorAt({-6.6, 3.4}).red() > editor.colorAt({-6.6, 3.4}).green() + 20);
        editor.answerButton("Cancel");
        editor.press("Ctrl+W");
        QVERIFY(!yard.window.isVisible());
        clickOn(editor, "wayBack.back");
        QTRY_COMPARE(&editor.context(), &yard);
        QVERIFY(yard.window.isVisible() && yard.document.isModified());
        QCOMPARE((*loadLevel(editor.path("parts/stack.kerf")).level.instances.begin())->pose.position, Vec2({0, 3}));
        QTRY_VERIFY(isAt(yard, {-4, 3}) && isAt(yard, {3, 3}));

        // Quitting from two deep still asks about the hidden level.
        editor.doubleClick({3.4, 3.4});
        editor.doubleClick({0.4, 3.4});
        QCOMPARE(editor.document().path(), editor.path("parts/crate.kerf"));
        editor.answerButton("Cancel");
        QApplication::closeAllWindows();
        QVERIFY(editor.lastMessage().contains("yard.kerf") && yard.window.isVisible());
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
