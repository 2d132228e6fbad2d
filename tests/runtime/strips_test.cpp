#include "scenes.h"

#include <kerf/base/work.h>
#include <kerf/geometry/measure.h>
#include <kerf/layout/mesh.h>
#include <kerf/layout/shapes.h>
#include <kerf/layout/strips.h>
#include <kerf/runtime/drawing.h>

#include <numbers>

using namespace kerf;
using namespace kerf::test;
using std::numbers::pi;

Q_DECLARE_METATYPE(Polygon)

namespace {

constexpr double overhang = 0.1;

Look earth()
{
    return {.texture = "earth",
            .textureSize = {2, 3},
            .top = {{"grass", {2, 0.4}, overhang}},
            .side = {{"rock", {1, 0.2}}},
            .bottom = {{"roots", {1, 0.1}}},
            .fresh = {{"soil", {1, 0.15}}}};
}

Look framed()
{
    return {.top = earth().top, .side = earth().top, .bottom = earth().top};
}

LayoutBody dressed(LayoutBody body, const Look& look = earth())
{
    for (LayoutPiece& piece : body.pieces)
        piece.texture = textureFor({}, &look);
    for (LayoutCircle& circle : body.circles)
        circle.texture = textureFor({}, &look);
    body.edging = edgingOf(body, {{"", look}}).value();
    return body;
}

Ring triangleAt(const Mesh& mesh, size_t first)
{
    return {mesh.vertices[mesh.triangles[first]], mesh.vertices[mesh.triangles[first + 1]],
            mesh.vertices[mesh.triangles[first + 2]]};
}

double areaOf(const Mesh& mesh)
{
    double total = 0;
    for (size_t i = 0; i < mesh.triangles.size(); i += 3)
        total += signedArea(triangleAt(mesh, i));
    return total;
}

double areaOf(const std::vector<Strip>& strips, const std::string& file)
{
    double total = 0;
    for (const Strip& strip : strips)
        total += strip.file == file ? areaOf(strip.mesh) : 0;
    return total;
}

double areaOf(const World& world, const std::string& file)
{
    double total = 0;
    for (const LiveBody* live : world.bodies())
        total += areaOf(live->definition.strips, file);
    return total;
}

struct Sample {
    std::string file;
    Vec2 uv;
};

// What is drawn last at the point.
Sample sampleAt(const std::vector<Strip>& strips, Vec2 point)
{
    Sample sample;
    for (const auto& [file, mesh, fresh] : strips) {
        for (size_t i = 0; i < mesh.triangles.size(); i += 3) {
            const Ring t = triangleAt(mesh, i);
            const std::array weights{det(t[1], t[2], point), det(t[2], t[0], point), det(t[0], t[1], point)};
            if (std::ranges::min(weights) < -1e-12)
                continue;
            sample = {file};
            for (size_t corner = 0; corner < 3; ++corner)
                sample.uv += mesh.uvs[mesh.triangles[i + corner]] * (weights.at(corner) / det(t[0], t[1], t[2]));
        }
    }
    return sample;
}

// The furthest that a corner or the middle of a triangle lies outside the body's pieces.
double spillOf(const LayoutBody& body, const std::vector<Strip>& strips)
{
    double spill = 0;
    for (const Strip& strip : strips) {
        for (size_t i = 0; i < strip.mesh.triangles.size(); i += 3) {
            Ring points = triangleAt(strip.mesh, i);
            points.push_back(centroid({points}));
            for (const Vec2 point : points) {
                double gap = std::numeric_limits<double>::infinity();
                for (const LayoutPiece& piece : body.pieces)
                    gap = std::min(gap, gapTo(piece.polygon, point));
                spill = std::max(spill, gap);
            }
        }
    }
    return spill;
}

Polygon hills(int points)
{
    Polygon polygon{{{0, -3}, {0.2 * points, -3}}};
    for (int i = points; i >= 0; --i)
        polygon.outline.push_back({0.2 * i, 0.5 * std::sin(0.2 * i)});
    return polygon;
}

} // namespace

