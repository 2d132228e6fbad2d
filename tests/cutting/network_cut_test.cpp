#include "support/properties.h"
#include "support/shapes.h"
#include "support/tiling.h"

#include <kerf/base/error.h>
#include <kerf/cutting/repair.h>
#include <kerf/geometry/measure.h>
#include <kerf/geometry/network_cut.h>

using namespace kerf;
using namespace kerf::test;

namespace {

// Points that like to land on the polygon's vertices and edges and on earlier points, or a hair from them.
std::vector<Vec2> anyAwkwardPath(const Polygon& polygon)
{
    const std::vector<Segment> edges = edgesOf(polygon);
    const Box box = bounds(polygon.outline).grown(1);
    std::vector<Vec2> path;
    for (double left = anyNumber(3, 8); left > 0; --left) {
        const Segment edge = edges[static_cast<size_t>(anyNumber(0, static_cast<double>(edges.size()) - 0.01))];
        const double kind = anyNumber(0, 5);
        Vec2 point{anyNumber(box.min.x, box.max.x), anyNumber(box.min.y, box.max.y)};
        if (kind < 2)
            point = kind < 1 ? edge.from : lerp(edge.from, edge.to, anyNumber(-0.5, 1.5));
        else if (kind < 2.5 && !path.empty())
            point = path.front();
        if (anyNumber(0, 1) < 0.2)
            point += anyPoint(std::pow(10, anyNumber(-12, -4)));
        path.push_back(point);
    }
    return path;
}

} // namespace

class NetworkCutTest : public QObject {
    Q_OBJECT

private slots:
    void divides_data()
    {
        QTest::addColumn<Polygon>("polygon");
        QTest::addColumn<Ring>("path");
        QTest::addColumn<int>("pieces");
        QTest::newRow("a bend") << square() << Ring{{-1, 1}, {2, 3}, {5, 1}} << 2;
        QTest::newRow("corner to corner") << square() << Ring{{0, 0}, {2, 2}, {3, 2}, {4, 4}} << 2;
        QTest::newRow("a loop") << square() << Ring{{1, 1}, {3, 1}, {2, 3}, {1, 1}} << 2;
        QTest::newRow("a lasso") << square() << Ring{{-1, 1}, {3, 2}, {2, 3}, {2, 0.5}} << 2;
        QTest::newRow("a loop on the edge") << square() << Ring{{0, 2}, {2, 1}, {2, 3}, {0, 2}} << 2;
        QTest::newRow("a figure of eight") << square() << Ring{{1, 1}, {3, 3}, {3, 1}, {1, 3}, {1, 1}} << 3;
        QTest::newRow("round a hole") << frame() << Ring{{0.5, 0.5}, {3.5, 0.5}, {3.5, 3.5}, {0.5, 3.5}, {0.5, 0.5}}
                                      << 2;
        QTest::newRow("there and back") << square() << Ring{{-1, 2}, {5, 2}, {-1, 2}} << 2;
        QTest::newRow("along edges") << comb() << Ring{{1, -1}, {1, 4}, {2 + 1e-15, 4}, {2, -1}} << 3;
    }

    void divides()
    {
        QFETCH(Polygon, polygon);
        QFETCH(Ring, path);
        QFETCH(int, pieces);
        CutTrace trace;
        const Cut cut = orThrow(cutAlongPath(polygon, path, trace));
        QCOMPARE(cut.pieces.size(), pieces);
        QCOMPARE(tilingFault(cut.pieces, polygon), "");
    }

    void aPathThatStopsInsideCutsNothing()
    {
        CutTrace trace;
        QVERIFY(orThrow(cutAlongPath(square(), {{-1, 1}, {2, 3}, {3, 1}}, trace)).pieces.empty());
        QCOMPARE(trace.miss, Miss::EndsInside);
    }

    void aSliverJoinsAlongItsLongestBorder()
    {
        // The strip between y = 2 and 2.01 borders the lower piece for 4 m, and each upper one for 2 m.
        const Cut cut = orThrow(cutAlong(square(), {{{-1, 2}, {5, 2}}, {{-1, 2.01}, {5, 2.01}}, {{2, 2.01}, {2, 5}}}));
        QCOMPARE(cut.joinedSlivers, 1);
        QCOMPARE(cut.pieces.size(), 3);
        QCOMPARE(area(cut.pieces[0]), 4 * 2.01);
    }

    void aCutAcrossASlitWithoutWidthLeavesNoEmptyHole()
    {
        Polygon slit = square();
        slit.outline.insert(slit.outline.begin() + 1, {{2, 0}, {2, 3}, {2 + 1e-15, 0}});
        const Cut cut = orThrow(cutAlong(slit, {{{-1, 1}, {5, 1}}}));
        QCOMPARE(cut.pieces.size(), 3);
        for (const Polygon& piece : cut.pieces)
            QVERIFY(!findFlaw(piece));
    }

    void aPieceThatHangsOnByPointsDoesNotStopOthersFromJoining()
    {
        const Polygon pinched{square().outline, {{{1e-12, 3.5}, {2, 3.6}, {4 - 1e-12, 3.5}, {2, 3.4}}}};
        const std::vector<Segment> cracks{{{1, -1}, {1, 3.5}}, {{3, -1}, {3, 3.5}}};
        QCOMPARE(orThrow(cutAlong(pinched, cracks)).pieces.size(), 4);
        QCOMPARE(orThrow(cutAlong(pinched, cracks, 3)).pieces.size(), 3);
    }

    void agreesWithTheStraightCut()
    {
        QVERIFY(holds([] {
            const Polygon polygon = anyPolygon();
            const Segment line = anyLineAcross(polygon);
            RC_ASSERT(orThrow(cutAlong(polygon, {line})).pieces.size() == cutPolygon(polygon, line).pieces.size());
        }));
    }

    void awkwardPathsTileThePolygon()
    {
        QVERIFY(holds([] {
            const Polygon polygon = anyPolygon();
            const std::vector<Vec2> path = anyAwkwardPath(polygon);
            RC_LOG() << polygon << '\n' << Polygon{path};
            CutTrace trace;
            const Cut cut = orThrow(cutAlongPath(polygon, path, trace));
            RC_ASSERT(trace.pieces.size() == cut.pieces.size());
            RC_ASSERT((cut.pieces.empty() ? "" : tilingFault(cut.pieces, polygon)) == "");
            for (const Polygon& piece : cut.pieces)
                RC_ASSERT(!findFlaw(piece));
        }));
    }
};

QTEST_GUILESS_MAIN(NetworkCutTest)
#include "network_cut_test.moc"
