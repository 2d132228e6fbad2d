#include "support/properties.h"
#include "support/shapes.h"

#include <kerf/geometry/cut.h>
#include <kerf/geometry/measure.h>

using namespace kerf;
using namespace kerf::test;

class PolygonTest : public QObject {
    Q_OBJECT

private slots:
    void massOfAPlank()
    {
        const MassProperties plank = massProperties(rectangle({0, 0}, {4, 1}), 2);
        QCOMPARE(plank.mass, 8.0);
        QCOMPARE(plank.center, (Vec2{2, 0.5}));
        QCOMPARE(plank.inertia, 34.0 / 3);
    }

    void halvesAddUpToTheWhole()
    {
        const MassProperties sum =
            massProperties(rectangle({0, 0}, {1, 1}), 2) + massProperties(rectangle({1, 0}, {4, 1}), 2);
        KERF_COMPARE_NEAR(sum.center, (Vec2{2, 0.5}), 1e-12);
        QCOMPARE(sum.inertia, 34.0 / 3);
    }

    void aSmallShapeFarAwayKeepsItsInertia()
    {
        const Polygon small = rectangle({90000, 90000}, {90000.125, 90000.125});
        QCOMPARE(massProperties(small, 1).inertia, std::pow(0.125, 4) / 6);
    }

    void orientationIsExact()
    {
        const Vec2 justAbove{0.5, std::nextafter(0.5, 1)};
        QCOMPARE(orientation(justAbove, {12, 12}, {24, 24}), 1);
        QCOMPARE(orientation({0.5, 0.5}, {12, 12}, {24, 24}), 0);
    }

    void aPentagramIsNotConvex()
    {
        const Ring p = regularPolygon(5, 1).outline;
        QVERIFY(isConvex(p));
        QVERIFY(!isConvex({p[0], p[2], p[4], p[1], p[3]}));
    }

    void theInteriorPointIsInside()
    {
        QVERIFY(holds([] {
            const Polygon polygon = anyPolygon();
            RC_ASSERT(contains(polygon, interiorPoint(polygon)));
        }));
    }

    void aSliverHasNoRoomForTheDisc()
    {
        QVERIFY(isSliver(rectangle({0, 0}, {90000, 0.026})));
        QVERIFY(!isSliver(rectangle({0, 0}, {0.03, 0.03})));
        QVERIFY(isSliver({square().outline, {{{0.01, 0.01}, {0.01, 3.99}, {3.99, 3.99}, {3.99, 0.01}}}}));
        const Polygon needleWithAHead{{{0, 0}, {10, 0}, {10, 0.001}, {0.03, 0.001}, {0.03, 0.03}, {0, 0.03}}};
        QVERIFY(!isSliver(needleWithAHead));
    }
};

QTEST_GUILESS_MAIN(PolygonTest)
#include "polygon_test.moc"