// Edge art and material textures, as they start and as a world changes them.
class StripsTest : public QObject {
    Q_OBJECT

private slots:
    void artIsChosenBySlopeInTheStartingPose()
    {
        const std::vector<Strip> upright = stripsAlong(frame(), earth());
        QCOMPARE(sampleAt(upright, {2, 4.05}).file, "grass");
        QCOMPARE(sampleAt(upright, {0.1, 2}).file, "rock");
        QCOMPARE(sampleAt(upright, {2, 0.05}).file, "roots");
        QCOMPARE(sampleAt(upright, {0.05, 3.9}).file, "grass");
        QCOMPARE(sampleAt(upright, {0.5, 2}).file, "");
        // The floor of the hole faces up.
        QCOMPARE(sampleAt(upright, {2, 1.05}).file, "grass");
        KERF_COMPARE_NEAR(sampleAt(upright, {1, 4}).uv, (Vec2{0.5, 0.25}), 1e-9);
        QCOMPARE(sampleAt(stripsAlong(frame(), earth(), pi / 2), {4.05, 2}).file, "grass");

        const std::vector<Strip> round = stripsAlong(Circle{{1, 1}, 1}, earth());
        QCOMPARE(sampleAt(round, {1, 2.05}).file, "grass");
        QCOMPARE(sampleAt(round, {0.1, 1}).file, "rock");
        QVERIFY(stripsAlong(frame(), Look()).empty());
    }

    void aChainHasItsArtOnItsSolidSide()
    {
        const std::vector<Strip> ground = stripsAlong(Chain{{{4, 0}, {0, 0}}}, earth());
        KERF_COMPARE_NEAR(sampleAt(ground, {1, -0.3}).uv, (Vec2{0.5, 1}), 1e-9);
        KERF_COMPARE_NEAR(areaOf(ground, "grass"), 1.6, 1e-9);
        QCOMPARE(sampleAt(stripsAlong(Chain{{{0, 0}, {4, 0}}}, earth()), {1, 0.05}).file, "roots");
    }

    void theImageRunsOnOverHills()
    {
        const std::vector<Strip> strips = stripsAlong(hills(50), earth());
        for (const double height : {0.07, 0.0, -0.22}) {
            double last = sampleAt(strips, {0.5, 0.5 * std::sin(0.5) + height}).uv.x;
            for (int step = 51; step < 950; ++step) {
                const Sample sample = sampleAt(strips, {0.01 * step, 0.5 * std::sin(0.01 * step) + height});
                QCOMPARE(sample.file, "grass");
                QVERIFY(sample.uv.x > last + 0.003 && sample.uv.x < last + 0.008);
                last = sample.uv.x;
            }
        }
    }

    void aFrameIsMiteredAndRepeatsAWholeNumberOfTimes()
    {
        const std::vector<Strip> strips = stripsAlong(rectangle({}, {4.3, 4}), framed());
        KERF_COMPARE_NEAR(areaOf(strips, "grass"), 4.5 * 4.2 - 3.7 * 3.4, 1e-9);
        const double across = sampleAt(strips, {1e-4, 0}).uv.x - sampleAt(strips, {0, 1e-4}).uv.x;
        KERF_COMPARE_NEAR(across, std::round(across), 1e-3);
    }

    void nothingSpillsPastTheOverhang_data()
    {
        QTest::addColumn<Polygon>("polygon");
        QTest::newRow("plank") << rectangle({}, {5, 0.05});
        QTest::newRow("needle") << Polygon{{{0, 0}, {6, 0}, {0, 0.1}}};
        QTest::newRow("shard") << regularPolygon(3, 0.04);
        QTest::newRow("spikes") << sunburst(30, 3);
        QTest::newRow("comb") << comb();
        QTest::newRow("nonagon") << workedExample();
    }

