#include "panels.h"
#include "shatter_tool.h"
#include "support/shapes.h"
#include "tools/tools.h"
#include "window/docks.h"

#include <kerf/formats/files.h>
#include <kerf/formats/level_file.h>
#include <kerf/level/body_geometry.h>
#include <kerf/level/bonds.h>
#include <kerf/level/to_layout.h>

#include <QAbstractButton>
#include <QListWidget>
#include <QSlider>
#include <QUndoStack>

using namespace kerf;
using namespace kerf::test;

namespace {

// It covers -2 to 2 in the world.
Level plainSlab()
{
    return levelOf({bodyOf("slab", square(), {{-2, -2}})});
}

// The slab, cut along both axes.
Level quarteredSlab()
{
    Level level = plainSlab();
    level.bodies.change({"slab"}, [](Body& body) {
        addStep(body, CutStep{{{2, -1}, {2, 5}}});
        addStep(body, CutStep{{{-1, 2}, {5, 2}}});
    });
    return level;
}

const Body& slab(const Driver& editor)
{
    return *editor.level().bodies.find({"slab"});
}

const Breakable& breakable(const Driver& editor)
{
    return slab(editor).breakable.value();
}

const ShatterStep& lastPattern(const Driver& editor)
{
    return std::get<ShatterStep>(breakable(editor).steps.back().action);
}

const ShatterTool& shatterTool(const Driver& editor)
{
    return *static_cast<ShatterTool*>(editor.tool("shatter"));
}

// `clickOn` alone would bring it into view first.
void clickShown(const Driver& editor, const QString& name)
{
    QVERIFY(editor.find(name).isVisible());
    clickOn(editor, name);
}

void clickRow(const Driver& editor, int row, int x = 80)
{
    auto& list = editor.find<QListWidget>("steps.list");
    QTest::mouseClick(list.viewport(), Qt::LeftButton, {}, {x, list.visualItemRect(list.item(row)).center().y()});
}

void startPicking(Driver& editor)
{
    editor.lookAt({});
    editor.trigger("panel.breakable");
    if (!editor.action("panel.breakable").isChecked())
        editor.trigger("panel.breakable");
    editor.context().canvas.setFocus();
    editor.press("Shift+B");
    editor.click({-1, -1});
}

} // namespace

class BreakableTest : public QObject {
    Q_OBJECT

private slots:
    void commitsWhatItPreviews()
    {
        Driver editor(plainSlab());
        const Level start = editor.level();
        editor.lookAt({});
        editor.press("B");
        editor.click({1, 1});
        pick(editor, "shatter.pattern", "Radial");
        editor.type(editor.find("shatter.pieces"), "40");
        editor.drag({1, 1}, {-1, 0.4});
        QTRY_VERIFY(!shatterTool(editor).isPreviewing());
        const Body previewed = *shatterTool(editor).preview().bodies.at(0);
        QVERIFY(editor.level() == start);

        editor.press("Return");
        QVERIFY(slab(editor) == previewed);
        QCOMPARE(lastPattern(editor).pattern.c_str(), "radial");
        KERF_COMPARE_NEAR(lastPattern(editor).focus.value(), (Vec2{1, 2.4}), 0.02);
        QVERIFY(shatterTool(editor).preview().cracks.empty());
        editor.press("Ctrl+Z");
        QVERIFY(editor.level() == start);
    }

    void committingAgainReplacesThePattern()
    {
        Driver editor(plainSlab());
        editor.press("B");
        editor.click({1, 1});
        editor.press("Return");
        editor.press("Return");
        QCOMPARE(editor.document().undoStack().count(), 1);
        clickShown(editor, "shatter.nextSeed");
        clickShown(editor, "shatter.apply");
        QCOMPARE(breakable(editor).steps.size(), 1U);
        QCOMPARE(lastPattern(editor).seed, 2U);
        QCOMPARE(breakable(editor).pieces.size(), 20U);
    }

