#include "driver.h"

#include "document/background_job.h"
#include "document/tasks.h"
#include "support/shapes.h"

#include <kerf/base/error.h>
#include <kerf/base/limits.h>
#include <kerf/level/replace.h>
#include <kerf/level/steps.h>

#include <QPushButton>
#include <QSignalSpy>
#include <QThread>
#include <QUndoStack>

using namespace kerf;
using namespace kerf::test;

namespace {

Document::Edit moveTo(Vec2 position, const Id& id = {"crate"})
{
    return [=](Level& level) { level.bodies.change(id, [&](Body& body) { body.pose.position = position; }); };
}

Level crateLevel()
{
    return levelOf({bodyOf("crate", square())});
}

Vec2 cratePosition(const Driver& editor)
{
    return editor.level().bodies.find({"crate"})->pose.position;
}

Body unbuildable(const std::string& name)
{
    Body body = bodyOf(name, {});
    body.shapes.front().geometry = Chain{{{0, 0}, {1e-4, 0}}};
    return body;
}

} // namespace

class DocumentTest : public QObject {
    Q_OBJECT

private slots:
    void theHistoryHoldsNoCopyOfPiecesThatDidNotChange()
    {
        Body wall = bodyOf("wall", {{{0, 0}, {40, 0}, {40, 40}, {0, 40}}});
        addStep(wall, ShatterStep{{.pieces = 2000}});
        Driver editor(levelOf({wall}));
        const Level start = editor.level();
        const auto turn = [&] {
            editor.document().edit("Turn", [](Level& level) {
                level.bodies.change({"wall"}, [](Body& body) { body.pose.angle += 0.01; });
            });
        };
        turn();
        const std::weak_ptr<const Body> turnedOnce = editor.level().bodies.find({"wall"});
        turn();
        const Level end = editor.level();
        QTRY_VERIFY(turnedOnce.expired());
        editor.document().undoStack().setIndex(0);
        QVERIFY(editor.level() == start);
        editor.document().undoStack().setIndex(2);
        QVERIFY(editor.level() == end);
    }

    void undoRestoresTheSelection()
    {
        Driver editor(crateLevel());
        Document& document = editor.document();
        document.select({{"crate"}, {"nobody"}});
        document.edit("Delete", [](Level& level) { removeObjects(level, {{"crate"}}); });
        QVERIFY(document.selection().empty());
        editor.press("Ctrl+Z");
        QVERIFY(document.selection() == std::vector<Id>{{"crate"}});
    }

    void anEditThatThrowsChangesNothingAndIsExplained()
    {
        Driver editor(crateLevel());
        QVERIFY(!editor.document().edit("Move", [](Level& level) {
            moveTo({1, 1})(level);
            throw Error(Message::verbatim("<b>no</b>"));
        }));
        QVERIFY(editor.level() == crateLevel());
        QCOMPARE(editor.notice(), "<b>no</b>");
        QVERIFY(editor.document().edit("Move", moveTo({0, 0})));
        QCOMPARE(editor.document().undoStack().count(), 0);
    }

    void onlyNewFaultsBlockAnEdit()
    {
        Driver editor(levelOf({bodyOf("crate", square()), unbuildable("old")}));
        Document& document = editor.document();
        QVERIFY(!document.edit("Add", [](Level& level) { level.bodies.put(unbuildable("new")); }));
        QVERIFY2(editor.notice().contains("new"), qPrintable(editor.notice()));
        QVERIFY(!document.edit("Move", moveTo({2e5, 0})));
        QVERIFY(document.edit("Change", [](Level& level) {
            for (const char* id : {"crate", "old"})
                level.bodies.change({id}, [](Body& body) { body.shapes.front().material.friction = 1; });
        }));
    }

    void noEditPassesTheLimitsOfTheFile()
    {
        const Level start = levelOf({bodyOf("crate", square()), unbuildable("old")});
        const auto ofCrate = [](void (*change)(Body&)) -> Document::Edit {
            return [=](Level& level) { level.bodies.change({"crate"}, change); };
        };
        Driver editor(start);
        for (const Document::Edit& edit : {moveTo({2e5, 0}, {"old"}), ofCrate([](Body& body) {
                                               body.texture = Texture{"a.png", {{2e5, 0}}};
                                           }),
                                           ofCrate([](Body& body) {
                                               addStep(body, CutStep{{{-1, 1}, {2e5, 1}}});
                                           }),
                                           Document::Edit([](Level& level) { level.settings.pixelsPerMeter = 0; })}) {
            QVERIFY(!editor.document().edit("Change", edit));
            QVERIFY2(editor.notice().contains("past the limits of its file"), qPrintable(editor.notice()));
            editor.document().beginGesture("Drag");
            editor.document().updateGesture(edit);
            QVERIFY(!editor.document().commitGesture());
            QVERIFY(editor.level() == start);
        }
    }

