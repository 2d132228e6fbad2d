#include "support/checks.h"
#include "support/levels.h"
#include "support/shapes.h"
#include "support/tiling.h"

#include <kerf/geometry/disjoint_sets.h>
#include <kerf/level/body_geometry.h>
#include <kerf/level/bonds.h>
#include <kerf/level/pieces.h>
#include <kerf/level/steps.h>
#include <kerf/level/stored_pieces.h>

using namespace kerf;
using namespace kerf::test;

namespace {

ShatterStep voronoi(int pieces, std::optional<Vec2> piece = {})
{
    return {{"voronoi", pieces}, piece};
}

Body withSteps(Body body, const std::vector<StepAction>& actions)
{
    for (const StepAction& action : actions)
        addStep(body, action);
    return body;
}

// The square, as four pieces of 2 m by 2 m.
Body quartered()
{
    return withSteps(bodyNamed("tile", {square()}), {CutStep{{{2, -1}, {2, 5}}}, CutStep{{{-1, 2}, {5, 2}}}});
}

int pieceAt(const Body& body, Vec2 point)
{
    return piecesAt(body.breakable->pieces, {point}).front();
}

std::vector<Polygon> piecesOf(const Body& body)
{
    std::vector<Polygon> polygons;
    for (const Piece& piece : body.breakable->pieces)
        polygons.push_back(piece.polygon);
    return polygons;
}

bool holdsTogether(const Body& body)
{
    DisjointSets clusters(body.breakable->pieces.size());
    for (const PlacedBond& bond : bondsOf(*body.breakable))
        clusters.join(bond.a, bond.b);
    for (int piece = 0; piece < std::ssize(body.breakable->pieces); ++piece) {
        if (clusters.find(piece) != clusters.find(0))
            return false;
    }
    return true;
}

// What opening a file with this body would say.
QString mend(Body& body)
{
    std::vector<Body> bodies{body};
    std::vector<Problem> repairs;
    repairStoredPieces(bodies, repairs);
    body = bodies.front();
    QStringList said;
    for (const Problem& repair : repairs)
        said << QString::fromStdString(repair.message.text());
    return said.join('\n');
}

} // namespace

class StepsTest : public QObject {
    Q_OBJECT

private slots:
    void replayGivesWhatTheStepsGaveOneByOne()
    {
        Body body = bodyNamed("mixed", {frame()}, {{3, 1}, 0.5});
        body.shapes.insert(body.shapes.begin(), {{}, {"wheel"}, Circle{{6, 2}, 1}});
        const Level level = afterCut(levelWith({body}), {toWorld({{-1, 1.5}, {9, 2.2}}, body.pose), {}, true});
        const Body built =
            withSteps(*level.bodies.find(body.id), {ShatterStep{{"bricks", 30}}, voronoi(4, Vec2{0.5, 0.5}),
                                                    MergeStep{{{0.1, 1.5}, {0.1, 1.6}}}, RemoveStep{{{3.6, 3.7}}}});
        QCOMPARE(built.breakable->steps.size(), 5U);
        Body replayed = built;
        replaySteps(replayed);
        QVERIFY(replayed == built);
        QCOMPARE(mend(replayed), "");
    }

    void aPatternIsLaidOverEarlierCuts()
    {
        const Body body = withSteps(quartered(), {voronoi(20)});
        QVERIFY(body.breakable->pieces.size() > 24);
        QCOMPARE(tilingFault(piecesOf(body), square()).c_str(), "");
        for (const Polygon& piece : piecesOf(body))
            QVERIFY(bounds(piece.outline).max.x <= 2 || bounds(piece.outline).min.x >= 2);
    }

    void onePieceIsShatteredFurther()
    {
        const Body body = withSteps(quartered(), {voronoi(6, Vec2{1, 1})});
        QCOMPARE(body.breakable->pieces.size(), 9U);
        QCOMPARE(area(body.breakable->pieces[pieceAt(body, {3, 3})].polygon), 4.0);
    }

    void shapesShareTheCountByArea()
    {
        const Body body = withSteps(bodyNamed("pair", {square(), rectangle({4, 0}, {6, 2})}), {voronoi(25)});
        QCOMPARE(body.breakable->pieces.size(), 25U);
        QCOMPARE(std::ranges::count(body.breakable->pieces, body.shapes[1].id, &Piece::shape), 5);
    }

    void aStepThatIsOffOrIdleChangesNothing()
    {
        Body body = quartered();
        body.breakable->steps[0].enabled = false;
        replaySteps(body);
        QCOMPARE(body.breakable->pieces.size(), 2U);
        const Body before = body;
        QVERIFY(!addStep(body, RemoveStep{{{9, 9}}}) && body == before);
        Body plain = bodyNamed("plain", {square()});
        QVERIFY(!addStep(plain, CutStep{{{9, 9}, {9, 10}}}) && !plain.breakable);
    }

