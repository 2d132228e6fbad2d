#include "state/description.h"

#include "fixtures/piece_fixtures.h"

#include <kerf/geometry/circle.h>
#include <kerf/layout/mesh.h>

#include <unordered_map>

namespace kerf::fracture {
namespace {

LayoutBody withoutShapes(const Form& form)
{
    LayoutBody body{form.tags, form.settings, form.mass, form.rootShift + form.origin, form.cutFrom, form.isCuttable};
    if (form.isFixed() && form.mass == MassProperties() && form.id != form.family->root) {
        body.mass = massOf(*form.graph, form.pieces, form.circles);
        body.mass.center -= form.origin;
    }
    body.texture = form.texture;
    if (body.texture)
        body.texture->pose.position -= form.origin;
    body.toughness = form.toughness;
    body.toughnessByPiece = form.toughnessByPiece;
    body.reinforce = form.reinforce;
    body.fallsWhole = form.fallsWhole;
    body.onImpact = form.onImpact;
    if (form.isWhole)
        body.intact = form.graph->intact;
    return body;
}

std::optional<Texture> inOwnFrame(const Texture* texture, const Form& form)
{
    if (!texture)
        return std::nullopt;
    Texture moved = *texture;
    moved.pose.position -= form.origin;
    return moved;
}

// A shard keeps only the edges whose art may reach it, so that a saved game does not repeat all the ground's.
Edging edgingNear(const Form& form)
{
    constexpr double margin = 1e-3;
    const Edging& whole = form.graph->edging;
    Edging edging{.arts = whole.arts, .fresh = whole.fresh};
    if (whole.edges.empty())
        return edging;
    const Box box = boxOf(form);
    std::unordered_map<int, int> indexOfChain;
    for (const int chain : form.chains)
        indexOfChain.emplace(chain, static_cast<int>(indexOfChain.size()));
    for (Edging::Edge edge : whole.edges) {
        const double reach = margin + (edge.art < 0 ? 0 : 2 * whole.arts[edge.art].size.y);
        if (edge.chain < 0 ? !meets(edge.line, box, reach) : !indexOfChain.contains(edge.chain))
            continue;
        edge.line = {edge.line.from - form.origin, edge.line.to - form.origin};
        edge.chain = edge.chain < 0 ? -1 : indexOfChain.at(edge.chain);
        edging.edges.push_back(edge);
    }
    return edging;
}

LayoutPiece describePiece(Piece& piece, const Form& form, const LayoutBody& body)
{
    LayoutPiece described{
        *piece.surface, translated(piece.polygon, -form.origin), layoutFixtures(piece, form.origin), piece.isAnchor,
        piece.mesh,     inOwnFrame(piece.texture, form)};
    described.mesh.vertices = translated(std::move(described.mesh.vertices), -form.origin);
    if (const Texture* texture = textureOf(body, described); texture && described.mesh.triangles.empty())
        described.mesh = meshFor(described.polygon, *texture);
    return described;
}

} // namespace

Description describe(const Form& form, std::vector<int>* bonds)
{
    Graph& graph = *form.graph;
    Description description{.definition = withoutShapes(form),
                            .images = form.images,
                            .root = form.family->root,
                            .sliced = form.isSliced,
                            .keys = {form.pieces, form.circles, form.chains}};
    LayoutBody& body = description.definition;
    std::unordered_map<int, int> indexOf;
    std::vector<int> numbers;
    body.pieces.reserve(form.pieces.size());
    for (const int number : form.pieces) {
        Piece& piece = graph.pieces[number];
        indexOf[number] = static_cast<int>(body.pieces.size());
        body.pieces.push_back(describePiece(piece, form, body));
        description.rootPieces.push_back(piece.rootPiece);
        std::ranges::copy_if(piece.bonds, std::back_inserter(numbers),
                             [&](int bond) { return graph.bonds[bond].a == number; });
    }
    std::erase_if(numbers, [&](int bond) { return !indexOf.contains(graph.bonds[bond].b); });
    std::ranges::sort(numbers, {}, [&](int bond) { return std::pair(!graph.bonds[bond].holds(), bond); });
    for (const int number : numbers) {
        const PieceBond& bond = graph.bonds[number];
        (bond.holds() ? body.bonds : description.cracks)
            .push_back({indexOf.at(bond.a), indexOf.at(bond.b), bond.length, bond.strength, bond.unbreakable});
    }
    for (const int number : form.circles) {
        const Attached<Circle>& circle = graph.circles[number];
        const Circle moved{circle.shape.center - form.origin, circle.shape.radius};
        LayoutCircle described{*circle.surface, moved, {}, inOwnFrame(circle.texture, form)};
        if (const Texture* texture = textureOf(body, described))
            described.mesh = meshFor(circleOutline(moved.center, moved.radius), *texture);
        body.circles.push_back(std::move(described));
    }
    for (const int number : form.chains) {
        const Attached<Chain>& chain = graph.chains[number];
        body.chains.push_back({*chain.surface, {translated(chain.shape.points, -form.origin), chain.shape.loop}});
    }
    body.edging = edgingNear(form);
    for (LayoutImage& image : description.images)
        image.pose.position -= form.origin;
    if (bonds)
        *bonds = std::move(numbers);
    return description;
}

} // namespace kerf::fracture