    void nothingSpillsPastTheOverhang()
    {
        QFETCH(Polygon, polygon);
        LayoutBody body;
        body.pieces = {{{}, polygon}};
        for (const Look& look : {earth(), framed()}) {
            const std::vector<Strip> strips = stripsAlong(polygon, look, 0.2);
            QVERIFY(areaOf(strips, "grass") > 0);
            QVERIFY(spillOf(body, strips) < overhang * std::numbers::sqrt2 + 1e-6);
        }
        QVERIFY(spillOf(body, stripsAlong(polygon, {.side = earth().side}, 1.2)) < 1e-3);
    }

    void shapesThatTouchOrOverlapHaveNoEdgeBetweenThem()
    {
        const LayoutBody body =
            plainBody({rectangle({}, {4, 1}), rectangle({1, 1}, {2, 2}), rectangle({3, 0.5}, {3.5, 2})});
        const std::vector<Strip> strips = startingStrips(body, {{"", earth()}});
        QCOMPARE(sampleAt(strips, {0.5, 0.9}).file, "grass");
        for (const Vec2 inside : {Vec2{1.5, 0.95}, {1.5, 1.05}, {3.25, 0.95}, {3.25, 0.55}})
            QCOMPARE(sampleAt(strips, inside).file, "");
    }

    void aBreakOpensFreshFacesAndMovesNoArt()
    {
        const Polygon shape = hills(20);
        Scene scene;
        const BodyId id = scene.add(dressed(shattered(shape, {.pieces = 40}, 10)));
        const LayoutBody whole = scene.world.find(id)->definition;
        QVERIFY(whole.strips == stripsAlong(shape, earth()));

        scene.world.breakBody(id, {2, -1});
        scene.world.applyRequests();
        QVERIFY(scene.world.bodies().size() > 30);
        KERF_COMPARE_NEAR(areaOf(scene.world, "grass"), areaOf(whole.strips, "grass"), 1e-3);
        for (const LiveBody* live : scene.world.bodies()) {
            const LayoutBody& part = live->definition;
            QVERIFY(areaOf(part.strips, "soil") > 0 && part.strips.front().fresh);
            QVERIFY(spillOf(part, part.strips) < overhang * std::numbers::sqrt2);
            const Mesh& fill = part.pieces[0].mesh;
            KERF_COMPARE_NEAR(fill.uvs[0],
                              textureCoordinate(*whole.pieces[0].texture, fill.vertices[0] + part.originShift), 1e-9);
            const Vec2 middle = centroid({triangleAt(part.strips.back().mesh, 0)});
            if (part.strips.back().file == "grass")
                KERF_COMPARE_NEAR(sampleAt(part.strips, middle).uv,
                                  sampleAt(whole.strips, middle + part.originShift).uv, 1e-4);
        }
    }

    void grassStaysGrassOnATumblingPieceAndInASavedGame()
    {
        Scene scene;
        scene.add(dressed(plainBody({square()})), {.angularVelocity = pi});
        scene.run(1);
        const Vec2 center = toVec(scene.world.bodies()[0]->body->GetWorldCenter());
        scene.slice({center - Vec2{9, 0}, center + Vec2{9, 0}});
        Scene later;
        QCOMPARE(later.world.restore(scene.world.save()).error, "");
        for (const World* world : {&scene.world, &later.world}) {
            QCOMPARE(world->bodies().size(), 2U);
            KERF_COMPARE_NEAR(areaOf(*world, "grass"), 1.6, 1e-6);
            KERF_COMPARE_NEAR(areaOf(*world, "soil"), 2 * 4 * 0.15, 0.02);
            for (const LiveBody* live : world->bodies()) {
                QCOMPARE(areaOf(live->definition.strips, "grass") > 0, live->body->GetWorldCenter().y < center.y);
                QCOMPARE(live->definition.pieces[0].texture->file, "earth");
            }
        }
    }

