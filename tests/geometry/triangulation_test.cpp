#include "support/properties.h"
#include "support/shapes.h"

#include <kerf/geometry/measure.h>
#include <kerf/geometry/triangulation.h>

#include <map>

using namespace kerf;
using namespace kerf::test;

namespace {

Ring cornersOf(const Triangulation& mesh, const std::array<int, 3>& triangle)
{
    return {mesh.vertices[triangle[0]], mesh.vertices[triangle[1]], mesh.vertices[triangle[2]]};
}

double areaOf(const Triangulation& mesh)
{
    double total = 0;
    for (const std::array<int, 3>& triangle : mesh.triangles)
        total += signedArea(cornersOf(mesh, triangle));
    return total;
}

bool tiles(const Triangulation& mesh, const Polygon& polygon)
{
    const auto isInside = [&](const std::array<int, 3>& triangle) {
        const Ring corners = cornersOf(mesh, triangle);
        const Vec2 center = (corners[0] + corners[1] + corners[2]) / 3;
        return orientation(corners[0], corners[1], corners[2]) > 0 &&
               (contains(polygon, center) || distanceToBorder(polygon, center) < 1e-9);
    };
    return std::ranges::all_of(mesh.triangles, isInside) &&
           std::abs(areaOf(mesh) - area(polygon)) <= 1e-9 * perimeter(polygon);
}

// Across every inner edge, the two angles that face it add up to half a turn at most.
bool isDelaunay(const Triangulation& mesh)
{
    std::map<std::pair<int, int>, double> facing;
    for (const std::array<int, 3>& triangle : mesh.triangles) {
        for (int i = 0; i < 3; ++i) {
            const int from = triangle[(i + 1) % 3];
            const int to = triangle[(i + 2) % 3];
            const Vec2 a = mesh.vertices[from] - mesh.vertices[triangle[i]];
            const Vec2 b = mesh.vertices[to] - mesh.vertices[triangle[i]];
            facing[{std::min(from, to), std::max(from, to)}] += std::atan2(cross(a, b), dot(a, b));
        }
    }
    return std::ranges::all_of(facing, [](const auto& edge) { return edge.second <= std::acos(-1) + 1e-9; });
}

} // namespace

class TriangulationTest : public QObject {
    Q_OBJECT

private slots:
    void aFrameNeedsNoNewVertices()
    {
        const Triangulation mesh = triangulate(frame());
        QCOMPARE(mesh.vertices.size(), size_t{8});
        QCOMPARE(mesh.triangles.size(), size_t{8});
        QCOMPARE(areaOf(mesh), 12.0);
    }

    void collinearVerticesStay()
    {
        const Polygon plank{{{0, 0}, {1, 0}, {2, 0}, {3, 0}, {3, 1}, {0, 1}}};
        const Triangulation mesh = triangulate(plank);
        QCOMPARE(mesh.triangles.size(), size_t{4});
        QVERIFY(tiles(mesh, plank));
    }

    void aPointWhereRingsTouchIsListedOnce()
    {
        const Polygon plate{square().outline, {{{0, 2}, {1, 3}, {2, 2}}, {{2, 2}, {3, 3}, {3, 1}}}};
        const Triangulation mesh = triangulate(plate);
        QCOMPARE(mesh.vertices.size(), size_t{9});
        QVERIFY(tiles(mesh, plate));
    }

    void aBowTieKeepsItsCounterClockwiseHalf()
    {
        QCOMPARE(areaOf(triangulate({{{0, 0}, {4, 0}, {0, 4}, {4, 4}}})), 4.0);
    }

    void nothingComesOfNothing()
    {
        QVERIFY(triangulate({}).triangles.empty());
        QVERIFY(triangulate({{{0, 0}, {1, 1}, {3, 3}}}).triangles.empty());
        QVERIFY(triangulate({{{1, 1}, {1, 1}, {1, 1}}}).triangles.empty());
        QVERIFY(triangulate({{{0, 0}, {1, 0}, {0, std::nan("")}}}).triangles.empty());
    }

    void manyPointsOnOneCircle()
    {
        const Polygon disc = regularPolygon(2000, 5);
        const Triangulation mesh = triangulate(disc);
        QCOMPARE(mesh.triangles.size(), size_t{1998});
        QVERIFY(tiles(mesh, disc));
    }

    // Turning a plate makes the holes that touch its edge cross it by a rounding error.
    void trianglesTileAnyPolygon()
    {
        QVERIFY(holds([] {
            const Polygon polygon = toWorld(anyPolygon(), {anyPoint(50), anyNumber(-3, 3)});
            const Triangulation mesh = triangulate(polygon);
            RC_ASSERT(tiles(mesh, polygon));
            RC_ASSERT(isDelaunay(mesh));
        }));
    }
};

QTEST_GUILESS_MAIN(TriangulationTest)
#include "triangulation_test.moc"