    void draggingTurnsTheGrainOfLoosePieces()
    {
        Driver editor(plainSlab());
        editor.lookAt({});
        editor.press("B");
        editor.click({1, 1});
        pick(editor, "shatter.pattern", "Slices");
        editor.type(editor.find("shatter.pieces"), "4");
        clickShown(editor, "shatter.loose");
        editor.drag({-1, -1}, {1.5, 0.1}, Qt::ControlModifier);
        editor.press("Return");
        QCOMPARE(editor.level().bodies.size(), 4U);
        for (const auto& body : editor.level().bodies) {
            QVERIFY(!body->breakable);
            KERF_COMPARE_NEAR(worldBounds(*body).size().x, 4, 1e-9);
        }
    }

    void saysWhyABodyStaysWhole()
    {
        Level level = plainSlab();
        level.bodies.change({"slab"}, [](Body& body) { body.cuttable = false; });
        Driver editor(level);
        editor.press("B");
        editor.click({1, 1});
        QTRY_VERIFY(shatterTool(editor).preview().caption.contains("not cuttable"));
        QVERIFY(shatterTool(editor).preview().caption.front().isUpper());
        editor.press("Return");
        QVERIFY(editor.level() == level);
    }

    void stepsStayEditable()
    {
        Driver editor(quarteredSlab());
        startPicking(editor);
        editor.press("B");
        editor.type(editor.find("shatter.pieces"), "5");
        editor.press("Return");
        QCOMPARE(breakable(editor).pieces.size(), 8U);
        editor.type(editor.find("step.pieces"), "9");
        QCOMPARE(breakable(editor).pieces.size(), 12U);
        QVERIFY(!shatterTool(editor).isPreviewing() && shatterTool(editor).preview().cracks.empty());

        const std::vector<Piece> before = breakable(editor).pieces;
        clickShown(editor, "step.nextSeed");
        clickShown(editor, "step.nextSeed");
        QCOMPARE(lastPattern(editor).seed, 3U);
        QVERIFY(breakable(editor).pieces != before);
        editor.trigger("edit.undo");
        QVERIFY(breakable(editor).pieces == before);

        // Before the second cut, the piece that it shatters is half of the slab.
        clickShown(editor, "steps.earlier");
        QVERIFY(std::holds_alternative<ShatterStep>(breakable(editor).steps[1].action));
        QVERIFY(breakable(editor).pieces != before);
        clickRow(editor, 1, 10);
        QVERIFY(!breakable(editor).steps[1].enabled);
        QCOMPARE(breakable(editor).pieces.size(), 4U);
        clickRow(editor, 0);
        editor.press("Del");
        QCOMPARE(breakable(editor).steps.size(), 2U);
        QCOMPARE(breakable(editor).pieces.size(), 2U);

        editor.find<QListWidget>("steps.list").model()->moveRow({}, 0, {}, 2);
        QTRY_VERIFY(std::holds_alternative<CutStep>(breakable(editor).steps[0].action));
    }

    void aCutsEndIsDraggedAsOneUndoStep()
    {
        Driver editor(quarteredSlab());
        const Level start = editor.level();
        startPicking(editor);
        clickRow(editor, 0);
        editor.pressAt({0, 3});
        editor.moveTo({1, 3});
        QTRY_VERIFY(!(editor.level() == start));
        editor.press("Esc");
        editor.releaseAt({1, 3});
        QVERIFY(editor.level() == start);

        editor.drag({0, 3}, {2, 3});
        KERF_COMPARE_NEAR(std::get<CutStep>(breakable(editor).steps[0].action).path[1], (Vec2{4, 5}), 0.02);
        Body replayed = slab(editor);
        replaySteps(replayed);
        QVERIFY(replayed == slab(editor));
        QCOMPARE(editor.document().undoStack().count(), 1);
    }

