#include "support/checks.h"
#include "support/shapes.h"

#include <kerf/base/error.h>
#include <kerf/cutting/booleans.h>
#include <kerf/cutting/diagnosis.h>
#include <kerf/cutting/fill.h>
#include <kerf/cutting/image_trace.h>
#include <kerf/cutting/repair.h>
#include <kerf/fracture/shatter.h>
#include <kerf/geometry/measure.h>
#include <kerf/geometry/network_cut.h>

using namespace kerf;
using namespace kerf::test;

namespace {

// Each edge crosses most of the others.
Ring tangle(int points)
{
    Ring ring;
    for (int i = 0; i < points; ++i)
        ring.push_back(rotated({100.0 + i % 17, 0}, 3.0 * i));
    return ring;
}

// The cause, if `task` is refused at a limit of work.
template <class Task>
QByteArray refusalOf(Task task)
{
    try {
        task();
    } catch (const Error& error) {
        const QByteArray text = error.what();
        return text.endsWith("million steps of work)") ? text.left(text.indexOf(" (")) : "no limit is named";
    }
    return "it was not refused";
}

} // namespace

class LimitsTest : public QObject {
    Q_OBJECT

private slots:
    void aTangleIsFoundButNotRepairedOrFilled()
    {
        const Polygon polygon{tangle(2000)};
        QVERIFY(findFlaw(polygon));
        QCOMPARE(refusalOf([&] { repaired(polygon); }),
                 "the outline crosses or retraces itself too often to be repaired");
        Budget budget = fillBudget();
        QCOMPARE(refusalOf([&] { filled({polygon.outline}, FillRule::EvenOdd, budget); }),
                 "outlines cross or retrace themselves too often to be filled");
        QVERIFY(budget.isUsedUp());
    }

    void ringsInsideEachOtherCountAgainstTheBudget()
    {
        std::vector<Ring> rings;
        for (int i = 1; i <= 3000; ++i)
            rings.push_back(regularPolygon(4, i).outline);
        Budget budget = fillBudget(work::limit / 10);
        QVERIFY_THROWS_EXCEPTION(Error, filled(rings, FillRule::EvenOdd, budget));
    }

    void aLargeSunburstIsValid() { QVERIFY(!findFlaw(sunburst(10'000, 1000))); }

    void shapesThatCrossEverywhereAreNotCombined()
    {
        const Polygon spiky = sunburst(1000, 100);
        const Polygon other = translated(spiky, {30, 20});
        const QByteArray cause = "the shapes cross or crowd each other too much to be combined";
        QCOMPARE(refusalOf([&] { subtracted({spiky}, {other}); }), cause);
        QCOMPARE(refusalOf([&] { united({spiky, other}); }), cause);
    }

    void aPathThatCrossesItselfEverywhereIsRefused()
    {
        CutTrace trace;
        QCOMPARE(refusalOf([&] { orThrow(cutAlongPath(regularPolygon(8, 200), tangle(5000), trace)); }),
                 "the shape or the cut is too intricate");
    }

    void bricksOverThousandsOfTeethAreRefused()
    {
        Polygon teeth{{{0, -1}, {4000, -1}}};
        for (double x = 4000; x > 0; x -= 1)
            teeth.outline.insert(teeth.outline.end(), {{x, 90'000}, {x - 0.001, 0}, {x - 0.999, 0}});
        QCOMPARE(refusalOf([&] {
                     orThrow(shatter(teeth, {"bricks", 50'000}));
                 }),
                 "the shape is too intricate for so many pieces; ask for fewer, or for less roughness");
    }

    void settingsOutOfRangeNeverHang()
    {
        const double infinity = std::numeric_limits<double>::infinity();
        QVERIFY_THROWS_EXCEPTION(Error, orThrow(shatter(square(), {.focus = Vec2{std::nan(""), 0}})));
        QVERIFY_THROWS_EXCEPTION(Error, orThrow(shatter(square(), {.pattern = "bricks", .angle = 1e300})));
        QVERIFY(orThrow(shatter(square(), {.roughness = infinity})).pieces ==
                orThrow(shatter(square(), {.roughness = 1})).pieces);
        QCOMPARE(area(traceImage({2, 1, {255, 255}}, {128, infinity}).at(0)), 2.0);
        QVERIFY_THROWS_EXCEPTION(Error, diagnose({regularPolygon(10'001, 100).outline}));
    }
};

QTEST_GUILESS_MAIN(LimitsTest)
#include "limits_test.moc"
