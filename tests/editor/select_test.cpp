#include "panels.h"

#include "support/shapes.h"
#include "tools/tools.h"
#include "window/workspace.h"

#include <kerf/formats/files.h>
#include <kerf/formats/level_file.h>
#include <kerf/level/body_geometry.h>
#include <kerf/level/edit/transform.h>

#include <QApplication>
#include <QCheckBox>
#include <QClipboard>
#include <QDialogButtonBox>
#include <QDir>
#include <QLineEdit>
#include <QMenu>
#include <QPushButton>
#include <QSpinBox>
#include <QUndoStack>
#include <QtMath>

using namespace kerf;
using namespace kerf::test;

namespace {

// The scale handles stand 6 pixels off the corners.
constexpr double gap = 0.12;

Level twoCrates()
{
    const Polygon crate = rectangle({-1, -1}, {1, 1});
    return levelOf({bodyOf("west", crate, {{-3, 0}}), bodyOf("east", crate, {{3, 0}})});
}

Ring cornersOf(const Driver& editor, const std::string& id)
{
    const Box box = worldBounds(*editor.level().bodies.find({id}));
    return {withoutRoundoff(box.min), withoutRoundoff(box.max)};
}

std::string selected(const Driver& editor)
{
    std::string names;
    for (const Id& id : editor.document().selection())
        names += (names.empty() ? "" : " ") + findObject(editor.level(), id)->name;
    return names;
}

} // namespace

class SelectTest : public QObject {
    Q_OBJECT

private slots:
    void selectsByClickBoxAndKeys()
    {
        Level level = twoCrates();
        level.bodies.put(bodyOf("back", rectangle({-4, -1}, {-2.5, 1})));
        level.bodies.change({"back"}, [](Body& body) { body.order = -1; });
        Driver editor(level);
        editor.press("S");
        editor.click({-3, 0});
        QCOMPARE(selected(editor), "west");
        editor.click({-3, 0}, Qt::AltModifier);
        QCOMPARE(selected(editor), "back");
        editor.click({3, 0}, Qt::ShiftModifier);
        QCOMPARE(selected(editor), "back east");
        editor.click({3, 0}, Qt::ControlModifier);
        QCOMPARE(selected(editor), "back");
        editor.drag({-2.2, 3}, {2.2, 0});
        QCOMPARE(selected(editor), "east west");
        editor.press("Escape");
        editor.drag({3, 0}, {5, 3}, Qt::ShiftModifier);
        QCOMPARE(selected(editor), "east");
        editor.press("Ctrl+A");
        QCOMPARE(selected(editor), "back east west");
        editor.press("Ctrl+Shift+A");
        QCOMPARE(selected(editor), "");
        QVERIFY(editor.level() == level);
    }

    void leavesHiddenAndLockedLayersAlone()
    {
        Level level = twoCrates();
        level.settings.layers = {{{"hidden"}, "Hidden", true}, {{"locked"}, "Locked", false, true}};
        level.bodies.change({"west"}, [](Body& body) { body.layer = {"hidden"}; });
        level.bodies.change({"east"}, [](Body& body) { body.layer = {"locked"}; });
        Driver editor(level);
        editor.press("S");
        editor.drag({3, 0}, {-3, 0.5});
        editor.press("Ctrl+A");
        QCOMPARE(selected(editor), "");
        editor.document().select({{"east"}, {"west"}});
        for (const char* key : {"Right", "X", "Del"})
            editor.press(key);
        QVERIFY(editor.level() == level);
    }

    void aDragIsOneStepAndEscapeAbandonsIt()
    {
        Driver editor(twoCrates());
        editor.press("S");
        editor.drag({-3, 0}, {-2, 2.5});
        QCOMPARE(cornersOf(editor, "west"), (Ring{{-3, 1.5}, {-1, 3.5}}));
        editor.drag({6, -3}, {6, -4}, Qt::AltModifier);
        QCOMPARE(cornersOf(editor, "west"), (Ring{{-3, 0.5}, {-1, 2.5}}));
        QCOMPARE(editor.document().undoStack().count(), 2);

        const Level moved = editor.level();
        for (const char* key : {"Escape", "Ctrl+Z"}) {
            editor.pressAt({-2, 1.5});
            editor.moveTo({0, 0});
            QVERIFY(!(editor.level() == moved));
            editor.press(key);
            editor.moveTo({1, 0});
            editor.releaseAt({1, 0});
            QVERIFY(editor.level() == moved);
            QCOMPARE(selected(editor), "west");
        }
    }

