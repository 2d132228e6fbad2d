#include "panels.h"

#include "impact_preview.h"
#include "player.h"
#include "stress_painter.h"
#include "stress_view.h"
#include "support/shapes.h"

#include <kerf/level/body_geometry.h>
#include <kerf/level/bonds.h>
#include <kerf/level/regions.h>
#include <kerf/level/steps.h>

#include <QUndoStack>

using namespace kerf;
using namespace kerf::test;

namespace {

Body fixedBlock(const std::string& name, Vec2 min, Vec2 max)
{
    Body body = bodyOf(name, rectangle(min, max));
    body.type = BodyType::Static;
    return body;
}

// Four cells of 1 m reach out of an anchored one, so by beam theory the root bears 960 N/m.
Body cantilever(double strength)
{
    Body beam = fixedBlock("beam", {-3, 0}, {2, 1});
    beam.shapes[0].material.tensileStrength = strength;
    for (const double x : {-2.0, -1.0, 0.0, 1.0})
        addStep(beam, CutStep{{{x, -1}, {x, 2}}});
    beam.breakable->anchors = {{-2.5, 0.5}};
    beam.breakable->reinforce = false;
    return beam;
}

const Body& bodyIn(const Driver& editor, const char* id)
{
    return *editor.level().bodies.find({id});
}

template <class Part>
Part& partOf(const Driver& editor)
{
    return *editor.context().owner.findChild<Part*>();
}

double greatestShare(const Driver& editor)
{
    const StressView& view = partOf<StressView>(editor);
    return view.isCurrent() && !view.stresses().empty() ? std::ranges::max(view.stresses()[0].shares) : -1;
}

void waitForPlay(const Driver& editor)
{
    QTRY_VERIFY(partOf<Player>(editor).isIdle());
}

bool isNear(const QColor& a, const QColor& b)
{
    return std::abs(a.red() - b.red()) + std::abs(a.green() - b.green()) + std::abs(a.blue() - b.blue()) < 24;
}

} // namespace

class DestructionTest : public QObject {
    Q_OBJECT

private slots:
    void strengthsDebrisAndBreakingJointsHaveFields()
    {
        Level level = threeBlocks();
        level.joints.put({{{"rod"}}, {.type = JointType::Weld}, {"crate"}, {"barrel"}});
        Driver editor(level);
        editor.document().select({{"crate"}});
        const auto material = [&] { return bodyIn(editor, "crate").shapes[0].material; };
        enter(editor, "strength.tensile", "900");
        enter(editor, "strength.compressive", "0");
        enter(editor, "strength.debrisLife", "2.5");
        QCOMPARE(material().tensileStrength, 900);
        QCOMPARE(material().compressiveStrength, 0);
        QCOMPARE(material().debrisLife, 2.5);
        reach(editor, "strength.debrisLife").setFocus();
        for (const char* key : {"Ctrl+A", "Backspace", "Return"})
            editor.press(key);
        QVERIFY(!material().debrisLife);
        QCOMPARE(shownIn(editor, "strength.debrisLife"), "Forever");

        editor.document().select({{"rod"}});
        QCOMPARE(shownIn(editor, "joint.breakForce"), "No limit");
        enter(editor, "joint.breakTorque", "40");
        QCOMPARE(editor.level().joints.find({"rod"})->breakTorque, 40);
        QVERIFY(readsBack(editor.level()));
    }

    void thePanelSetsHowABodyFails()
    {
        Driver editor(levelOf({cantilever(500)}));
        editor.document().select({{"beam"}});
        enter(editor, "breakable.strength", "7000");
        QCOMPARE(bodyIn(editor, "beam").shapes[0].material.tensileStrength, 7000);
        clickOn(editor, "breakable.reinforce");
        clickOn(editor, "breakable.fallsWhole");
        QVERIFY(bodyIn(editor, "beam").breakable->reinforce && bodyIn(editor, "beam").breakable->fallsWhole);
        clickOn(editor, "breakable.bearsLoads");
        QVERIFY(!hasStrength(editor.level(), bodyIn(editor, "beam")));
        QCOMPARE(editor.document().undoStack().count(), 4);
    }