    void onlyNeighborsMergeAndTheLastPieceStays()
    {
        Body body = quartered();
        QVERIFY(!addStep(body, MergeStep{{{1, 1}, {3, 3}}}));
        QVERIFY(addStep(body, MergeStep{{{1, 1}, {3, 1}}}));
        QCOMPARE(area(body.breakable->pieces[pieceAt(body, {1, 1})].polygon), 8.0);
        addStep(body, RemoveStep{{{1, 1}, {1, 3}, {3, 3}}});
        QCOMPARE(body.breakable->pieces.size(), 1U);
    }

    void anyBondedPiecesMerge()
    {
        for (const char* pattern : {"voronoi", "radial", "bricks"}) {
            const Body body = withSteps(bodyNamed("tile", {frame()}),
                                        {CutStep{{{-1, 0.3}, {5, 3.1}}}, ShatterStep{{pattern, 20, 1, {}, 0.3, 0.5}}});
            for (const PlacedBond& bond : bondsOf(*body.breakable)) {
                const Body merged = withSteps(body, {MergeStep{pointsIn(*body.breakable, {bond.a, bond.b})}});
                QCOMPARE(merged.breakable->pieces.size(), body.breakable->pieces.size() - 1);
                QCOMPARE(tilingFault(piecesOf(merged), frame()).c_str(), "");
            }
        }
    }

    void shapesThatOverlapOrNearlyTouchAreBonded()
    {
        for (const double left : {3.0, 4.0, 4.008, 4.1}) {
            const Body body = withSteps(bodyNamed("pair", {square(), rectangle({left, 1}, {7, 3})}), {voronoi(12)});
            QCOMPARE(holdsTogether(body), left < 4.01);
        }
        Body body = bodyNamed("pair", {square(), rectangle({4.005, 1}, {7, 3})});
        body.breakable.emplace();
        replaySteps(body);
        KERF_COMPARE_NEAR(bondsOf(*body.breakable).at(0).length, 2, 1e-9);
    }

    void anchorsAndBondEditsNameTheirPieces()
    {
        Body body = quartered();
        Breakable& breakable = *body.breakable;
        const int left = pieceAt(body, {1, 1});
        const int right = pieceAt(body, {3, 1});
        setAnchored(breakable, {left, right}, true);
        setAnchored(breakable, {left}, true);
        setAnchored(breakable, {right}, false);
        QCOMPARE(piecesAt(breakable.pieces, breakable.anchors), std::vector{left});

        changeBonds(breakable, {{left, right}}, [](BondEdit& edit) { edit.strength *= 2; });
        changeBonds(breakable, {{right, left}}, [](BondEdit& edit) { edit.strength *= 2; });
        for (const PlacedBond& bond : bondsOf(breakable))
            QCOMPARE(bond.strength, bond.middle == (Vec2{2, 1}) ? 4.0 : 1.0);
        changeBonds(breakable, {{left, right}}, [](BondEdit& edit) { edit.strength = 1; });
        QVERIFY(breakable.bondEdits.empty());
    }

    void shatteringSparesWhatIsNotCuttable()
    {
        Body ground = bodyNamed("ground", {square()});
        ground.cuttable = false;
        Level level = levelWith({ground, bodyNamed("pane", {square()}, {{10, 0}, 1})});
        const ShatterOutcome outcome = shatterBodies(level, {{"voronoi", 5, 1, Vec2{10, 0}, 2.0}, {}, 4.0});
        QVERIFY(outcome.bodies == std::vector<Id>{{"pane"}});
        QCOMPARE(outcome.notes.at(0).text().c_str(), "body \"ground\" is not cuttable, and stays whole.");
        const Breakable& pane = *level.bodies.find({"pane"})->breakable;
        QCOMPARE(*pane.toughness, 4.0);
        const auto& step = std::get<ShatterStep>(pane.steps.at(0).action);
        QVERIFY(step.focus == Vec2() && !step.angle);
    }

    void separatedPiecesKeepTheirPlaceAndTakeTheirJoints()
    {
        Level level = levelWith({quartered(), bodyNamed("wall", {square()}, {{9, 0}})});
        Joint hinge;
        hinge.id = {"hinge"};
        hinge.bodyA = {"tile"};
        hinge.bodyB = {"wall"};
        hinge.anchorA = {3.5, 3.5};
        level.joints.put(hinge);

        const std::vector<Id> loose = separatePieces(level, {"tile"}, {pieceAt(quartered(), {3, 3})});
        QCOMPARE(loose.size(), 1U);
        KERF_COMPARE_NEAR(level.bodies.find(loose[0])->pose.position, (Vec2{3, 3}), 1e-12);
        QVERIFY(level.joints.find(hinge.id)->bodyA == loose[0]);
        QCOMPARE(level.bodies.find({"tile"})->name.c_str(), "tile");
        QCOMPARE(area(*level.bodies.find({"tile"})), 12.0);

        QCOMPARE(separateBodies(level, {{"tile"}, {"wall"}}).size(), 3U);
        QCOMPARE(level.bodies.size(), 5U);
        QVERIFY(std::ranges::none_of(level.bodies, [](const auto& body) { return body->breakable.has_value(); }));
    }

