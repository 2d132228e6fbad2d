#include "support/properties.h"
#include "support/shapes.h"
#include "support/tiling.h"

#include <kerf/geometry/circle.h>
#include <kerf/geometry/contact.h>
#include <kerf/geometry/measure.h>
#include <kerf/geometry/trace.h>

#include <numbers>

using namespace kerf;
using namespace kerf::test;

class CutTest : public QObject {
    Q_OBJECT

private slots:
    void divides_data()
    {
        QTest::addColumn<Polygon>("polygon");
        QTest::addColumn<Segment>("line");
        QTest::addColumn<int>("pieces");
        const Polygon holeOnEdge{square().outline, {{{0, 2}, {1, 3}, {2, 2}, {1, 1}}}};
        QTest::newRow("corner to corner") << square() << Segment{{0, 0}, {4, 4}} << 2;
        QTest::newRow("ends a hair short") << square() << Segment{{-1, 1}, {4 - 5e-7, 2}} << 2;
        QTest::newRow("three teeth") << comb() << Segment{{-1, 2}, {6, 2}} << 4;
        QTest::newRow("the teeth's roots") << comb() << Segment{{-1, 1}, {6, 1}} << 4;
        QTest::newRow("one tooth and a half") << comb() << Segment{{0.5, 2}, {3.5, 2}} << 2;
        QTest::newRow("through a hole") << frame() << Segment{{-1, 2}, {5, 2}} << 2;
        QTest::newRow("along a hole") << frame() << Segment{{-1, 1}, {5, 1}} << 2;
        QTest::newRow("beside a hole") << frame() << Segment{{-1, 0.5}, {5, 0.5}} << 2;
        QTest::newRow("a hole's corner") << frame() << Segment{{-1, 3}, {3, -1}} << 2;
        QTest::newRow("into a hole that touches the edge") << holeOnEdge << Segment{{5, 2}, {1.5, 2}} << 2;
        QTest::newRow("across a hole that touches the edge") << holeOnEdge << Segment{{1, -1}, {1, 5}} << 3;
    }

    void divides()
    {
        QFETCH(Polygon, polygon);
        QFETCH(Segment, line);
        QFETCH(int, pieces);
        const Cut cut = cutPolygon(polygon, line);
        QCOMPARE(cut.pieces.size(), pieces);
        QCOMPARE(tilingFault(cut.pieces, polygon), "");
    }

    void saysWhyNothingIsCut_data()
    {
        QTest::addColumn<Segment>("line");
        QTest::addColumn<Miss>("miss");
        QTest::newRow("passes by") << Segment{{5, -1}, {5, 5}} << Miss::Misses;
        QTest::newRow("stops short") << Segment{{-3, 2}, {-1, 2}} << Miss::Misses;
        QTest::newRow("no length") << Segment{{0.5, 0.5}, {0.5, 0.5}} << Miss::Misses;
        QTest::newRow("a corner") << Segment{{-1, 1}, {1, -1}} << Miss::OnlyTouches;
        QTest::newRow("part of an edge") << Segment{{1, 0}, {2, 0}} << Miss::OnlyTouches;
        QTest::newRow("ends inside") << Segment{{-1, 0.5}, {2, 0.5}} << Miss::EndsInside;
        QTest::newRow("into the hole") << Segment{{-1, 2}, {2, 2}} << Miss::SeparatesNothing;
        QTest::newRow("a shaving") << Segment{{-1, 0.002}, {5, 0.002}} << Miss::OnlySlivers;
    }

    void saysWhyNothingIsCut()
    {
        QFETCH(Segment, line);
        QFETCH(Miss, miss);
        CutTrace trace;
        QVERIFY(cutPolygon(frame(), line, trace).pieces.empty());
        QCOMPARE(trace.miss, miss);
    }

    void aSliverJoinsItsNeighborAndLeavesNoVertex()
    {
        Polygon uneven = comb();
        uneven.outline[2].y = uneven.outline[3].y = 2.01;
        const Cut cut = cutPolygon(uneven, {{-1, 2}, {6, 2}});
        QCOMPARE(cut.joinedSlivers, 1);
        QCOMPARE(cut.pieces.size(), 3);
        QCOMPARE(std::ranges::count(cut.pieces[0].outline, Vec2{5, 2}), 0);
        QCOMPARE(tilingFault(cut.pieces, uneven), "");
    }

    void cutsInTurnTileThePolygon()
    {
        QVERIFY(holds([] {
            const Polygon polygon = anyPolygon();
            std::vector<Polygon> pieces{polygon};
            for (int round = 0; round < 4; ++round) {
                const Segment line = anyLineAcross(pieces.back());
                std::vector<Polygon> next;
                for (const Polygon& piece : pieces) {
                    const Cut cut = cutPolygon(piece, line);
                    if (cut.pieces.empty())
                        next.push_back(piece);
                    next.insert(next.end(), cut.pieces.begin(), cut.pieces.end());
                    // A line that is longer than the piece leaves it whole only by missing it or making slivers.
                    const auto isBeyond = [&](double side) {
                        return std::ranges::any_of(piece.outline,
                                                   [&](Vec2 at) { return side * det(line.from, line.to, at) > 1e-3; });
                    };
                    RC_ASSERT(round > 0 || !cut.pieces.empty() || cut.joinedSlivers > 0 || !isBeyond(1) ||
                              !isBeyond(-1));
                }
                pieces = next;
            }
            RC_ASSERT(tilingFault(pieces, polygon) == "");
        }));
    }

    void aCircleKeepsItsArea() { QCOMPARE(area(circleOutline({3, 4}, 1.5)), std::numbers::pi * 2.25); }

    void neighborsShareABorder()
    {
        const Polygon base = rectangle({0, 0}, {4, 1});
        const Polygon above = rectangle({1, 1}, {2.5, 2});
        const Polygon atCorner = rectangle({4, 1}, {5, 2});
        const std::vector<SharedBorder> borders = sharedBorders({&above, &atCorner, &base});
        QCOMPARE(borders.size(), 1);
        QCOMPARE(borders[0].b, 2);
        QCOMPARE(borders[0].length, 1.5);
    }
};

QTEST_GUILESS_MAIN(CutTest)
#include "cut_test.moc"
