#include "layout/layout_body.h"

#include <kerf/base/parallel.h>
#include <kerf/cutting/booleans.h>
#include <kerf/geometry/cut.h>
#include <kerf/layout/mesh.h>
#include <kerf/layout/strips.h>
#include <kerf/level/body_geometry.h>
#include <kerf/level/bonds.h>
#include <kerf/level/regions.h>
#include <kerf/level/stated_mass.h>

namespace kerf {
namespace {

// Box2D sums inertia about the origin in floats, and asserts when that cancels for a small body far from it.
bool isFarFromOrigin(const Body& body, Vec2 center)
{
    // In sizes of the body. Lower moves more origins than need be; higher leaves fewer digits of the inertia.
    constexpr double farthest = 40;
    const double solid = body.type == BodyType::Dynamic ? area(body) : 0;
    return solid > 0 && length(center) > farthest * std::sqrt(solid) * (1 - 1e-9);
}

// What is left of a shape before the first break: all of it, unless pieces were removed.
std::vector<Polygon> intactParts(const Shape& shape, const std::vector<const Polygon*>& pieces)
{
    if (pieces.empty())
        return {};
    double left = 0;
    for (const Polygon* piece : pieces)
        left += area(*piece);
    if (const std::optional<Polygon> whole = outlineOf(shape); whole && left > area(*whole) * (1 - 1e-7))
        return {*whole};
    std::vector<Polygon> copies(pieces.size());
    std::ranges::transform(pieces, copies.begin(), [](const Polygon* piece) { return *piece; });
    return united(copies);
}

class BodyBuilder {
public:
    BodyBuilder(const Level& level, const Body& body, const Looks& looks, FixtureCache& fixtures, Budget& work,
                std::vector<Problem>& problems)
        : m_level(level), m_body(body), m_looks(looks), m_fixtures(fixtures), m_work(work), m_problems(problems)
    {
    }

    LayoutBody build(const MassProperties& mass, Vec2 originShift, const Progress& progress)
    {
        m_originShift = originShift;
        LayoutBody result;
        static_cast<BodySettings&>(result) = m_body;
        result.mass = mass;
        result.originShift = originShift;
        result.cutFrom = m_body.cutFrom;
        result.cuttable = isCuttable(m_body);
        result.texture = m_body.texture;
        const std::vector<Solid> solids = solidsOf(m_body);
        // Fewer would not repay starting a thread.
        constexpr size_t fewestPiecesPerThread = 32;
        std::vector<LayoutPiece> pieces(solids.size());
        forEachInParallel(solids.size(), fewestPiecesPerThread, progress, [&](size_t i, const Progress& /*own*/) {
            if (solids[i].polygon)
                m_work.run([&] { pieces[i] = pieceOf(*solids[i].shape, *solids[i].polygon); });
        });
        result.pieces.reserve(solids.size());
        for (size_t i = 0; i < solids.size(); ++i) {
            const Shape& shape = *solids[i].shape;
            if (solids[i].polygon)
                reportIfNoFixtures(result.pieces.emplace_back(std::move(pieces[i])));
            else if (shape.circle())
                result.circles.push_back({surfaceOf(shape), *shape.circle(), {}, materialTextureOf(shape)});
            else
                result.chains.push_back({surfaceOf(shape), *shape.chain()});
        }
        if (m_body.breakable && result.pieces.size() == m_body.breakable->pieces.size())
            m_work.run([&] { addBreaking(*m_body.breakable, result); });
        m_work.run([&] { addStrips(result); });
        return result;
    }

private:
    Surface surfaceOf(const Shape& shape) const
    {
        Surface surface = shape;
        surface.material = materialOf(m_level, m_body, shape);
        return surface;
    }

    std::optional<Texture> materialTextureOf(const Shape& shape) const
    {
        return m_body.texture ? std::nullopt : textureFor({}, findLook(m_looks, shape), m_originShift);
    }

