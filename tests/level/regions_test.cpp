#include "support/checks.h"
#include "support/levels.h"
#include "support/shapes.h"

#include <kerf/level/body_geometry.h>
#include <kerf/level/bonds.h>
#include <kerf/level/edit/combine.h>
#include <kerf/level/edit/transform.h>
#include <kerf/level/pieces.h>
#include <kerf/level/regions.h>
#include <kerf/level/steps.h>
#include <kerf/level/to_layout.h>

using namespace kerf;
using namespace kerf::test;

namespace {

const Polygon weakSpot = rectangle({0.4, 1.1}, {1.9, 2.9});
const Polygon footing = rectangle({-1, -1}, {5, 0.05});

Body paintedWall(int bricks)
{
    Body wall = bodyNamed("wall", {square()});
    wall.type = BodyType::Static;
    addStep(wall, ShatterStep{{"bricks", bricks}});
    paintRegion(*wall.breakable, RegionKind::Weak, 0.25, {weakSpot});
    paintRegion(*wall.breakable, RegionKind::Anchor, 1, {footing});
    return wall;
}

LayoutBody firstBodyOf(const Level& level)
{
    FixtureCache fixtures;
    return buildLayout(level, fixtures).layout.bodies.at(0);
}

// `spot` is where the weak spot should be in the world, and the footing runs along y = 0.
void checkPaint(const Level& level, const Polygon& spot)
{
    const auto wall = level.bodies.ordered().front();
    const LayoutBody built = firstBodyOf(level);
    const std::vector<PlacedBond> bonds = bondsOf(*wall->breakable);
    QVERIFY(std::ranges::count(built.bonds, 0.25, &Bond::strength) > 2);
    for (size_t i = 0; i < bonds.size(); ++i)
        QCOMPARE(built.bonds[i].strength, contains(spot, wall->pose.toWorld(bonds[i].middle)) ? 0.25 : 1);
    for (const LayoutPiece& piece : built.pieces)
        QCOMPARE(piece.anchor, bounds(toWorld(piece.polygon.outline, built.pose)).min.y < 0.05);
    for (const PaintedRegion& region : wall->breakable->regions)
        QVERIFY(signedArea(region.polygon.outline) > 0);
}

double paintedArea(const Breakable& breakable, RegionKind kind)
{
    double sum = 0;
    for (const PaintedRegion& region : breakable.regions)
        sum += region.kind == kind ? area(region.polygon) : 0;
    return sum;
}

} // namespace

class RegionsTest : public QObject {
    Q_OBJECT

private slots:
    void theySurviveANewPattern()
    {
        Body wall = paintedWall(24);
        checkPaint(levelWith({wall}), weakSpot);
        std::get<ShatterStep>(wall.breakable->steps[0].action).pieces = 80;
        replaySteps(wall);
        checkPaint(levelWith({wall}), weakSpot);
    }

    void theyFollowTheBody()
    {
        Level level = afterCut(levelWith({paintedWall(40)}), {{{-1, 0.7}, {5, 3.3}}});
        checkPaint(level, weakSpot);
        transformObjects(level, {{"wall"}}, {.factors = {-2, 1}});
        const Polygon mirrored = rectangle({-3.8, 1.1}, {-0.8, 2.9});
        checkPaint(level, mirrored);

        Body cap = bodyNamed("cap", {square()}, {{-4, 4}});
        cap.order = 1;
        level.bodies.put(cap);
        IdSource ids = IdSource::random();
        uniteBodies(level, {{"wall"}, {"cap"}}, ids);
        checkPaint(level, mirrored);
    }

    void anEditOfABondCountsOnTopOfItsRegion()
    {
        Breakable breakable = *paintedWall(24).breakable;
        const std::vector<PlacedBond> bonds = bondsOf(breakable);
        const auto weak = std::ranges::find(bonds, 0.25, &Bond::strength);
        changeBonds(breakable, {{weak->a, weak->b}}, [](BondEdit& edit) { edit.strength = 0.5; });
        QCOMPARE(bondsOf(breakable)[weak - bonds.begin()].strength, 0.125);
    }

    void releasingAPieceTakesItOutOfTheRegion()
    {
        Breakable breakable = *paintedWall(24).breakable;
        std::vector<int> anchored = anchoredPieces(breakable);
        setAnchored(breakable, {anchored.back()}, false);
        anchored.pop_back();
        QCOMPARE(anchoredPieces(breakable), anchored);
    }

    void paintJoinsItsLikeAndCoversItsOpposite()
    {
        Breakable breakable;
        paintRegion(breakable, RegionKind::Anchor, 1, {rectangle({0, 0}, {3, 1})});
        paintRegion(breakable, RegionKind::Weak, 0.25, {rectangle({0, 0}, {2, 1})});
        paintRegion(breakable, RegionKind::Weak, 0.25, {rectangle({1, 0}, {3, 1})});
        QCOMPARE(breakable.regions.size(), 2U);
        paintRegion(breakable, RegionKind::Strong, 4, {rectangle({2, 0}, {4, 1})});
        QCOMPARE(paintedArea(breakable, RegionKind::Weak), 2);
        QCOMPARE(paintedArea(breakable, RegionKind::Anchor), 3);
        eraseRegions(breakable, {rectangle({0, 0}, {3, 1})});
        QCOMPARE(breakable.regions.size(), 1U);
        QCOMPARE(paintedArea(breakable, RegionKind::Strong), 1);
    }
};

QTEST_GUILESS_MAIN(RegionsTest)
#include "regions_test.moc"
