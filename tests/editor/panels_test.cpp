#include "panels.h"

#include "problems/problems.h"
#include "window/workspace.h"

#include <kerf/formats/files.h>
#include <kerf/formats/level_file.h>
#include <kerf/level/body_geometry.h>
#include <kerf/level/layers.h>

#include <QAbstractItemModelTester>
#include <QMimeData>
#include <QTreeView>
#include <QUndoStack>

using namespace kerf;
using namespace kerf::test;

namespace {

Level threeBlocks()
{
    return levelOf({blockAt("crate", {-4, 0}), blockAt("barrel", {0, 0}), blockAt("door", {4, 0})});
}

QAbstractItemView& viewNamed(const Driver& editor, const QString& name)
{
    return static_cast<QAbstractItemView&>(reach(editor, name));
}

void renameCurrent(const Driver& editor, const QString& name)
{
    editor.press("F2");
    editor.type(*QApplication::focusWidget(), name);
    QCoreApplication::processEvents();
    QCoreApplication::processEvents();
}

const Shape& shapeOf(const Driver& editor, const char* body)
{
    return editor.level().bodies.find({body})->shapes.front();
}

} // namespace

class PanelsTest : public QObject {
    Q_OBJECT

private slots:
    void theOutlinerFollowsAndSetsTheSelection()
    {
        Driver editor(threeBlocks());
        QAbstractItemView& tree = viewNamed(editor, "outliner.tree");
        const QAbstractItemModelTester tester(tree.model());
        clickRow(tree, rowOf(tree, "door"));
        clickRow(tree, rowOf(tree, "crate"), Qt::ControlModifier);
        QVERIFY(editor.document().selection() == std::vector<Id>({{"crate"}, {"door"}}));
        editor.document().select({{"barrel"}});
        QCOMPARE(tree.selectionModel()->selectedRows(), {rowOf(tree, "barrel")});
        tree.setFocus();
        editor.press("Down");
        renameCurrent(editor, "<b>box");
        QCOMPARE(editor.level().bodies.find({"crate"})->name, "<b>box");
        QCOMPARE(tree.selectionModel()->selectedRows(), {rowOf(tree, "<b>box")});
        enter(editor, "outliner.filter", "DOO");
        QVERIFY(rowOf(tree, "door").isValid() && !rowOf(tree, "barrel").isValid());
        QCOMPARE(editor.document().selection().size(), 1U);
    }

    void layersAreAddedFilledOrderedAndDeleted()
    {
        Driver editor(threeBlocks());
        QAbstractItemView& tree = viewNamed(editor, "outliner.tree");
        clickOn(editor, "layer.add.button");
        tree.setFocus();
        renameCurrent(editor, "props");
        const Id props = editor.document().currentLayer();
        clickOn(editor, "layer.add.button");
        clickOn(editor, "layer.lower.button");
        QCOMPARE(layersFromTop(editor.level()).front().name, "props");

        clickRow(tree, rowOf(tree, "door"));
        const std::unique_ptr<QMimeData> dragged(tree.model()->mimeData({rowOf(tree, "door")}));
        QVERIFY(tree.model()->dropMimeData(dragged.get(), Qt::MoveAction, -1, -1, rowOf(tree, "props")));
        clickRow(tree, rowOf(tree, "crate"));
        clickRow(tree, rowOf(tree, "props"));
        editor.trigger("layer.take");
        QCOMPARE(objectsOnLayer(editor.level(), props).size(), 2U);
        QVERIFY(readsBack(editor.level()));

        for (const char* layer : {"props", "layer.1"}) {
            clickRow(tree, rowOf(tree, layer));
            editor.press("Delete");
        }
        QVERIFY(editor.level() == threeBlocks());
    }

    void toolsSpareHiddenAndLockedLayers_data()
    {
        QTest::addColumn<int>("column");
        QTest::newRow("hidden") << 1;
        QTest::newRow("locked") << 2;
    }

    void toolsSpareHiddenAndLockedLayers()
    {
        QFETCH(int, column);
        Driver editor(threeBlocks());
        QAbstractItemView& tree = viewNamed(editor, "outliner.tree");
        clickOn(editor, "layer.add.button");
        editor.document().select({{"barrel"}});
        pick(editor, "object.layer", "layer.1");
        const auto barrel = editor.level().bodies.find({"barrel"});
        clickRow(tree, rowOf(tree, "layer.1").siblingAtColumn(column));
        QVERIFY(editor.document().selection().empty());
        clickRow(tree, rowOf(tree, "barrel"));
        QVERIFY(editor.document().selection().empty());

        editor.cut({-6, 0.2}, {6, 0.2});
        QCOMPARE(editor.level().bodies.size(), 5U);
        for (const char* tool : {"B", "Shift+B", "O", "H", "S"}) {
            editor.press(tool);
            editor.click({0, 0.5});
            editor.drag({0, 0.5}, {0.5, -0.5});
            editor.press("Return");
        }
        editor.press("Ctrl+A");
        editor.press("Delete");
        QCOMPARE(editor.level().bodies.size(), 1U);
        QVERIFY(editor.level().bodies.find({"barrel"}) == barrel);
    }

