#include "support/checks.h"

#include <kerf/base/error.h>
#include <kerf/cutting/image_trace.h>
#include <kerf/cutting/repair.h>
#include <kerf/geometry/measure.h>

#include <random>

using namespace kerf;

namespace {

AlphaMap imageOf(int width, int height, const std::function<double(int, int)>& opacity)
{
    AlphaMap image{width, height};
    for (int i = 0; i < width * height; ++i)
        image.alpha.push_back(static_cast<std::uint8_t>(255 * std::clamp(opacity(i % width, i / width), 0.0, 1.0)));
    return image;
}

// Half opaque at 40 pixels from the center, and fading over 8.
AlphaMap softDisc()
{
    return imageOf(100, 100, [](int x, int y) { return 0.5 + (40 - std::hypot(x - 49.5, y - 49.5)) / 8; });
}

} // namespace

class ImageTraceTest : public QObject {
    Q_OBJECT

private slots:
    void anOpaqueImageIsItsRectangle()
    {
        const auto islands = traceImage(imageOf(7, 3, [](int, int) { return 1; }), {});
        QCOMPARE(islands.size(), 1U);
        QCOMPARE(islands[0].outline, (Ring{{0, -3}, {7, -3}, {7, 0}, {0, 0}}));
    }

    void pixelsThatTouchAtACornerAreOneIsland()
    {
        QCOMPARE(traceImage(imageOf(8, 8, [](int x, int y) { return (x < 4) == (y < 4); }), {}).size(), 1U);
    }

    void anIslandCanLieInAHole()
    {
        const auto rings = [](int x, int y) { return std::min({x, y, 19 - x, 19 - y}) / 2 % 2 == 0; };
        const auto islands = traceImage(imageOf(20, 20, rings), {});
        QCOMPARE(islands.size(), 3U);
        QCOMPARE(area(islands[0]), 20.0 * 20 - 16 * 16);
        QCOMPARE(area(islands[1]), 12.0 * 12 - 8 * 8);
        QCOMPARE(area(islands[2]), 4.0 * 4);
    }

    void theThresholdMovesASoftEdge()
    {
        for (const auto& [threshold, radius] : {std::pair{64, 42.0}, {128, 40.0}, {192, 38.0}}) {
            const std::vector<Polygon> islands = traceImage(softDisc(), {threshold, 0.2});
            for (const Vec2 point : islands.at(0).outline)
                KERF_COMPARE_NEAR(distance(point, {50, -50}), radius, 0.15);
        }
    }

    void aThinIslandKeepsItsArea()
    {
        const auto stripe = [](int x, int /*y*/) { return x == 4 || x == 5 ? 1 : 0.45; };
        KERF_COMPARE_NEAR(area(traceImage(imageOf(10, 20, stripe), {}).at(0)), 40, 1);
    }

    void moreToleranceGivesFewerVertices()
    {
        const Polygon exact = traceImage(softDisc(), {128, 0}).at(0);
        size_t before = vertexCount(exact);
        for (const double tolerance : {0.1, 1.0, 5.0}) {
            const Polygon thin = traceImage(softDisc(), {128, tolerance}).at(0);
            QVERIFY(vertexCount(thin) < std::exchange(before, vertexCount(thin)));
            for (const Vec2 point : exact.outline)
                QVERIFY(distanceToBorder(thin, point) <= tolerance);
        }
    }

    void noiseGivesValidPolygonsThatHoldTheSolidPixels()
    {
        std::mt19937 random(1);
        for (int round = 0; round < 40; ++round) {
            const unsigned shades = round % 2 == 0 ? 2 : 256;
            const AlphaMap image = imageOf(16, 16, [&](int, int) { return random() % shades / (shades - 1.0); });
            for (const Polygon& island : traceImage(image, {128, 2}))
                QVERIFY(!findFlaw(island) && signedArea(island.outline) > 0);
            const std::vector<Polygon> exact = traceImage(image, {128, 0});
            for (int y = 0; y < 16; ++y) {
                for (int x = 0; x < 16; ++x) {
                    const auto holds = [&](const Polygon& island) { return contains(island, {x + 0.5, -y - 0.5}); };
                    QCOMPARE(std::ranges::count_if(exact, holds), image.alpha[y * 16 + x] >= 128 ? 1 : 0);
                }
            }
        }
    }

    void aHugeCheckerboardIsRefused()
    {
        const AlphaMap image = imageOf(800, 800, [](int x, int y) { return (x + y) % 2; });
        QVERIFY_THROWS_EXCEPTION(Error, traceImage(image, {}));
    }
};

QTEST_APPLESS_MAIN(ImageTraceTest)
#include "image_trace_test.moc"