    void aHeldHandleGoesWithItsStep()
    {
        Driver editor(plainSlab());
        editor.document().edit("Halve", [](Level& level) {
            level.bodies.change({"slab"}, [](Body& body) { addStep(body, CutStep{{{2, -1}, {2, 5}}}); });
        });
        startPicking(editor);
        clickRow(editor, 0);
        editor.pressAt({0, 3});
        editor.press("Ctrl+Z");
        editor.moveTo({1, 3});
        editor.releaseAt({1, 3});
        QVERIFY(editor.level() == plainSlab());
    }

    void aLargePieceIsDrawnInADeepZoom()
    {
        Body hill = bodyOf("slab", {{{0, 0}, {100, 0}, {100, 70}}});
        addStep(hill, CutStep{{{90, -1}, {95, 80}}});
        Driver editor(levelOf({hill}));
        editor.lookAt({50, 30});
        editor.press("Shift+B");
        editor.click({50, 30});
        editor.click({50, 30});
        editor.lookAt({50, 35}, 50'000);
        const QColor picked = editor.colorAt({50.001, 34.999});
        editor.press("Escape");
        QVERIFY(editor.colorAt({50.001, 34.999}) != picked);
    }

    void scrollingOverThePanelEditsNothing()
    {
        Driver editor(plainSlab());
        editor.press("B");
        editor.click({1, 1});
        editor.press("Return");
        const Level shattered = editor.level();
        for (const char* name : {"breakable.preset", "step.pattern", "step.pieces"}) {
            QWheelEvent notch({8, 8}, {}, {}, {0, -120}, {}, {}, Qt::NoScrollPhase, false);
            QCoreApplication::sendEvent(&editor.find(name), &notch);
            QVERIFY2(editor.level() == shattered, name);
        }
    }

    void piecesAreMergedRemovedAnchoredAndSeparated()
    {
        Driver editor(quarteredSlab());
        startPicking(editor);
        editor.click({1, 1}, Qt::ShiftModifier);
        editor.press("M");
        QVERIFY(editor.notice().contains("share a border"));
        editor.drag({-2.6, -2.6}, {2.6, -0.6});
        editor.press("M");
        QCOMPARE(breakable(editor).pieces.size(), 3U);

        editor.click({1, -1});
        editor.press("A");
        QCOMPARE(breakable(editor).anchors.size(), 1U);
        editor.press("A");
        QVERIFY(breakable(editor).anchors.empty());

        editor.click({1, 1});
        editor.press("Del");
        editor.press("Del");
        QCOMPARE(area(slab(editor)), 12.0);
        editor.click({-1, 1});
        editor.trigger("pieces.separate");
        QCOMPARE(area(slab(editor)), 8.0);
        QCOMPARE(editor.level().bodies.size(), 2U);

        editor.click({1, -1});
        editor.trigger("breakable.makePlain");
        QVERIFY(!slab(editor).breakable);
    }

    void bondsAreWeakenedAndMadeUnbreakable()
    {
        Driver editor(quarteredSlab());
        startPicking(editor);
        clickShown(editor, "pieces.pickBonds");
        editor.click({0, 1});
        editor.press("[");
        editor.press("[");
        editor.click({0, -1});
        editor.press("U");
        for (const PlacedBond& bond : bondsOf(breakable(editor))) {
            QCOMPARE(bond.strength, bond.middle == (Vec2{2, 3}) ? 0.25 : 1);
            QCOMPARE(bond.unbreakable, bond.middle == (Vec2{2, 1}));
        }
        editor.press("Ctrl+A");
        editor.trigger("bonds.reset");
        QVERIFY(breakable(editor).bondEdits.empty());
    }

    void toughnessComesFromAPresetOrANumber()
    {
        Driver editor(quarteredSlab());
        startPicking(editor);
        pick(editor, "breakable.preset", "Stone");
        QCOMPARE(toughnessOf(editor.level(), slab(editor)), 200.0);
        editor.type(editor.find("breakable.toughness"), "7.5");
        QCOMPARE(toughnessOf(editor.level(), slab(editor)), 7.5);
        pick(editor, "breakable.preset", "As material");
        QVERIFY(!breakable(editor).toughness);
    }

    void aClickThatCanTakeNothingSaysWhy()
    {
        Driver editor(plainSlab());
        editor.document().edit("Place", [](Level& level) {
            level.links["slab.kerf"] = {std::make_shared<Level>(quarteredSlab())};
            level.instances.put(Instance{{{"copy"}}, "slab.kerf", {{5, 0}}});
        });
        editor.lookAt({}, 30);
        editor.press("B");
        editor.click({5.5, 0.5});
        QVERIFY2(editor.notice().startsWith("An instance is not shattered"), qPrintable(editor.notice()));
        editor.press("Shift+B");
        editor.click({4.5, 0.5});
        QVERIFY2(editor.notice().startsWith("The pieces of an instance"), qPrintable(editor.notice()));
        editor.click({0.5, 0.5});
        QVERIFY2(editor.notice().startsWith("This body has no pieces"), qPrintable(editor.notice()));
    }

    void endOnTheSliderDoesNotRestackTheBody()
    {
        Level level = quarteredSlab();
        level.bodies.put(bodyOf("below", square(), {{9, 0}}));
        Driver editor(level);
        editor.document().select({{"slab"}});
        editor.context().docks.show("breakable");
        editor.find("breakable.explode").setFocus();
        editor.press("End");
        QCOMPARE(editor.find<QSlider>("breakable.explode").value(), 100);
        QCOMPARE(editor.document().undoStack().count(), 0);
    }

    void explodingOnlyChangesTheLook()
    {
        Driver editor(quarteredSlab());
        const Level start = editor.level();
        startPicking(editor);
        const QColor solid = editor.colorAt({0.3, 0.7});
        QTest::keyClick(&editor.find("breakable.explode"), Qt::Key_End);
        QCOMPARE(editor.colorAt({0.3, 0.7}), editor.colorAt({5.3, 0.7}));
        QVERIFY(editor.level() == start);
        editor.click({2.6, 2.6});
        editor.press("Del");
        QCOMPARE(piecesAt(breakable(editor).pieces, {{3, 3}}).front(), -1);
        editor.press("Ctrl+Z");
        editor.press("K");
        QCOMPARE(editor.find<QSlider>("breakable.explode").value(), 0);
        QCOMPARE(editor.colorAt({0.3, 0.7}), solid);
    }

    void theCastleOpensAsACopyThatCanBeSaved()
    {
        Driver editor;
        editor.trigger("file.sample.castle");
        QVERIFY(editor.document().path().isEmpty());
        const size_t bodies = buildLayout(editor.level(), editor.document().fixtures()).layout.bodies.size();
        QVERIFY(bodies > editor.level().bodies.size());
        editor.saveAs(editor.path("castle.kerf"));
        QCOMPARE(editor.notice(), "Saved castle.kerf, with its parts in the folder castle-parts.");
        QCOMPARE(editor.level().settings.library, "castle-parts/materials.kerf");
        for (const auto& instance : editor.level().instances)
            QVERIFY(instance->source.starts_with("castle-parts/"));
        QCOMPARE(readFile(editor.path("castle-parts/tower.kerf")), readFile("resources/samples/parts/tower.kerf"));
        editor.press("Ctrl+S");
        QCOMPARE(editor.notice(), "Saved castle.kerf.");
        const BuiltLayout saved =
            buildLayout(loadLevel(editor.path("castle.kerf")).level, editor.document().fixtures());
        QVERIFY(saved.problems.empty());
        QCOMPARE(saved.layout.bodies.size(), bodies);
    }
};

QTEST_MAIN(BreakableTest)
#include "breakable_test.moc"