    void addStrips(LayoutBody& result)
    {
        std::optional<Edging> edging = edgingOf(result, m_looks);
        result.edging = edging.value_or(Edging());
        if (std::optional<std::vector<Strip>> strips = stripsOf(result); edging && strips) {
            result.strips = std::move(*strips);
            return;
        }
        result.edging = {};
        const Message cause = Message::tr("its outline is too intricate for edge art, so it has none");
        m_problems.push_back({Severity::Warning, cause.at(describe(m_body)), m_body.id, m_body.pose.position});
    }

    LayoutPiece pieceOf(const Shape& shape, const Polygon& polygon) const
    {
        LayoutPiece piece{surfaceOf(shape), polygon};
        if (isSliver(polygon))
            return piece;
        piece.texture = materialTextureOf(shape);
        if (m_body.texture || piece.texture)
            piece.mesh = meshFor(polygon, m_body.texture ? *m_body.texture : *piece.texture);
        piece.fixtures = *m_fixtures.fixturesOf(polygon);
        return piece;
    }

    void reportIfNoFixtures(const LayoutPiece& piece)
    {
        if (!piece.fixtures.empty())
            return;
        const Message cause =
            isSliver(piece.polygon)
                ? Message::tr("the shape at (%1, %2) is a sliver, too thin for Box2D: make it at least 0.03 m thick")
                : Message::tr("no fixture fits the shape at (%1, %2): make it larger, move it nearer its body's "
                              "origin, or simplify it if it is very intricate");
        report(cause, piece.polygon);
    }

    void addBreaking(const Breakable& breakable, LayoutBody& result)
    {
        result.toughness = toughnessOf(m_level, m_body);
        result.toughnessByPiece = !breakable.toughness && std::ranges::any_of(m_body.shapes, [&](const Shape& shape) {
            return materialOf(m_level, shape).toughness != result.toughness;
        });
        result.reinforce = breakable.reinforce;
        result.fallsWhole = breakable.fallsWhole;
        result.onImpact = breakable.onImpact;
        for (const PlacedBond& bond : bondsOf(breakable))
            result.bonds.push_back(static_cast<const Bond&>(bond));
        for (const int piece : anchoredPieces(breakable))
            result.pieces[piece].anchor = true;
        std::unordered_map<Id, std::vector<const Polygon*>> piecesOfShape;
        for (const Piece& piece : breakable.pieces)
            piecesOfShape[piece.shape].push_back(&piece.polygon);
        for (const Shape& shape : m_body.shapes) {
            for (const Polygon& part : intactParts(shape, piecesOfShape[shape.id]))
                reportIfNoFixtures(result.intact.emplace_back(pieceOf(shape, part)));
        }
    }

    void report(const Message& cause, const Polygon& polygon)
    {
        const Vec2 at = m_body.pose.toWorld(interiorPoint(polygon));
        const Message message = cause.arg(at.x).arg(at.y).at(describe(m_body));
        if (m_problems.empty() || m_problems.back().message != message)
            m_problems.push_back({Severity::Error, message, m_body.id, at});
    }

    const Level& m_level;
    const Body& m_body;
    const Looks& m_looks;
    Vec2 m_originShift;
    FixtureCache& m_fixtures;
    Budget& m_work;
    std::vector<Problem>& m_problems;
};

} // namespace

LayoutBody layoutBodyOf(const Level& level, const Body& body, const Looks& looks, FixtureCache& fixtures, Budget& work,
                        std::vector<Problem>& problems, const Progress& progress)
{
    const MassProperties mass = massOf(level, body);
    // It is the fixtures that must lie near the origin, wherever a stated mass has its center.
    const Vec2 center = body.statedMass ? massOfShapes(level, body).center : mass.center;
    if (!isFarFromOrigin(body, center))
        return BodyBuilder(level, body, looks, fixtures, work, problems).build(mass, {}, progress);
    Body moved = body;
    moveOrigin(moved, center);
    return BodyBuilder(level, moved, looks, fixtures, work, problems).build(massOf(level, moved), center, progress);
}

} // namespace kerf
