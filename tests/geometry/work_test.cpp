#include "support/checks.h"
#include "support/shapes.h"

#include <kerf/geometry/box_tree.h>
#include <kerf/geometry/cut.h>
#include <kerf/geometry/fixtures.h>

#include <set>

using namespace kerf;
using namespace kerf::test;

class WorkTest : public QObject {
    Q_OBJECT

private slots:
    void theOutermostLimitThatRunsOutEndsTheWork()
    {
        int abandoned = 0;
        const auto endless = [] {
            while (!work::exhausted())
                work::spend(1);
        };
        QVERIFY(!work::finishesWithin(350, [&] {
            for (int i = 0; i < 10; ++i)
                abandoned += work::finishesWithin(100, endless) || work::exhausted() ? 0 : 1;
        }));
        QCOMPARE(abandoned, 3);
        QVERIFY(work::finishesWithin(100, [] { work::spend(100); }));
    }

    void aSearchAmongSlantingEdgesMissesNone()
    {
        const Polygon spiky = sunburst(500, 20);
        const EdgeIndex border(spiky);
        for (int i = 0; i < 200; ++i) {
            const Vec2 at = rotated({i / 10.0, 0}, i);
            const Segment probe{at, at + rotated({i % 7 / 2.0, 0}, i * i)};
            std::set<int> found;
            border.tree().searchAlong(probe, 0.01, [&](int edge) { found.insert(edge); });
            for (int edge = 0; edge < std::ssize(border.edges()); ++edge) {
                const Segment& own = border.edges()[edge];
                QVERIFY(found.contains(edge) || (!crossProperly(own, probe) && distance(own, at) > 0.01));
            }
            QCOMPARE(border.contains(at), contains(spiky, at));
        }
    }

    void aSunburstIsNotQuadratic()
    {
        const auto stepsFor = [](int spikes) {
            size_t fixtures = 0;
            const work::Steps steps = work::spentOn([&] { fixtures = partition(sunburst(spikes, spikes)).size(); });
            return fixtures >= static_cast<size_t>(spikes) ? steps : 0;
        };
        const work::Steps few = stepsFor(500);
        const work::Steps many = stepsFor(1000);
        QVERIFY(few > 0 && many > few && many < 3 * few);
    }

    void numbersOutOfRangeGiveNothing()
    {
        const double infinity = std::numeric_limits<double>::infinity();
        for (const double bad : {std::nan(""), infinity, 1e300}) {
            Polygon polygon = comb();
            polygon.outline[4].x = bad;
            QVERIFY(cutPolygon(polygon, {{-1, 2}, {6, 2}}).pieces.empty());
            QVERIFY(cutPolygon(comb(), {{-1, 2}, {bad, 2}}).pieces.empty());
            QVERIFY(!keepsRule({{0, 0}, {bad, 0}, {0, 1}}));
            QVERIFY(partition(comb(), {.minSpacing = bad}).empty());
        }
        QVERIFY(!keepsRule(square().outline, {.maxVertices = -1}));
    }
};

QTEST_GUILESS_MAIN(WorkTest)
#include "work_test.moc"
