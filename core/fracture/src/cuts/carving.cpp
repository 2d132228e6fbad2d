#include "cuts/carving.h"

#include "cuts/reshaping.h"
#include "cuts/slicing.h"
#include "model/borders.h"
#include "model/supports.h"

#include <kerf/fracture/shatter.h>
#include <kerf/geometry/network_cut.h>

namespace kerf::fracture {
namespace {

// A piece with more vertices is halved before it is carved, so that a crater's work does not grow with the ground's
// size or history. Smaller tiles are quicker to carve, but make more fixtures.
constexpr size_t mostTileVertices = 40;
// Rubble that filled its crater would wedge there. The rest of the area is gone, as dust.
constexpr double rubbleScale = 0.8;

// Across the longer side, through the widest gap among the middle third of the vertices.
Segment halvingLine(const Polygon& polygon)
{
    const Box box = bounds(polygon.outline);
    std::array<std::vector<double>, 2> places;
    forEachRing(polygon, [&](const Ring& ring) {
        for (const Vec2 point : ring) {
            places[0].push_back(point.x);
            places[1].push_back(point.y);
        }
    });
    const size_t first = places[0].size() / 3;
    const size_t last = 2 * places[0].size() / 3;
    std::ranges::for_each(places, std::ranges::sort);
    const bool isUpright = places[0][last] - places[0][first] >= places[1][last] - places[1][first];
    const std::vector<double>& sorted = places[isUpright ? 0 : 1];
    size_t widest = first;
    for (size_t i = first; i < last; ++i)
        widest = sorted[i + 1] - sorted[i] > sorted[widest + 1] - sorted[widest] ? i : widest;
    const double at = (sorted[widest] + sorted[widest + 1]) / 2;
    return isUpright ? Segment{{at, box.min.y - 1}, {at, box.max.y + 1}}
                     : Segment{{box.min.x - 1, at}, {box.max.x + 1, at}};
}

// About its centroid. One that would then reach out of its own outline stays as it is.
Polygon shrunk(Polygon fragment)
{
    const Vec2 center = centroid(fragment);
    const auto facesAway = [&](const Segment& edge) { return dot(edge.from - center, outwardNormal(edge)) > 0; };
    if (std::ranges::all_of(edgesOf(fragment), facesAway)) {
        for (Vec2& point : fragment.outline)
            point = lerp(center, point, rubbleScale);
    }
    return fragment;
}

class Carver {
public:
    Carver(Scene& scene, Body& body, const Ring& outline, int rubble, Cause cause)
        : m_scene(scene), m_body(body), m_graph(*body.graph), m_crater{outline}, m_edges(edgesOf(m_crater)),
          m_box(bounds(outline)), m_area(area(m_crater)), m_rubble(rubble), m_cause(cause)
    {
    }

    void run()
    {
        std::vector<int> pieces = m_graph.piecesIn(m_box, m_body.key);
        std::erase_if(pieces, [&](int piece) { return !isReached(piece); });
        std::vector<int> circles = m_body.circles;
        std::erase_if(circles, [&](int circle) {
            const Attached<Circle>& round = m_graph.circles[circle];
            return round.surface->sensor || gapTo(m_crater, round.shape.center) > round.shape.radius - 0.03;
        });
        if (pieces.empty() && circles.empty())
            return;
        if (!m_body.toughness && !m_body.isWelded)
            weld(m_body);
        findSupports(m_scene, {&m_body});
        for (const int circle : circles) {
            alter();
            pieces.push_back(solidifyCircle(m_body, circle));
        }
        while (!pieces.empty()) {
            const int piece = pieces.back();
            pieces.pop_back();
            const std::vector<int> tiles = halve(piece);
            if (tiles.empty())
                carve(piece);
            std::ranges::copy_if(tiles, std::back_inserter(pieces), [&](int tile) { return isReached(tile); });
        }
        if (!m_body.alteration)
            return;
        dropGonePieces(m_body);
        recheckSupports(m_scene, m_body, m_body.alteration->newPieces);
    }

private:
    bool isReached(int number) const
    {
        const Piece& piece = m_graph.pieces[number];
        return !piece.surface->sensor && areWithin(piece.polygon, m_crater, onCutTolerance);
    }

