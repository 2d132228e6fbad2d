#include "cuts/reshaping.h"

#include "fixtures/body_fixtures.h"
#include "fixtures/piece_fixtures.h"
#include "model/borders.h"
#include "model/clusters.h"

#include <kerf/geometry/circle.h>
#include <kerf/geometry/contact.h>

namespace kerf::fracture {
namespace {

// Shapes this close were meant to touch.
constexpr double weldGap = 1e-3;

void passBondOn(Graph& graph, int number, int whole, const std::vector<int>& parts)
{
    const bool overlaps = !graph.borderOf(number).empty() && graph.bonds[number].overlaps;
    const int other = graph.bonds[number].otherThan(whole);
    const Box reach = graph.boxes[other].grown(weldGap);
    for (const int part : parts) {
        if (!reach.overlaps(graph.boxes[part]))
            continue;
        const Polygon& own = graph.pieces[part].polygon;
        PieceBond bond = graph.bonds[number];
        bond.a = part;
        bond.b = other;
        bond.border = overlaps ? std::vector<Segment>() : borderBetween(own, graph.pieces[other].polygon);
        bond.length = overlaps ? bond.length : lengthOf(bond.border);
        if (overlaps ? areWithin(own, graph.pieces[other].polygon, weldGap) : !bond.border.empty())
            graph.addBond(std::move(bond));
    }
}

std::vector<SharedBorder> bordersAmong(const Graph& graph, const std::vector<int>& parts)
{
    std::vector<const Polygon*> polygons(parts.size());
    std::ranges::transform(parts, polygons.begin(), [&](int part) { return &graph.pieces[part].polygon; });
    if (parts.size() != 2)
        return sharedBorders(polygons);
    // This looks only where their boxes meet, which for the halves of a large outline is far less.
    const double length = lengthOf(borderBetween(*polygons[0], *polygons[1]));
    return length > 0 ? std::vector<SharedBorder>{{0, 1, length}} : std::vector<SharedBorder>();
}

void joinParts(Body& body, const std::vector<int>& parts, Joining joining, const Reinforcement& reinforcement)
{
    using State = PieceBond::State;
    Graph& graph = *body.graph;
    const State state = joining == Joining::Severed   ? State::Severed
                        : joining == Joining::Cracked ? State::Cracked
                                                      : State::Holding;
    for (const SharedBorder& shared : bordersAmong(graph, parts)) {
        const Bond bond{parts[shared.a], parts[shared.b], shared.length, 1, joining == Joining::Welded};
        const int number = graph.addBond({bond, state});
        graph.bonds[number].reinforcement = reinforcement;
        if (state != State::Holding)
            std::ranges::copy(graph.borderOf(number), std::back_inserter(body.alteration->effects.freshEdges));
    }
}

// To those of lower numbers only, or to all.
void weldToNeighbors(Body& body, int piece, bool onlyEarlier)
{
    Graph& graph = *body.graph;
    const Polygon& own = graph.pieces[piece].polygon;
    for (const int other : graph.piecesIn(graph.boxes[piece].grown(weldGap), body.key)) {
        if (other == piece || (onlyEarlier && other > piece))
            continue;
        PieceBond bond{{.a = piece, .b = other, .unbreakable = true}};
        bond.border = borderBetween(own, graph.pieces[other].polygon);
        bond.length = lengthOf(bond.border);
        bond.overlaps = bond.border.empty();
        if (!bond.overlaps || areWithin(own, graph.pieces[other].polygon, weldGap))
            graph.addBond(std::move(bond));
    }
}

void findClustersAgain(Body& body)
{
    dropGonePieces(body);
    findClusters(*body.graph, body.pieces);
}

} // namespace

std::vector<int> replacePiece(Body& body, int piece, std::vector<Polygon> parts, Joining joining,
                              const std::optional<Segment>& line)
{
    Graph& graph = *body.graph;
    const Piece& whole = graph.pieces[piece];
    std::vector<int> numbers;
    std::vector<Piece*> made;
    const FixtureId model = modelOf(body, piece);
    Reinforcement reinforcement = whole.across;
    for (Polygon& part : parts) {
        PieceTraits traits = whole;
        traits.model = model;
        const Box box = bounds(part.outline).grown(borderTolerance);
        std::erase_if(traits.baredBorders, [&](const Segment& border) { return !box.overlaps(bounds(border)); });
        numbers.push_back(graph.addPiece(std::move(part), std::move(traits), whole.cluster, body.key));
        made.push_back(&graph.pieces[numbers.back()]);
    }
    // A fresh face is worth the best fixtures, if they are quick to find. A weld shows none.
    constexpr size_t mostPartitionedVertices = 64;
    if (line)
        shareConvexParts(whole, *line, made, joining == Joining::Welded ? 0 : mostPartitionedVertices);
    for (const int bond : whole.bonds) {
        passBondOn(graph, bond, piece, numbers);
        reinforcement.tension = std::max(reinforcement.tension, graph.bonds[bond].reinforcement.tension);
        reinforcement.compression = std::max(reinforcement.compression, graph.bonds[bond].reinforcement.compression);
    }
    joinParts(body, numbers, joining, reinforcement);
    removePiece(body, piece);
    for (std::vector<int>* list : {&body.pieces, &body.alteration->newPieces, &body.alteration->seeds})
        list->insert(list->end(), numbers.begin(), numbers.end());
    return numbers;
}

void removePiece(Body& body, int piece)
{
    Graph& graph = *body.graph;
    for (const int bond : graph.pieces[piece].bonds) {
        if (graph.bonds[bond].holds())
            body.alteration->seeds.push_back(graph.bonds[bond].otherThan(piece));
    }
    graph.removePiece(piece);
    body.alteration->gonePieces.push_back(piece);
}

void dropGonePieces(Body& body)
{
    std::erase_if(body.pieces, [&](int piece) { return body.graph->owners[piece] != body.key; });
}

int solidifyCircle(Body& body, int circle)
{
    Graph& graph = *body.graph;
    const Attached<Circle>& round = graph.circles[circle];
    const int piece =
        graph.addPiece(circleOutline(round.shape.center, round.shape.radius),
                       {.surface = round.surface, .isOpen = true, .model = round.fixture, .texture = round.texture},
                       graph.addCluster(), body.key);
    std::erase(body.circles, circle);
    body.pieces.push_back(piece);
    body.box.add(graph.boxes[piece]);
    body.alteration->newPieces.push_back(piece);
    body.alteration->goneFixtures.push_back(round.fixture);
    if (body.toughness || body.isWelded) {
        weldToNeighbors(body, piece, false);
        findClustersAgain(body);
    }
    return piece;
}

void weld(Body& body)
{
    Graph& graph = *body.graph;
    for (const int piece : body.pieces) {
        while (!graph.pieces[piece].bonds.empty())
            graph.removeBond(graph.pieces[piece].bonds.back());
    }
    for (const int piece : body.pieces)
        weldToNeighbors(body, piece, true);
    findClustersAgain(body);
    body.isWelded = true;
}

} // namespace kerf::fracture
