#include "edit/refit.h"

#include "breakable/fit_pieces.h"
#include "breakable/pattern_basis.h"

#include <kerf/cutting/booleans.h>
#include <kerf/cutting/tiling.h>
#include <kerf/level/body_geometry.h>
#include <kerf/level/steps.h>

#include <utility>

namespace kerf {
namespace {

// Calls `visit` on each point that names a piece or a gap.
template <class Visit>
void forEachNamingPoint(Breakable& breakable, Visit visit)
{
    std::ranges::for_each(breakable.anchors, visit);
    for (BondEdit& edit : breakable.bondEdits) {
        visit(edit.a);
        visit(edit.b);
    }
    for (Step& step : breakable.steps) {
        if (auto* merge = std::get_if<MergeStep>(&step.action))
            std::ranges::for_each(merge->pieces, visit);
        if (auto* removal = std::get_if<RemoveStep>(&step.action))
            std::ranges::for_each(removal->pieces, visit);
        if (auto* shatter = std::get_if<ShatterStep>(&step.action); shatter && shatter->piece)
            visit(*shatter->piece);
    }
}

// A point that the edit cuts off moves into what is left of its piece or gap.
void relocateCutOffPoints(Breakable& breakable, const std::vector<Polygon>& pieces, const Polygon& from,
                          const std::vector<Polygon>& to)
{
    forEachNamingPoint(breakable, [&](Vec2& point) {
        const auto holdsIt = [&](const Polygon& polygon) { return contains(polygon, point); };
        if (!holdsIt(from) || std::ranges::any_of(to, holdsIt))
            return;
        const std::vector<Polygon> gaps =
            std::ranges::any_of(pieces, holdsIt) ? std::vector<Polygon>() : subtracted({from}, pieces);
        const std::vector<Polygon>& places = gaps.empty() ? pieces : gaps;
        const auto holder = std::ranges::find_if(places, holdsIt);
        if (holder == places.end())
            return;
        const std::vector<Polygon> left = intersected({*holder}, to);
        if (!left.empty())
            point = interiorPoint(std::ranges::max(left, {}, [](const Polygon& part) { return area(part); }));
    });
}

std::vector<Vec2> removedPoints(const Breakable& breakable)
{
    std::vector<Vec2> points;
    for (const Step& step : breakable.steps) {
        if (const auto* removal = std::get_if<RemoveStep>(&step.action); removal && step.enabled)
            points.insert(points.end(), removal->pieces.begin(), removal->pieces.end());
    }
    return points;
}

// Nothing unless the only shape has moved as a whole.
std::optional<Vec2> shiftOf(const std::vector<Shape>& before, const std::vector<Shape>& after)
{
    if (before.size() != 1 || after.size() != 1 || before[0].chain() || after[0].chain())
        return std::nullopt;
    const std::vector<Segment> from = edgesOf(*outlineOf(before[0]));
    const std::vector<Segment> to = edgesOf(*outlineOf(after[0]));
    const Vec2 shift = to[0].from - from[0].from;
    const auto isShifted = [&](const Segment& a, const Segment& b) { return distance(a.from + shift, b.from) < 1e-9; };
    return std::ranges::equal(from, to, isShifted) ? std::optional(shift) : std::nullopt;
}

class Refitter {
public:
    Refitter(Body& body, const std::vector<Shape>& before, const ShapeOrigins& origins)
        : m_body(body), m_breakable(*body.breakable), m_origins(origins)
    {
        for (const Shape& shape : before)
            m_before.emplace(shape.id, &shape);
        for (Piece& piece : std::exchange(m_breakable.pieces, {}))
            m_oldPieces[piece.shape].push_back(std::move(piece));
    }

    // Returns whether the pieces tile the shapes.
    bool refit(const Progress& progress)
    {
        limitSteps();
        bool doTile = true;
        size_t done = 0;
        for (const Shape& shape : m_body.shapes) {
            doTile = (shape.chain() || refitShape(shape)) && doTile;
            progress.report(++done, m_body.shapes.size());
        }
        return doTile;
    }

private:
    Id originOf(const Shape& shape) const { return m_origins.contains(shape.id) ? m_origins.at(shape.id) : shape.id; }

    // A step goes on to the parts of its shapes, and leaves new shapes alone.
    void limitSteps()
    {
        for (Step& step : m_breakable.steps) {
            std::vector<Id> shapes;
            for (const Shape& shape : m_body.shapes) {
                if (m_before.contains(originOf(shape)) && worksOn(step, originOf(shape)))
                    shapes.push_back(shape.id);
            }
            if (shapes.size() == m_body.shapes.size())
                step.shapes.clear();
            else if (!shapes.empty())
                step.shapes = std::move(shapes);
        }
    }

    bool refitShape(const Shape& shape)
    {
        const Id origin = originOf(shape);
        const std::vector<Piece>& old = m_oldPieces[origin];
        if (old.empty()) {
            if (shape.polygon())
                m_breakable.pieces.push_back({shape.id, *shape.polygon()});
            return true;
        }
        const Polygon from = *outlineOf(*m_before.at(origin));
        const Polygon to = *outlineOf(shape);
        if (from == to || (old.size() == 1 && old[0].polygon == from)) {
            for (const Piece& piece : old)
                m_breakable.pieces.push_back({shape.id, from == to ? piece.polygon : to, piece.unknown});
            return true;
        }
        std::vector<Polygon> polygons(old.size());
        std::ranges::transform(old, polygons.begin(), &Piece::polygon);
        std::vector<Polygon> outlines;
        for (const Shape& other : m_body.shapes) {
            if (originOf(other) == origin)
                outlines.push_back(*outlineOf(other));
        }
        relocateCutOffPoints(m_breakable, polygons, from, outlines);
        const std::vector<FittedPiece> fitted = fitPieces(polygons, {from}, to);
        std::vector<const Polygon*> made;
        for (const auto& [polygon, source] : fitted) {
            m_breakable.pieces.push_back({shape.id, polygon, source < 0 ? UnknownKeys() : old[source].unknown});
            made.push_back(&polygon);
        }
        return tiles(made, to, removedPoints(m_breakable));
    }

    Body& m_body;
    Breakable& m_breakable;
    const ShapeOrigins& m_origins;
    std::unordered_map<Id, const Shape*> m_before;
    std::unordered_map<Id, std::vector<Piece>> m_oldPieces;
};

} // namespace

void refitPieces(Body& body, std::vector<Shape> before, const ShapeOrigins& origins, const Progress& progress)
{
    if (!body.breakable)
        return;
    Body old;
    old.shapes = std::move(before);
    old.breakable = std::move(body.breakable);
    pinPatterns(old);
    if (const std::optional<Vec2> shift = shiftOf(old.shapes, body.shapes)) {
        forEachLocalPoint(old, [&](Vec2& point) { point += *shift; });
        old.shapes[0].geometry = body.shapes[0].geometry;
    }
    body.breakable = std::move(old.breakable);
    // Pieces that do not tile their shapes would be replayed on opening, so that is what must be shown.
    if (!Refitter(body, old.shapes, origins).refit(progress))
        replaySteps(body, progress);
    dropRedundantBases(body);
}

} // namespace kerf