    Alteration& alter()
    {
        Alteration& alteration = m_scene.alter(m_body, {.cause = m_cause, .point = m_box.center()});
        if (alteration.carved.empty())
            alteration.carved.push_back(m_crater.outline);
        return alteration;
    }

    std::vector<int> halve(int piece)
    {
        const Polygon& polygon = m_graph.pieces[piece].polygon;
        if (vertexCount(polygon) <= mostTileVertices)
            return {};
        const Segment line = halvingLine(polygon);
        std::vector<Polygon> tiles;
        const bool isDone = work::finishesWithin(longestCut, [&] { tiles = cutPolygon(polygon, line).pieces; });
        const auto isSimpler = [&](const Polygon& tile) { return vertexCount(tile) < vertexCount(polygon); };
        if (!isDone || tiles.empty() || !std::ranges::all_of(tiles, isSimpler))
            return {};
        alter();
        return replacePiece(m_body, piece, std::move(tiles), Joining::Welded, line);
    }

    // A part lies inside or outside, but for the slivers that have joined it.
    bool isTaken(const Polygon& part) const
    {
        return area(part) < 2 * m_area && contains(m_crater, interiorPoint(part));
    }

    std::vector<Polygon> rubbleOf(Polygon part) const
    {
        const auto count = static_cast<int>(std::lround(m_rubble * std::min(area(part) / m_area, 1.0)));
        const auto seed = static_cast<std::uint32_t>(m_body.family->children);
        if (count > 1) {
            if (Result<Cut> cut = shatter(part, {.pieces = count, .seed = seed}); cut && !cut->pieces.empty())
                return std::move(cut->pieces);
        }
        return {std::move(part)};
    }

    void carve(int piece)
    {
        const Polygon& whole = m_graph.pieces[piece].polygon;
        std::vector<Polygon> parts;
        const bool isDone = work::finishesWithin(longestCut, [&] {
            if (Result<Cut> cut = cutAlong(whole, m_edges))
                parts = cut->pieces.empty() ? std::vector{whole} : std::move(cut->pieces);
        });
        std::vector<Polygon> kept;
        std::vector<Polygon> taken;
        for (Polygon& part : parts) {
            if (isDone && isTaken(part))
                std::ranges::move(rubbleOf(std::move(part)), std::back_inserter(taken));
            else
                kept.push_back(std::move(part));
        }
        if (taken.empty())
            return;
        alter();
        const size_t keptCount = kept.size();
        std::ranges::move(taken, std::back_inserter(kept));
        const std::vector<int> numbers = replacePiece(m_body, piece, std::move(kept), Joining::Severed);
        for (size_t index = keptCount; index < numbers.size(); ++index)
            take(numbers[index]);
    }

    void take(int number)
    {
        Alteration& alteration = *m_body.alteration;
        alteration.effects.removedArea += m_graph.pieces[number].shape.mass;
        alteration.hole.add(m_graph.boxes[number]);
        const Polygon fragment = m_rubble > 0 ? shrunk(m_graph.pieces[number].polygon) : Polygon();
        if (m_rubble == 0 || isSliver(fragment)) {
            removePiece(m_body, number);
            return;
        }
        const int loose = replacePiece(m_body, number, {fragment}, Joining::Severed).front();
        alteration.effects.removedArea -= m_graph.pieces[loose].shape.mass;
        m_graph.letGo(loose);
        for (const int bond : m_graph.pieces[loose].bonds)
            m_scene.breakBond(m_body, bond, PieceBond::State::Severed);
    }

    Scene& m_scene;
    Body& m_body;
    Graph& m_graph;
    Polygon m_crater;
    std::vector<Segment> m_edges;
    Box m_box;
    double m_area;
    int m_rubble;
    Cause m_cause;
};

} // namespace

void carveBody(Scene& scene, Body& body, const Ring& outline, int rubble, Cause cause)
{
    Carver(scene, body, outline, rubble, cause).run();
}

} // namespace kerf::fracture
