#include "cuts/slicing.h"

#include "cuts/reshaping.h"
#include "model/borders.h"
#include "model/supports.h"

#include <kerf/geometry/circle.h>
#include <kerf/geometry/contact.h>
#include <kerf/geometry/network_cut.h>

namespace kerf::fracture {
namespace {

// A cut this near a piece's border leaves a sliver, which stays with the piece.
constexpr double sliverWidth = 0.03;
// How far the tip of such a sliver is taken to reach across a bent path, whose sides mean nothing further off.
constexpr double sliverReach = 0.15;

class Slicer {
public:
    Slicer(Scene& scene, Body& body, const Ring& path, double push)
        : m_scene(scene), m_body(body), m_graph(*body.graph), m_path(path), m_segments(segmentsOf(path)), m_push(push),
          m_line(path.size() == 2 ? std::optional(m_segments.front()) : std::nullopt)
    {
    }

    void run()
    {
        const std::vector<int> before = isBonded() ? std::vector<int>() : m_body.pieces;
        for (const int piece : nearPieces()) {
            const Piece& whole = m_graph.pieces[piece];
            if (std::vector<Polygon> parts = partsOf(whole.polygon, *whole.surface); !parts.empty())
                divide(piece, std::move(parts));
        }
        for (const int circle : std::vector(m_body.circles)) {
            const Attached<Circle>& round = m_graph.circles[circle];
            std::vector<Polygon> parts = partsOf(circleOutline(round.shape.center, round.shape.radius), *round.surface);
            if (parts.empty())
                continue;
            alter(round.shape.center);
            m_circlePieces.push_back(solidifyCircle(m_body, circle));
            divide(m_circlePieces.back(), std::move(parts));
        }
        dropGonePieces(m_body);
        if (isBonded())
            severBonds();
        if (!m_body.alteration)
            return;
        placeEffects();
        recheckSupports(m_scene, m_body, m_body.alteration->newPieces);
        if (!isBonded())
            groupByTouch(before);
    }

private:
    bool isBonded() const { return m_body.toughness || m_body.isWelded; }

    bool comesNear(const Box& box) const
    {
        return std::ranges::any_of(m_segments,
                                   [&](const Segment& segment) { return meets(segment, box, sliverWidth); });
    }

    std::vector<int> nearPieces() const
    {
        std::vector<int> pieces = m_graph.piecesIn(bounds(m_path).grown(sliverWidth), m_body.key);
        std::erase_if(pieces, [&](int piece) { return !comesNear(m_graph.boxes[piece]); });
        return pieces;
    }

    std::vector<Polygon> partsOf(const Polygon& polygon, const Surface& surface) const
    {
        std::vector<Polygon> parts;
        if ((m_body.isGuest && surface.sensor) || !comesNear(bounds(polygon.outline)))
            return parts;
        work::spend(2000);
        const bool isDone = work::finishesWithin(longestCut, [&] {
            if (m_line)
                parts = cutPolygon(polygon, *m_line).pieces;
            else if (Result<Cut> cut = cutAlong(polygon, m_segments))
                parts = std::move(cut->pieces);
        });
        return isDone ? parts : std::vector<Polygon>();
    }

    void alter(Vec2 point)
    {
        Alteration& alteration = m_scene.alter(m_body, {.cause = Cause::Slice, .point = point});
        alteration.push = m_push;
        alteration.keepsType = !m_body.toughness;
    }

    void divide(int piece, std::vector<Polygon> parts)
    {
        alter(nearestPoint(m_segments, m_graph.pieces[piece].shape.center));
        m_partsOf[piece] = replacePiece(m_body, piece, std::move(parts), Joining::Severed, m_line);
    }

    const Segment& segmentNearest(Vec2 point) const
    {
        return *std::ranges::min_element(m_segments, {}, [&](const Segment& own) { return distance(own, point); });
    }

    static bool touches(const Polygon& polygon, const Segment& line)
    {
        bool isNear = false;
        forEachEdge(polygon, [&](const Segment& edge) {
            isNear = isNear || distance(line, edge.from) < sliverWidth || crossProperly(edge, line);
        });
        return isNear;
    }

