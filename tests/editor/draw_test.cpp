#include "driver.h"

#include "pending_cut.h"
#include "support/shapes.h"
#include "tools/tools.h"

#include <kerf/level/body_geometry.h>
#include <kerf/level/edit/transform.h>
#include <kerf/level/knife.h>
#include <kerf/level/steps.h>

#include <QComboBox>
#include <QUndoStack>

using namespace kerf;
using namespace kerf::test;

namespace {

Body topBody(const Driver& editor)
{
    return *editor.level().bodies.ordered().back();
}

Ring pointsOf(const Body& body)
{
    const Shape& shape = body.shapes.at(0);
    Ring points = toWorld(shape.polygon() ? shape.polygon()->outline : shape.chain()->points, body.pose);
    for (Vec2& point : points)
        point = withoutRoundoff(point);
    return points;
}

void clickAll(Driver& editor, const Ring& points)
{
    for (const Vec2 point : points)
        editor.click(point);
}

void choose(const Driver& editor, const QString& name, const QString& text)
{
    editor.find<QComboBox>(name).setCurrentText(text);
}

Level oneSquare()
{
    return levelOf({bodyOf("square", square())});
}

} // namespace

class DrawTest : public QObject {
    Q_OBJECT

private slots:
    void drawsRectanglesCirclesAndRegularPolygons()
    {
        Driver editor{Level()};
        editor.press("R");
        editor.drag({3, 1}, {-1, 0});
        QCOMPARE(pointsOf(topBody(editor)), (Ring{{-1, 0}, {3, 0}, {3, 1}, {-1, 1}}));
        QCOMPARE(topBody(editor).pose.position, (Vec2{1, 0.5}));
        choose(editor, "rectangle.outcome", "A static body");
        editor.click({0, 2});
        editor.click({2, 3}, Qt::ShiftModifier);
        QCOMPARE(area(topBody(editor)), 4);
        QCOMPARE(topBody(editor).type, BodyType::Static);
        QCOMPARE(topBody(editor).name, "box.1");

        editor.press("C");
        editor.drag({-4, 0}, {-3.4, 0.8});
        QVERIFY(*topBody(editor).shapes[0].circle() == (Circle{{}, 1}));
        editor.press("N");
        editor.type(editor.find("regularPolygon.sides"), "4");
        editor.drag({5, -2}, {6, -2});
        QCOMPARE(pointsOf(topBody(editor)), (Ring{{6, -2}, {5, -1}, {4, -2}, {5, -3}}));

        editor.pressAt({0, -3});
        editor.moveTo({1, -3});
        editor.press("Escape");
        editor.releaseAt({1, -3});
        QCOMPARE(editor.document().undoStack().count(), 4);
    }

    void refusesWhatIsTooThinAndLockedLayers()
    {
        Level level;
        level.settings.layers = {{{"open"}, "Open"}, {{"locked"}, "Locked", false, true}};
        Driver editor(level);
        editor.press("R");
        editor.drag({0, 0}, {3, 0});
        QCOMPARE(editor.notice(), "Nothing was drawn: the shape has no area.");
        editor.drag({0, 0}, {3, 0.01});
        QVERIFY2(editor.notice().contains("thin"), qPrintable(editor.notice()));
        editor.document().setCurrentLayer({"locked"});
        editor.drag({0, 0}, {3, 1});
        QVERIFY(editor.notice().startsWith("The current layer is locked."));
        QVERIFY(editor.level() == level);
        editor.document().setCurrentLayer({"open"});
        editor.drag({0, 0}, {3, 1});
        QCOMPARE(topBody(editor).layer.text, "open");
    }

    void aPolygonThatCrossesItselfWaitsToBeMended()
    {
        Driver editor{Level()};
        editor.press("P");
        clickAll(editor, {{0, 0}, {0, 4}, {4, 0}, {4, 4}, {0, 0}});
        QVERIFY(editor.level().bodies.empty());
        QVERIFY(editor.colorAt({2, 2}).red() > editor.colorAt({2, 2}).green() + 50);
        editor.press("Backspace");
        editor.click({0, 0});
        QCOMPARE(pointsOf(topBody(editor)), (Ring{{0, 0}, {4, 0}, {0, 4}}));
    }

