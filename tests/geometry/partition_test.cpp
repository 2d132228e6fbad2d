#include "support/properties.h"
#include "support/shapes.h"

#include <kerf/geometry/cut.h>
#include <kerf/geometry/fixture_fit.h>
#include <kerf/geometry/measure.h>

#include <sstream>

using namespace kerf;
using namespace kerf::test;

namespace {

constexpr FixtureRule box2d230{.minSpacing = 0.055, .minArea = 6e-4};

// A second opinion that shares no code with findMisfit: it probes at and around the fixtures' vertices and edges.
std::optional<Vec2> probeForMisfit(const Polygon& piece, const std::vector<Ring>& fixtures, double reach)
{
    for (const Ring& fixture : fixtures) {
        for (const auto& [from, to] : edgesOf({fixture})) {
            if (!contains(piece, from) && distanceToBorder(piece, from) > reach)
                return from;
            const Vec2 beside = lerp(from, to, 0.37) - leftNormal(to - from) * (1e-5 / distance(from, to));
            const auto covers = [&](const Ring& other) { return contains(other, beside); };
            if (std::ranges::none_of(fixtures, covers) && distanceToBorder(piece, beside) > reach + 1e-3)
                return beside;
        }
    }
    return std::nullopt;
}

// Empty if the piece gets fixtures that keep the rule and the tolerance.
std::string faultOf(const Polygon& piece, const FixtureRule& rule = {})
{
    const std::vector<Ring> fixtures = partition(piece, rule);
    std::ostringstream fault;
    double covered = 0;
    for (const Ring& fixture : fixtures) {
        covered += signedArea(fixture);
        if (!keepsRule(fixture, rule))
            fault << "breaks the rule: " << Polygon{fixture};
    }
    if (fixtures.empty() || std::abs(covered - area(piece)) > rule.minSpacing / 5 * perimeter(piece))
        fault << "covers " << covered << " of " << area(piece);
    for (const auto& misfit : {findMisfit(piece, fixtures, rule), probeForMisfit(piece, fixtures, rule.minSpacing)}) {
        if (misfit)
            fault << " strays at " << *misfit;
    }
    if (!fault.str().empty())
        fault << " for " << piece;
    return fault.str();
}

Polygon anyPlacing(const Polygon& polygon)
{
    return toWorld(polygon, {anyPoint(20), anyNumber(-3, 3)});
}

// GEOS 3.11 can lose a whole fixture from a union if a vertex misses an edge by a rounding error.
bool hasGrazingVertex(const std::vector<Ring>& fixtures)
{
    for (const Segment& edge : edgesOf({{}, fixtures})) {
        const auto grazes = [&](Vec2 point) {
            return distance(edge, point) < 1e-13 && orientation(edge.from, edge.to, point) != 0;
        };
        if (std::ranges::any_of(fixtures, [&](const Ring& other) { return std::ranges::any_of(other, grazes); }))
            return true;
    }
    return false;
}

double anyScale(double low, double high)
{
    return std::exp(anyNumber(std::log(low), std::log(high)));
}

Polygon scaled(Polygon polygon, double factor)
{
    forEachRing(polygon, [&](Ring& ring) {
        for (Vec2& point : ring)
            point = point * factor;
    });
    return polygon;
}

Ring holeOf(const Polygon& shape)
{
    return {shape.outline.rbegin(), shape.outline.rend()};
}

// A 10 cm block with a hair that leaves its right side and bends along an arc.
Polygon blockWithHair(double width, double hairLength, double bend, int segments)
{
    Ring lower{{-0.1, -0.05}, {0, -0.05}};
    Ring upper{{-0.1, 0.05}, {0, 0.05}};
    Vec2 spine;
    for (int i = 0; i <= segments; ++i) {
        const Vec2 heading = rotated({1, 0}, bend * i / segments);
        lower.push_back(spine - leftNormal(heading) * (width / 2));
        upper.push_back(spine + leftNormal(heading) * (width / 2));
        spine += heading * (hairLength / segments);
    }
    lower.insert(lower.end(), upper.rbegin(), upper.rend());
    return {lower};
}

} // namespace

class PartitionTest : public QObject {
    Q_OBJECT

private slots:
    void aPieceThatKeepsTheRuleComesBackAsItIs()
    {
        const Polygon octagon = regularPolygon(8, 0.1);
        QCOMPARE(partition(octagon), std::vector<Ring>{octagon.outline});
    }

