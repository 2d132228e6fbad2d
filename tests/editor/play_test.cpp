#include "panels.h"

#include "pending_cut.h"
#include "piece_selection.h"
#include "player.h"
#include "support/shapes.h"
#include "tools/tools.h"

#include <kerf/formats/level_file.h>
#include <kerf/level/steps.h>

#include <QAction>
#include <QDockWidget>
#include <QLineEdit>
#include <QScrollArea>
#include <QScrollBar>
#include <QUndoStack>

using namespace kerf;
using namespace kerf::test;

namespace {

Player& playerOf(const Driver& editor)
{
    return *editor.context().owner.findChild<Player*>();
}

const PlayFrame& frameOf(const Driver& editor)
{
    if (!QTest::qWaitFor([&] { return playerOf(editor).isIdle(); }))
        qFatal("The play test never came to rest");
    return playerOf(editor).frame();
}

void advance(const Driver& editor, int steps)
{
    for (int i = 0; i < steps; ++i)
        editor.press("F6");
    frameOf(editor);
}

// A square of 4 m, centered on x = 0, that stands on the ground at y = -2 or starts above it.
Level crateLevel(double height = 0, int pieces = 1)
{
    Body ground = bodyOf("ground", rectangle({-30, -3}, {30, -2}));
    ground.type = BodyType::Static;
    ground.cuttable = false;
    Body crate = bodyOf("crate", square(), {{-2, height - 2}});
    ShatterStep step;
    step.pieces = pieces;
    addStep(crate, step);
    return levelOf({ground, crate});
}

} // namespace

class PlayTest : public QObject {
    Q_OBJECT

private slots:
    void shatterEditPlaySliceAndStopLeaveTheLevelUnchanged()
    {
        Driver editor(crateLevel());
        editor.lookAt({}, 30);
        editor.document().select({{"crate"}});
        editor.press("B");
        editor.type(editor.find("shatter.pieces"), "12");
        QTRY_VERIFY(editor.find("shatter.apply").isEnabled());
        QTest::mouseClick(&editor.find("shatter.apply"), Qt::LeftButton);
        QTRY_VERIFY(editor.level().bodies.find({"crate"})->breakable);
        const Level shattered = editor.level();
        editor.type(editor.find("step.seed"), "7");
        QTRY_VERIFY(editor.level() != shattered);

        const QByteArray bytes = levelBytes(editor.level());
        const int edits = editor.document().undoStack().count();
        const Tool* tool = editor.context().tools.active();
        editor.press("F5");
        QTRY_VERIFY(playerOf(editor).frame().time > 0.1);
        editor.press("K");
        editor.drag({-3, 0.2}, {3, 0.6});
        QTRY_COMPARE(playerOf(editor).frame().bodies.size(), 3);
        editor.press("Escape");

        QCOMPARE(playerOf(editor).state(), Player::State::Stopped);
        QCOMPARE(levelBytes(editor.level()), bytes);
        QCOMPARE(editor.document().undoStack().count(), edits);
        QCOMPARE(editor.document().selection(), std::vector<Id>{{"crate"}});
        QCOMPARE(editor.context().tools.active(), tool);
    }

    void thePanelsKeepTheirSelectionAndScrollPosition()
    {
        Driver editor(crateLevel(0, 6));
        editor.lookAt({}, 30);
        editor.document().select({{"crate"}});
        editor.context().tools.activate(*editor.tool("pieces"));
        auto& pieces = *editor.context().owner.findChild<PieceSelection*>();
        pieces.pick({1, 2});
        pieces.setExplosion(0.5);
        QCoreApplication::processEvents();
        QScrollBar& bar = *editor.find("properties").findChild<QScrollArea*>()->verticalScrollBar();
        QTRY_VERIFY(bar.maximum() > 20);
        bar.setValue(20);
        for (const char* key : {"F5", "Escape"}) {
            editor.press(key);
            QCoreApplication::processEvents();
            QCOMPARE(editor.document().selection(), std::vector<Id>{{"crate"}});
            QCOMPARE(pieces.pickedPieces(), (std::vector{1, 2}));
            QCOMPARE(pieces.explosion(), 0.5);
            QCOMPARE(bar.value(), 20);
        }
    }

