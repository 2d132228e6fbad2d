#include "driver.h"

#include "cut_preview.h"
#include "knife_tool.h"
#include "pending_cut.h"
#include "support/shapes.h"
#include "tools/tools.h"

#include <kerf/level/body_geometry.h>
#include <kerf/level/knife.h>

#include <QUndoStack>

using namespace kerf;
using namespace kerf::test;

namespace {

std::shared_ptr<const CutPlan> planOf(const Driver& editor)
{
    return editor.pendingCut().plan();
}

QString captionOf(const Driver& editor)
{
    return static_cast<KnifeTool*>(editor.tool("knife"))->caption();
}

Level twoSquares()
{
    return levelOf({bodyOf("west", square(), {{-5, -2}}), bodyOf("east", square(), {{1, -2}})});
}

bool holds(const Level& level, const Polygon& worldPiece)
{
    return std::any_of(level.bodies.begin(), level.bodies.end(), [&](const auto& body) {
        const Polygon own = toWorld(*body->shapes.front().polygon(), body->pose);
        return std::equal(own.outline.begin(), own.outline.end(), worldPiece.outline.begin(), worldPiece.outline.end(),
                          [](Vec2 a, Vec2 b) { return distance(a, b) < 1e-9; });
    });
}

} // namespace

class KnifeTest : public QObject {
    Q_OBJECT

private slots:
    void aLargeOutlineIsPlannedAsideAndCutWhereTheLineEnded()
    {
        Ring rim;
        for (int index = 0; index < 3000; ++index)
            rim.push_back(rotated({40, 0}, index * 2 * 3.141592653589793 / 3000));
        Driver editor(levelOf({bodyOf("disc", {rim})}));
        editor.lookAt({}, 5);
        editor.drag({-45, 20}, {45, 20});
        QTRY_VERIFY(editor.find("knife.cut").isEnabled());
        editor.drag({0, 20}, {0, 0});
        editor.press("Return");
        QCOMPARE(editor.level().bodies.size(), 2U);
        for (const auto& half : editor.level().bodies)
            KERF_COMPARE_NEAR(area(*half->shapes.at(0).polygon()), area(Polygon{rim}) / 2, 20);
    }

    void commitsWhatItPreviewsAndSurvivesUndoRedoAndReopening()
    {
        Driver editor(levelOf({bodyOf("example", workedExample(), {{-4, 0}, 0.3}), bodyOf("comb", comb(), {{2, -2}})}));
        const Level start = editor.level();
        editor.press("K");
        editor.pressAt({-9, 0.5});
        editor.moveTo({8, 0.1});
        const auto plan = planOf(editor);
        QCOMPARE(plan->pieceCount(), 6U);
        editor.releaseAt({8, 0.1});
        QVERIFY(editor.level() == start);
        QCOMPARE(captionOf(editor), "Enter cuts 2 bodies into 6 pieces.");

        editor.press("Return");
        QCOMPARE(editor.level().bodies.size(), 6U);
        for (const BodyCut& cut : plan->cuts) {
            for (const Polygon& piece : cut.shapes.front().cut.pieces)
                QVERIFY(holds(editor.level(), toWorld(piece, cut.body->pose)));
        }
        QVERIFY(!planOf(editor));
        QVERIFY(editor.window().isWindowModified());
        const Level cut = editor.level();

        editor.press("Ctrl+Z");
        QVERIFY(editor.level() == start);
        QVERIFY(!editor.window().isWindowModified());
        editor.press("Ctrl+Y");
        QVERIFY(editor.level() == cut);

        editor.answerFile(editor.path("cut"));
        editor.press("Ctrl+S");
        QVERIFY(!editor.window().isWindowModified());
        editor.restart({editor.path("cut.kerf")});
        QVERIFY(editor.level() == cut);
        QVERIFY(editor.window().windowTitle().startsWith("cut.kerf"));
    }

    void startsWithASampleThatInvitesACut()
    {
        Driver editor;
        QVERIFY(editor.level().bodies.size() >= 4);
        QCOMPARE(editor.chosenTool(), "knife");
        QCOMPARE(captionOf(editor), "Drag a line across a shape to cut it.");
    }

    void anEmptyLevelSaysHowToBegin()
    {
        Driver editor;
        editor.press("Ctrl+N");
        QVERIFY(captionOf(editor).startsWith("There is nothing to cut yet."));
    }

    void tintsEachSideAndEscapeLeavesNoTrace()
    {
        Driver editor(twoSquares());
        const QColor plain = editor.colorAt({-3, 1});
        editor.drag({-6, 0}, {0, 0});
        const QColor left = editor.colorAt({-3, 1});
        const QColor right = editor.colorAt({-3, -1});
        QVERIFY(left.blue() > left.red() + 20);
        QVERIFY(right.red() > right.blue() + 20);
        editor.press("Esc");
        QVERIFY(!planOf(editor));
        QCOMPARE(editor.colorAt({-3, 1}), plain);
        QCOMPARE(editor.document().undoStack().count(), 0);
    }

    void saysWhyNothingWouldBeCut()
    {
        Driver editor(twoSquares());
        editor.drag({-6, 0}, {-3, 0});
        QVERIFY2(captionOf(editor).contains("west"), qPrintable(captionOf(editor)));
        editor.press("Return");
        QVERIFY(editor.notice().startsWith("Nothing is cut"));
        QVERIFY(planOf(editor));
        QCOMPARE(editor.level().bodies.size(), 2U);
        editor.drag({-3, 0}, {3, 0});
        QVERIFY2(captionOf(editor).contains("Left whole") && captionOf(editor).contains("east"),
                 qPrintable(captionOf(editor)));
    }

