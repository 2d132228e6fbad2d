#include "driver.h"

#include "support/shapes.h"

#include <kerf/formats/level_file.h>
#include <kerf/level/body_geometry.h>
#include <kerf/level/check.h>
#include <kerf/level/curves.h>
#include <kerf/level/edit/outline.h>
#include <kerf/level/edit/transform.h>
#include <kerf/level/fixture_cache.h>

#include <QComboBox>
#include <QMenu>
#include <QUndoStack>

#include <numbers>

using namespace kerf;
using namespace kerf::test;

namespace {

Body topBody(const Driver& editor)
{
    return *editor.level().bodies.ordered().back();
}

std::vector<CurvePoint> curvePoints(const Body& body, size_t ring = 0)
{
    return contoursOf(body).at(ring).curve.points;
}

bool isTrueToCurves(const Body& body)
{
    return std::ranges::all_of(body.shapes, [](const Shape& shape) {
        Shape fresh = shape;
        return !shape.curves.empty() && keepCurves(fresh) && fresh == shape;
    });
}

// Four smooth points round the origin.
void drawRound(Driver& editor, const QString& key, double radius = 2)
{
    editor.press(key);
    for (const Vec2 way : {Vec2{1, 0}, Vec2{0, 1}, Vec2{-1, 0}, Vec2{0, -1}})
        editor.drag(way * radius, way * radius + leftNormal(way) * (radius * 0.55));
    editor.click({radius, 0});
}

// The hand shakes by a pixel.
void stroke(Driver& editor, int steps, const std::function<Vec2(double)>& pointAt)
{
    editor.press("D");
    editor.pressAt(pointAt(0));
    for (int i = 1; i <= steps; ++i)
        editor.moveTo(pointAt(static_cast<double>(i) / steps) + Vec2{0, 0.02 * (i * 7 % 3 - 1)});
    editor.releaseAt(pointAt(1));
}

Vec2 onHills(double share)
{
    return {10 * share - 5, std::sin(share * 9)};
}

void chooseInMenu(const Driver& editor, const QStringList& path)
{
    QMenu* top = editor.window().findChildren<QMenu*>("canvasMenu").back();
    QMenu* menu = top;
    for (const QString& text : path) {
        const QList<QAction*> actions = menu->actions();
        const auto found =
            std::ranges::find_if(actions, [&](const QAction* action) { return action->text().remove('&') == text; });
        QVERIFY2(found != actions.end() && (*found)->isEnabled(), qPrintable(text));
        menu = (*found)->menu();
        if (!menu)
            (*found)->trigger();
    }
    top->close();
}

} // namespace

class CurvesTest : public QObject {
    Q_OBJECT

private slots:
    void dragsMakeSmoothPointsInOutlinesAndHoles()
    {
        Driver editor{Level()};
        drawRound(editor, "P");
        drawRound(editor, "H", 1);
        const Body body = topBody(editor);
        QVERIFY(isTrueToCurves(body));
        QCOMPARE(curvePoints(body).size(), 4);
        QCOMPARE(curvePoints(body, 1).size(), 4);
        QVERIFY(std::ranges::all_of(curvePoints(body, 1), &CurvePoint::smooth));
        QVERIFY(std::abs(area(body) / (3 * std::numbers::pi) - 1) < 0.01);
        QCOMPARE(editor.document().undoStack().count(), 2);
        FixtureCache fixtures;
        QVERIFY(checkLevel(editor.level(), fixtures).problems.empty());
        const LoadedLevel again = parseLevel(levelBytes(editor.level()));
        QVERIFY(again.repairs.empty());
        QVERIFY(again.level == editor.level());
    }

    void vertexToolEditsTheCurve()
    {
        Driver editor{Level()};
        drawRound(editor, "P");
        const double before = area(topBody(editor));
        editor.press("O");
        editor.doubleClick({1.42, 1.42});
        QCOMPARE(curvePoints(topBody(editor)).size(), 5);
        QVERIFY(std::abs(area(topBody(editor)) - before) < 0.01);

        editor.drag({1.1, -2}, {1, -3});
        CurvePoint bottom = curvePoints(topBody(editor)).back();
        QVERIFY(distance(bottom.out, {1, -1}) < 1e-4);
        QVERIFY(bottom.smooth && std::abs(cross(bottom.in, bottom.out)) < 1e-4);
        editor.drag({1, -3}, {1, -2}, Qt::AltModifier);
        QVERIFY(curvePoints(topBody(editor)).back().in == bottom.in);

        editor.click({-2, 0}, {}, Qt::RightButton);
        chooseInMenu(editor, {"Make Corner"});
        QVERIFY(curvePoints(topBody(editor))[3].in == Vec2());
        editor.doubleClick({-2, 0});
        QVERIFY(curvePoints(topBody(editor))[3].smooth);
        editor.drag({-2, 0}, {-3, 0});
        editor.click({-3, 0}, {}, Qt::RightButton);
        chooseInMenu(editor, {"Delete Vertices"});
        QCOMPARE(curvePoints(topBody(editor)).size(), 4);
        QVERIFY(isTrueToCurves(topBody(editor)));
    }

