#include "panels.h"

#include <kerf/level/layers.h>

#include <QAbstractItemModelTester>
#include <QMimeData>
#include <QTreeView>
#include <QUndoStack>

using namespace kerf;
using namespace kerf::test;

namespace {

void renameCurrent(const Driver& editor, const QString& name)
{
    editor.press("F2");
    editor.type(*QApplication::focusWidget(), name);
    QCoreApplication::processEvents();
    QCoreApplication::processEvents();
}

} // namespace

class OutlinerTest : public QObject {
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

    void aNewLayerAsksForItsName()
    {
        Driver editor;
        QTest::failOnWarning("edit: editing failed");
        editor.press("Ctrl+Shift+L");
        editor.press("F2");
        QTest::keyClicks(QApplication::focusWidget(), "props");
        editor.press("Return");
        QTRY_COMPARE(editor.level().settings.layers.at(0).name, "props");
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
};

QTEST_MAIN(OutlinerTest)
#include "outliner_test.moc"
