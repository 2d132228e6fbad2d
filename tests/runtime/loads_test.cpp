#include "scenes.h"

#include <kerf/fracture/shatter.h>
#include <kerf/geometry/measure.h>

#include <numbers>

using namespace kerf;
using namespace kerf::test;

namespace {

constexpr double density = 3;
constexpr double weight = 10 * density;
constexpr double tough = 1e9;

// At its true strength.
LayoutBody ofStrength(const LayoutBody& body, double tensile, std::optional<double> compressive = {})
{
    LayoutBody made = madeOf(
        body, {.density = density, .friction = 0.7, .tensileStrength = tensile, .compressiveStrength = compressive});
    made.reinforce = false;
    return made;
}

LayoutBody cantilever(double length, double depth, const PatternSettings& pattern)
{
    return anchoredBy(shattered(rectangle({}, {length, depth}), pattern, tough), rectangle({-1, 0}, {0, depth}));
}

LayoutBody crate(Vec2 corner, double mass)
{
    LayoutBody body = madeOf(plainBody({rectangle(corner, corner + Vec2{1, 1})}), {.density = mass});
    body.name = "crate";
    return body;
}

struct Site : Scene {
    explicit Site(WorldOptions options = {}) : Scene(std::move(options)) { physics.SetGravity({0, -10}); }

    double worstShare(BodyId id) const
    {
        double worst = 0;
        for (const BondLoad& load : world.loads(id))
            worst = std::max(worst, load.share());
        return worst;
    }
};

// Half a ring of 15 stones, 4 m in radius, on two anchors.
LayoutBody arch()
{
    constexpr int stones = 15;
    const auto at = [](int joint, double radius) { return rotated({radius, 0}, std::numbers::pi * joint / stones); };
    std::vector<Polygon> pieces;
    pieces.reserve(stones);
    Polygon whole;
    for (int stone = 0; stone < stones; ++stone)
        pieces.push_back({{at(stone, 3.2), at(stone, 4.2), at(stone + 1, 4.2), at(stone + 1, 3.2)}});
    for (int joint = 0; joint <= stones; ++joint)
        whole.outline.push_back(at(joint, 4.2));
    for (int joint = stones; joint >= 0; --joint)
        whole.outline.push_back(at(joint, 3.2));
    LayoutBody body = breakable(whole, pieces, 1);
    body.type = BodyType::Static;
    body.pieces.front().anchor = body.pieces.back().anchor = true;
    return body;
}

} // namespace

class LoadsTest : public QObject {
    Q_OBJECT

private slots:
    void eachPatternMatchesBeamTheory_data()
    {
        QTest::addColumn<QString>("pattern");
        for (const Pattern& pattern : patterns())
            QTest::newRow(std::string(pattern.name).c_str())
                << QString::fromUtf8(pattern.name.data(), pattern.name.size());
    }

    void eachPatternMatchesBeamTheory()
    {
        QFETCH(QString, pattern);
        for (std::uint32_t seed = 1; seed <= 4; ++seed) {
            const PatternSettings settings{pattern.toStdString(), 60, seed};
            Site site;
            const double bending =
                site.worstShare(site.add(ofStrength(cantilever(8, 0.8, settings), 3 * weight * 64 / 0.8)));
            const LayoutBody bar =
                anchoredBy(shattered(rectangle({20, -8}, {20.8, 0}), settings, tough), rectangle({20, 0}, {20.8, 1}));
            const double hanging = site.worstShare(site.add(ofStrength(bar, weight * 8)));
            qInfo("seed %u: %.2f of theory in bending, %.2f in tension", seed, bending, hanging);
            KERF_COMPARE_NEAR(bending, 1.07, 0.12);
            // Sharp wedges concentrate a pull, as docs/loads.md says.
            const double mostTension = pattern == "radial" ? 1.7 : pattern == "splinters" ? 1.25 : 1.1;
            QVERIFY(hanging > 0.95 && hanging < mostTension);
        }
    }

