#include "driver.h"
#include "feature_list.h"
#include "files/files.h"
#include "support/shapes.h"
#include "window/main_window.h"
#include "window/workspace.h"

#include <kerf/formats/files.h>
#include <kerf/formats/level_file.h>

#include <QAbstractButton>
#include <QDir>
#include <QMenu>
#include <QMessageBox>
#include <QProcess>
#include <QUndoStack>

using namespace kerf;
using namespace kerf::test;

namespace {

const QByteArray handWritten = "\xEF\xBB\xBF{\"version\":1,   \"format\":\"kerf-level\",\r\n"
                               "\"bodies\":[{\"shapes\":[{\"outline\":[[0,0],[0,4],[4,4],[4,0]]}]}]}";

QString openHandWritten(Driver& editor, const QString& name = "level.kerf")
{
    writeFile(editor.path(name), handWritten);
    editor.open(editor.path(name));
    return editor.path(name);
}

QStringList autosavesIn(const QString& dataFolder)
{
    return QDir(dataFolder + "/autosave").entryList({"*.kerf"});
}

/// Runs in a process of its own: cuts the level, and waits to be killed.
int editAndWait(const QString& file, const QString& dataFolder)
{
    QSettings settings(dataFolder + "/victim.ini", QSettings::IniFormat);
    Workspace workspace(settings, dataFolder, addFeatures);
    workspace.start({file});
    Context& context = workspace.windows().first()->context();
    context.document.edit("Add", [](Level& level) { level.bodies.put(bodyOf("unsaved", comb(), {{9, 0}})); });
    return QApplication::exec();
}

} // namespace

class FilesTest : public QObject {
    Q_OBJECT

private slots:
    void anUntouchedLevelKeepsEveryByte()
    {
        Driver editor;
        const QString file = openHandWritten(editor);
        editor.press("Ctrl+S");
        QCOMPARE(readFile(file), handWritten);
        editor.cut({-1, 2}, {5, 2});
        editor.press("Ctrl+S");
        QCOMPARE(loadLevel(file).level.bodies.size(), 2U);
        editor.press("Ctrl+Z");
        editor.press("Ctrl+S");
        QCOMPARE(readFile(file), handWritten);
    }

    void saveAsRewritesPathsInTheHistoryToo()
    {
        Driver editor;
        openHandWritten(editor);
        for (const char* image : {"old.png", "new.png"}) {
            editor.document().edit("Mark", [&](Level& level) {
                Marker marker;
                marker.id = {"marker"};
                marker.image = image;
                level.markers.put(marker);
            });
        }
        QDir().mkpath(editor.path("deep"));
        editor.saveAs(editor.path("deep/moved.kerf"));
        QVERIFY(!editor.document().isModified());
        QVERIFY(readFile(editor.path("deep/moved.kerf")).contains("\"../new.png\""));
        editor.press("Ctrl+Z");
        QCOMPARE(editor.level().markers.find({"marker"})->image, "../old.png");
    }

    void asksBeforeDroppingUnsavedWork()
    {
        Driver editor;
        const QString file = openHandWritten(editor);
        editor.cut({-1, 2}, {5, 2});
        editor.answerButton("Cancel");
        QVERIFY(!editor.window().close());
        editor.answerButton("Save");
        editor.press("Ctrl+N");
        QVERIFY(editor.level().bodies.empty());
        editor.open(file);
        QCOMPARE(editor.level().bodies.size(), 2U);
        editor.cut({2, -1}, {2, 5});
        editor.answerButton("Don't Save");
        editor.press("Ctrl+N");
        QCOMPARE(loadLevel(file).level.bodies.size(), 2U);
    }

    void aBrokenFileIsExplainedAndTheLevelStays()
    {
        Driver editor;
        const Level before = editor.level();
        writeFile(editor.path("broken.kerf"), handWritten.chopped(9));
        editor.answerFile(editor.path("broken.kerf"));
        editor.answerButton("OK");
        editor.press("Ctrl+O");
        QVERIFY2(editor.lastMessage().contains("broken.kerf") && editor.lastMessage().contains("line 2"),
                 qPrintable(editor.lastMessage()));
        QVERIFY(editor.level() == before);
    }

    void aFailedSaveSaysWhyAndKeepsTheWork()
    {
        Driver editor;
        QDir().mkpath(editor.path("here"));
        openHandWritten(editor, "here/level.kerf");
        editor.cut({-1, 2}, {5, 2});
        QVERIFY(QDir().rename(editor.path("here"), editor.path("gone")));
        editor.answerButton("Save");
        editor.answerButton("OK");
        QVERIFY(!editor.window().close());
        QVERIFY2(editor.lastMessage().contains("here/level.kerf"), qPrintable(editor.lastMessage()));
        QVERIFY(editor.document().isModified());
        QCOMPARE(readFile(editor.path("gone/level.kerf")), handWritten);
    }