    void aCraterIsLinedAndTakesTheGrassAboveIt()
    {
        Scene scene;
        LayoutBody land = plainBody({hills(200)}, BodyType::Static);
        land.chains = {{{}, {{{3, 5}, {0, 5}}}}};
        scene.add(dressed(land));
        const Vec2 center{4 * pi, 0};
        scene.world.carve(Circle{center, 1});
        scene.world.applyRequests();
        const LayoutBody snapshot = *scene.world.snapshot(scene.world.bodies()[0]->id);
        const std::vector<Strip> strips = scene.world.find(scene.add(snapshot, {{{0, 50}, 2}}))->definition.strips;
        QCOMPARE(sampleAt(strips, center + Vec2{0, -1.07}).file, "soil");
        QCOMPARE(sampleAt(strips, center + Vec2{0, 0.05}).file, "");
        QCOMPARE(sampleAt(strips, {pi, 0.05}).file, "grass");
        QCOMPARE(sampleAt(strips, {1, 5}).file, "grass");
        // None lies between the tiles that the carve has made of the ground.
        KERF_COMPARE_NEAR(areaOf(strips, "soil"), pi * 1.075 * 0.15, 0.06);
    }

    void aSlicedCircleKeepsItsLook()
    {
        Scene scene;
        scene.add(dressed(ball(1)));
        const double grass = areaOf(scene.world, "grass");
        scene.slice({{0.1, -2}, {0.1, 2}});
        KERF_COMPARE_NEAR(areaOf(scene.world, "grass"), grass, 1e-3);
        QVERIFY(areaOf(scene.world, "soil") > 0.5 && areaOf(scene.world, "soil") < 0.6);
        QVERIFY(!scene.world.bodies()[1]->definition.pieces[0].mesh.uvs.empty());
    }

    void aBadEdgingIsRefused()
    {
        const std::vector<std::pair<std::function<void(Edging&)>, const char*>> slips{
            {[](Edging& edging) { edging.edges[0].art = 9; }, "an art or a chain"},
            {[](Edging& edging) { edging.edges[0].chain = 0; }, "an art or a chain"},
            {[](Edging& edging) { edging.arts[0].size.y = 0; }, "each side"},
            {[](Edging& edging) { edging.fresh[""].size.x = -1; }, "each side"},
            {[](Edging& edging) { edging.edges[0].end.turn = std::nan(""); }, "turnTo"}};
        for (const auto& [slip, cause] : slips) {
            LayoutBody body = dressed(plainBody({square()}));
            slip(body.edging);
            const std::string error = Scene().world.spawn(body, {}).error;
            QVERIFY2(error.find(cause) != std::string::npos, error.c_str());
        }
    }

    void workGrowsInStepWithTheOutlineAndHasALimit()
    {
        const auto stepsFor = [](int points) { return work::spentOn([&] { stripsAlong(hills(points), earth()); }); };
        QVERIFY(stepsFor(4000) < 13 * stepsFor(400));
        Look vast = framed();
        vast.top = vast.side = vast.bottom = {{"vast", {1, 1000}}};
        QVERIFY(!stripsOf(dressed(plainBody({hills(3)}), vast))->empty());
        LayoutBody body;
        body.pieces = {{{}, sunburst(3000, 100)}};
        QVERIFY(!stripsOf(dressed(body, vast)));
    }

    void aMeshIsCutWhereItsImageRepeats()
    {
        const Texture texture{"tile", {{0.3, 0.2}, 0.4}, {-0.7, 0.9}, true};
        const Mesh cut = cutAtRepeats(meshFor(frame(), texture));
        KERF_COMPARE_NEAR(areaOf(cut), area(frame()), 1e-6);
        for (size_t i = 0; i < cut.uvs.size(); ++i) {
            const Vec2 shift = textureCoordinate(texture, cut.vertices[i]) - cut.uvs[i];
            QVERIFY((Box{{0, 0}, {1, 1}}.contains(cut.uvs[i])));
            KERF_COMPARE_NEAR(shift, (Vec2{std::round(shift.x), std::round(shift.y)}), 1e-6);
        }
    }
};

QTEST_GUILESS_MAIN(StripsTest)
#include "strips_test.moc"
