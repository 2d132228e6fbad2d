#include "description.h"

#include "writing.h"

#include <kerf/geometry/circle.h>
#include <kerf/geometry/triangulation.h>

namespace kerf::capi {
namespace {

KerfArray writeTexture(ResultWriter& out, const std::optional<Texture>& texture)
{
    if (!texture)
        return out.text({});
    KerfImage image = writeImage(out, {{}, {texture->file, texture->pose, texture->size}});
    image.flags = flagIf(texture->tiled, KERF_TILED);
    return out.one(image);
}

class ShapeWriter {
public:
    ShapeWriter(ResultWriter& out, bool withMeshes) : m_out(out), m_withMeshes(withMeshes) {}

    KerfShape piece(const LayoutPiece& piece, KerfShapeRef ref, int rootPiece)
    {
        KerfShape shape = start(piece, ref, piece.polygon.outline);
        shape.flags = flagIf(piece.anchor, KERF_ANCHOR);
        shape.rootPiece = rootPiece;
        shape.texture = shared(piece.texture);
        shape.holes = m_out.array(piece.polygon.holes, [&](const Ring& hole) { return writePoints(m_out, hole); });
        shape.fixtures = m_out.array(piece.fixtures, [&](const Ring& ring) { return writePoints(m_out, ring); });
        if (!piece.mesh.triangles.empty())
            addMesh(shape, piece.mesh);
        else if (m_withMeshes && ref.kind == KERF_PIECE)
            addTriangles(shape, piece.polygon);
        return shape;
    }

    KerfShape circle(const LayoutCircle& circle, int key)
    {
        KerfShape shape = start(circle, {KERF_CIRCLE, key}, {circle.center});
        shape.radius = circle.radius;
        shape.texture = shared(circle.texture);
        if (!circle.mesh.triangles.empty())
            addMesh(shape, circle.mesh);
        else if (m_withMeshes)
            addTriangles(shape, circleOutline(circle.center, circle.radius));
        return shape;
    }

    KerfShape chain(const LayoutChain& chain, int key)
    {
        KerfShape shape = start(chain, {KERF_CHAIN, key}, chain.points);
        shape.flags = flagIf(chain.loop, KERF_LOOP);
        return shape;
    }

private:
    KerfShape start(const Surface& surface, KerfShapeRef ref, const Ring& points)
    {
        // The pieces of one shape follow each other, and share what they carry.
        if (!m_lastSurface || *m_lastSurface != surface) {
            const KerfArray none = m_out.text({});
            m_shared = {.rootPiece = -1,
                        .holes = none,
                        .vertices = none,
                        .uvs = none,
                        .triangles = none,
                        .surface = plain(surface),
                        .material = writeMaterial(m_out, surface.material),
                        .className = m_out.text(surface.className),
                        .properties = writeProperties(m_out, surface.properties),
                        .fixtures = none,
                        .texture = none};
            m_lastSurface = &surface;
        }
        KerfShape shape = m_shared;
        shape.ref = ref;
        shape.points = writePoints(m_out, points);
        return shape;
    }

    KerfArray shared(const std::optional<Texture>& texture)
    {
        if (!m_lastTexture || *m_lastTexture != texture)
            m_sharedTexture = writeTexture(m_out, texture);
        m_lastTexture = &texture;
        return m_sharedTexture;
    }

    void addMesh(KerfShape& shape, const Mesh& mesh)
    {
        shape.vertices = writePoints(m_out, mesh.vertices);
        shape.uvs = writePoints(m_out, mesh.uvs);
        shape.triangles = m_out.array(mesh.triangles);
    }

    void addTriangles(KerfShape& shape, const Polygon& polygon)
    {
        const Triangulation triangulation = triangulate(polygon);
        shape.vertices = writePoints(m_out, triangulation.vertices);
        shape.triangles = m_out.array(triangulation.triangles);
        shape.triangles.count *= 3;
    }

    ResultWriter& m_out;
    bool m_withMeshes;
    const Surface* m_lastSurface = nullptr;
    KerfShape m_shared{};
    const std::optional<Texture>* m_lastTexture = nullptr;
    KerfArray m_sharedTexture{};
};

template <class Write>
KerfArray writeShapes(ResultWriter& out, size_t count, Write write)
{
    std::vector<KerfShape> shapes;
    shapes.reserve(count);
    for (size_t index = 0; index < count; ++index)
        shapes.push_back(write(static_cast<int>(index)));
    return out.array(shapes);
}

KerfBond plainBond(const Bond& bond)
{
    return {bond.a, bond.b, bond.length, bond.strength, flagIf(bond.unbreakable, KERF_UNBREAKABLE)};
}

KerfStrip writeStrip(ResultWriter& out, const Strip& strip)
{
    return {out.text(strip.file), writePoints(out, strip.mesh.vertices), writePoints(out, strip.mesh.uvs),
            out.array(strip.mesh.triangles), flagIf(strip.fresh, KERF_FRESH)};
}

} // namespace

KerfDescription writeDescription(ResultWriter& out, const fracture::Description& description, bool withMeshes)
{
    const LayoutBody& body = description.definition;
    const auto& keys = description.keys;
    ShapeWriter shapes(out, withMeshes);
    const auto piece = [&](int index) {
        return shapes.piece(body.pieces[index], {KERF_PIECE, keys.pieces[index]}, description.rootPieces[index]);
    };
    const auto intact = [&](int index) { return shapes.piece(body.intact[index], {KERF_INTACT, index}, -1); };
    const auto circle = [&](int index) { return shapes.circle(body.circles[index], keys.circles[index]); };
    const auto chain = [&](int index) { return shapes.chain(body.chains[index], keys.chains[index]); };
    return {.tags = writeTags(out, body),
            .settings = plain(static_cast<const BodySettings&>(body)),
            .mass = plain(body.mass),
            .root = plainId(description.root),
            .originShift = plain(body.originShift),
            .toughness = body.toughness.value_or(unlimited),
            .cutFrom = out.text(body.cutFrom),
            .pieces = writeShapes(out, body.pieces.size(), piece),
            .intact = writeShapes(out, body.intact.size(), intact),
            .circles = writeShapes(out, body.circles.size(), circle),
            .chains = writeShapes(out, body.chains.size(), chain),
            .bonds = out.array(body.bonds, plainBond),
            .cracks = out.array(description.cracks, plainBond),
            .texture = writeTexture(out, body.texture),
            .images = out.array(description.images, [&](const LayoutImage& image) { return writeImage(out, image); }),
            .flags = flagIf(body.toughness.has_value(), KERF_BREAKABLE) | flagIf(body.cuttable, KERF_CUTTABLE) |
                     flagIf(description.sliced, KERF_SLICED),
            .strips = out.array(body.strips, [&](const Strip& strip) { return writeStrip(out, strip); })};
}

} // namespace kerf::capi