    void shatterWhereHitIsPreviewedUnderThePointer()
    {
        Driver editor(levelOf({fixedBlock("pane", {-3, -2}, {3, 2})}));
        editor.lookAt({});
        editor.press("S");
        editor.click({0, 0});
        clickOn(editor, "breakable.whereHit");
        enter(editor, "breakable.impactPieces", "30");
        QCOMPARE(bodyIn(editor, "pane").breakable->onImpact, (ImpactPattern{.pieces = 30}));
        QVERIFY(readsBack(editor.level()));
        const ImpactPreview& preview = partOf<ImpactPreview>(editor);
        const auto cracksNear = [&](Vec2 point) {
            return std::ranges::count_if(preview.cracks(),
                                         [&](const Segment& crack) { return distance(crack, point) < 0.6; });
        };
        editor.moveTo({-2, 1});
        QTRY_VERIFY(cracksNear({-2, 1}) > cracksNear({2, -1}) + 2);
        editor.moveTo({2, -1});
        QTRY_VERIFY(cracksNear({2, -1}) > cracksNear({-2, 1}) + 2);
        clickOn(editor, "breakable.onImpact");
        QVERIFY(preview.cracks().empty());
    }

    void paintedRegionsAreTintedAndSurviveANewPattern()
    {
        Body wall = fixedBlock("wall", {-3, -2}, {3, 2});
        addStep(wall, ShatterStep{{"bricks", 24}});
        Driver editor(levelOf({wall}));
        editor.lookAt({});
        editor.press("Shift+R");
        const QColor bare = editor.colorAt({1.1, 0.6});
        editor.type(editor.find("regions.radius"), "0.8");
        editor.drag({0.5, 0.5}, {2, 0.5});
        editor.press("3");
        editor.drag({-4, -3}, {4, -1.9}, Qt::ShiftModifier);
        QCOMPARE(editor.document().undoStack().count(), 2);
        QVERIFY(!isNear(editor.colorAt({1.1, 0.6}), bare));

        editor.document().select({{"wall"}});
        enter(editor, "step.pieces", "80");
        QTRY_VERIFY(bodyIn(editor, "wall").breakable->pieces.size() > 60);
        const Breakable& breakable = *bodyIn(editor, "wall").breakable;
        for (const PlacedBond& bond : bondsOf(breakable)) {
            if (const double gap = distance(Segment{{0.5, 0.5}, {2, 0.5}}, bond.middle); std::abs(gap - 0.8) > 0.05)
                QCOMPARE(bond.strength, gap < 0.8 ? 0.25 : 1);
        }
        const auto isAtTheFoot = [](const Piece& piece) { return bounds(piece.polygon.outline).min.y < -1.99; };
        QCOMPARE(std::ssize(anchoredPieces(breakable)), std::ranges::count_if(breakable.pieces, isAtTheFoot));
        QVERIFY(readsBack(editor.level()));

        clickOn(editor, "regions.erase");
        editor.drag({-4.5, -3.5}, {4.5, 3}, Qt::ShiftModifier);
        QVERIFY(bodyIn(editor, "wall").breakable->regions.empty());
    }

    void theCarveToolDigsEveryCuttableBody()
    {
        Body rock = fixedBlock("rock", {2, 0}, {4, 2});
        rock.cuttable = false;
        Driver editor(
            levelOf({fixedBlock("hill", {-4, -3}, {4, 0}), fixedBlock("pebble", {-2.2, 0}, {-2, 0.2}), rock}));
        editor.lookAt({});
        editor.press("G");
        editor.drag({-3, 0}, {3, 0});
        KERF_COMPARE_NEAR(area(bodyIn(editor, "hill")), 24 - 3 - 0.39, 0.02);
        QCOMPARE(area(bodyIn(editor, "rock")), 4);
        QVERIFY(!editor.level().bodies.find({"pebble"}));
        editor.click({0, -1.6});
        QCOMPARE(bodyIn(editor, "hill").shapes[0].polygon()->holes.size(), 1U);
        editor.click({0, 3});
        QVERIFY(editor.notice().contains("no cuttable body"));
        QCOMPARE(editor.document().undoStack().count(), 2);
    }

