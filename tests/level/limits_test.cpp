#include "support/checks.h"
#include "support/levels.h"
#include "support/shapes.h"

#include <kerf/base/limits.h>
#include <kerf/level/check.h>
#include <kerf/level/flatten.h>
#include <kerf/level/pieces.h>
#include <kerf/level/play/sandbox.h>
#include <kerf/level/size.h>
#include <kerf/level/steps.h>
#include <kerf/level/stored_pieces.h>

using namespace kerf;
using namespace kerf::test;

namespace {

template <class Work>
QString refusalOf(Work work)
{
    return QString::fromStdString(errorOf(work));
}

QString problemsOf(const Level& level)
{
    FixtureCache fixtures;
    QStringList said;
    for (const Problem& problem : checkLevel(level, fixtures).problems)
        said << QString::fromStdString(problem.message.text());
    return said.join('\n');
}

Level instancesOf(const Level& source, int count)
{
    Level level;
    level.links["part.kerf"] = {std::make_shared<Level>(source)};
    for (int i = 0; i < count; ++i)
        level.instances.put(Instance{{{std::to_string(i)}}, "part.kerf"});
    return level;
}

Body withLongProperty()
{
    Body body = bodyNamed("sign", {rectangle({0, 0}, {40, 40})});
    body.shapes[0].properties["text"] = {PropertyType::Text, std::string(1'000'000, 'x')};
    return body;
}

} // namespace

class LimitsTest : public QObject {
    Q_OBJECT

private slots:
    void aLimitItselfIsAllowed()
    {
        QCOMPARE(refusalOf([] { requireWithinLimits(LevelSize{.pieces = limits::pieces}); }), "");
        QCOMPARE(refusalOf([] { requireWithinLimits(LevelSize{.pieces = limits::pieces + 1}); }),
                 "a level cannot have more than 100000 pieces");
    }

    void instancesCannotMultiplyWhatTheirSourceHas()
    {
        const Level ring = levelWith({bodyNamed("ring", {regularPolygon(2000, 100)})});
        QCOMPARE(problemsOf(instancesOf(ring, 600)), "the instances add up to more than 1000000 vertices");
        QCOMPARE(problemsOf(instancesOf(instancesOf(levelWith({bodyNamed("dot", {})}), 300), 300)),
                 "the instances add up to more than 100000 objects");

        Body scribbled = bodyNamed("pane", {square()});
        scribbled.breakable.emplace().steps = {{{"cut"}, CutStep{Ring(10000)}}};
        QVERIFY(problemsOf(instancesOf(levelWith({scribbled}), 200)).endsWith("vertices"));
    }

    void aCircleCountsAsItsPolygon()
    {
        Body body = bodyNamed("planets", {});
        body.shapes.resize(1000, {{}, {"planet"}, Circle{{}, 10000}});
        QCOMPARE(problemsOf(levelWith({body})), "body \"planets\": a level cannot have more than 1000000 vertices");
    }

    void aLongPropertyIsNotCopiedOntoEachPiece()
    {
        Level level = levelWith({withLongProperty()});
        QVERIFY(refusalOf([&] {
                    shatterBodies(level, {.settings = {.pieces = 200}, .loose = true});
                }).contains("100 MB of names"));
        std::vector<Vec2> zigzag;
        zigzag.reserve(150);
        for (int i = 0; i < 150; ++i)
            zigzag.push_back({0.25 * i, i % 2 == 0 ? -1.0 : 41.0});
        QVERIFY(refusalOf([&] { afterCut(level, {zigzag}); }).contains("100 MB of names"));
    }

    void theShapesOfABreakableBodyCannotAllOverlap()
    {
        Body body = bodyNamed("heap", std::vector<Polygon>(1000, square()));
        body.breakable.emplace();
        replaySteps(body);
        QVERIFY(problemsOf(levelWith({body})).contains("400000 places where"));
    }

    void aHeapIsWarnedOfAndNotPlayed()
    {
        const Level heap = instancesOf(levelWith({bodyNamed("crate", {square()})}), 1200);
        QVERIFY(problemsOf(heap).contains("too many fixtures overlap"));
        FixtureCache fixtures;
        const BuiltLayout built = buildLayout(heap, fixtures);
        QVERIFY(built.problems.empty());
        QVERIFY(refusalOf([&] { Sandbox sandbox(built.layout); }).contains("too many fixtures overlap"));
    }

    void theSearchForOverlapsGivesUpAndSaysSo()
    {
        Body ghost = bodyNamed("ghost", {square()});
        ghost.shapes[0].filter.group = -1;
        const QString said = problemsOf(instancesOf(instancesOf(levelWith({ghost}), 80), 100));
        QVERIFY2(said.contains("there may be more to warn of"), qPrintable(said));
    }

    void aStepThatRunsOutOfWorkIsSwitchedOff()
    {
        std::vector<Body> bodies{bodyNamed("pane", {comb()})};
        bodies[0].breakable.emplace().steps = {{{"shatter"}, ShatterStep{{"voronoi", 200}}}};
        ReplayBudget budget{.replaying = Budget(100)};
        std::vector<Problem> repairs;
        repairStoredPieces(bodies, repairs, budget);
        QVERIFY(!bodies[0].breakable->steps[0].enabled);
        QCOMPARE(bodies[0].breakable->pieces.at(0).polygon, comb());
    }

    void filesShareOneReplayBudget()
    {
        Body body = bodyNamed("pane", {square()});
        body.breakable.emplace().steps = {{{"shatter"}, ShatterStep{{"voronoi", 50}}}};
        ReplayBudget budget{100};
        for (const size_t pieces : {50, 1}) {
            std::vector<Body> bodies{body};
            std::vector<Problem> repairs;
            repairStoredPieces(bodies, repairs, budget);
            QCOMPARE(bodies[0].breakable->pieces.size(), pieces);
        }
    }
};

QTEST_GUILESS_MAIN(LimitsTest)
#include "limits_test.moc"
