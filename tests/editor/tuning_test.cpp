#include "panels.h"

#include "controls/number_field.h"
#include "player.h"
#include "scrubber.h"
#include "support/shapes.h"

#include <kerf/formats/files.h>
#include <kerf/formats/level_file.h>
#include <kerf/level/areas.h>
#include <kerf/level/body_geometry.h>
#include <kerf/level/steps.h>

#include <QAction>
#include <QCheckBox>
#include <QComboBox>
#include <QInputDialog>
#include <QJsonDocument>
#include <QJsonObject>
#include <QMenu>
#include <QProcess>
#include <QToolButton>
#include <QTreeWidget>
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
    if (!QTest::qWaitFor([&] { return playerOf(editor).isIdle(); }, 60'000))
        qFatal("The play test never came to rest");
    return playerOf(editor).frame();
}

const PlayFrame& advance(const Driver& editor, int steps)
{
    for (int step = 0; step < steps; ++step)
        editor.press("F6");
    return frameOf(editor);
}

Body crateAt(const std::string& name, double x)
{
    Body crate = bodyOf(name, rectangle({-1, 0}, {1, 2}), {{x, -1.985}});
    addStep(crate, ShatterStep{{.pieces = 12}});
    return crate;
}

Level yard()
{
    Body ground = bodyOf("ground", rectangle({-30, -3}, {30, -2}));
    ground.type = BodyType::Static;
    ground.cuttable = false;
    return levelOf({ground, crateAt("crate", 0), crateAt("far", 8)});
}

// Throws a ball at the crate, ten steps in.
void throwBall(Driver& editor)
{
    editor.lookAt({}, 30);
    advance(editor, 10);
    editor.press("B");
    editor.drag({-6, -1}, {-1.5, -0.6});
}

bool areAlike(const PlayFrame& a, const PlayFrame& b)
{
    const auto stateOf = [](const PlayFrame::Entry& body) {
        return std::tuple(body.id, body.pose, body.look->pieces, body.cracks ? *body.cracks : std::vector<Segment>());
    };
    return a.time == b.time && a.brokenBonds == b.brokenBonds &&
           std::ranges::equal(a.bodies, b.bodies, {}, stateOf, stateOf);
}

void clickTimeline(const Driver& editor, long long step, int y)
{
    auto& scrubber = dynamic_cast<Scrubber&>(editor.find("play.scrubber"));
    QTest::mouseClick(&scrubber, Qt::LeftButton, {}, {qRound(scrubber.xOf(step)), y});
}

void keepShot(Driver& editor, const QString& name)
{
    editor.answer([name](QDialog& dialog) {
        static_cast<QInputDialog&>(dialog).setTextValue(name);
        dialog.accept();
    });
    editor.press("Shift+F8");
}

double shownNumber(const Driver& editor, const char* id)
{
    const auto* field = static_cast<NumberField*>(&reach(editor, id));
    return QTest::qWaitFor([&] { return field->value() > 0; }, 30'000) ? field->value() : 0;
}

} // namespace

class TuningTest : public QObject {
    Q_OBJECT

private slots:
    void aChangeOfToughnessReplaysTheShotToTheSameMoment()
    {
        Driver editor(yard());
        throwBall(editor);
        const PlayFrame broken = advance(editor, 50);
        QVERIFY(broken.brokenBonds > 0);
        const std::vector<TimedAction> shot = playerOf(editor).take().actions();

        editor.document().select({{"crate"}});
        enter(editor, "breakable.toughness", "100000");
        QCOMPARE(frameOf(editor).time, broken.time);
        QCOMPARE(frameOf(editor).brokenBonds, 0);
        QCOMPARE(frameOf(editor).bodies.size(), 4U);
        QVERIFY(playerOf(editor).take().actions() == shot);

        QCoreApplication::processEvents();
        QVERIFY(editor.find("breakable.toughness").hasFocus());
        editor.press("Ctrl+Z");
        QVERIFY(areAlike(frameOf(editor), broken));
        QCOMPARE(playerOf(editor).state(), Player::State::Paused);
    }

    void scrubbingBackFindsTheStatesOfTheWayForward()
    {
        Driver editor(yard());
        throwBall(editor);
        std::map<long long, PlayFrame> seen;
        for (int stride = 0; stride < 6; ++stride) {
            const PlayFrame frame = advance(editor, 12);
            seen[playerOf(editor).moment()] = frame;
        }
        const std::uint64_t end = playerOf(editor).stateHash().value();
        for (const long long step : {58, 22, 70, 34}) {
            clickTimeline(editor, step, 22);
            QCOMPARE(playerOf(editor).moment(), step);
            QVERIFY(areAlike(playerOf(editor).frame(), seen.at(step)));
        }
        editor.press("Ctrl+F5");
        QCOMPARE(frameOf(editor).bodies.size(), 3U);
        QVERIFY(areAlike(advance(editor, 82), seen.at(82)));
        QCOMPARE(playerOf(editor).stateHash(), end);
    }

    void anActionInThePastRecordsOverWhatCameAfter()
    {
        Driver editor(yard());
        throwBall(editor);
        advance(editor, 40);
        clickTimeline(editor, 4, 22);
        editor.press("K");
        editor.drag({6, -1}, {10, -1});
        QCOMPARE(frameOf(editor).bodies.size(), 4U);
        QCOMPARE(playerOf(editor).take().actions().size(), 1U);
        QCOMPARE(playerOf(editor).lastStep(), 4);
    }

    void aMarkSaysWhySomethingBroke()
    {
        Driver editor(yard());
        throwBall(editor);
        advance(editor, 50);
        const long long first = playerOf(editor).breaks().at(0).step;
        clickTimeline(editor, first, 8);
        const BreakNote note = playerOf(editor).explained().value();
        QCOMPARE(playerOf(editor).moment(), note.step);
        const QRegularExpression sentence(
            "^A blow from “ball” brought (\\d+) J; these \\d+ bonds of “crate” cost (\\d+) J.$");
        const QRegularExpressionMatch match = sentence.match(QString::fromStdString(note.reason.text()));
        QVERIFY2(match.hasMatch(), note.reason.text().c_str());
        QVERIFY(match.captured(1).toDouble() >= match.captured(2).toDouble());
    }

    void aKeptShotEndsWithTheSameHashOnTheCommandLine()
    {
        Driver editor(yard());
        throwBall(editor);
        advance(editor, 5);
        editor.drag({8, -1}, {7, 1});
        QVERIFY(std::holds_alternative<LaunchAction>(playerOf(editor).take().actions().back().action));
        advance(editor, 25);
        editor.press("X");
        editor.click({2, -1});
        editor.press("G");
        editor.drag({0, -1}, {2, -1.5});
        advance(editor, 80);
        const std::uint64_t hash = playerOf(editor).stateHash().value();
        keepShot(editor, "salvo");
        editor.saveAs(editor.path("yard.kerf"));

        QProcess cli;
        cli.start(QCoreApplication::applicationDirPath() + "/../bin/kerf-cli",
                  {"simulate", editor.path("yard.kerf"), "--shot", "salvo", "--seconds", "2", "--json"});
        QVERIFY(cli.waitForFinished());
        QCOMPARE(QJsonDocument::fromJson(cli.readAllStandardOutput())["hash"].toString().toULongLong(nullptr, 16),
                 hash);

        editor.press("Shift+F5");
        advance(editor, 120);
        QCOMPARE(playerOf(editor).stateHash(), hash);
    }

    void aRecordingThatWasNotKeptCanBePlayedAgain()
    {
        Driver editor(yard());
        throwBall(editor);
        editor.press("Escape");
        QCOMPARE(advance(editor, 20).bodies.size(), 3U);
        auto& shots = editor.find<QComboBox>("play.shot");
        emit shots.activated(shots.findText("Last recording"));
        QTRY_VERIFY(playerOf(editor).frame().bodies.size() > 3);
    }

    void thePanelSaysWhetherAShotDoesWhatItExpects()
    {
        Driver editor(yard());
        throwBall(editor);
        keepShot(editor, "salvo");
        editor.document().select({{"crate"}});
        QMenu& menu = *editor.find<QToolButton>("shots.expect").menu();
        emit menu.aboutToShow();
        menu.actions().at(0)->trigger();
        const auto& list = editor.find<QTreeWidget>("shots.list");
        const auto verdict = [&] { return list.topLevelItem(0)->data(0, Qt::AccessibleDescriptionRole).toString(); };
        QTRY_COMPARE_WITH_TIMEOUT(verdict(), "Holds", 30'000);
        QCOMPARE(list.topLevelItem(0)->child(0)->text(0), "“crate” breaks");
        enter(editor, "breakable.toughness", "100000");
        QTRY_COMPARE_WITH_TIMEOUT(verdict(), "Fails", 30'000);
        keepShot(editor, "second");
        QCOMPARE(list.currentItem()->text(0), "second");
        editor.find("shots.list").setFocus();
        editor.press("Escape");
        QCOMPARE(playerOf(editor).state(), Player::State::Stopped);
    }

    void aBodyCanBeMovedWhileItPlays()
    {
        Driver editor(yard());
        editor.lookAt({}, 25);
        advance(editor, 30);
        editor.press("S");
        editor.drag({8, -1}, {5, -1});
        KERF_COMPARE_NEAR(editor.level().bodies.find({"far"})->pose.position.x, 5, 0.05);
        KERF_COMPARE_NEAR(frameOf(editor).bodies.at(2).pose.position.x, 5, 0.05);
        QCOMPARE(frameOf(editor).time, 0.5);
        QCOMPARE(editor.document().undoStack().count(), 1);
    }

    void aTypedHeightTunesAllTheSelectedBodiesAndTheDropTestAgrees()
    {
        Driver editor(yard());
        editor.document().select({{"crate"}, {"far"}});
        QVERIFY(shownNumber(editor, "breakable.dropHeight") > 0);
        enter(editor, "breakable.dropHeight", "2");
        KERF_COMPARE_NEAR(shownNumber(editor, "breakable.dropHeight"), 2, 0.2);
        QVERIFY(editor.level().bodies.find({"far"})->breakable->toughness);
        editor.document().select({{"crate"}});
        editor.press("F9");
        editor.press("F5");
        for (const double height : {1.6, 2.5}) {
            editor.type(editor.find("play.dropHeight"), QString::number(height));
            playerOf(editor).seek(80);
            QCOMPARE(frameOf(editor).bodies.size() > 2, height > 2);
        }
        QVERIFY(!editor.action("play.keep").isEnabled());
    }

    void aTypedWeightGivesTheStrengthOfBeamTheory()
    {
        // It reaches 4 m out of an anchor, and its middle is 1.5 m from that. Its own weight gives 960 N/m.
        Body beam = bodyOf("beam", rectangle({-1, 0}, {4, 1}));
        beam.type = BodyType::Static;
        beam.shapes[0].material.tensileStrength = 9960;
        for (const double x : {0.0, 1.0, 2.0, 3.0})
            addStep(beam, CutStep{{{x, -1}, {x, 2}}});
        beam.breakable->anchors = {{-0.5, 0.5}};
        Driver editor(levelOf({beam}));
        editor.document().select({{"beam"}});
        KERF_COMPARE_NEAR(shownNumber(editor, "breakable.bearsWeight"), 100, 5);
        enter(editor, "breakable.bearsWeight", "200");
        KERF_COMPARE_NEAR(shownNumber(editor, "breakable.strength"), 18960, 400);
    }

    void aTypedStrengthGoesToTheMaterialThatItComesFrom()
    {
        Level level = yard();
        level.settings.materials.push_back({{.name = "oak", .tensileStrength = 500, .compressiveStrength = 2000}});
        level.bodies.change({"crate"}, [](Body& body) { body.shapes[0].material.name = "oak"; });
        Driver editor(level);
        editor.document().select({{"crate"}});
        enter(editor, "breakable.strength", "1000");
        QCOMPARE(editor.level().settings.materials.at(0).tensileStrength, 1000);
        QCOMPARE(editor.level().settings.materials.at(0).compressiveStrength, 4000);
    }

    void closingThePlotsGivesTheFramingBack()
    {
        Driver editor(yard());
        editor.lookAt({0, 4}, 35);
        const View before = editor.context().canvas.view();
        advance(editor, 1);
        editor.trigger("panel.timeline");
        QTRY_VERIFY(editor.context().canvas.view().toWorld(QPointF()) != before.toWorld(QPointF()));
        editor.trigger("panel.timeline");
        QCoreApplication::processEvents();
        editor.press("Escape");
        QTRY_COMPARE(editor.context().canvas.view().size, before.size);
        QCOMPARE(editor.context().canvas.view().scale, before.scale);
        KERF_COMPARE_NEAR(editor.context().canvas.view().center, before.center, 0.05);
    }

    void aLevelWithNothingToLandOnSaysSo()
    {
        Driver editor(levelOf({crateAt("crate", 0)}));
        editor.press("F5");
        QVERIFY2(editor.notice().contains("nothing to land on"), qPrintable(editor.notice()));
    }

    void theGameViewHidesTheGridTheSeamsAndThePaths()
    {
        Level level = yard();
        IdSource ids = IdSource::random();
        addPath(level, {}, Chain{{{-5, 1}, {-3, 3}}}, ids);
        Driver editor(std::move(level));
        editor.lookAt({}, 50);
        advance(editor, 1);
        const auto colorsIn = [&](Vec2 from, Vec2 to) {
            QSet<QRgb> colors;
            const QImage picture = editor.picture();
            for (int index = 0; index < 200; ++index)
                colors.insert(
                    picture.pixel(editor.context().canvas.view().toScreen(lerp(from, to, index / 200.0)).toPoint()));
            return colors.size();
        };
        QVERIFY(colorsIn({-0.8, -1}, {0.8, -1}) > 1 && colorsIn({-6, 2.1}, {-2, 2.1}) > 1);
        editor.press("F3");
        QVERIFY(colorsIn({-0.8, -1}, {0.8, -1}) == 1 && colorsIn({-6, 2.1}, {-2, 2.1}) == 1);
    }

    void aVelocityIsAnArrowWhoseTipCanBeDragged()
    {
        Driver editor(yard());
        editor.lookAt({}, 50);
        editor.document().select({{"crate"}});
        editor.trigger("body.giveVelocity");
        const Vec2 center{0, -0.985};
        editor.moveTo(center + Vec2{2, 1.5});
        editor.drag(center + Vec2{2, 1.5}, center + Vec2{-3, 2.5});
        KERF_COMPARE_NEAR(editor.level().bodies.find({"crate"})->linearVelocity, (Vec2{-12, 10}), 0.15);
    }

    void aLevelCanExportOnEachSave()
    {
        Driver editor(yard());
        editor.saveAs(editor.path("yard.kerf"));
        editor.answer([](QDialog& dialog) {
            dialog.findChild<QCheckBox*>("export.onSave")->click();
            dialog.accept();
        });
        editor.trigger("file.exportAs");
        editor.document().edit("Rename", [](Level& level) { level.settings.className = "arena"; });
        QVERIFY(!readFile(editor.path("yard.json")).contains("arena"));
        editor.press("Ctrl+S");
        QVERIFY(readFile(editor.path("yard.json")).contains("arena"));
        QTRY_VERIFY(editor.notice().contains("Saved") && editor.notice().contains("exported"));
        QVERIFY(loadLevel(editor.path("yard.kerf")).level.settings.exportsOnSave);
    }
};

QTEST_MAIN(TuningTest)
#include "tuning_test.moc"