    void aLargeSelectionIsOneRange()
    {
        std::vector<Body> bodies;
        bodies.reserve(10000);
        for (int i = 0; i < 10000; ++i)
            bodies.push_back(blockAt("block" + std::to_string(10000 + i), {i * 3.0, 0}));
        Driver editor(levelOf(std::move(bodies)));
        QAbstractItemView& tree = viewNamed(editor, "outliner.tree");
        editor.trigger("layer.select");
        QCOMPARE(tree.selectionModel()->selection().size(), 1);
        QCOMPARE(tree.selectionModel()->selection().first().height(), 10000);
        QTRY_VERIFY(editor.find("properties.heading").isVisible());
        QCOMPARE(shownIn(editor, "properties.heading"), "10000 bodies");
        const QPersistentModelIndex row = rowOf(tree, "block19999");
        enter(editor, "motion.gravityScale", "2");
        QCOMPARE(editor.level().bodies.find({"block15000"})->gravityScale, 2.0);
        QVERIFY2(row.isValid(), "The list was built anew for a change that it does not show");
    }

    void theHistoryGoesBackAndForth()
    {
        Driver editor(threeBlocks());
        enter(editor, "level.class", "castle");
        editor.cut({-6, 0}, {6, 0});
        QAbstractItemView& history = viewNamed(editor, "history.list");
        clickRow(history, rowOf(history, "Start"));
        QVERIFY(editor.level() == threeBlocks());
        editor.press("Down");
        QCOMPARE(editor.level().settings.className, "castle");
        QCOMPARE(editor.level().bodies.size(), 3U);
    }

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
        clickRow(list, rowOf(list, "stuck"));
        clickOn(editor, "problems.fix");
        QTRY_COMPARE(problems.rowCount(), 0);
    }

    void shapesFollowANamedMaterial()
    {
        Driver editor(threeBlocks());
        pick(editor, "materials.add", "stone");
        pick(editor, "materials.add", "wood");
        editor.document().select({{"crate"}, {"door"}});
        pick(editor, "material.name", "wood");
        enter(editor, "materials.density", "3");
        QCOMPARE(shownIn(editor, "body.mass"), "24 kg in all");
        enter(editor, "materials.name", "stone");
        QCOMPARE(editor.notice(), "Each material needs a name of its own.");
        enter(editor, "materials.name", "oak");
        QCOMPARE(shapeOf(editor, "door").material.name, "oak");
        QCOMPARE(shownIn(editor, "materials.uses"), "2");
        enter(editor, "materials.density", "4");
        clickOn(editor, "materials.remove");
        QVERIFY(shapeOf(editor, "door").material.name.empty());
        QCOMPARE(shownIn(editor, "body.mass"), "32 kg in all");
    }

    void bitsAreChosenByName()
    {
        Driver editor(threeBlocks());
        enter(editor, "bits.2", "player");
        editor.document().select({{"door"}});
        reach(editor, "collision.mask").setFocus();
        editor.press("F4");
        clickOn(editor, "collision.mask.2");
        QTest::keyClick(QApplication::activePopupWidget(), Qt::Key_Escape);
        QCOMPARE(shapeOf(editor, "door").filter.mask, 0xFFFB);
        QCOMPARE(shownIn(editor, "collision.mask"), "All but player");
    }

    void aLibraryIsMadeSharedAndOverridden()
    {
        Driver editor(threeBlocks());
        editor.saveAs(editor.path("level.kerf"));
        pick(editor, "materials.add", "glass");
        enter(editor, "bits.0", "ground");
        const QByteArray saved = readFile(editor.path("level.kerf"));
        editor.answerFile(editor.path("level.kerf"));
        editor.answer([](QDialog& refusal) { refusal.accept(); });
        clickOn(editor, "library.make");
        QCOMPARE(readFile(editor.path("level.kerf")), saved);
        editor.answerFile(editor.path("shared.kerf"));
        clickOn(editor, "library.make");
        QCOMPARE(editor.level().settings.library, "shared.kerf");
        QCOMPARE(loadLevel(editor.path("shared.kerf")).level.settings.materials.size(), 1U);
        QVERIFY(rowOf(viewNamed(editor, "materials.list"), "glass (library)").isValid());
        QCOMPARE(shownIn(editor, "bits.0"), "ground (library)");
        QVERIFY(!reach(editor, "materials.density").isEnabled());
        clickOn(editor, "materials.override");
        enter(editor, "materials.density", "7");
        QCOMPARE(editor.level().settings.materials.front().density, 7.0);

        clickOn(editor, "library.open");
        QCOMPARE(editor.document().path(), editor.path("shared.kerf"));
        QCOMPARE(shownIn(editor, "materials.density"), "2.5");
        editor.window().close();
        QTRY_COMPARE(editor.workspace().windows().size(), 1);

        enter(editor, "library.file", "gone.kerf");
        QVERIFY(shownIn(editor, "library.failure").contains("gone.kerf"));
        editor.press("Ctrl+Z");
        clickOn(editor, "library.absorb");
        QVERIFY(editor.level().settings.library.empty());
        QCOMPARE(shownIn(editor, "bits.0"), "ground");
    }
};

QTEST_MAIN(PanelsTest)
#include "panels_test.moc"
