#include "support/properties.h"
#include "support/shapes.h"

#include <kerf/base/error.h>
#include <kerf/fracture/shatter.h>
#include <kerf/geometry/angles.h>
#include <kerf/geometry/circle.h>
#include <kerf/geometry/fixtures.h>
#include <kerf/geometry/measure.h>

#include <QCryptographicHash>

#include <cmath>

using namespace kerf;
using namespace kerf::test;

namespace {

QByteArray hashOf(const std::vector<Ring>& rings)
{
    QByteArray text;
    for (const Ring& ring : rings) {
        for (const Vec2 point : ring)
            text += QByteArray::number(point.x, 'g', 17) + ',' + QByteArray::number(point.y, 'g', 17) + ' ';
        text += '\n';
    }
    return QCryptographicHash::hash(text, QCryptographicHash::Sha256).toHex().left(16);
}

} // namespace

class SameBitsTest : public QObject {
    Q_OBJECT

private slots:
    void eachPatternAndItsFixtures_data()
    {
        QTest::addColumn<QString>("hashes");
        QTest::newRow("voronoi") << "5d6505ea4f5bb1a9 5a622e31fea0a7c7";
        QTest::newRow("radial") << "f7ae90e5baa1484c 6058d72ae85843bf";
        QTest::newRow("bricks") << "4370e68962781f32 1b88384407477510";
        QTest::newRow("splinters") << "c079fcab85aa7290 6a21186e201511b1";
        QTest::newRow("slices") << "ced557948c1f87cc b18d9b11cbab2e1b";
    }

    void eachPatternAndItsFixtures()
    {
        QFETCH(QString, hashes);
        std::vector<Ring> pieces;
        std::vector<Ring> fixtures;
        for (const Polygon& shape : {frame(), circleOutline({1, 2}, 3)}) {
            const PatternSettings settings{QTest::currentDataTag(), 30, 7, Vec2{0.5, 1}, 0.3, 0.5};
            for (const Polygon& piece : orThrow(shatter(shape, settings)).pieces) {
                forEachRing(piece, [&](const Ring& ring) { pieces.push_back(ring); });
                for (const Ring& fixture : partition(piece))
                    fixtures.push_back(fixture);
            }
        }
        QCOMPARE(QString(hashOf(pieces) + ' ' + hashOf(fixtures)), hashes);
    }

    void turnedPoints()
    {
        Ring points;
        for (int i = -1000; i <= 1000; ++i)
            points.insert(points.end(), {rotated({1, 2}, i / 64.0), direction(i / 64.0), {angleOf({i / 64.0, 1}), 0}});
        QCOMPARE(hashOf({points}), "e652907f0734c828");
    }

    void anglesAgreeWithTheMathLibrary()
    {
        QVERIFY(holds([] {
            const double angle = anyNumber(-1, 1) * std::pow(10, anyNumber(-3, 6));
            const Vec2 expected{std::cos(angle), std::sin(angle)};
            RC_ASSERT(distance(rotated({1, 0}, angle), expected) < 2e-16);
            RC_ASSERT(distance(direction(angle), expected) < 2e-16 * (2 + std::abs(angle)));
            RC_ASSERT(std::abs(angleOf(expected) - std::atan2(expected.y, expected.x)) < 1e-15);
        }));
    }
};

QTEST_GUILESS_MAIN(SameBitsTest)
#include "same_bits_test.moc"