    void aCantileverHoldsAndThenSnapsAtItsRoot()
    {
        const double stress = 3 * weight * 64 / 0.8;
        Site strong;
        strong.add(ofStrength(cantilever(8, 0.8, {.pieces = 100}), stress / 0.7));
        QCOMPARE(strong.run(2).brokenBonds, 0);

        Site weak;
        weak.add(ofStrength(cantilever(8, 0.8, {.pieces = 100}), stress / 1.4));
        QVERIFY(weak.run(1).brokenBonds <= 12);
        QVERIFY(weak.area(BodyType::Dynamic) > 0.8 * 6.4);
        QCOMPARE(weak.breaks.at(0).cause, Cause::Load);
    }

    void aLongPieceSnapsAcross()
    {
        const Polygon plank = rectangle({}, {8, 0.4});
        Site site;
        site.add(ofStrength(anchoredBy(breakable(plank, {plank}, tough), rectangle({-1, 0}, {0, 0.4})), 2000));
        site.run(0.5);
        KERF_COMPARE_NEAR(site.area(BodyType::Dynamic) + site.area(BodyType::Static), 3.6, 1e-9);
        QVERIFY(site.area(BodyType::Dynamic) > 2.5);
    }

    void aFallingChimneySnapsNearAThirdOfItsHeight()
    {
        LayoutBody chimney = ofStrength(grid(1, 30, {0.4, 0.4}, tough), 3000, 1e9);
        Site site;
        const BodyId id = site.add(chimney, {{{}, -0.1}});
        // A hinge at its foot makes it the chimney of the textbooks.
        site.world.join({.anchorA = Pose{{}, -0.1}.toWorld({0.2, 0}), .anchorB = {0.2, 0}}, {}, id);
        for (int step = 0; step < 300 && site.breaks.empty(); ++step)
            site.run(frameTime);
        KERF_COMPARE_NEAR(length(site.breaks.at(0).point) / 12, 1.0 / 3, 0.08);
    }

    void aFallingBarFeelsNothingAndASpinningOneTears()
    {
        const LayoutBody bar = ofStrength(grid(10, 1, {0.5, 0.5}, tough), 100);
        Site falling;
        falling.add(bar);
        QCOMPARE(falling.run(1).brokenBonds, 0);

        // The pull at its middle is density x spin^2 x length^2 / 8.
        const double critical = std::sqrt(8 * 100 / density / 25);
        for (const double share : {0.9, 1.1}) {
            Scene spinning;
            spinning.add(bar, {{}, {}, share * critical});
            QCOMPARE(spinning.run(1).brokenBonds, share > 1 ? 1 : 0);
        }
    }

    void aCrackedArchStands()
    {
        // Its crown is cracked through, and its halves lean on each other.
        Site site;
        const BodyId id = site.add(ofStrength(arch(), 700));
        site.world.breakBody(id, rotated({3.7, 0}, std::numbers::pi * 8 / 15), 1.001);
        site.run(10);
        QVERIFY(site.world.find(id) && !site.world.find(id)->brokenBonds.empty());
        QCOMPARE(site.area(BodyType::Dynamic), 0.0);

        // A cut bears nothing, so there they fall.
        site.slice({rotated({2, 0}, std::numbers::pi * 8 / 15), rotated({5, 0}, std::numbers::pi * 8 / 15)});
        site.run(1);
        QVERIFY(site.area(BodyType::Dynamic) > 3);
    }

    void whatIsDrawnStandsUntilItTakesANewLoad()
    {
        LayoutBody overhang = ofStrength(cantilever(30, 0.5, {.pieces = 100}), 1000);
        overhang.reinforce = true;
        Site site;
        site.add(overhang);
        site.add(crate({29, 0.515}, 20));
        QCOMPARE(site.run(3).brokenBonds, 0);
        site.add(crate({27, 0.515}, 200));
        QVERIFY(site.run(2).brokenBonds > 0);
    }