    // The test is by side, since a border need not lie on the line: a sliver's tip may reach across it.
    bool severs(int bond)
    {
        const Piece& a = m_graph.pieces[m_graph.bonds[bond].a];
        const Piece& b = m_graph.pieces[m_graph.bonds[bond].b];
        const Vec2 middle = middleOf(chordOf(m_graph.borderOf(bond)));
        const Segment& line = segmentNearest(middle);
        const auto isLeft = [&](const Piece& piece) { return det(line.from, line.to, piece.shape.center) > 0; };
        const auto stopsPath = [&](const Piece& piece) {
            return std::ranges::any_of(std::array{m_path.front(), m_path.back()}, [&](Vec2 end) {
                return contains(piece.polygon, end) && distanceToBorder(piece.polygon, end) > onCutTolerance;
            });
        };
        const Vec2 foot = nearestPoint(line, middle);
        const bool runsPast = std::min(distance(foot, m_path.front()), distance(foot, m_path.back())) > onCutTolerance;
        // The tiles of carved ground are large and hollow, so that their centers tell nothing.
        const double reach = !m_body.toughness ? sliverWidth : m_line ? unlimited : sliverReach;
        return runsPast && distance(foot, middle) <= reach && isLeft(a) != isLeft(b) &&
               (touches(a.polygon, line) || touches(b.polygon, line)) && !stopsPath(a) && !stopsPath(b);
    }

    void severBonds()
    {
        for (const int piece : nearPieces()) {
            for (const int bond : m_graph.pieces[piece].bonds) {
                if (m_graph.bonds[bond].state == PieceBond::State::Severed || !severs(bond))
                    continue;
                alter(nearestPoint(m_segments, middleOf(m_graph.borderOf(bond).front())));
                m_scene.breakBond(m_body, bond, PieceBond::State::Severed);
            }
        }
    }

    // At the middle of the stretch over which the path divides the body.
    void placeEffects()
    {
        Effects& effects = m_body.alteration->effects;
        Box stretch;
        for (const Segment& edge : effects.freshEdges)
            stretch.add(bounds(edge));
        if (!stretch.isEmpty())
            effects.point = nearestPoint(m_segments, stretch.center());
        effects.normal = -outwardNormal(segmentNearest(effects.point));
    }

    // Shapes stay on one body where they still touch away from the cut.
    void groupByTouch(std::vector<int> wholes)
    {
        std::vector<Polygon> standIns;
        for (const int circle : m_body.circles)
            standIns.push_back(
                circleOutline(m_graph.circles[circle].shape.center, m_graph.circles[circle].shape.radius));
        for (const int chain : m_body.chains)
            standIns.push_back({Ring{m_graph.chains[chain].shape.points.front()}});
        std::ranges::copy(m_circlePieces, std::back_inserter(wholes));
        std::vector<int> pieces;
        std::vector<BodyPart> parts;
        int shape = 0;
        for (const int whole : wholes) {
            const bool isDivided = m_partsOf.contains(whole);
            for (const int piece : isDivided ? m_partsOf.at(whole) : std::vector{whole}) {
                pieces.push_back(piece);
                parts.push_back({&m_graph.pieces[piece].polygon, shape, isDivided});
                while (!m_graph.pieces[piece].bonds.empty())
                    m_graph.removeBond(m_graph.pieces[piece].bonds.back());
            }
            ++shape;
        }
        for (const Polygon& standIn : standIns)
            parts.push_back({&standIn, shape++, false});

        const std::vector<int> groupOf = groupParts(parts, m_segments);
        std::vector<Group>& groups = m_body.alteration->groups;
        groups.resize(*std::ranges::max_element(groupOf) + 1);
        auto next = groupOf.begin();
        for (const int piece : pieces)
            groups[*next++].pieces.push_back(piece);
        for (const int circle : m_body.circles)
            groups[*next++].circles.push_back(circle);
        for (const int chain : m_body.chains)
            groups[*next++].chains.push_back(chain);
    }

    Scene& m_scene;
    Body& m_body;
    Graph& m_graph;
    const Ring& m_path;
    std::vector<Segment> m_segments;
    double m_push;
    std::optional<Segment> m_line;
    std::map<int, std::vector<int>> m_partsOf;
    std::vector<int> m_circlePieces;
};

} // namespace

void sliceBody(Scene& scene, Body& body, const Ring& path, double push)
{
    Slicer(scene, body, path, push).run();
}

} // namespace kerf::fracture