    void theKnifesLineIsHiddenWhileItPlaysAndThenComesBack()
    {
        Driver editor(crateLevel());
        editor.lookAt({}, 30);
        editor.press("F6");
        frameOf(editor);
        const QColor played = editor.colorAt({0.7, 0.7});
        editor.press("Escape");
        editor.drag({-3, 0}, {3, 0});
        QVERIFY(editor.colorAt({0.7, 0.7}) != played);
        editor.press("F6");
        frameOf(editor);
        QCOMPARE(editor.colorAt({0.7, 0.7}), played);
        editor.press("Escape");
        QVERIFY(editor.pendingCut().plan());
        editor.press("Return");
        QCOMPARE(editor.level().bodies.size(), 3U);
    }

    void itPausesStepsAndResets()
    {
        Driver editor(crateLevel(3));
        editor.lookAt({0, 1}, 30);
        const QColor crate = editor.colorAt({0.5, 4.5});
        advance(editor, 45);
        KERF_COMPARE_NEAR(frameOf(editor).time, 0.75, 1e-9);
        QVERIFY(editor.colorAt({0.5, 4.5}) != crate);
        QCOMPARE(editor.colorAt({0.5, -0.5}), crate);

        editor.press("Ctrl+F5");
        QCOMPARE(playerOf(editor).state(), Player::State::Paused);
        QCOMPARE(frameOf(editor).bodies[1].pose.position, (Vec2{-2, 1}));
        editor.press("F5");
        QTRY_VERIFY(playerOf(editor).frame().time > 0);
        editor.press("F5");
        QCOMPARE(playerOf(editor).state(), Player::State::Paused);
        editor.press("Shift+F5");
        QCOMPARE(editor.colorAt({0.5, 4.5}), crate);
    }

    void markersShowWhileItPlays()
    {
        Level level = crateLevel();
        level.markers.put(Marker{{{"spawn"}}, {{5.3, 3.3}}});
        Driver editor(level);
        editor.lookAt({0, 1}, 30);
        const QColor marker = editor.colorAt({5.3, 3.3});
        QVERIFY(marker != editor.colorAt({-5.3, 3.3}));
        advance(editor, 1);
        QCOMPARE(editor.colorAt({5.3, 3.3}), marker);
    }

    void slowMotionGivesTheSameResult()
    {
        Driver editor(crateLevel(3));
        editor.press("F7");
        editor.press("F5");
        QCOMPARE(playerOf(editor).speed(), 0.25);
        QTRY_VERIFY(playerOf(editor).frame().time > 0.05);
        editor.press("F5");
        const PlayFrame slow = frameOf(editor);
        editor.press("F7");
        editor.press("Ctrl+F5");
        advance(editor, qRound(slow.time * 60));
        QCOMPARE(frameOf(editor).bodies[1].pose, slow.bodies[1].pose);
    }

    void aBodyCanBeDragged()
    {
        Driver editor(crateLevel());
        editor.lookAt({}, 30);
        advance(editor, 1);
        editor.pressAt({0, 0});
        editor.moveTo({4, 2});
        advance(editor, 90);
        KERF_COMPARE_NEAR(frameOf(editor).grip.value(), (Vec2{4, 2}), 0.1);
        editor.press("Escape");
        QVERIFY(!frameOf(editor).grip);
        QCOMPARE(playerOf(editor).state(), Player::State::Paused);
    }

    void aThrownBallBreaksBondsAndTheTimelineShowsIt()
    {
        Driver editor(crateLevel(0, 12));
        editor.lookAt({}, 30);
        advance(editor, 1);
        editor.press("B");
        editor.drag({-6, 1}, {-2, 1});
        advance(editor, 30);
        const int broken = frameOf(editor).brokenBonds;
        QVERIFY(broken > 0);
        editor.trigger("panel.timeline");
        QTRY_COMPARE(editor.find("timeline.bonds").accessibleDescription(), QString("Peak: %1").arg(broken));
        QVERIFY(editor.find("timeline.energy").accessibleDescription() != "Peak: 0");
    }

    void keepingTheWreckOfABlastIsOneEdit()
    {
        const Level before = crateLevel(0, 12);
        Driver editor(before);
        editor.lookAt({}, 30);
        advance(editor, 1);
        editor.press("X");
        editor.type(editor.find("play.blastEnergy"), "500");
        editor.click({-1, 1});
        editor.press("B");
        editor.click({6, 0});
        advance(editor, 20);
        const size_t bodies = frameOf(editor).bodies.size();
        QVERIFY(bodies > 3);
        editor.press("F8");
        QCOMPARE(playerOf(editor).state(), Player::State::Stopped);
        QCOMPARE(editor.level().bodies.size(), bodies - 1);
        QVERIFY(editor.notice().contains("balls were left out"));
        editor.press("Ctrl+Z");
        QVERIFY(editor.level() == before);
    }

