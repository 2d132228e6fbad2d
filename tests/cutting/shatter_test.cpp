#include "support/properties.h"
#include "support/shapes.h"
#include "support/tiling.h"

#include <kerf/base/error.h>
#include <kerf/cutting/repair.h>
#include <kerf/cutting/tiling.h>
#include <kerf/fracture/shatter.h>
#include <kerf/geometry/measure.h>

#include <numbers>

using namespace kerf;
using namespace kerf::test;

namespace {

Polygon hoop(double radius, double thickness)
{
    return tidied({regularPolygon(64, radius).outline, {regularPolygon(64, radius - thickness).outline}});
}

std::vector<const Polygon*> pointersTo(const std::vector<Polygon>& pieces)
{
    std::vector<const Polygon*> pointers(pieces.size());
    std::ranges::transform(pieces, pointers.begin(), [](const Polygon& piece) { return &piece; });
    return pointers;
}

std::string countFault(size_t count, const PatternSettings& settings)
{
    const double allowed = settings.pattern == "voronoi" ? 0 : 0.3 * settings.pieces;
    if (std::abs(static_cast<double>(count) - settings.pieces) <= allowed)
        return {};
    return std::to_string(count) + " pieces for " + std::to_string(settings.pieces);
}

double meanAreaNear(const std::vector<Polygon>& pieces, Vec2 point)
{
    double total = 0;
    int count = 0;
    for (const Polygon& piece : pieces) {
        if (distance(centroid(piece), point) < 1) {
            total += area(piece);
            ++count;
        }
    }
    return total / count;
}

} // namespace

class ShatterTest : public QObject {
    Q_OBJECT

private slots:
    void meetsTheCount_data()
    {
        QTest::addColumn<QString>("pattern");
        QTest::addColumn<Polygon>("shape");
        const std::pair<const char*, Polygon> shapes[] = {
            {"square", square()},
            {"frame", frame()},
            {"comb", comb()},
            {"hoop", hoop(30, 0.2)},
            {"pole", rectangle({0, 0}, {0.15, 200})},
            {"far beam", toWorld(rectangle({0, 0}, {300, 0.2}), {{5000, -9000}, 0.6})}};
        for (const Pattern& pattern : patterns()) {
            for (const auto& [name, shape] : shapes)
                QTest::addRow("%s, %s", pattern.name.data(), name) << pattern.name.data() << shape;
        }
    }

    void meetsTheCount()
    {
        QFETCH(QString, pattern);
        QFETCH(Polygon, shape);
        const std::optional<Vec2> focuses[] = {std::nullopt, shape.outline[1], Vec2{-900, 40}};
        std::uint32_t seed = 0;
        for (const int pieces : {2, 3, 4, 7, 15, 40, 300}) {
            for (const std::optional<Vec2>& focus : focuses) {
                const PatternSettings settings{pattern.toStdString(),  pieces, ++seed, focus, {},
                                               seed % 4 == 0 ? 1.0 : 0};
                const Cut cut = orThrow(shatter(shape, settings));
                QCOMPARE(countFault(cut.pieces.size(), settings).c_str(), "");
                QVERIFY(tiles(pointersTo(cut.pieces), shape, {}));
            }
        }
    }

    void makesTenThousandPieces()
    {
        const Polygon shape = hoop(10, 5);
        for (const Pattern& pattern : patterns()) {
            const PatternSettings settings{std::string(pattern.name), 10000};
            const Cut cut = orThrow(shatter(shape, settings));
            QCOMPARE(countFault(cut.pieces.size(), settings).c_str(), "");
            QVERIFY(tiles(pointersTo(cut.pieces), shape, {}));
        }
    }

