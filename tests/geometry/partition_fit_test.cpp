#include "support/checks.h"
#include "support/shapes.h"

#include <kerf/geometry/fixture_fit.h>
#include <kerf/geometry/measure.h>

using namespace kerf;
using namespace kerf::test;

namespace {

Ring box(Vec2 min, Vec2 max)
{
    return rectangle(min, max).outline;
}

bool isFoundIn(const std::optional<Vec2>& misfit, const Box& region)
{
    return misfit && region.contains(*misfit);
}

} // namespace

class PartitionFitTest : public QObject {
    Q_OBJECT

private slots:
    void anExactTilingFits()
    {
        QVERIFY(!findMisfit(square(), {square().outline}));
        QVERIFY(
            !findMisfit(frame(), {box({0, 0}, {4, 1}), box({0, 3}, {4, 4}), box({0, 1}, {1, 3}), box({3, 1}, {4, 3})}));
    }

    void noFixturesDoNotFit() { QVERIFY(isFoundIn(findMisfit(square(), {}), {{0, 0}, {4, 4}})); }

    void aFilledHoleIsFound() { QVERIFY(isFoundIn(findMisfit(frame(), {square().outline}), {{1, 1}, {3, 3}})); }

    void aTipMayReachOutOnlySoFar()
    {
        const auto withTip = [](double x) { return std::vector<Ring>{square().outline, {{4, 1}, {x, 1.1}, {4, 1.2}}}; };
        QVERIFY(!findMisfit(square(), withTip(4.024)));
        QVERIFY(isFoundIn(findMisfit(square(), withTip(4.026)), {{4.025, 1}, {4.026, 1.2}}));
    }

    void aHairlineCrackIsFound()
    {
        const std::optional<Vec2> misfit = findMisfit(square(), {box({0, 0}, {2, 4}), box({2.00001, 0}, {4, 4})});
        QVERIFY(isFoundIn(misfit, {{2, 0.025}, {2.00001, 3.975}}));
    }

    void fixturesMayOverlapOnlyALittle()
    {
        const auto overlapping = [](double by) { return std::vector{box({0, 0}, {2 + by, 1}), box({2, 0}, {9, 1})}; };
        QVERIFY(!findMisfit(rectangle({0, 0}, {9, 1}), overlapping(0.024)));
        QVERIFY(isFoundIn(findMisfit(rectangle({0, 0}, {9, 1}), overlapping(0.026)), {{2, 0}, {2.026, 1}}));
    }

    void onlyAThinStubMayBeMissed()
    {
        const auto withStub = [](double width) {
            return Polygon{{{0, 0}, {4.5, 0}, {4.5, width}, {4, width}, {4, 4}, {0, 4}}};
        };
        QVERIFY(!findMisfit(withStub(0.024), {square().outline}));
        QVERIFY(isFoundIn(findMisfit(withStub(0.026), {square().outline}), {{4, 0}, {4.5, 0.026}}));
    }

    void theAreaIsLimitedToo()
    {
        QVERIFY(!findMisfit(square(), {box({0, 0}, {4, 4.019})}));
        QVERIFY(isFoundIn(findMisfit(square(), {box({0, 0}, {4, 4.021})}), {{0, 4}, {4, 4.021}}));
    }

    void theToleranceGrowsWithTheSpacing()
    {
        const std::vector<Ring> fixtures{box({0, 0}, {4, 4.04})};
        QVERIFY(findMisfit(square(), fixtures));
        QVERIFY(!findMisfit(square(), fixtures, {.minSpacing = 0.055}));
    }
};

QTEST_GUILESS_MAIN(PartitionFitTest)
#include "partition_fit_test.moc"
