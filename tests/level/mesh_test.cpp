#include "support/checks.h"
#include "support/levels.h"
#include "support/shapes.h"

#include <kerf/level/body_geometry.h>
#include <kerf/level/pieces.h>
#include <kerf/level/to_layout.h>

using namespace kerf;
using namespace kerf::test;

namespace {

// The image covers x from 10 to 18 and y from 16 to 20 of the world.
Level texturedLevel(const Polygon& polygon)
{
    Body body = bodyNamed("poster", {polygon}, {{10, 20}});
    body.texture = Texture{"poster.png", {{4, -2}}, {8, 4}};
    return levelWith({body});
}

Layout layoutOf(const Level& level)
{
    FixtureCache fixtures;
    BuiltLayout built = buildLayout(level, fixtures);
    built.requireNoErrors();
    return built.layout;
}

void verifyMesh(const LayoutPiece& piece, const Pose& pose)
{
    const Mesh& mesh = piece.mesh;
    double covered = 0;
    for (size_t i = 0; i < mesh.triangles.size(); i += 3) {
        const Vec2 a = mesh.vertices[mesh.triangles[i]];
        const Vec2 b = mesh.vertices[mesh.triangles[i + 1]];
        const Vec2 c = mesh.vertices[mesh.triangles[i + 2]];
        QVERIFY(det(a, b, c) > 0);
        QVERIFY(contains(piece.polygon, (a + b + c) / 3));
        covered += det(a, b, c) / 2;
    }
    QVERIFY(std::abs(covered - area(piece.polygon)) < 1e-9);
    QCOMPARE(mesh.uvs.size(), mesh.vertices.size());
    for (size_t i = 0; i < mesh.vertices.size(); ++i) {
        const Vec2 world = pose.toWorld(mesh.vertices[i]);
        QVERIFY(distance(mesh.uvs[i], {(world.x - 10) / 8, (20 - world.y) / 4}) < 1e-9);
    }
}

void verifyMeshes(const Layout& layout)
{
    for (const LayoutBody& body : layout.bodies) {
        for (const LayoutPiece& piece : body.pieces)
            verifyMesh(piece, body.pose);
        for (const LayoutPiece& piece : body.intact)
            verifyMesh(piece, body.pose);
    }
}

} // namespace

class MeshTest : public QObject {
    Q_OBJECT

private slots:
    void thePiecesOfACutKeepTheirPartOfTheImage()
    {
        const Layout layout = layoutOf(afterCut(texturedLevel(comb()), {{{9, 20}, {16, 23}}}));
        QVERIFY(layout.bodies.size() > 1);
        verifyMeshes(layout);
    }

    void aBreakableBodyWithAHoleHasMeshesWholeAndInPieces()
    {
        Level level = texturedLevel({square().outline, {{{1, 1}, {1, 3}, {3, 3}, {3, 1}}}});
        shatterBodies(level, {});
        const Layout layout = layoutOf(level);
        QCOMPARE(layout.bodies[0].pieces.size(), 20);
        QCOMPARE(layout.bodies[0].intact.size(), 1);
        verifyMeshes(layout);
    }

    void theImageStaysWhenTheOriginIsMoved()
    {
        const Layout layout = layoutOf(texturedLevel(rectangle({90, 0}, {91, 1})));
        QVERIFY(layout.bodies[0].originShift != Vec2());
        verifyMeshes(layout);
    }

    void aBodyWithoutATextureHasNoMesh()
    {
        QVERIFY(layoutOf(levelWith({bodyNamed("bare", {square()})})).bodies[0].pieces[0].mesh == Mesh());
    }
};

QTEST_APPLESS_MAIN(MeshTest)
#include "mesh_test.moc"