    void everyImageGoesWithTheNearestOfManyPieces()
    {
        Level level = levelWith({withSteps(bodyNamed("tile", {square()}, {{5, -2}, 0.7}), {voronoi(300)})});
        for (int i = 0; i < 200; ++i) {
            Image image;
            image.id = {"image " + std::to_string(i)};
            image.body = {"tile"};
            image.pose.position = Vec2{2, 2} + rotated({i * 0.03, 0}, i);
            level.images.put(image);
        }
        QCOMPARE(separateBodies(level, {{"tile"}}).size(), 300U);

        const auto gap = [](const Body& body, Vec2 world) {
            const Polygon outline = toWorld(*body.shapes.front().polygon(), body.pose);
            return contains(outline, world) ? 0 : distanceToBorder(outline, world);
        };
        for (const auto& image : level.images) {
            const Body& heir = *level.bodies.find(image->body);
            const Vec2 place = heir.pose.toWorld(image->pose.position);
            for (const auto& other : level.bodies)
                QVERIFY(gap(heir, place) <= gap(*other, place) + 1e-9);
        }
    }

    void storedPiecesThatFitAreKept()
    {
        Body body = withSteps(bodyNamed("old", {frame()}),
                              {ShatterStep{{"radial", 60, 1, {}, {}, 1}}, RemoveStep{{{0.5, 2}, {3.9, 0.1}}}});
        std::get<ShatterStep>(body.breakable->steps[0].action).pattern = "from a later Kerf";
        const Body stored = body;
        QCOMPARE(mend(body), "");
        QVERIFY(body == stored);

        body.breakable->pieces.clear();
        QVERIFY(mend(body).contains("\"from a later Kerf\" is unknown"));
        QVERIFY(body.breakable->steps == stored.breakable->steps);
        QCOMPARE(body.breakable->pieces.size(), 58U);
    }

    void storedPiecesThatDoNotFitAreReplayed()
    {
        using Pieces = std::vector<Piece>;
        const std::function<void(Ring&, Pieces&)> damages[] = {
            [](Ring&, Pieces& pieces) { pieces.clear(); },
            [](Ring&, Pieces& pieces) { pieces.pop_back(); },
            [](Ring&, Pieces& pieces) { pieces.push_back(pieces[3]); },
            [](Ring&, Pieces& pieces) {
                pieces.push_back({{"gone"}, square()});
            },
            [](Ring&, Pieces& pieces) {
                pieces.push_back({pieces[0].shape, {}});
            },
            [](Ring&, Pieces& pieces) {
                pieces[5].polygon = translated(pieces[5].polygon, {0.01, 0});
            },
            [](Ring&, Pieces& pieces) { std::swap(pieces[7].polygon.outline[0], pieces[7].polygon.outline[1]); },
            [](Ring& outline, Pieces&) { outline[2].x += 0.001; },
            [](Ring& outline, Pieces&) { outline[2].x += 1; },
            [](Ring& outline, Pieces&) { outline[2].x -= 1; },
            [](Ring& outline, Pieces&) {
                outline = translated(outline, {0.2, 0});
            }};
        const Body whole = withSteps(bodyNamed("tile", {square()}), {voronoi(30)});
        for (const Body& sound : {whole, withSteps(whole, {RemoveStep{{{2, 2}}}})}) {
            for (const auto& damage : damages) {
                Body body = sound;
                damage(std::get<Polygon>(body.shapes[0].geometry).outline, body.breakable->pieces);
                Body replayed = body;
                replaySteps(replayed);
                QVERIFY(mend(body).endsWith("so its steps were replayed"));
                QVERIFY(body == replayed);
            }
        }
    }

    void crossedPatternsCannotMultiplyWithoutEnd()
    {
        Body body = bodyNamed("field", {rectangle({0, 0}, {900, 900})});
        body.breakable.emplace().steps = {{{"down"}, ShatterStep{{"slices", 3000}}},
                                          {{"across"}, ShatterStep{{"slices", 3000, 1, {}, 0.0}}}};
        QVERIFY(mend(body).endsWith("were switched off"));
        QCOMPARE(body.breakable->pieces.size(), 3000U);
    }

    void aSmallFileCannotAskForEndlessWork()
    {
        Body body = bodyNamed("field", {rectangle({0, 0}, {900, 900})});
        body.breakable.emplace().steps.push_back({{"first"}, voronoi(9)});
        std::vector<Vec2> scribble(2000);
        for (int i = 0; i < std::ssize(scribble); ++i)
            scribble[i] = Vec2{450, 450} + rotated({700, 0}, 3.0 * i);
        body.breakable->steps.push_back({{"second"}, CutStep{scribble}});
        body.breakable->steps.resize(100, {{"more"}, voronoi(50000)});
        QVERIFY(mend(body).endsWith("were switched off"));
        QCOMPARE(body.breakable->pieces.size(), 9U);
        QCOMPARE(body.breakable->steps.size(), 100U);
        QCOMPARE(std::ranges::count(body.breakable->steps, true, &Step::enabled), 1);
    }
};

QTEST_GUILESS_MAIN(StepsTest)
#include "steps_test.moc"