    void aLandingIsABlowAndNoLoad()
    {
        const double stress = 3 * weight * 64 / 0.8 + 6 * 600 * 7.5 / 0.64;
        Site site;
        const BodyId id = site.add(ofStrength(cantilever(8, 0.8, {.pieces = 80}), stress / 0.7));
        site.add(crate({7, 1.8}, 60));
        QCOMPARE(site.run(3).brokenBonds, 0);
        KERF_COMPARE_NEAR(site.worstShare(id), 0.7, 0.15);
    }

    void aSleepingCrateWeighsUntilItIsGone()
    {
        Site site;
        const BodyId id = site.add(ofStrength(cantilever(8, 0.8, {.pieces = 40}), 1e5));
        const double bare = site.worstShare(id);
        const BodyId load = site.add(crate({7, 0.815}, 60));
        site.run(3);
        QCOMPARE(site.awakeCount(), 0);
        const double loaded = site.worstShare(id);
        QVERIFY(loaded > 5 * bare);

        Site later;
        QCOMPARE(later.world.restore(site.world.save()).error, "");
        later.run(1);
        KERF_COMPARE_NEAR(later.worstShare(id), loaded, 1e-3);
        later.world.destroy(load);
        later.run(1);
        KERF_COMPARE_NEAR(later.worstShare(id), bare, 1e-6);
    }

    void flatGroundBearsASlabAllAlong()
    {
        Site site;
        site.addFloor();
        site.add(ofStrength(shattered(rectangle({0, 0.015}, {8, 0.415}), {.pieces = 60}, tough), 6000));
        site.add(crate({3.5, 0.43}, 60));
        QCOMPARE(site.run(3).brokenBonds, 0);
    }

    void aPressCrushes()
    {
        Site site;
        site.addFloor();
        site.add(ofStrength(shattered(rectangle({-1, 0.015}, {1, 1.015}), {.pieces = 30}, tough), 2e4));
        LayoutBody piston = plainBody({rectangle({-2, 1.1}, {2, 2})}, BodyType::Kinematic);
        site.add(piston, {{}, {0, -0.3}});
        site.run(1.5);
        QVERIFY(site.world.bodies().size() >= 5);
    }

    void aBondNearFailureIsToldOfOnce()
    {
        std::vector<StrainEvent> strains;
        Site site({.onStrain = [&](const StrainEvent& event) { strains.push_back(event); }});
        const BodyId id = site.add(
            ofStrength(anchoredBy(grid(8, 1, {1, 1}, tough), rectangle({-1, 0}, {0, 1})), 3 * weight * 64 / 0.9));
        site.run(2);
        QCOMPARE(strains.size(), 1U);
        QCOMPARE(strains[0].body, id);
        KERF_COMPARE_NEAR(strains[0].share, 0.9, 1e-6);
        KERF_COMPARE_NEAR(strains[0].point, (Vec2{0, 0.5}), 1e-9);
    }

    void aJointBreaksAtItsForceOrTorque()
    {
        for (const double share : {0.9, 1.1}) {
            std::vector<JointBreakEvent> events;
            Site site({.onJointBreak = [&](const JointBreakEvent& event) { events.push_back(event); }});
            const JointId pin = site.world.join({.anchorA = {0.5, 1}, .anchorB = {0.5, 1}, .breakForce = 100 / share},
                                                {}, site.add(crate({}, 10)));
            const JointId weld = site.world.join(
                {.type = JointType::Weld, .anchorA = {3, 0.5}, .anchorB = {3, 0.5}, .breakTorque = 50 / share}, {},
                site.add(crate({3, 0}, 10)));
            site.run(1);
            QCOMPARE(events.size(), share > 1 ? 2U : 0U);
            QCOMPARE(site.world.find(pin) || site.world.find(weld), share < 1);
        }
    }
};

QTEST_GUILESS_MAIN(LoadsTest)
#include "loads_test.moc"