    void plainShapesGetTheFewestFixturesAndExactly()
    {
        const Polygon plus{
            {{1, 0}, {2, 0}, {2, 1}, {3, 1}, {3, 2}, {2, 2}, {2, 3}, {1, 3}, {1, 2}, {0, 2}, {0, 1}, {1, 1}}};
        for (const auto& [shape, count] :
             {std::pair(comb(), 4), std::pair(frame(), 4), std::pair(plus, 3), std::pair(regularPolygon(14, 3), 2)}) {
            const std::vector<Ring> fixtures = partition(shape);
            QCOMPARE(std::ssize(fixtures), count);
            double covered = 0;
            for (const Ring& fixture : fixtures)
                covered += signedArea(fixture);
            KERF_COMPARE_NEAR(covered, area(shape), 1e-6);
        }
    }

    void whatACutLeavesBehindCostsNoFixture()
    {
        const Polygon collinear{{{0, 0}, {1, 1e-12}, {2, 0}, {2, 2}, {0, 2}}};
        const Polygon micrometerEdge{{{0, 0}, {2, 0}, {2, 1.999999}, {1.999999, 2}, {0, 2}}};
        const Polygon tail{{{0, 0}, {5, 0}, {2, 0.0001}, {2, 2}, {0, 2}}};
        const Polygon bluntNeedle{{{0, 0}, {6, 0}, {6, 0.001}, {0, 0.04}}};
        for (const Polygon& piece : {collinear, micrometerEdge, tail, bluntNeedle}) {
            QCOMPARE(faultOf(piece), "");
            QCOMPARE(partition(piece).size(), size_t{1});
        }
    }

    void pinholesAndSlitsAreFilled()
    {
        const Polygon plate{square().outline,
                            {holeOf(rectangle({1, 1}, {1.02, 1.02})), holeOf(rectangle({2, 1}, {2.00001, 3}))}};
        QCOMPARE(faultOf(plate), "");
        QCOMPARE(partition(plate).size(), size_t{1});
    }

    void curvesUseTheTolerance()
    {
        // Each edge of the hole needs a fixture, and within 0.025 m of this circle there must be 8.
        const Polygon plate{rectangle({-2, -2}, {2, 2}).outline, {holeOf(regularPolygon(400, 0.5))}};
        QCOMPARE(faultOf(plate), "");
        QVERIFY(partition(plate).size() <= 10);
    }

    void aLongRoughSideIsStraightened()
    {
        Polygon ground{{{0, -1}, {10, -1}}};
        for (int i = 1000; i >= 0; --i)
            ground.outline.push_back({i * 0.01, i * i % 7 * 0.002});
        QCOMPARE(faultOf(ground), "");
        QVERIFY(partition(ground).size() <= 3);
    }

    // Vertices within micrometers of a line once added up to a crack along it.
    void sidesThatAreAlmostInLineLeaveNoCrack()
    {
        QVERIFY(holds([] {
            Polygon teeth = comb();
            for (Vec2& point : teeth.outline)
                point += anyPoint(4e-6);
            RC_ASSERT(faultOf(anyPlacing(teeth)) == "");
        }));
    }

    void noVertexAllButTouchesAnotherFixture()
    {
        QVERIFY(holds([] { RC_ASSERT(!hasGrazingVertex(partition(anyStarPolygon()))); }));
    }

    void aVertexAndAnEdgeThatAreSealedAlikeDoNotTouch()
    {
        const Ring outline{{2.0416181705519989, -1.8139372080111666},   {3.2548152351554163, -1.6491579950356319},
                           {1.9194976146230802, -0.53736106546428652},  {2.1628905978229347, -0.23251056884704391},
                           {3.2378174167081757, 0.31786055836592619},   {3.0732009984842765, 1.3117644887274496},
                           {1.4288637004181046, 1.3855175476061432},    {1.2417984956038128, 2.3552680420629541},
                           {0.1567295463625612, 1.6309168930459463},    {-0.31484615290111129, 2.0551393949590118},
                           {-0.51540011032739108, 4.2946817302267517},  {-1.4815268839062594, 3.7825279379418824},
                           {-2.049304433109906, 3.4964140776962198},    {-3.0444653186144581, 3.8740992727561592},
                           {-2.6940749922292841, 2.5743691805028561},   {-2.637741639533286, 1.797773503939867},
                           {-2.7826293241990916, 1.4518398785090858},   {-3.2043711507204229, 1.1663606811922749},
                           {-3.6607869824648076, 0.32209444487589245},  {-4.7002265403873853, -0.43462670919489477},
                           {-2.3132989690986605, -0.49335703662670161}, {-2.4782264876080142, -0.94700916687389314},
                           {-2.2117531687088885, -1.8572374927475619},  {-1.7910905547295726, -2.287647886098592},
                           {-0.99349642398722149, -2.3908372253377803}, {-0.51051812460658386, -1.6748536090232811},
                           {0.15168790660187459, -2.8831364137832693},  {0.55528337917084736, -2.073391415061375},
                           {0.89782141327860843, -1.9975583942887782},  {2.0885640673758106, -2.6403399198779223}};
        QVERIFY(!hasGrazingVertex(partition({outline})));
    }