    void aDragWhoseReleaseIsLostIsAbandoned()
    {
        Driver editor(twoCrates());
        editor.press("S");
        editor.pressAt({-3, 0});
        editor.moveTo({0, 0});
        QVERIFY(editor.document().isInGesture());
        QMouseEvent buttonless(QEvent::MouseMove, QPointF(9, 9), QPointF(), Qt::NoButton, {}, {});
        QCoreApplication::sendEvent(editor.context().canvas.viewport(), &buttonless);
        QVERIFY(!editor.document().isInGesture());
        QVERIFY(editor.level() == twoCrates());
    }

    void theViewFollowsATypedPlace()
    {
        Driver editor(twoCrates());
        editor.press("S");
        editor.click({3, 0});
        auto& field = editor.find<QDoubleSpinBox>("select.x");
        field.findChild<QLineEdit*>()->setText("５００。５ m");
        field.interpretText();
        QCOMPARE(poseOf(editor.level(), {"east"})->position, (Vec2{500.5, 0}));
        QVERIFY(editor.context().canvas.view().visible().contains({500.5, 0}));
    }

    void arrowsNudgeInOneStep()
    {
        Driver editor(twoCrates());
        editor.press("S");
        editor.click({3, 0});
        editor.press("Right");
        editor.press("Shift+Up");
        QCOMPARE(poseOf(editor.level(), {"east"})->position, (Vec2{3 + 1.0 / 32, 0.5}));
        QCOMPARE(editor.document().undoStack().count(), 1);
    }

    void handlesScale()
    {
        Driver editor(twoCrates());
        editor.press("S");
        editor.click({3, 0});
        editor.drag({4 + gap, 1 + gap}, {6 + gap, 2 + gap});
        QCOMPARE(cornersOf(editor, "east"), (Ring{{2, -1}, {6, 2}}));
        editor.press("Ctrl+Z");
        editor.drag({4 + gap, 0}, {5 + gap, 0}, Qt::ShiftModifier);
        QCOMPARE(cornersOf(editor, "east"), (Ring{{1, -1}, {5, 1}}));
        editor.press("Ctrl+Z");
        editor.drag({4 + gap, 1 + gap}, {6 + gap, 1 + gap}, Qt::ControlModifier);
        QCOMPARE(cornersOf(editor, "east"), (Ring{{2, -1}, {6, 3}}));
    }

    void aSecondClickGivesHandlesThatRotate()
    {
        Driver editor(twoCrates());
        editor.press("S");
        editor.click({3.5, 0});
        editor.click({3.5, 0});
        const Vec2 arm{1.2, 1.2};
        editor.drag(Vec2{3, 0} + arm, Vec2{3, 0} + rotated(arm, qDegreesToRadians(33.0)), Qt::ControlModifier);
        KERF_COMPARE_NEAR(poseOf(editor.level(), {"east"})->angle, qDegreesToRadians(30.0), 1e-12);
        editor.press("Ctrl+Z");
        editor.drag({3, 0}, {0, 0});
        editor.drag(Vec2{3, 0} + arm, leftNormal(Vec2{3, 0} + arm));
        QCOMPARE(cornersOf(editor, "east"), (Ring{{-1, 2}, {1, 4}}));
    }

    void keysFlipAndTurnAndFieldsTakeValues()
    {
        Driver editor(twoCrates());
        editor.press("S");
        editor.press("Ctrl+A");
        editor.press("X");
        QCOMPARE(cornersOf(editor, "west"), (Ring{{2, -1}, {4, 1}}));
        editor.press("Z");
        QCOMPARE(cornersOf(editor, "west"), (Ring{{-1, -4}, {1, -2}}));
        editor.press("Y");
        editor.press("Shift+Z");
        QCOMPARE(cornersOf(editor, "west"), (Ring{{-4, -1}, {-2, 1}}));
        editor.type(editor.find("select.width"), "16");
        editor.type(editor.find("select.y"), "2");
        QCOMPARE(cornersOf(editor, "west"), (Ring{{-8, 1}, {-4, 3}}));
        editor.press("Escape");
        editor.click({6, 2});
        editor.type(editor.find("select.angle"), "45");
        editor.type(editor.find("select.x"), "1,5");
        QVERIFY(poseOf(editor.level(), {"east"}) == (Pose{{1.5, 2}, qDegreesToRadians(45.0)}));
    }

