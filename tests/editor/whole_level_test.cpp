#include "driver.h"

#include <kerf/level/check.h>
#include <kerf/level/play/simulation.h>

#include <QComboBox>
#include <QSpinBox>

using namespace kerf;
using namespace kerf::test;

namespace {

void drawGround(Driver& editor)
{
    editor.press("R");
    auto& outcome = editor.find<QComboBox>("rectangle.outcome");
    outcome.setCurrentText("A static body");
    editor.drag({-9, -2}, {-3, 0});
    editor.drag({3, -2}, {9, 0});
    outcome.setCurrentText("A dynamic body");
    editor.press("L");
    editor.click({-3, -2});
    editor.click({0, -3});
    editor.doubleClick({3, -2});
}

void repeat(Driver& editor, int columns, int rows)
{
    editor.answer([=](QDialog& dialog) {
        dialog.findChild<QDoubleSpinBox*>("repeat.columns")->setValue(columns);
        dialog.findChild<QDoubleSpinBox*>("repeat.rows")->setValue(rows);
        dialog.accept();
    });
    editor.press("Ctrl+Shift+D");
}

void buildTower(Driver& editor)
{
    editor.press("R");
    editor.drag({6, 0.06}, {7, 1});
    repeat(editor, 1, 3);
    editor.press("P");
    for (const Vec2 point : Ring{{6.04, 3.04}, {7.04, 2.96}, {6.5, 4}, {6, 3}})
        editor.click(point);
}

void hangBridge(Driver& editor)
{
    editor.press("R");
    editor.drag({-3, 0}, {-2, -0.3});
    repeat(editor, 6, 1);
    editor.press("J");
    for (int x = -3; x <= 3; ++x)
        editor.click({x * 1.0, -0.15});
}

void buildCart(Driver& editor)
{
    editor.press("R");
    editor.drag({-8, 0.3}, {-5, 1.2});
    for (const double x : {-7.5, -5.5}) {
        editor.press("C");
        editor.drag({x, 0.5}, {x, 0.04});
        editor.press("W");
        editor.click({x, 0.5});
    }
}

} // namespace

class WholeLevelTest : public QObject {
    Q_OBJECT

private slots:
    void buildsALevelFromNothingAndFindsItEqual()
    {
        Driver editor;
        editor.press("Ctrl+N");
        editor.lookAt({0, 0});
        editor.trigger("snap.vertices");
        editor.trigger("snap.edges");
        drawGround(editor);
        buildTower(editor);
        hangBridge(editor);
        buildCart(editor);
        const Level built = editor.level();
        QCOMPARE(built.bodies.size(), 16U);
        QCOMPARE(built.joints.size(), 9U);

        editor.saveAs(editor.path("built.kerf"));
        editor.restart({editor.path("built.kerf")});
        QVERIFY(editor.level() == built);
        QVERIFY(!editor.document().isModified());

        const Layout start = checkLevel(editor.level(), editor.document().fixtures()).layout;
        const auto end = simulate(start, {3});
        QCOMPARE(end.bodies.size(), 16U);
        for (size_t i = 0; i < end.bodies.size(); ++i)
            QVERIFY2(distance(end.bodies[i].pose.position, start.bodies[i].pose.position) < 0.4,
                     end.bodies[i].name.c_str());
    }
};

QTEST_MAIN(WholeLevelTest)
#include "whole_level_test.moc"