    void anyPolygonAtAnySize()
    {
        QVERIFY(holds([] {
            const Polygon piece = anyPlacing(scaled(anyPolygon(), anyScale(0.01, 10)));
            RC_PRE(!isSliver(piece));
            RC_ASSERT(faultOf(piece) == "");
        }));
    }

    void piecesOfRepeatedCuts()
    {
        QVERIFY(holds([] {
            Polygon rest = anyPolygon();
            for (int i = 0; i < 4; ++i) {
                for (const Polygon& piece : cutPolygon(rest, anyLineAcross(rest)).pieces) {
                    RC_ASSERT(faultOf(piece) == "");
                    rest = piece;
                }
            }
        }));
    }

    void roundShapesAndThinRings()
    {
        QVERIFY(holds([] {
            const int corners = static_cast<int>(anyScale(12, 600));
            const double radius = anyScale(0.015, 50);
            Polygon disc = regularPolygon(corners, radius);
            RC_ASSERT(faultOf(anyPlacing(disc)) == "");
            if (radius > 0.1 && radius < 5) {
                disc.holes.push_back(holeOf(regularPolygon(corners, radius - anyNumber(0.03, 0.06))));
                RC_ASSERT(faultOf(anyPlacing(disc)) == "");
            }
        }));
    }

    // Near 0.0125 m a hair is too wide to drop and too thin to widen to a rectangle.
    void hairsOfEveryWidth()
    {
        QVERIFY(holds([] {
            const double bend = anyNumber(0, 1) < 0.3 ? 0 : anyNumber(-2.5, 2.5);
            RC_ASSERT(faultOf(anyPlacing(blockWithHair(anyNumber(0.005, 0.06), anyNumber(1, 8), bend, 40))) == "");
        }));
    }

    void tinyPiecesWhereFloatsAreCoarse()
    {
        QVERIFY(holds([] {
            const Polygon tiny = regularPolygon(static_cast<int>(anyNumber(3, 7)), anyNumber(0.015, 0.06));
            const Polygon piece = toWorld(tiny, {anyPoint(anyScale(10, 100'000)), anyNumber(-3, 3)});
            RC_PRE(!isSliver(piece));
            RC_ASSERT(faultOf(piece) == "");
        }));
    }

    void otherRules()
    {
        QVERIFY(holds([] {
            const Polygon piece = scaled(anyPolygon(), anyScale(0.3, 2));
            RC_ASSERT(faultOf(piece, box2d230) == "");
            RC_ASSERT(faultOf(piece, {.maxVertices = static_cast<int>(anyNumber(3, 13))}) == "");
        }));
        QCOMPARE(partition(regularPolygon(12, 3), {.maxVertices = 12}).size(), size_t{1});
        QVERIFY(partition(square(), {.maxVertices = 2}).empty());
    }

    void theSameInputGivesTheSameFixtures()
    {
        QVERIFY(holds([] {
            const Polygon piece = anyStarPolygon();
            RC_ASSERT(partition(piece) == partition(piece));
        }));
    }

    void degenerateInputGetsNoFixtures()
    {
        const double infinity = std::numeric_limits<double>::infinity();
        for (const Ring& ring : std::vector<Ring>{{},
                                                  {{0, 0}, {1, 1}},
                                                  {{1, 1}, {1, 1}, {1, 1}},
                                                  {{0, 0}, {10, 10}, {5, 5}, {3, 3}},
                                                  {{0, 0}, {1, 0}, {0, std::nan("")}},
                                                  {{0, 0}, {infinity, 0}, {0, 1}},
                                                  {{0, 0}, {1e300, 0}, {0, 1e300}}})
            QVERIFY(partition({ring}).empty());
    }

    void scribblesNeverBreakTheRule()
    {
        QVERIFY(holds([] {
            const double reach = anyScale(0.01, 10);
            const bool isOnGrid = anyNumber(0, 1) < 0.5;
            Polygon scribble{{}, {{}}};
            forEachRing(scribble, [&](Ring& ring) {
                for (int left = static_cast<int>(anyNumber(0, 14)); left > 0; --left) {
                    const Vec2 point = anyPoint(3);
                    ring.push_back((isOnGrid ? Vec2{std::round(point.x), std::round(point.y)} : point) * reach);
                }
            });
            for (const Ring& fixture : partition(scribble))
                RC_ASSERT(keepsRule(fixture));
        }));
    }
};

QTEST_GUILESS_MAIN(PartitionTest)
#include "partition_test.moc"