    void aFileChangedOnDiskPromptsAReload()
    {
        Driver editor;
        const QString file = openHandWritten(editor);
        editor.answerButton("Reload");
        writeFile(file, levelBytes(levelOf({bodyOf("theirs", comb())})));
        QTRY_VERIFY(editor.level().bodies.find({"theirs"}));
        QVERIFY(!editor.document().isModified());

        editor.answerButton("Keep Mine");
        writeFile(file, handWritten);
        QTRY_VERIFY(editor.document().isModified());
        QVERIFY(editor.level().bodies.find({"theirs"}));

        editor.answerButton("Overwrite");
        editor.press("Ctrl+S");
        QVERIFY(readFile(file) != handWritten);
        QFile::remove(file);
        QTRY_VERIFY(editor.notice().contains("no longer"));
        QVERIFY(editor.document().isModified());
    }

    void neitherEnterNorEscapeReloadsOverUnsavedWork()
    {
        Driver editor;
        const QString file = openHandWritten(editor);
        editor.cut({-1, 2}, {5, 2});
        for (const Qt::Key key : {Qt::Key_Return, Qt::Key_Escape}) {
            qsizetype answers = 0;
            editor.answer([&](QDialog& dialog) {
                answers = static_cast<QMessageBox&>(dialog).buttons().size();
                QTest::keyClick(&dialog, key);
            });
            writeFile(file, levelBytes(levelOf({bodyOf(std::to_string(key), comb())})));
            QTRY_COMPARE(answers, 2);
            QCOMPARE(editor.level().bodies.size(), 2U);
        }
    }

    void aReloadCanBeUndoneAndKeepsTheAutosave()
    {
        Driver editor;
        const QString file = openHandWritten(editor);
        const Level opened = editor.level();
        editor.cut({-1, 2}, {5, 2});
        const Level mine = editor.level();
        const QByteArray theirs = levelBytes(levelOf({bodyOf("theirs", comb())})) + "\n\n";
        editor.answerButton("Reload");
        writeFile(file, theirs);
        QTRY_VERIFY(editor.level().bodies.find({"theirs"}));
        QVERIFY(!editor.document().isModified());
        QTRY_COMPARE(autosavesIn(editor.path("data")).size(), 1);
        QCOMPARE(readFile(editor.path("data/autosave/") + autosavesIn(editor.path("data")).first()), levelBytes(mine));

        editor.document().undoStack().undo();
        QVERIFY(editor.level() == mine);
        QVERIFY(editor.document().isModified());
        editor.document().undoStack().undo();
        QVERIFY(editor.level() == opened);
        QVERIFY(editor.document().isModified());
        editor.document().undoStack().setIndex(2);
        QVERIFY(editor.context().files.save());
        QCOMPARE(readFile(file), theirs);
        QVERIFY(autosavesIn(editor.path("data")).isEmpty());
    }

    void aLevelIsNotSavedOverItsLibrary()
    {
        Driver editor;
        openHandWritten(editor);
        const QString library = editor.path("library.kerf");
        writeFile(library, levelBytes(Level()));
        editor.document().edit("Library", [&](Level& level) { level.settings.library = library.toStdString(); });
        QVERIFY_THROWS_EXCEPTION(Error, editor.document().saveAs(library));
        QCOMPARE(readFile(library), levelBytes(Level()));
    }

    void noStrayKeyAnswersAQuestion()
    {
        Driver editor;
        const QString file = openHandWritten(editor);
        editor.cut({-1, 2}, {5, 2});
        int unanswered = 0;
        const auto pressEveryKey = [&](QDialog& dialog) {
            const QWidget* safeAnswer = dialog.focusWidget();
            for (char letter = 'a'; letter <= 'z'; ++letter)
                QTest::keyClick(dialog.focusWidget(), letter);
            for (const Qt::Key key : {Qt::Key_Left, Qt::Key_Up, Qt::Key_Up})
                QTest::keyClick(dialog.focusWidget(), key);
            // A button that a key has chosen is down at once, and clicks a moment later.
            const auto buttons = static_cast<QMessageBox&>(dialog).buttons();
            if (dialog.isVisible() && dialog.focusWidget() == safeAnswer &&
                std::ranges::none_of(buttons, &QAbstractButton::isDown))
                ++unanswered;
            QTest::keyClick(&dialog, Qt::Key_Escape);
        };
        editor.answer(pressEveryKey);
        QVERIFY(!editor.context().files.newLevel());
        editor.answer(pressEveryKey);
        writeFile(file, levelBytes(levelOf({bodyOf("theirs", comb())})));
        QTRY_COMPARE(unanswered, 2);
        QCOMPARE(editor.level().bodies.size(), 2U);
    }

