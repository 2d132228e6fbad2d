#include "monkey.h"

#include "support/shapes.h"
#include "tools/tools.h"

#include <kerf/base/error.h>
#include <kerf/formats/files.h>
#include <kerf/formats/level_file.h>
#include <kerf/level/steps.h>

#include <QPainter>
#include <QRegularExpression>
#include <QUndoStack>

// KERF_ACTIONS says how many actions there are at least. They come in rounds, each with a fresh editor and the next
// seed, from KERF_SEED on. So `KERF_SEED=7 KERF_ACTIONS=1` repeats the round with seed 7.

using namespace kerf;
using namespace kerf::test;

namespace {

constexpr int usualActions = 4000;
constexpr int actionsInRound = 750;
constexpr int actionsAfterLeaving = 15;
constexpr int mostExtraRounds = 12;
constexpr qsizetype mostLevelBytes = 150'000;

QtMessageHandler testsHandler = nullptr;

void dropPlatformWarnings(QtMsgType type, const QMessageLogContext& context, const QString& text)
{
    if (!text.startsWith("This plugin does not support"))
        testsHandler(type, context, text);
}

/// A level with every feature, and the files that it and the importers need.
QString writeLevel(const Driver& editor)
{
    QImage tile(16, 16, QImage::Format_ARGB32);
    tile.fill(Qt::transparent);
    QPainter(&tile).fillRect(2, 2, 12, 10, Qt::darkYellow);
    for (const char* name : {"pane.png", "decal.png"})
        tile.save(editor.path(name));
    writeFile(editor.path("part.kerf"), levelBytes(parseLevel(readFile("tests/formats/version1/part.kerf")).level));

    Level level = parseLevel(readFile("tests/formats/version1/level.kerf")).level;
    Body wall = bodyOf("wall", square(), {{-12, 0}});
    wall.texture = Texture{.file = "pane.png", .pose = {{2, 2}}, .size = {4, 4}};
    addStep(wall, ShatterStep{{.pieces = 6}});
    level.bodies.put(wall);
    level.bodies.put(bodyOf("comb", comb(), {{-10, 3}, 0.2}));
    writeFile(editor.path("level.kerf"), levelBytes(level));
    return editor.path("level.kerf");
}

void actAndCheck(Monkey& monkey, const Driver& editor, Level& checked)
{
    monkey.act();
    QVERIFY2(!editor.document().isInGesture(), "A gesture has outlived its drag");
    if (editor.level() == checked)
        return;
    checked = editor.level();
    const QByteArray bytes = levelBytes(checked);
    const LoadedLevel reread = parseLevel(bytes);
    QVERIFY2(reread.repairs.empty(), reread.repairs.empty() ? "" : Error(reread.repairs.front().message).what());
    QCOMPARE(levelBytes(reread.level), bytes);
    // A level that keeps doubling would take all the time.
    while (levelBytes(editor.level()).size() > mostLevelBytes && editor.document().undoStack().canUndo())
        editor.document().undoStack().undo();
}

void checkSave(const Driver& editor, const QByteArray& expected)
{
    if (editor.document().path().isEmpty())
        return;
    editor.trigger("file.save");
    QCOMPARE(readFile(editor.document().path()), expected);
}

void checkHistory(const Driver& editor, const QByteArray& start, Tally& tally)
{
    editor.action("play.stop").trigger();
    editor.context().canvas.setFocus();
    const QUndoStack& history = editor.document().undoStack();
    const int edits = history.index();
    const QByteArray last = levelBytes(editor.level());
    tally.edits += edits;

    for (int i = 0; i < edits; ++i)
        editor.action("edit.undo").trigger();
    QCOMPARE(levelBytes(editor.level()), start);
    checkSave(editor, start);
    for (int i = 0; i < edits; ++i)
        editor.action("edit.redo").trigger();
    QCOMPARE(levelBytes(editor.level()), last);
    checkSave(editor, last);
}

void playRound(unsigned seed, Tally& tally)
{
    Driver editor;
    const QString file = writeLevel(editor);
    QByteArray start = readFile(file);
    editor.open(file);
    editor.window().resize(1100, 700);
    Monkey monkey(editor, seed, tally);
    qInfo("Seed %u: after a crash, its actions are in %s", seed, qPrintable(monkey.logFile()));

    // An import may start a new level, and the history with it.
    Document& document = editor.document();
    QObject::connect(&document, &Document::replaced, &monkey, [&] { start = levelBytes(document.level()); });
    Level checked;
    const auto act = [&](int count) {
        for (const int end = tally.actions + count; tally.actions < end && !QTest::currentTestFailed();)
            actAndCheck(monkey, editor, checked);
    };
    try {
        act(actionsInRound);
        if (!QTest::currentTestFailed())
            checkHistory(editor, start, tally);
        for (unsigned turn = 2 * seed; turn < 2 * seed + 2 && !QTest::currentTestFailed(); ++turn) {
            monkey.leaveLevel(turn);
            act(actionsAfterLeaving);
        }
    } catch (const Error& error) {
        QTest::qFail(error.what(), __FILE__, __LINE__);
    }
    if (QTest::currentTestFailed())
        qInfo("Seed %u failed after:\n%s", seed, qPrintable(monkey.lastActions()));
}

/// The tools that have made no edit, and the commands that have not had their turn.
QStringList leftOut(const Tally& tally)
{
    const Driver editor;
    QStringList ids;
    for (const Actions::Entry& entry : editor.context().actions.entries()) {
        const QString& id = entry.spec.id;
        const bool isTool = id.startsWith("tool.") && editor.tool(id.section('.', 1));
        if (!(isTool ? tally.toolsThatEdited : tally.commandsTried).contains(id))
            ids.append(id);
    }
    if (tally.playTests == 0)
        ids.append("the play test");
    return ids;
}

} // namespace

class RandomActionsTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() { testsHandler = qInstallMessageHandler(dropPlatformWarnings); }
    void cleanupTestCase() { qInstallMessageHandler(testsHandler); }

    void nothingBreaksAndAllCanBeUndone()
    {
        QTest::failOnWarning(QRegularExpression("."));
        const int asked = qEnvironmentVariableIntValue("KERF_ACTIONS");
        const int wanted = asked > 0 ? asked : usualActions;
        auto seed = static_cast<unsigned>(qEnvironmentVariableIntValue("KERF_SEED"));
        Tally tally;
        while (tally.actions < wanted && !QTest::currentTestFailed())
            playRound(seed++, tally);
        // Chance may need a little longer to reach everything. A short run is not expected to.
        if (wanted >= usualActions) {
            for (int i = 0; i < mostExtraRounds && !QTest::currentTestFailed() && !leftOut(tally).isEmpty(); ++i)
                playRound(seed++, tally);
            if (!QTest::currentTestFailed())
                QCOMPARE(leftOut(tally).join(", "), QString());
        }
        QStringList neverEnabled(tally.commandsTried.begin(), tally.commandsTried.end());
        neverEnabled.removeIf([&](const QString& id) { return tally.commandsRun.contains(id); });
        qInfo("Disabled at each try: %s", qPrintable(neverEnabled.join(", ")));
        qInfo("Tools that edited: %s",
              qPrintable(QStringList(tally.toolsThatEdited.begin(), tally.toolsThatEdited.end()).join(", ")));
        qInfo("%d actions, %d edits undone and redone, %d dialogs, %d play tests, %d commands", tally.actions,
              tally.edits, tally.dialogs, tally.playTests, static_cast<int>(tally.commandsRun.size()));
    }
};

QTEST_MAIN(RandomActionsTest)
#include "random_actions_test.moc"