    void noEditAddsMoreThanALevelMayHold()
    {
        Driver editor(crateLevel());
        QVERIFY(!editor.document().edit("Add", [](Level& level) {
            for (size_t i = 0; i <= limits::layers; ++i)
                level.settings.layers.push_back({{std::to_string(i)}});
        }));
        QVERIFY2(editor.notice().contains("layers"), qPrintable(editor.notice()));
    }

    void aViewCannotEditWhileItFollowsAChange()
    {
        Driver editor(crateLevel());
        Document& document = editor.document();
        const QObject view;
        connect(&document, &Document::changed, &view, [&] { document.edit("Meddle", moveTo({9, 9})); });
        QVERIFY(document.edit("Move", moveTo({1, 1})));
        QCOMPARE(cratePosition(editor), (Vec2{1, 1}));
        editor.press("Ctrl+Z");
        QVERIFY(editor.level() == crateLevel());
    }

    void aGestureIsOneStepAndCanBeCancelled()
    {
        Driver editor(crateLevel());
        Document& document = editor.document();
        for (const bool commits : {false, true}) {
            document.beginGesture("Move");
            document.updateGesture(moveTo({1, 0}));
            document.updateGesture(moveTo({2, 0}));
            QCOMPARE(cratePosition(editor), (Vec2{2, 0}));
            QVERIFY(document.committedLevel() == crateLevel());
            if (commits)
                document.commitGesture();
            else
                document.cancelGesture();
            QCOMPARE(cratePosition(editor), (Vec2{commits ? 2.0 : 0.0, 0}));
            QCOMPARE(document.undoStack().count(), commits ? 1 : 0);
        }
        document.beginGesture("Move");
        document.updateGesture(moveTo({5, 0}));
        editor.press("Ctrl+Z");
        QCOMPARE(cratePosition(editor), (Vec2{2, 0}));
        QVERIFY(!document.updateGesture(moveTo({6, 0})));
    }

    void anotherLevelStartsCleanAndSettles()
    {
        Driver editor;
        editor.document().resume(crateLevel(), {});
        QVERIFY(editor.window().isWindowModified());
        QSignalSpy settled(&editor.document(), &Document::settled);
        editor.document().reset({});
        QCOMPARE(settled.size(), 1);
        QVERIFY(!editor.window().isWindowModified());
    }

    void editsWithOneKeyMerge()
    {
        Driver editor(crateLevel());
        for (const double x : {1, 2, 3})
            editor.document().edit("Nudge", moveTo({x, 0}), "nudge");
        QCOMPARE(editor.document().undoStack().count(), 1);
        editor.press("Ctrl+Z");
        QVERIFY(editor.level() == crateLevel());
        editor.press("Ctrl+Y");
        QCOMPARE(cratePosition(editor), (Vec2{3, 0}));
    }

    void aLongEditShowsProgressAndCanBeCancelled()
    {
        Driver editor(crateLevel());
        QTimer user;
        connect(&user, &QTimer::timeout, [] {
            if (QWidget* dialog = QApplication::activeModalWidget())
                dialog->findChild<QPushButton*>()->click();
        });
        user.start(10);
        QVERIFY(!editor.document().longEdit("Endless", [](Level& level, const Progress& progress) {
            moveTo({1, 1})(level);
            for (;; QThread::msleep(2))
                progress.report(1, 2);
        }));
        QVERIFY(editor.level() == crateLevel());
        QVERIFY(!editor.context().tasks.isBusy());
    }

    void onlyTheLatestBackgroundJobDelivers()
    {
        BackgroundJob job;
        QList<int> delivered;
        for (const int number : {1, 2, 3})
            job.start([number](const Progress&) { return number; }, [&](int result) { delivered.append(result); });
        QTRY_VERIFY(!job.isRunning());
        QCOMPARE(delivered, QList{3});

        QSignalSpy failures(&job, &BackgroundJob::failed);
        job.start([](const Progress&) -> int { throw Error(Message::verbatim("bad")); }, [](int) {});
        QTRY_COMPARE(failures.size(), 1);
    }
};

QTEST_MAIN(DocumentTest)
#include "document_test.moc"