    void toolsAreOutOfReachWhileItPlaysButPanelsAndUndoAreNot()
    {
        Driver editor(crateLevel());
        editor.document().edit("Rename", [](Level& level) { level.settings.className = "arena"; });
        editor.press("F5");
        for (const char* id : {"tool.knife", "file.import"})
            QVERIFY2(!editor.action(id).isEnabled(), id);
        QVERIFY(editor.find<QDockWidget>("breakable").widget()->isEnabled());
        editor.press("Ctrl+Z");
        QCOMPARE(editor.level().settings.className, "");
        QCOMPARE(playerOf(editor).state(), Player::State::Running);
        editor.press("Shift+F5");
        QVERIFY(editor.action("file.import").isEnabled());
    }

    void aValueThatIsStillBeingTypedIsPlayed()
    {
        Driver editor(crateLevel());
        editor.document().select({{"crate"}});
        auto& angle = editor.find<QLineEdit>("body.angle");
        QTRY_VERIFY(angle.isVisible());
        angle.setFocus();
        angle.selectAll();
        QTest::keyClicks(&angle, "45");
        editor.press("F5");
        QCOMPARE(playerOf(editor).state(), Player::State::Running);
        QVERIFY(playerOf(editor).layout().bodies[1].pose.angle > 0.7);
    }

    void playKeepsTheFramingAndThePlotsDoNotHideTheGround()
    {
        Driver editor(crateLevel());
        QTest::qWait(50);
        const View& view = editor.context().canvas.view();
        editor.lookAt({0, view.size.height() / 100 - 4});
        const View before = view;
        advance(editor, 1);
        QTRY_VERIFY(view.size != before.size);
        QCOMPARE(editor.window().size(), QSize(1366, 768));
        QVERIFY(view.size.height() >= 0.9 * before.size.height() && view.size.width() >= before.size.width());
        QVERIFY((view.toScreen(Vec2()) - before.toScreen(Vec2())).manhattanLength() < 0.01);
        editor.trigger("panel.timeline");
        QVERIFY(editor.find("timeline").isVisible());
        QVERIFY(view.visible().contains({0, -3}));
        editor.press("Escape");
        QVERIFY(!editor.find("timeline").isVisible() && !editor.find("timelineStrip").isVisible());
        QTRY_VERIFY(view.visible() == before.visible());
    }

    void openingAnotherLevelStopsIt()
    {
        Driver editor(crateLevel());
        editor.press("F5");
        editor.press("Ctrl+N");
        QCOMPARE(playerOf(editor).state(), Player::State::Stopped);
        QVERIFY(editor.action("tool.knife").isEnabled());
        // An empty level plays too, and the window may close meanwhile.
        editor.press("F5");
        QTRY_VERIFY(playerOf(editor).frame().time > 0);
    }

    void aLevelWithAnErrorSaysWhyItCannotPlay()
    {
        Driver editor(levelOf({bodyOf("hair", rectangle({0, 0}, {2, 0.01}))}));
        editor.answerButton("OK");
        editor.press("F5");
        QVERIFY2(editor.lastMessage().contains("\"hair\": the shape"), qPrintable(editor.lastMessage()));
        QCOMPARE(playerOf(editor).state(), Player::State::Stopped);
        QCOMPARE(editor.document().selection(), std::vector<Id>{{"hair"}});
    }

    void everySampleCanBeBlastedAndKept()
    {
        for (const char* name : {"first-cut", "slingshot", "platformer", "window", "wrecking-ball", "castle", "bridge",
                                 "arch", "tower", "island"}) {
            Driver editor;
            editor.trigger(QString("file.sample.") + name);
            advance(editor, 1);
            playerOf(editor).act(BlastAction{{{0, 2}, 12, 2000, 5}});
            advance(editor, 10);
            editor.press("F8");
            QVERIFY2(editor.document().undoStack().count() == 1, qPrintable(editor.notice()));
        }
    }
};

QTEST_MAIN(PlayTest)
#include "play_test.moc"
