#include "support/checks.h"
#include "support/levels.h"
#include "support/shapes.h"

#include <kerf/level/body_geometry.h>
#include <kerf/level/check.h>
#include <kerf/level/play/rehearsal.h>
#include <kerf/level/regions.h>
#include <kerf/level/steps.h>

using namespace kerf;
using namespace kerf::test;

namespace {

Body fixedBlock(const std::string& name, Vec2 min, Vec2 max)
{
    Body body = bodyNamed(name, {rectangle(min, max)});
    body.type = BodyType::Static;
    return body;
}

// Its 4 m by 1 m reach out of an anchored meter, so by beam theory its root bears 6 x 160 / 1 = 960 N/m.
Body cantilever(double strength, bool reinforce)
{
    Body beam = fixedBlock("beam", {-1, 5}, {4, 6});
    beam.shapes[0].material.tensileStrength = strength;
    for (const double x : {0.0, 1.0, 2.0, 3.0})
        addStep(beam, CutStep{{{x, 4}, {x, 7}}});
    paintRegion(*beam.breakable, RegionKind::Anchor, 1, {rectangle({-2, 4}, {-0.5, 7})});
    beam.breakable->reinforce = reinforce;
    return beam;
}

Layout layoutOf(std::vector<Body> bodies)
{
    FixtureCache fixtures;
    return buildLayout(levelWith(std::move(bodies)), fixtures).layout;
}

std::vector<Problem> problemsOf(std::vector<Body> bodies, const Progress& progress = {})
{
    FixtureCache fixtures;
    return checkLevel(levelWith(std::move(bodies)), fixtures, progress).problems;
}

double totalArea(const std::vector<Polygon>& polygons)
{
    double sum = 0;
    for (const Polygon& polygon : polygons)
        sum += area(polygon);
    return sum;
}

} // namespace

class RehearsalTest : public QObject {
    Q_OBJECT

private slots:
    void theCheckNamesWhatWillFall()
    {
        const std::vector<Problem> problems = problemsOf({cantilever(800, false)});
        QCOMPARE(problems.size(), 1U);
        QCOMPARE(problems[0].object.text, "beam");
        QCOMPARE(problems[0].severity, Severity::Warning);
        KERF_COMPARE_NEAR(problems[0].at.value(), (Vec2{0, 5.5}), 0.51);
        QVERIFY(problemsOf({cantilever(1200, false)}).empty());
        QVERIFY(problemsOf({cantilever(800, true)}).empty());
    }

    void whatLiesOnABodyCounts()
    {
        const Body crate = bodyNamed("crate", {rectangle({3, 6.01}, {4, 7.01})});
        QCOMPARE(problemsOf({cantilever(1200, false), crate}).size(), 1U);
    }

    void aJointThatWillBreakIsNamed()
    {
        for (const double breakForce : {15.0, 25.0}) {
            Level level = levelWith({fixedBlock("beam", {0, 2}, {1, 3}), bodyNamed("lamp", {rectangle({}, {1, 1})})});
            const JointSettings hook{.anchorA = {0.5, 1}, .anchorB = {0.5, 1}, .breakForce = breakForce};
            level.joints.put({{{"hook"}}, hook, {"beam"}, {"lamp"}});
            FixtureCache fixtures;
            const std::vector<Problem> problems = checkLevel(level, fixtures).problems;
            QCOMPARE(std::ranges::count(problems, Id{"hook"}, &Problem::object), breakForce < 20 ? 1 : 0);
        }
    }

    void aRehearsalRunsOnlyIfNeededAndCanBeCancelled()
    {
        const Progress cancel([](double /*share*/) { return false; });
        QVERIFY(findCollapses(layoutOf({cantilever(800, true)}), cancel).found.empty());
        QVERIFY_THROWS_EXCEPTION(Cancelled, findCollapses(layoutOf({cantilever(800, false)}), cancel));
    }

    void stressesShowAnOverloadWithoutBreakingIt()
    {
        const std::vector<BodyStress> stresses = stressesAtStart(layoutOf({cantilever(480, false)}));
        QCOMPARE(stresses.size(), 1U);
        QCOMPARE(stresses[0].pieces.size(), 5U);
        KERF_COMPARE_NEAR(std::ranges::max(stresses[0].shares), 2, 0.1);
        KERF_COMPARE_NEAR(std::ranges::max(stressesAtStart(layoutOf({cantilever(480, true)})).at(0).shares), 0.5, 0.03);
    }

    void whatRestsOnASupportFallsWithoutIt()
    {
        const Layout layout =
            layoutOf({fixedBlock("ground", {-9, -1}, {9, 0}), fixedBlock("post", {-8, 0}, {-7, 3}),
                      bodyNamed("crate", {rectangle({-8, 3.01}, {-7, 5.01})}),
                      bodyNamed("dropped", {rectangle({-6.98, 2}, {-6, 2.5})}), cantilever(5000, true)});
        const SupportTest post = testSupport(layout, {-7.5, 1});
        KERF_COMPARE_NEAR(totalArea(post.support), 3, 1e-9);
        KERF_COMPARE_NEAR(totalArea(post.falling), 2, 1e-9);
        const SupportTest anchor = testSupport(layout, {-0.5, 5.5});
        KERF_COMPARE_NEAR(totalArea(anchor.support), 1, 1e-9);
        KERF_COMPARE_NEAR(totalArea(anchor.falling), 4, 1e-9);
        QVERIFY(testSupport(layout, {-7.5, 4}).falling.empty());
        QVERIFY(testSupport(layout, {20, 20}).support.empty());
    }
};

QTEST_GUILESS_MAIN(RehearsalTest)
#include "rehearsal_test.moc"