    void theStressViewFollowsEditsAndDrags()
    {
        Driver editor(levelOf({cantilever(1920), bodyOf("crate", rectangle({3, 1.02}, {4, 2.02}))}));
        editor.lookAt({});
        editor.press("S");
        editor.press("Shift+W");
        QTRY_VERIFY(std::abs(greatestShare(editor) - 0.5) < 0.03);
        QVERIFY(isNear(editor.colorAt({-1.5, 0.5}), stressColor(0.5)));
        QVERIFY(isNear(editor.colorAt({1.5, 0.5}), stressColor(60.0 / 1920)));

        // 20 N at 3.5 m from the root add 420 N/m.
        editor.pressAt({3.5, 1.5});
        editor.moveTo({2.5, 1.5});
        editor.moveTo({1.5, 1.5});
        QTRY_VERIFY(std::abs(greatestShare(editor) - 1380.0 / 1920) < 0.05);
        editor.releaseAt({1.5, 1.5});
        editor.press("Shift+W");
        QVERIFY(!isNear(editor.colorAt({-1.5, 0.5}), stressColor(0.7)));
    }

    void pointingAtABondGivesItsLoadAndLimit()
    {
        QCOMPARE(StressPainter::describe({.stress = 480, .limit = 960}), "Tension: 480 of 960 N/m (50%)");
        Driver editor(levelOf({cantilever(1920)}));
        editor.lookAt({});
        editor.press("S");
        editor.press("Shift+W");
        QTRY_VERIFY(greatestShare(editor) > 0);
        const QColor besideTheBond = editor.colorAt({-0.58, 0.14});
        editor.moveTo({-1, 0.5});
        QVERIFY(!isNear(editor.colorAt({-0.58, 0.14}), besideTheBond));
    }

    void pointingAtASupportShowsWhatWouldFall()
    {
        Driver editor(levelOf({cantilever(5000)}));
        editor.lookAt({});
        editor.press("Shift+W");
        editor.moveTo({-2.5, 0.5});
        QTRY_COMPARE(partOf<StressView>(editor).supportTest().falling.size(), 4U);
        editor.moveTo({0, 3});
        QVERIFY(partOf<StressView>(editor).supportTest().falling.empty());
    }

    void thePlayTestShowsStress()
    {
        Driver editor(levelOf({cantilever(1920)}));
        editor.lookAt({});
        editor.press("F6");
        waitForPlay(editor);
        QVERIFY(!isNear(editor.colorAt({-1.5, 0.5}), stressColor(0.5)));
        editor.press("Shift+W");
        waitForPlay(editor);
        QVERIFY(isNear(editor.colorAt({-1.5, 0.5}), stressColor(0.5)));
    }

    void aDugTunnelHasNoSeamsAndCanBeKept()
    {
        Driver editor(levelOf({fixedBlock("hill", {-5, -3}, {5, 2})}));
        editor.lookAt({});
        editor.press("F6");
        editor.press("G");
        editor.drag({-5, 0}, {4, 0});
        waitForPlay(editor);
        const PlayFrame frame = partOf<Player>(editor).frame();
        QCOMPARE(frame.bodies.size(), 1U);
        QCOMPARE(frame.bodies[0].look->areas.size(), 1U);
        QVERIFY(frame.bodies[0].look->pieces.empty());
        editor.press("F8");
        QTRY_COMPARE(editor.document().undoStack().count(), 1);
        const Body& hill = bodyIn(editor, "hill");
        QVERIFY(!hill.breakable && hill.shapes.size() == 1);
        KERF_COMPARE_NEAR(area(hill), 50 - 9 * 1.2 - 0.56, 0.5);
        QVERIFY(readsBack(editor.level()));
    }

    void debrisShrinksAway()
    {
        Body crate = bodyOf("crate", rectangle({-3, -2}, {3, 2}));
        crate.shapes[0].material.debrisLife = 0.5;
        Level level = levelOf({crate});
        level.settings.gravity = {};
        Driver editor(level);
        editor.lookAt({});
        editor.press("F6");
        editor.press("K");
        editor.drag({1, -3}, {1, 3});
        waitForPlay(editor);
        const QColor solid = editor.colorAt({2.1, 0.1});
        for (int step = 0; step < 18; ++step)
            editor.press("F6");
        waitForPlay(editor);
        QCOMPARE(editor.colorAt({2.1, 0.1}), solid);
        QCOMPARE(editor.colorAt({-2.8, 1.8}), solid);
        QVERIFY(editor.colorAt({2.8, 1.8}) != solid);
    }
};

QTEST_MAIN(DestructionTest)
#include "destruction_test.moc"