    void veryManyBodiesMoveWhenTheDragEnds()
    {
        std::vector<Body> bodies;
        bodies.reserve(900);
        for (int i = 0; i < 900; ++i)
            bodies.push_back(
                bodyOf("b" + std::to_string(i), rectangle({0, 0}, {0.1, 0.1}), {{i % 30 * 0.1, (i - i % 30) / 300.0}}));
        Driver editor(levelOf(bodies));
        editor.press("S");
        editor.press("Ctrl+A");
        const QColor empty = editor.colorAt({-3.25, 1.25});
        editor.pressAt({1, 1});
        editor.moveTo({-4, 1});
        QVERIFY(editor.colorAt({-3.25, 1.25}) != empty);
        editor.releaseAt({-4, 1});
        QCOMPARE(cornersOf(editor, "b0"), (Ring{{-5, 0}, {-4.9, 0.1}}));
        QCOMPARE(editor.document().undoStack().count(), 1);
    }

    void movesAndTurnsMarkersImagesAndJoints()
    {
        Level level = twoCrates();
        level.markers.put(Marker{{.id = {"start"}, .name = "start"}, {{0, 3}}});
        level.images.put(
            Image{{.id = {"sign"}, .name = "sign"}, {.file = "sign.png", .pose = {{0, -3}}, .size = {2, 1}}});
        level.joints.put(Joint{{.id = {"pin"}}, {.anchorA = {3, 0}, .anchorB = {-3, 0}}, {"west"}, {"east"}});
        Driver editor(level);
        editor.press("S");
        editor.document().select({{"start"}});
        editor.drag({0, 3}, {1, 3}, Qt::AltModifier);
        editor.drag({1.36, 3.36}, {0.64, 3.36});
        QCOMPARE(poseOf(editor.level(), {"start"})->position, (Vec2{1, 3}));
        KERF_COMPARE_NEAR(poseOf(editor.level(), {"start"})->angle, qDegreesToRadians(90.0), 1e-12);
        editor.click({0, -3});
        editor.drag({1 + gap, -3}, {3 + gap, -3});
        QCOMPARE(editor.level().images.find({"sign"})->size, (Vec2{4, 1}));
        editor.drag({0, 0}, {0, 1});
        QCOMPARE(editor.level().joints.find({"pin"})->anchorB, (Vec2{-3, 1}));
        QVERIFY(editor.level().bodies == level.bodies);
    }

    void pastesInAnotherWindowWithJointsAndPaths()
    {
        Level level = twoCrates();
        level.joints.put(
            Joint{{.id = {"rod"}, .name = "rod"}, {.type = JointType::Distance, .length = 6}, {"west"}, {"east"}});
        Driver editor(level);
        editor.saveAs(editor.path("first.kerf"));
        editor.document().edit("Give a sound", [](Level& edited) {
            edited.bodies.change({"west"}, [](Body& body) {
                body.properties["sound"] = {PropertyType::File, "thud.wav"};
            });
        });
        editor.press("Ctrl+A");
        editor.press("Ctrl+X");
        QVERIFY(editor.level().bodies.empty() && editor.level().joints.empty());

        editor.workspace().openWindow();
        QVERIFY(QDir().mkpath(editor.path("deeper")));
        editor.saveAs(editor.path("deeper/second.kerf"));
        editor.lookAt({0, 0});
        editor.moveTo({1, 2});
        editor.press("Ctrl+V");
        QCOMPARE(editor.document().selection().size(), 3U);
        const auto west = editor.level().bodies.find((*editor.level().joints.begin())->bodyA);
        QCOMPARE(west->pose.position, (Vec2{-2, 2}));
        QCOMPARE(west->properties.at("sound").text, "../thud.wav");
        editor.press("Ctrl+Shift+V");
        QCOMPARE(editor.level().bodies.ordered().back()->name, "east.1");
        QCOMPARE(editor.level().bodies.ordered().back()->pose.position, (Vec2{3, 0}));
    }

    void pastesTheNamesOfCollisionBits()
    {
        using Names = std::vector<std::string>;
        Body hero = bodyOf("hero", {{{0, 0}, {1, 0}, {0, 1}}});
        hero.shapes.front().filter.category = 2;
        Level source = levelOf({hero});
        source.settings.collisionBits = {"ground", "player", "water"};
        Driver editor(source);
        editor.press("Ctrl+A");
        editor.press("Ctrl+C");
        const auto pasteInto = [&](const Names& names) {
            editor.document().edit("Name", [&](Level& level) { level.settings.collisionBits = names; });
            editor.press("Ctrl+V");
            return editor.level().settings.collisionBits;
        };
        QCOMPARE(pasteInto({}), (Names{"", "player"}));
        QCOMPARE(editor.notice(), "");
        QCOMPARE(pasteInto({"wall", "enemy"}), (Names{"wall", "enemy"}));
        QVERIFY(editor.notice().startsWith("Collision bit 2 was \"player\""));
        QCOMPARE(pasteInto({"player"}), Names{"player"});
    }