    void enterOrARightClickClosesAPolygon()
    {
        Driver editor{Level()};
        editor.press("P");
        clickAll(editor, {{0, 0}, {4, 0}});
        editor.press("Return");
        QVERIFY(editor.level().bodies.empty());
        editor.click({0, 4});
        editor.press("Return");
        QVERIFY(topBody(editor).shapes[0].polygon());
        QCOMPARE(area(topBody(editor)), 8);
        clickAll(editor, {{-4, 0}, {-2, 0}, {-4, 2}});
        editor.click({5, 3}, {}, Qt::RightButton);
        QCOMPARE(area(topBody(editor)), 2);
    }

    void aChainIsSolidOnTopUntilItIsFlipped()
    {
        Driver editor{Level()};
        const Ring leftward{{4, 0}, {0, 1}, {-4, 0}};
        const Ring rightward(leftward.rbegin(), leftward.rend());
        editor.press("L");
        clickAll(editor, leftward);
        editor.click({5, 3}, {}, Qt::RightButton);
        QCOMPARE(pointsOf(topBody(editor)), leftward);
        QCOMPARE(topBody(editor).type, BodyType::Static);
        editor.press("L");
        clickAll(editor, rightward);
        editor.press("Return");
        QCOMPARE(pointsOf(topBody(editor)), leftward);
        editor.press("Shift+L");
        QCOMPARE(pointsOf(topBody(editor)), rightward);
        clickAll(editor, {{0, -3}, {0, -1}, {2, -3}, {0, -3}});
        QVERIFY(topBody(editor).shapes[0].chain()->loop);
        QVERIFY(signedArea(pointsOf(topBody(editor))) > 0);
    }

    void cutsHolesAndAddsShapes()
    {
        Driver editor(oneSquare());
        editor.press("H");
        clickAll(editor, {{1, 1}, {2, 1}, {1, 2}});
        editor.press("Return");
        QCOMPARE(area(topBody(editor)), 15.5);
        editor.press("C");
        choose(editor, "circle.outcome", "A hole");
        editor.drag({3, 3}, {3.5, 3});
        QCOMPARE(topBody(editor).shapes[0].polygon()->holes.size(), 2U);
        editor.drag({-3, 3}, {-3.5, 3});
        QCOMPARE(editor.notice(), "There is no body here to cut a hole in.");
        choose(editor, "circle.outcome", "A shape of the selected body");
        editor.drag({-1, 0}, {0, 0});
        QVERIFY(*topBody(editor).shapes.at(1).circle() == (Circle{{-1, 0}, 1}));
    }

    void editsVertices()
    {
        Driver editor(oneSquare());
        editor.press("S");
        editor.doubleClick({2, 2});
        QCOMPARE(editor.chosenTool(), "vertices");
        editor.drag({4, 4}, {5, 4});
        editor.doubleClick({2, 0});
        editor.type(editor.find("vertices.y"), "-1");
        editor.press("Shift+Down");
        QCOMPARE(pointsOf(topBody(editor)), (Ring{{0, 0}, {2, -1.5}, {4, 0}, {5, 4}, {0, 4}}));
        editor.drag({0, 2}, {-1, 2});
        editor.drag({1, -2}, {3, -1});
        editor.press("Del");
        QCOMPARE(pointsOf(topBody(editor)), (Ring{{-1, 0}, {4, 0}, {5, 4}, {-1, 4}}));

        const Level kept = editor.level();
        editor.pressAt({4, 0});
        editor.moveTo({6, 0});
        editor.press("Escape");
        editor.releaseAt({6, 0});
        QVERIFY(editor.level() == kept);
        editor.press("Escape");
        QCOMPARE(editor.chosenTool(), "vertices");
        editor.press("Escape");
        QCOMPARE(editor.chosenTool(), "select");
        QCOMPARE(editor.document().selection().size(), 1U);
    }

    void aVertexCannotCrossAnEdge()
    {
        Driver editor(oneSquare());
        editor.press("O");
        editor.click({2, 2});
        editor.drag({4, 4}, {-4, 2});
        QVERIFY(editor.level() == oneSquare());
        QCOMPARE(editor.notice(), "This cannot be kept: the outline crosses itself at (0, 1).");
        QVERIFY(editor.colorAt({0, 1}).red() > editor.colorAt({0, 1}).green() + 50);
    }

