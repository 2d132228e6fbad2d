#include "support/properties.h"
#include "support/shapes.h"

#include <kerf/cutting/booleans.h>
#include <kerf/cutting/repair.h>
#include <kerf/geometry/cut.h>
#include <kerf/geometry/measure.h>

using namespace kerf;
using namespace kerf::test;

class RepairTest : public QObject {
    Q_OBJECT

private slots:
    void tidyingKeepsTheFirstVertex()
    {
        QCOMPARE(tidied({{{0, 0}, {0, 0}, {0, 4}, {4, 4}, {4, 0}, {0, 0}}}).outline, square().outline);
    }

    void aBowTieIsFoundAndBecomesTwoTriangles()
    {
        const Polygon crossed{{{0, 0}, {0, 4}, {4, 0}, {4, 4}}};
        QCOMPARE(findFlaw(crossed)->cause.text(), "the outline crosses itself at (2, 2)");
        const std::vector<Polygon> parts = repaired(crossed);
        QCOMPARE(parts.size(), 2);
        QCOMPARE(area(parts[0]) + area(parts[1]), 8.0);
    }

    void aRingThatRetracesItselfIsRepairedToValidParts()
    {
        Polygon ring{{{1, 3}, {0, 3}, {1, 2}, {3, 4}, {0, 1}, {2, 0}, {0, 3}}};
        for (Vec2& point : ring.outline)
            point = point * 0.1;
        const std::vector<Polygon> parts = repaired(tidied(ring));
        QVERIFY(!parts.empty());
        QVERIFY(std::ranges::none_of(parts, [](const Polygon& part) { return findFlaw(part).has_value(); }));
    }

    void whatARingWindsRoundTwiceIsSolid()
    {
        const Ring p = regularPolygon(5, 1).outline;
        const std::vector<Polygon> parts = repaired({{p[0], p[2], p[4], p[1], p[3]}});
        QCOMPARE(parts.size(), 1);
        QVERIFY(contains(parts[0], {0, 0}));
    }

    void aHoleOutsideNeverBecomesSolid()
    {
        const Polygon stray = tidied({square().outline, {rectangle({5, 5}, {6, 6}).outline}});
        QVERIFY(findFlaw(stray));
        const std::vector<Polygon> parts = repaired(stray);
        QCOMPARE(parts.size(), 1);
        QCOMPARE(area(parts[0]), 16.0);
    }

    void findsEachKindOfFlaw()
    {
        const auto causeOf = [](const Polygon& polygon) {
            const std::optional<Flaw> flaw = findFlaw(tidied(polygon));
            return flaw ? QByteArray::fromStdString(flaw->cause.text()).split('(').front() : "";
        };
        const Ring outline = square().outline;
        QCOMPARE(causeOf(frame()), "");
        QCOMPARE(causeOf({outline, {{{0, 2}, {1, 3}, {1, 1}}}}), "");
        QCOMPARE(causeOf({outline, {{{0, 2}, {2, 3}, {4, 2}}}}), "holes divide the shape in two at ");
        QCOMPARE(causeOf({outline, {frame().holes[0], {{2, 2}, {2, 2.5}, {2.5, 2}}}}),
                 "a hole lies inside another at ");
        QCOMPARE(causeOf({{{0, 0}, {4, 0}, {4, 4}, {2, 0}, {0, 4}}}), "a ring touches itself at ");
        QVERIFY(findFlaw({{{0, 0}, {4, 0}, {2, 0}}}));
        QVERIFY(findFlaw({{{0, 0}, {4, 0}, {2, std::nan("")}}}));
    }

    void booleansOfTwoSquares()
    {
        const Polygon other = rectangle({2, 2}, {6, 6});
        QCOMPARE(area(united({square(), other}).at(0)), 28.0);
        QCOMPARE(area(subtracted({square()}, {other}).at(0)), 12.0);
        QCOMPARE(area(intersected({square()}, {other}).at(0)), 4.0);
    }

    void unitingMendsACutThatPassesAMicrometerFromAVertex()
    {
        const Polygon notched{{{0, 0}, {4, 0}, {4, 1}, {1, 1.3}, {4, 1.6}, {4, 3}, {0, 3}}};
        for (int step = 0; step < 400; ++step) {
            const Vec2 through{1 + step * 1e-8, 1.3};
            std::vector<Polygon> pieces = cutPolygon(notched, {through - Vec2{1, 5}, through + Vec2{1, 5}}).pieces;
            std::ranges::sort(pieces, {}, [](const Polygon& piece) { return centroid(piece); });
            for (size_t turn = 0; turn < pieces.size(); ++turn) {
                std::rotate(pieces.begin(), pieces.begin() + 1, pieces.end());
                QCOMPARE(united(pieces).size(), 1U);
            }
        }
    }

    void unitingMendsACutWhosePiecesWereRounded()
    {
        QVERIFY(holds([] {
            const Polygon polygon = anyStarPolygon();
            std::vector<Polygon> pieces = cutPolygon(polygon, anyLineAcross(polygon)).pieces;
            RC_PRE(!pieces.empty());
            for (Polygon& piece : pieces) {
                const Vec2 center = centroid(piece);
                piece = translated(translated(piece, -center), center);
            }
            const std::vector<Polygon> mended = united(pieces);
            RC_ASSERT(mended.size() == 1U);
            RC_ASSERT(mended[0].holes.size() == polygon.holes.size());
            RC_ASSERT(std::abs(area(mended[0]) - area(polygon)) < 1e-5);
        }));
    }
};

QTEST_GUILESS_MAIN(RepairTest)
#include "repair_test.moc"