    void explainsWhatItCannotPaste()
    {
        Driver editor(twoCrates());
        QApplication::clipboard()->setText("Dear diary");
        editor.press("Ctrl+V");
        QCOMPARE(editor.notice(), "The clipboard holds no Kerf objects. Copy some first.");
        QApplication::clipboard()->setText("{\"format\": \"kerf-level\", \"version\": 1, \"bodies\": 3}");
        editor.press("Ctrl+V");
        QVERIFY2(editor.notice().startsWith("The level on the clipboard cannot be read: bodies"),
                 qPrintable(editor.notice()));
        QCOMPARE(editor.document().undoStack().count(), 0);
    }

    void doesNotPasteALevelIntoItself()
    {
        Driver editor(twoCrates());
        editor.saveAs(editor.path("crates.kerf"));
        Level holder;
        holder.instances.put(Instance{{.id = {"copy"}}, editor.path("crates.kerf").toStdString()});
        writeFile(editor.path("holder.kerf"), levelBytes(holder));
        for (const char* source : {"crates.kerf", "holder.kerf"}) {
            holder.instances.put(Instance{{.id = {"copy"}}, editor.path(source).toStdString()});
            QApplication::clipboard()->setText(levelBytes(holder));
            editor.press("Ctrl+V");
            QVERIFY(editor.level().instances.empty());
            QVERIFY2(editor.notice().contains(source), qPrintable(editor.notice()));
        }
    }

    void repeatsInAGridWithAPreview()
    {
        Driver editor(twoCrates());
        editor.press("S");
        editor.click({3, 0});
        for (const bool accepts : {false, true}) {
            editor.answer([&](QDialog& dialog) {
                dialog.findChild<QDoubleSpinBox*>("repeat.rows")->setValue(2);
                dialog.findChild<QCheckBox*>("repeat.stagger")->click();
                const size_t previewed = editor.level().bodies.size();
                dialog.done(accepts ? QDialog::Accepted : QDialog::Rejected);
                QCOMPARE(previewed, 7U);
            });
            editor.press("Ctrl+Shift+D");
            QCOMPARE(editor.level().bodies.size(), accepts ? 7U : 2U);
        }
        QCOMPARE(editor.level().bodies.ordered().back()->pose.position, (Vec2{8, 2}));
        QCOMPARE(editor.document().undoStack().count(), 1);
    }

    void doesNotRepeatPastTheLimitsOfALevel()
    {
        Driver editor(levelOf({bodyOf("disc", regularPolygon(2000, 4))}));
        editor.press("Ctrl+A");
        editor.answer([&](QDialog& dialog) {
            dialog.findChild<QDoubleSpinBox*>("repeat.columns")->setValue(1000);
            const bool isOffered = dialog.findChild<QDialogButtonBox*>()->button(QDialogButtonBox::Ok)->isEnabled();
            dialog.reject();
            QVERIFY(!isOffered);
        });
        editor.press("Ctrl+Shift+D");
    }

    void unitingSaysWhatItDrops()
    {
        Level level = twoCrates();
        for (const char* id : {"west", "east"})
            level.bodies.change({id}, [&](Body& body) { body.texture = Texture{id + std::string(".png")}; });
        Driver editor(level);
        editor.press("Ctrl+A");
        editor.press("Ctrl+U");
        QVERIFY2(editor.notice().contains("texture", Qt::CaseInsensitive), qPrintable(editor.notice()));
    }

    void unitingMendsACut()
    {
        Driver editor(twoCrates());
        editor.cut({2.5, -2}, {3.7, 2});
        editor.press("S");
        editor.drag({1, 2}, {5, -2});
        editor.press("Ctrl+U");
        QCOMPARE(selected(editor), "east");
        const auto body = editor.level().bodies.find(editor.document().selection().front());
        QCOMPARE(body->pose.position, (Vec2{3, 0}));
        QCOMPARE(body->shapes.at(0).polygon()->outline.size(), 4U);
    }

    void theContextMenuActsOnWhatIsUnderThePointer()
    {
        Driver editor(twoCrates());
        editor.press("S");
        editor.click({3, 0}, {}, Qt::RightButton);
        auto& menu = editor.find<QMenu>("canvasMenu");
        QVERIFY(!menu.actions().contains(&editor.action("body.unite")));
        clickItem(menu, editor.action("edit.duplicate"));
        QCOMPARE(selected(editor), "east.1");
    }
};

QTEST_MAIN(SelectTest)
#include "select_test.moc"