    void reshapingReplaysStepsAndSetsARadius()
    {
        Body pane = bodyOf("pane", square());
        addStep(pane, ShatterStep{{.pieces = 70}});
        Body ball = bodyOf("ball", {}, {{-4, 0}});
        ball.shapes[0].geometry = Circle{{}, 1};
        Driver editor(levelOf({ball, pane}));
        editor.press("O");
        editor.click({2, 2});
        editor.drag({4, 2}, {5, 2});
        KERF_COMPARE_NEAR(area(topBody(editor)), 20, 1e-9);
        QCOMPARE(topBody(editor).breakable->pieces.size(), 70U);
        editor.click({-4, 0.5});
        editor.drag({-3, 0}, {-2, 0});
        QCOMPARE(editor.level().bodies.find(ball.id)->shapes[0].circle()->radius, 2);
        editor.type(editor.find("vertices.radius"), "0.75");
        QCOMPARE(editor.level().bodies.find(ball.id)->shapes[0].circle()->radius, 0.75);
    }

    void snapsToTheGrid()
    {
        Driver editor{Level()};
        editor.press("R");
        const auto farCorner = [&](Qt::KeyboardModifiers modifiers) {
            editor.drag({0, 0}, {2.33, 1.12}, modifiers);
            return pointsOf(topBody(editor))[2];
        };
        QCOMPARE(farCorner(Qt::ControlModifier), (Vec2{2.5, 1}));
        QCOMPARE(farCorner(Qt::ControlModifier | Qt::ShiftModifier), (Vec2{2.3, 1.1}));
        editor.trigger("snap.grid");
        QCOMPARE(farCorner(Qt::ControlModifier), (Vec2{2.33, 1.12}));
        editor.type(editor.find("snap.gridSize"), "0.25");
        QCOMPARE(farCorner({}), (Vec2{2.25, 1}));
    }

    void theKnifeSnapsToVerticesEdgesAndAngles()
    {
        Driver editor(oneSquare());
        editor.trigger("snap.vertices");
        editor.trigger("snap.edges");
        editor.press("K");
        const auto line = [&](Vec2 from, Vec2 to, Qt::KeyboardModifiers modifiers) {
            editor.press("K");
            editor.drag(from, to, modifiers);
            Ring path = editor.pendingCut().plan()->request.path;
            editor.press("Escape");
            return path;
        };
        QCOMPARE(line({0.1, -0.05}, {4.1, 3}, {}), (Ring{{0, 0}, {4, 3}}));
        QCOMPARE(line({0.1, -0.05}, {4.1, 3}, Qt::AltModifier), (Ring{{0.1, -0.05}, {4.1, 3}}));
        QCOMPARE(line({-1, 1}, {5, 1.3}, Qt::ShiftModifier), (Ring{{-1, 1}, {5, 1}}));
        QCOMPARE(line({-1, 1}, {3.9, 1.2}, Qt::ShiftModifier), (Ring{{-1, 1}, {4, 1}}));

        editor.moveTo({-3, -3});
        const QImage unmarked = editor.picture();
        editor.moveTo({0.1, 0});
        QVERIFY(editor.picture() != unmarked);
        editor.moveTo({-3, -3});
        QVERIFY(editor.picture() == unmarked);
    }

    void theCracksOfAPatternCatchNothing()
    {
        Body ground = bodyOf("ground", rectangle({-4, -2}, {4, 0}));
        addStep(ground, ShatterStep{{.pieces = 300}});
        Driver editor(levelOf({ground}));
        editor.trigger("snap.vertices");
        editor.trigger("snap.edges");
        editor.press("R");
        editor.drag({1, 0.04}, {2, 2});
        QCOMPARE(pointsOf(topBody(editor))[0], (Vec2{1, 0}));
    }

    void anyCornerOfADraggedBodySnaps()
    {
        Driver editor(
            levelOf({bodyOf("base", square(), {{0, -4}}), bodyOf("crate", rectangle({0, 0}, {1, 1}), {{-4, 0}})}));
        editor.trigger("snap.vertices");
        editor.trigger("snap.edges");
        editor.press("S");
        editor.drag({-3.8, 0.8}, {1.7, 0.9});
        QCOMPARE(topBody(editor).pose.position, (Vec2{1.5, 0}));
        editor.drag({1.7, 0.8}, {3.1, 0.85});
        QCOMPARE(topBody(editor).pose.position, (Vec2{3, 0}));
    }
};

QTEST_MAIN(DrawTest)
#include "draw_test.moc"