    void piecesTileAnyShape()
    {
        QVERIFY(holds([] {
            const Polygon shape = anyPolygon();
            const auto pattern = static_cast<size_t>(anyNumber(0, static_cast<double>(patterns().size()) - 0.01));
            PatternSettings settings{std::string(patterns()[pattern].name), static_cast<int>(anyNumber(2, 40)),
                                     static_cast<std::uint32_t>(anyNumber(0, 1e6))};
            settings.roughness = std::max(0.0, anyNumber(-1, 1));
            if (anyNumber(0, 1) < 0.5) {
                settings.focus = anyPoint(8);
                settings.angle = anyNumber(-7, 7);
            }
            const Cut cut = orThrow(shatter(shape, settings));
            RC_PRE(!cut.pieces.empty());
            RC_ASSERT(tilingFault(cut.pieces, shape) == "");
            RC_ASSERT(tiles(pointersTo(cut.pieces), shape, {}));
            RC_ASSERT(area(shape) < 0.1 * settings.pieces || countFault(cut.pieces.size(), settings).empty());
        }));
    }

    // A change here gives people other pieces when they next edit a step, so it must be meant.
    void seedGivesTheSamePiecesEverywhere()
    {
        QByteArrayList found;
        for (const Pattern& pattern : patterns()) {
            PatternSettings settings{std::string(pattern.name), 30, 7, Vec2{0.5, 1}, 0.3, 0.5};
            const std::vector<Polygon> pieces = orThrow(shatter(frame(), settings)).pieces;
            double total = 0;
            for (const Polygon& piece : pieces)
                total += perimeter(piece);
            found.append(QByteArray::number(total, 'f', 9));
            ++settings.seed;
            QVERIFY(orThrow(shatter(frame(), settings)).pieces != pieces);
        }
        QCOMPARE(found.join(' '), "68.915033803 79.122105102 83.675720290 113.186519173 122.091460389");
    }

    void piecesAreSmallerNearTheImpact()
    {
        for (const char* pattern : {"voronoi", "radial", "splinters"}) {
            const Cut cut = orThrow(shatter(rectangle({0, 0}, {8, 8}), {pattern, 400, 1, Vec2{2, 2}}));
            QVERIFY2(3 * meanAreaNear(cut.pieces, {2, 2}) < meanAreaNear(cut.pieces, {6.5, 6.5}), pattern);
        }
    }

    void piecesRunAlongTheGrain()
    {
        for (const char* pattern : {"bricks", "splinters", "slices"}) {
            for (const double angle : {0.0, std::numbers::pi / 2}) {
                Vec2 size;
                for (const Polygon& piece : orThrow(shatter(square(), {pattern, 60, 1, {}, angle})).pieces)
                    size += bounds(piece.outline).size();
                QVERIFY2(angle == 0 ? size.x > 1.6 * size.y : size.y > 1.6 * size.x, pattern);
            }
        }
        const Polygon plank = toWorld(rectangle({0, 0}, {6, 1}), {{}, 0.4});
        KERF_COMPARE_NEAR(grainAngle(plank, {"splinters"}), 0.4, 1e-9);
        KERF_COMPARE_NEAR(grainAngle(plank, {"slices"}), 0.4 + std::numbers::pi / 2, 1e-9);
    }

    void roughnessLengthensTheSeams()
    {
        const auto seamLength = [](double roughness) {
            double total = 0;
            for (const Seam& seam : seamsOf(orThrow(shatter(square(), {.roughness = roughness})).pieces))
                total += distance(seam.segment.from, seam.segment.to);
            return total;
        };
        QVERIFY(seamLength(0.4) > seamLength(0));
        QVERIFY(seamLength(1) > seamLength(0.4));
    }

    void makesNoSliversWithoutRoom()
    {
        const Polygon chip = rectangle({0, 0}, {0.3, 0.2});
        for (const Pattern& pattern : patterns()) {
            const Cut cut = orThrow(shatter(chip, {std::string(pattern.name), 50000}));
            QVERIFY2(cut.pieces.size() >= 10, pattern.name.data());
            QCOMPARE(tilingFault(cut.pieces, chip).c_str(), "");
            QVERIFY(orThrow(shatter(rectangle({0, 0}, {0.04, 0.04}), {std::string(pattern.name)})).pieces.empty());
        }
    }

    void canBeCancelled()
    {
        const Result<Cut> cut = shatter(square(), {.roughness = 1}, [](double done) { return done < 0.5; });
        QVERIFY(!cut && cut.error().isEmpty());
    }
};

QTEST_GUILESS_MAIN(ShatterTest)
#include "shatter_test.moc"
