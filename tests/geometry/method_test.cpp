#include "support/properties.h"
#include "support/shapes.h"

#include <kerf/geometry/measure.h>
#include <kerf/geometry/trace.h>

using namespace kerf;
using namespace kerf::test;

class MethodTest : public QObject {
    Q_OBJECT

private slots:
    void theWorkedExample()
    {
        CutTrace trace;
        const Cut cut = cutPolygon(workedExample(), workedExampleLine, trace);
        QVERIFY(trace.usedConvexMethod);
        const Vec2 p{-3.5, 1};
        const Vec2 q{3.5, -1};
        QCOMPARE(trace.points[trace.cutPoints[0]].at, p);
        QCOMPARE(trace.points[trace.cutPoints[1]].at, q);
        const std::vector<double> determinants{8, -8, -23.5, -24.5, -11.5, 11.5, 22.5, 25.5, 19.75};
        for (size_t i = 0; i < determinants.size(); ++i) {
            QCOMPARE(trace.points[i].det, determinants[i]);
            QCOMPARE(trace.points[i].side, determinants[i] > 0 ? Side::Left : Side::Right);
        }
        QCOMPARE(cut.pieces[0].outline, (Ring{p, q, {4, 0.5}, {2.5, 2.5}, {0.5, 3.5}, {-1.5, 3.25}, {-3, 2}}));
        QCOMPARE(cut.pieces[1].outline, (Ring{{-4, 0}, {-3, -2.5}, {0, -3.5}, {3, -2.5}, q, p}));
        QCOMPARE(area(cut.pieces[0]), 19.8125);
        QCOMPARE(area(cut.pieces[1]), 20.375);

        std::vector<int> filled;
        for (const OrderStep& step : trace.pieces[0].steps)
            filled.push_back(step.slot);
        QCOMPARE(filled, (std::vector{0, 6, 5, 4, 3, 1, 2}));
    }

    void everyOrderOfCollinearPointsGivesOneRing_data()
    {
        QTest::addColumn<Ring>("ring");
        QTest::newRow("on the baseline, above") << Ring{{0, 1}, {1, 0}, {2, 1}, {1, 1}};
        QTest::newRow("on the baseline, below") << Ring{{0, 1}, {1, 1}, {2, 1}, {1, 2}};
        QTest::newRow("in the left edge") << Ring{{0, 0}, {4, 0}, {4, 4}, {0, 4}, {0, 2}};
        QTest::newRow("in both upright edges") << Ring{{0, 0}, {4, 0}, {4, 1}, {4, 4}, {0, 4}, {0, 3}, {0, 2}};
        QTest::newRow("on a rounded baseline") << Ring{{0, 0}, {0.9, 0}, {0.9, 0.3}, {0.6, 0.2}, {0.3, 0.1}};
    }

    void everyOrderOfCollinearPointsGivesOneRing()
    {
        QFETCH(Ring, ring);
        Ring points = ring;
        std::ranges::sort(points);
        do {
            QCOMPARE(orderCounterClockwise(points), ring);
        } while (std::next_permutation(points.begin(), points.end()));
    }

    void aVerticalLineCuts()
    {
        CutTrace trace;
        const Cut cut = cutPolygon(square(), {{1, -1}, {1, 5}}, trace);
        QVERIFY(trace.usedConvexMethod);
        QCOMPARE(cut.pieces[0].outline, (Ring{{0, 0}, {1, 0}, {1, 4}, {0, 4}}));
    }

    void aHairFromAVertexIsThroughIt()
    {
        const Cut cut = cutPolygon(square(), {{-1, -1 + 1e-7}, {5, 5 + 1e-7}});
        QCOMPARE(cut.pieces[0].outline, (Ring{{0, 0}, {4, 4}, {0, 4}}));
        QCOMPARE(cut.pieces[1].outline, (Ring{{0, 0}, {4, 0}, {4, 4}}));
    }

    void aDentOfRoundingDoesNotTwistTheOrder()
    {
        const Polygon dented{{{0, 0}, {4, 0}, {4, 4}, {0, 4}, {1e-15, 2}}};
        const Cut cut = cutPolygon(dented, {{2, -1}, {2, 5}});
        QCOMPARE(cut.pieces[0].outline, (Ring{{0, 0}, {2, 0}, {2, 4}, {0, 4}, {1e-15, 2}}));
    }

    void theTraceSpellsOutThePieces()
    {
        QVERIFY(holds([] {
            const Polygon polygon = anyPolygon();
            const Segment line = anyLineAcross(polygon);
            CutTrace trace;
            const Cut cut = cutPolygon(polygon, line, trace);
            RC_ASSERT(cut.pieces == cutPolygon(polygon, line).pieces);
            RC_ASSERT(trace.pieces.size() == cut.pieces.size());
            RC_ASSERT((trace.miss == Miss::None) == !cut.pieces.empty());
            for (size_t i = 0; i < cut.pieces.size(); ++i) {
                Ring filled(trace.pieces[i].steps.size());
                for (const OrderStep& step : trace.pieces[i].steps)
                    filled.at(step.slot) = trace.points[step.point].at;
                RC_ASSERT(filled == cut.pieces[i].outline);
                RC_ASSERT(filled.front() == std::ranges::min(filled));
                const bool isLeft = det(line.from, line.to, interiorPoint(cut.pieces[i])) > 0;
                RC_ASSERT(isLeft == (trace.pieces[i].side == Side::Left));
            }
        }));
    }
};

QTEST_GUILESS_MAIN(MethodTest)
#include "method_test.moc"