    void aChangeOnDiskDuringTheSaveQuestionIsNotOverwrittenUnasked()
    {
        Driver editor;
        const QString file = openHandWritten(editor);
        editor.cut({-1, 2}, {5, 2});
        const QByteArray theirs = levelBytes(levelOf({bodyOf("theirs", comb())}));
        const auto pressEnter = [](QDialog& dialog) { QTest::keyClick(&dialog, Qt::Key_Return); };
        editor.answer([&](QDialog& dialog) {
            writeFile(file, theirs);
            pressEnter(dialog);
        });
        editor.answer(pressEnter);
        QVERIFY(!editor.window().close());
        QVERIFY2(editor.lastMessage().contains("Overwrite it?"), qPrintable(editor.lastMessage()));
        QCOMPARE(readFile(file), theirs);

        editor.answerButton("Save As");
        editor.answerFile(editor.path("mine.kerf"));
        QVERIFY(editor.context().files.save());
        QCOMPARE(readFile(file), theirs);
        QCOMPARE(readFile(editor.path("mine.kerf")), levelBytes(editor.level()));
    }

    void opensFilesThatTheDesktopSends()
    {
        Driver editor;
        for (const char* name : {"one.kerf", "two.kerf"})
            writeFile(editor.path(name), handWritten);
        for (const char* name : {"one.kerf", "two.kerf", "one.kerf"}) {
            QFileOpenEvent event(editor.path(name));
            QCoreApplication::sendEvent(qApp, &event);
        }
        QCOMPARE(editor.workspace().windows().size(), 2);
        QCOMPARE(editor.workspace().windows().first()->document()->displayName(), "one.kerf");
        QCOMPARE(editor.document().displayName(), "two.kerf");
    }

    void recoversAfterBeingKilled()
    {
        Driver editor;
        const QString file = editor.path("关卡 1.kerf");
        writeFile(file, handWritten);
        QProcess victim;
        victim.start(QCoreApplication::applicationFilePath(), {"--victim", file, editor.path("data")});
        QTRY_COMPARE_WITH_TIMEOUT(autosavesIn(editor.path("data")).size(), 1, 60000);
        editor.restart();
        QVERIFY2(editor.lastMessage().isEmpty(), "The work of an editor that is still running was offered");
        victim.kill();
        QVERIFY(victim.waitForFinished());

        editor.answerButton("Later");
        editor.restart();
        QVERIFY(editor.lastMessage().contains("关卡 1.kerf"));
        editor.answerButton("Recover");
        editor.restart();
        QVERIFY(editor.level().bodies.find({"unsaved"}));
        QCOMPARE(editor.document().path(), file);
        QVERIFY(editor.window().isWindowModified());
        QCOMPARE(readFile(file), handWritten);
        QCOMPARE(autosavesIn(editor.path("data")).size(), 1);

        editor.press("Ctrl+S");
        QCOMPARE(loadLevel(file).level.bodies.size(), 2U);
        QCOMPARE(autosavesIn(editor.path("data")).size(), 0);
    }

    void remembersRecentFiles()
    {
        Driver editor;
        const QString first = openHandWritten(editor, "a&b.kerf");
        openHandWritten(editor, "second.kerf");
        editor.restart();
        QMenu& recent = editor.find<QMenu>("recentFiles");
        emit recent.aboutToShow();
        QVERIFY(recent.actions().at(1)->text().contains("a&&b.kerf"));
        recent.actions().at(1)->trigger();
        QCOMPARE(editor.document().path(), first);
    }

    void takesDroppedFiles()
    {
        Driver editor;
        QVERIFY(!editor.drop({editor.path("notes.unknown")}));
        std::optional<Vec2> place;
        editor.context().files.addHandler({[](const QString& path) { return path.endsWith(".unknown"); },
                                           [&](const QString&, std::optional<Vec2> at) { place = at; }});
        QVERIFY(editor.drop({editor.path("notes.unknown")}, {1, 2}));
        KERF_COMPARE_NEAR(place.value_or(Vec2{}), (Vec2{1, 2}), 1e-9);

        for (const char* name : {"one.KERF", "two.kerf"})
            writeFile(editor.path(name), handWritten);
        const Document& first = editor.document();
        QVERIFY(editor.drop({editor.path("one.KERF"), editor.path("two.kerf")}));
        QCOMPARE(first.displayName(), "one.KERF");
        QCOMPARE(editor.document().displayName(), "two.kerf");
    }
};

int main(int argc, char** argv)
{
    QApplication application(argc, argv);
    if (const QStringList arguments = QApplication::arguments(); arguments.value(1) == "--victim")
        return editAndWait(arguments.value(2), arguments.value(3));
    FilesTest test;
    return QTest::qExec(&test, argc, argv);
}

#include "files_test.moc"