    void freehandDrawsHillsLoopsAndChains()
    {
        Driver editor{Level()};
        stroke(editor, 120, onHills);
        const Body hill = topBody(editor);
        QVERIFY(hill.type == BodyType::Static && isTrueToCurves(hill));
        QVERIFY(curvePoints(hill).size() <= 9);
        const Polygon outline = toWorld(*hill.shapes[0].polygon(), hill.pose);
        for (int i = 0; i <= 50; ++i)
            QVERIFY(distanceToBorder(outline, onHills(i / 50.0)) < 0.15);
        const double base = worldBounds(hill).min.y;
        QCOMPARE(std::ranges::count(outline.outline, base, &Vec2::y), 2);

        for (const double turns : {0.96, 1.1}) {
            stroke(editor, 60, [&](double share) { return rotated({1.5, 0}, share * turns * 2 * std::numbers::pi); });
            QVERIFY(curvePoints(topBody(editor)).size() <= 6);
            QVERIFY(std::abs(area(topBody(editor)) - 2.25 * std::numbers::pi) < 0.5);
        }

        editor.find<QComboBox>("freehand.ending").setCurrentText("Chain");
        stroke(editor, 60, [](double share) { return Vec2{6 * share - 3, 3 - std::abs(6 * share - 3) * 1.5}; });
        QVERIFY(topBody(editor).shapes[0].chain());
        QCOMPARE(curvePoints(topBody(editor)).size(), 3);
    }

    void transformsKeepCurves()
    {
        Driver editor{Level()};
        drawRound(editor, "P");
        editor.trigger("tool.freehand");
        editor.find<QComboBox>("freehand.ending").setCurrentText("Chain");
        stroke(editor, 60, onHills);
        for (const auto& body : editor.level().bodies) {
            for (const Vec2 factors : {Vec2{-1, 1}, Vec2{8, 3}, Vec2{0.05, -0.05}}) {
                Level level = editor.level();
                transformObjects(level, {body->id}, {{{1, 2}, 0.3}, factors, {{5, 1}, 1}});
                Body changed = *level.bodies.find(body->id);
                moveOrigin(changed, {0.123, 4.567});
                QVERIFY(isTrueToCurves(changed));
                QCOMPARE(curvePoints(changed).size(), curvePoints(*body).size());
                const Shape& shape = changed.shapes[0];
                for (const Segment& edge : segmentsOf(shape.chain() ? shape.chain()->points : shape.polygon()->outline))
                    QVERIFY(distance(edge.from, edge.to) >= 0.025);
            }
        }
    }

    void cutKeepsWhatItDoesNotTouch()
    {
        Driver editor{Level()};
        drawRound(editor, "P");
        const double before = area(topBody(editor));
        editor.press("K");
        editor.cut({0.6, -3}, {0.8, 3});
        QCOMPARE(editor.level().bodies.size(), 2);
        double after = 0;
        for (const auto& body : editor.level().bodies) {
            QVERIFY(isTrueToCurves(*body));
            QVERIFY(curvePoints(*body).size() < body->shapes[0].polygon()->outline.size() * 2 / 3);
            after += area(*body);
        }
        QVERIFY(std::abs(after - before) < 1e-9);
    }

    void outlineChangedByHandWins()
    {
        Driver editor{Level()};
        drawRound(editor, "P");
        const Shape shape = topBody(editor).shapes[0];
        const Vec2 moved = shape.polygon()->outline[3];
        QByteArray bytes = levelBytes(editor.level());
        const QByteArray number = QByteArray::number(moved.x, 'g', 10);
        QVERIFY(bytes.contains(number));
        bytes.replace(bytes.indexOf(number), number.size(), "2.5");
        const LoadedLevel loaded = parseLevel(bytes);
        QCOMPARE(loaded.repairs.size(), 1);
        Body body = **loaded.level.bodies.begin();
        moveVertices(body, {{0, 0, static_cast<int>(curvePoints(body).size()) - 1}}, {0, -0.5});
        QCOMPARE(std::ranges::count(body.shapes[0].polygon()->outline, Vec2{2.5, moved.y}), 1);
        QVERIFY(isTrueToCurves(body));
    }

    void rightClickSetsMaterialAndTypeAndPiecesFollowTheCurve()
    {
        Driver editor{Level()};
        drawRound(editor, "P");
        editor.press("S");
        editor.click({0, 0}, {}, Qt::RightButton);
        chooseInMenu(editor, {"Material", "glass"});
        editor.click({0, 0}, {}, Qt::RightButton);
        chooseInMenu(editor, {"Body Type", "Static"});
        QCOMPARE(topBody(editor).shapes[0].material.name, "glass");
        QVERIFY(topBody(editor).type == BodyType::Static);
        editor.click({0, 0}, {}, Qt::RightButton);
        chooseInMenu(editor, {"Shatter…"});
        QCOMPARE(editor.chosenTool(), "shatter");

        editor.trigger("tool.vertices");
        editor.drag({0, 2}, {0, 3});
        Level level = editor.level();
        transformObjects(level, {topBody(editor).id}, Transform::scale({}, {2, 1.5}));
        for (const Body& body : {topBody(editor), **level.bodies.begin()}) {
            QVERIFY(body.breakable && body.breakable->pieces.size() > 1 && isTrueToCurves(body));
            QVERIFY(std::abs(area(body) - area(*body.shapes[0].polygon())) < 1e-6);
            QVERIFY(area(body) > 14);
        }
    }
};

QTEST_MAIN(CurvesTest)
#include "curves_test.moc"
