#include "panels.h"

#include "controls/controls.h"
#include "problems.h"

#include <QAbstractButton>
#include <QAbstractItemView>

using namespace kerf;
using namespace kerf::test;

class ProblemsTest : public QObject {
    Q_OBJECT

private slots:
    void aProblemLeadsToItsSpotAndGoesWhenMended()
    {
        Driver editor(levelOf({blockAt("crate", {100, 0}), blockAt("barrel", {100.5, 0})}));
        QTRY_COMPARE(shownIn(editor, "problems.count"), "1 problem");
        clickOn(editor, "problems.count");
        QVERIFY(editor.find("problems.list").isVisible());
        QAbstractItemView& list = viewNamed(editor, "problems.list");
        clickRow(list, list.model()->index(0, 0));
        const Problem problem = Problems::of(editor.context()).list().front();
        QVERIFY(editor.document().selection() == std::vector{problem.object});
        QVERIFY(editor.context().canvas.view().visible().contains(problem.at.value_or(Vec2{1e9, 0})));
        enter(editor, "body.position.y", "5");
        QTRY_COMPARE(shownIn(editor, "problems.count"), "No problems");
    }

    void aFeatureAddsAProblemAndItsFix()
    {
        Driver editor(threeBlocks());
        Problems& problems = Problems::of(editor.context());
        bool isFixed = false;
        problems.addSource([&](const Level&) {
            return std::vector<Problem>(isFixed ? 0 : 1, {Severity::Error, Message::verbatim("stuck"), {"door"}});
        });
        problems.addFixer([&](const Problem&) {
            return Fix{"Oil It", [&] {
                           isFixed = true;
                           problems.recheck();
                       }};
        });
        QTRY_COMPARE(problems.rowCount(), 1);
        QAbstractItemView& list = viewNamed(editor, "problems.list");
        clickRow(list, rowOf(list, "Stuck"));
        clickOn(editor, "problems.fix");
        QTRY_COMPARE(problems.rowCount(), 0);
    }

    void aLevelIsNotCalledSoundBeforeItIsChecked()
    {
        Driver editor(threeBlocks());
        QTRY_COMPARE(shownIn(editor, "problems.count"), "No problems");
        editor.document().reset(levelOf({blockAt("crate", {}), blockAt("barrel", {0.5, 0})}));
        QCOMPARE(editor.find<QAbstractButton>("problems.count").text(), "Checking…");
        QTRY_COMPARE(shownIn(editor, "problems.count"), "1 problem");
        QVERIFY(Problems::of(editor.context()).index(0).data().toString().startsWith("Bodies "));
    }

    void aPathKeepsItsCase()
    {
        QCOMPARE(asSentence("image \"art/sky.png\": there is no such file"),
                 "Image \"art/sky.png\": there is no such file");
        QCOMPARE(asSentence("the body at (1.5, 2) is empty."), "The body at (1.5, 2) is empty.");
        for (const QString text : {"old crate.kerf has changed", "parts/crate: gone", "bodies[2]: repaired", ""})
            QCOMPARE(asSentence(text), text);
    }
};

QTEST_MAIN(ProblemsTest)
#include "problems_test.moc"