    void endsCanBeDraggedAndTyped()
    {
        Driver editor(twoSquares());
        editor.drag({-6, 0.123456}, {-3, 0});
        editor.drag({-3, 0}, {0, 1});
        QCOMPARE(planOf(editor)->pieceCount(), 2U);
        editor.type(editor.find("knife.toX"), "6,25");
        KERF_COMPARE_NEAR(planOf(editor)->request.path.back(), (Vec2{6.25, 1}), 1e-9);
        KERF_COMPARE_NEAR(planOf(editor)->request.path.front(), (Vec2{-6, 0.123456}), 1e-9);
        editor.press("Return");
        QCOMPARE(editor.level().bodies.size(), 4U);
    }

    void clicksDrawABentCut()
    {
        Driver editor(twoSquares());
        for (const Vec2 point : {Vec2{-6, 0}, Vec2{-3, 0}, Vec2{-2, -1}})
            editor.click(point);
        editor.press("Backspace");
        editor.doubleClick({-3, 3});
        QCOMPARE(planOf(editor)->request.path.size(), 3U);
        editor.press("Return");
        KERF_COMPARE_NEAR(area(*editor.level().bodies.ordered()[0]) * area(*editor.level().bodies.ordered()[1]), 4 * 12,
                          1e-6);
    }

    void clickingTheFirstPointCutsOutALoop()
    {
        Driver editor(twoSquares());
        for (const Vec2 point : {Vec2{2, -1}, Vec2{4, -1}, Vec2{3, 1}, Vec2{2.04, -1}})
            editor.click(point);
        const std::vector<Polygon> pieces = planOf(editor)->cuts.at(0).shapes.at(0).cut.pieces;
        QCOMPARE(pieces.size(), 2U);
        QCOMPARE(pieces[0].holes.size() + pieces[1].holes.size(), 1U);
        editor.press("Return");
        QCOMPARE(editor.level().bodies.size(), 3U);
    }

    void tellsOfJoinedSlivers()
    {
        Driver editor(levelOf({bodyOf("comb", comb(), {{0, -2}})}));
        editor.drag({-1, 0.94}, {6, 1});
        QVERIFY(planOf(editor)->joinedSlivers() > 0);
        editor.press("Return");
        QVERIFY2(editor.notice().contains("sliver"), qPrintable(editor.notice()));
    }

    void followsItsSwitches()
    {
        Driver editor(twoSquares());
        editor.drag({-0.5, 0}, {0.5, 0});
        QCOMPARE(planOf(editor)->cuts.size(), 0U);
        editor.trigger("knife.extend");
        QCOMPARE(planOf(editor)->cuts.size(), 2U);
        editor.trigger("knife.onlySelection");
        QVERIFY(captionOf(editor).contains("selection"));
        editor.document().select({{"east"}});
        QCOMPARE(planOf(editor)->cuts.size(), 1U);
        editor.press("Esc");

        editor.trigger("knife.keepBreakable");
        editor.trigger("knife.cutOnRelease");
        editor.drag({-0.5, 0}, {0.5, 0});
        QCOMPARE(editor.level().bodies.size(), 2U);
        QCOMPARE(editor.level().bodies.find({"east"})->breakable.value().pieces.size(), 2U);
        QVERIFY(!editor.level().bodies.find({"west"})->breakable);
        editor.trigger("knife.cutOnRelease");
        editor.drag({-0.5, 0.4}, {0.5, 0.4});
        QVERIFY(captionOf(editor).contains("holds together until it breaks"));
    }

    void sparesHiddenAndLockedLayers()
    {
        Level level = twoSquares();
        level.settings.layers = {{{"locked"}, "locked", false, true}, {{"hidden"}, "hidden", true, false}};
        level.bodies.change({"west"}, [](Body& body) { body.layer = {"locked"}; });
        level.bodies.change({"east"}, [](Body& body) { body.layer = {"hidden"}; });
        Driver editor(level);
        editor.drag({-6, 0}, {6, 0});
        QVERIFY(planOf(editor)->cuts.empty());
        QVERIFY(captionOf(editor).contains("locked"));
    }

    void numbersEveryVertexOfTheWorkedExample()
    {
        const CutPlan plan =
            planCut(levelOf({bodyOf("example", workedExample())}), {{workedExampleLine.from, workedExampleLine.to}});
        const CutPreview preview = layOutPreview(plan, {{}, 50, {800, 600}}, QFont());
        std::map<CutPreview::LabelKind, QString> texts;
        for (const CutPreview::Label& label : preview.labels)
            texts[label.kind] += label.text;
        QCOMPARE(texts[CutPreview::LabelKind::CutPoint], "PQ");
        QCOMPARE(texts[CutPreview::LabelKind::Number].size(), 7 + 6);
        QCOMPARE(texts[CutPreview::LabelKind::Letter].size(), 9);
        QCOMPARE(preview.vertices.size(), 11U);
        QVERIFY(preview.arrows.size() >= 8);
    }

    void labelsNeverOverlap()
    {
        const CutPlan plan =
            planCut(levelOf({bodyOf("disc", regularPolygon(2000, 4)), bodyOf("comb", comb())}), {{{-9, 1.5}, {9, 2}}});
        for (const double scale : {12.0, 50.0, 400.0, 20000.0}) {
            const Vec2 cutPoint = plan.cuts.front().shapes.front().trace.points.back().at;
            const auto labels = layOutPreview(plan, {cutPoint, scale, {1200, 700}}, QFont()).labels;
            QVERIFY(!labels.empty());
            for (size_t i = 0; i < labels.size(); ++i) {
                for (size_t j = 0; j < i; ++j)
                    QVERIFY(!labels[i].area.intersects(labels[j].area));
            }
        }
    }
};

QTEST_MAIN(KnifeTest)
#include "knife_test.moc"
