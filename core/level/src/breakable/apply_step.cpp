#include "breakable/apply_step.h"

#include "breakable/fit_pieces.h"
#include "breakable/pattern_basis.h"

#include <kerf/base/budget.h>
#include <kerf/base/limits.h>
#include <kerf/cutting/booleans.h>
#include <kerf/fracture/shatter.h>
#include <kerf/geometry/box_tree.h>
#include <kerf/geometry/network_cut.h>
#include <kerf/level/body_geometry.h>
#include <kerf/level/bonds.h>
#include <kerf/level/size.h>

#include <set>
#include <unordered_map>

namespace kerf {
namespace {

using Divide = std::function<Cut(const Shape&, const Polygon&)>;

// Puts what `divide` makes of each piece, and of each whole circle, in its place.
int divideEach(Body& body, const Divide& divide, const Progress& progress)
{
    const std::vector<Solid> solids = solidsOf(body);
    std::vector<Piece> pieces;
    pieces.reserve(solids.size());
    int joinedSlivers = 0;
    LevelSize made;
    for (size_t i = 0; i < solids.size(); ++i) {
        const auto [shape, polygon] = solids[i];
        if (shape->chain())
            continue;
        Cut cut = polygon ? divide(*shape, *polygon) : divide(*shape, *outlineOf(*shape));
        throwIfExhausted();
        joinedSlivers += cut.joinedSlivers;
        for (Polygon& part : cut.pieces) {
            requireWithinLimits(made += {.vertices = vertexCount(part), .textBytes = shape->id.text.size()});
            pieces.push_back({shape->id, std::move(part)});
        }
        if (cut.pieces.empty() && polygon)
            pieces.push_back(body.breakable->pieces[i]);
        // Patterns that are laid over each other multiply.
        if (pieces.size() + joinedSlivers > std::max(limits::pieces, solids.size()))
            throw Error(Message::tr("a body cannot have more than %1 pieces").arg(limits::pieces));
        progress.report(i + 1, solids.size());
    }
    body.breakable->pieces = std::move(pieces);
    return joinedSlivers;
}

int apply(Body& body, const CutStep& step, const Progress& progress)
{
    const BoxTree path(segmentsOf(step.path));
    const auto cut = [&](const Shape& /*shape*/, const Polygon& piece) {
        bool isNear = false;
        path.search(bounds(piece.outline).grown(2 * onCutTolerance), [&](int /*segment*/) { isNear = true; });
        CutTrace trace;
        return isNear ? orThrow(cutAlongPath(piece, step.path, trace)) : Cut();
    };
    return divideEach(body, cut, progress);
}

// Each shape gets one piece, and each further piece goes to the shape whose pieces are the largest.
std::vector<int> sharesOf(int pieces, const std::vector<PatternOutline>& outlines)
{
    std::vector<int> shares(outlines.size(), 1);
    std::set<std::pair<double, size_t>> bySize;
    for (size_t i = 0; i < outlines.size(); ++i)
        bySize.emplace(-area(outlines[i].polygon), i);
    for (int given = static_cast<int>(bySize.size()); given < pieces && !bySize.empty(); ++given) {
        const auto [size, shape] = bySize.extract(bySize.begin()).value();
        bySize.emplace(size * shares[shape] / (shares[shape] + 1), shape);
        ++shares[shape];
    }
    return shares;
}

// The pattern of one whole shape. Where earlier steps have divided the shape, it is laid over their pieces.
class Overlay {
public:
    Overlay(Polygon whole, Cut cut) : m_whole(std::move(whole)), m_cut(std::move(cut)) {}

    Cut over(const Polygon& piece)
    {
        if (piece == m_whole)
            return m_cut;
        if (!m_tree) {
            for (const Seam& seam : seamsOf(m_cut.pieces))
                m_seams.push_back(seam.segment);
            m_tree.emplace(m_seams);
        }
        std::vector<int> near;
        m_tree->search(bounds(piece.outline), [&](int seam) { near.push_back(seam); });
        std::ranges::sort(near);
        std::vector<Segment> cracks(near.size());
        std::ranges::transform(near, cracks.begin(), [&](int seam) { return m_seams[seam]; });
        return cracks.empty() ? Cut() : orThrow(cutAlong(piece, cracks));
    }

private:
    Polygon m_whole;
    Cut m_cut;
    std::vector<Segment> m_seams;
    std::optional<BoxTree> m_tree;
};

// The pattern of each outline of the basis.
std::vector<Cut> patternsOf(const PatternBasis& basis, const PatternSettings& settings, const Progress& progress)
{
    const std::vector<int> shares = sharesOf(settings.pieces, basis.outlines);
    const double stage = 1 / static_cast<double>(std::max<size_t>(shares.size(), 1));
    std::vector<Cut> cuts;
    PatternSettings own = settings;
    double done = 0;
    for (size_t i = 0; i < shares.size(); ++i, done += stage) {
        own.pieces = shares[i];
        // Shapes that are alike should not break alike.
        own.seed = settings.seed + 0x9E3779B9U * static_cast<std::uint32_t>(basis.outlines[i].index);
        cuts.push_back(PatternFrame(basis).shatter(basis.outlines[i].polygon, own, progress.part(done, done + stage)));
    }
    return cuts;
}

// The pattern of the old outline that is most like this one, fitted to it.
Cut fittedPattern(const Polygon& outline, const std::vector<Polygon>& old, const std::vector<Cut>& cuts)
{
    const Box box = bounds(outline.outline);
    std::pair<double, size_t> best;
    for (size_t i = 0; i < old.size(); ++i) {
        if (!box.overlaps(bounds(old[i].outline)))
            continue;
        double common = 0;
        for (const Polygon& part : intersected({old[i]}, {outline}))
            common += area(part);
        best = std::max(best, {common / (area(old[i]) + area(outline)), i});
    }
    Cut cut;
    if (best.first > 0 && !cuts[best.second].pieces.empty()) {
        for (FittedPiece& piece : fitPieces(cuts[best.second].pieces, {old[best.second]}, outline))
            cut.pieces.push_back(std::move(piece.polygon));
    }
    return cut;
}

int shatterWhole(Body& body, const ShatterStep& step, const Progress& progress)
{
    const PatternBasis present = basisOf(body.shapes);
    const bool isPinned = step.basis && !step.basis->outlines.empty() && isUsable(*step.basis);
    std::vector<Cut> cuts = patternsOf(isPinned ? *step.basis : present, step, progress.part(0, 0.8));
    std::vector<Polygon> old;
    if (isPinned) {
        for (const PatternOutline& outline : step.basis->outlines)
            old.push_back(PatternFrame(*step.basis).toBody(outline.polygon));
    }
    std::map<const Shape*, Overlay> overlays;
    for (size_t i = 0; i < present.outlines.size(); ++i) {
        const auto& [outline, index] = present.outlines[i];
        overlays.try_emplace(&body.shapes[index], outline,
                             isPinned ? fittedPattern(outline, old, cuts) : std::move(cuts[i]));
    }
    return divideEach(
        body, [&](const Shape& shape, const Polygon& piece) { return overlays.at(&shape).over(piece); },
        progress.part(0.8, 1));
}

Cut shatterPiece(const Polygon& piece, const ShatterStep& step, const Progress& progress)
{
    if (!step.basis || !isUsable(*step.basis))
        return shatterOrThrow(piece, step, progress);
    const PatternFrame frame(*step.basis);
    return frame.shatter(frame.toPattern(piece), step, progress);
}

int apply(Body& body, const ShatterStep& step, const Progress& progress)
{
    if (!step.piece)
        return shatterWhole(body, step, progress);
    const int index = piecesAt(body.breakable->pieces, {*step.piece}).front();
    throwIfExhausted();
    if (index < 0)
        return 0;
    const Polygon* chosen = &body.breakable->pieces[index].polygon;
    return divideEach(body,
                      [&](const Shape& /*shape*/, const Polygon& piece) {
                          return &piece == chosen ? shatterPiece(piece, step, progress) : Cut();
                      },
                      {});
}

// By shape, the indices of the pieces that hold the points.
std::map<Id, std::set<int>> piecesNamed(const std::vector<Piece>& pieces, const std::vector<Vec2>& points)
{
    std::map<Id, std::set<int>> named;
    for (const int index : piecesAt(pieces, points)) {
        if (index >= 0)
            named[pieces[index].shape].insert(index);
    }
    throwIfExhausted();
    return named;
}

void dropEmptied(std::vector<Piece>& pieces)
{
    std::erase_if(pieces, [](const Piece& piece) { return piece.polygon.outline.empty(); });
}

int apply(Body& body, const MergeStep& step, const Progress& /*progress*/)
{
    std::vector<Piece>& pieces = body.breakable->pieces;
    // Uniting may throw, so no piece changes until all of it is done.
    std::map<int, Polygon> changes;
    for (const auto& [shape, indices] : piecesNamed(pieces, step.pieces)) {
        std::vector<Polygon> parts;
        for (const int index : indices)
            parts.push_back(pieces[index].polygon);
        parts = united(parts);
        if (parts.size() >= indices.size())
            continue;
        parts.resize(indices.size());
        auto part = parts.begin();
        for (const int index : indices)
            changes[index] = std::move(*part++);
    }
    for (auto& [index, polygon] : changes)
        pieces[index].polygon = std::move(polygon);
    dropEmptied(pieces);
    return 0;
}

int apply(Body& body, const RemoveStep& step, const Progress& /*progress*/)
{
    std::vector<Piece>& pieces = body.breakable->pieces;
    size_t left = pieces.size();
    std::unordered_map<Id, size_t> piecesOfCircle;
    for (const Solid& solid : solidsOf(body)) {
        if (solid.polygon && solid.shape->circle())
            ++piecesOfCircle[solid.shape->id];
    }
    for (auto& [shape, indices] : piecesNamed(pieces, step.pieces)) {
        // A body keeps its last piece. So does a circle, which would count as whole again without any.
        if (indices.size() == left || indices.size() == piecesOfCircle[shape])
            indices.erase(indices.begin());
        left -= indices.size();
        for (const int index : indices)
            pieces[index].polygon = {};
    }
    dropEmptied(pieces);
    return 0;
}

} // namespace

void resetPieces(Body& body)
{
    body.breakable->pieces.clear();
    for (const Shape& shape : body.shapes) {
        if (shape.polygon())
            body.breakable->pieces.push_back({shape.id, *shape.polygon()});
    }
}

int applyStep(Body& body, const StepAction& action, const Progress& progress)
{
    return std::visit([&](const auto& step) { return kerf::apply(body, step, progress); }, action);
}

int replayStep(Body& body, const Step& step, const Progress& progress)
{
    if (step.shapes.empty())
        return applyStep(body, step.action, progress);
    Body part;
    std::ranges::copy_if(body.shapes, std::back_inserter(part.shapes),
                         [&](const Shape& shape) { return worksOn(step, shape.id); });
    std::vector<Piece>& pieces = part.breakable.emplace().pieces;
    std::vector<Piece> others;
    for (const Piece& piece : body.breakable->pieces)
        (worksOn(step, piece.shape) ? pieces : others).push_back(piece);
    const int joinedSlivers = applyStep(part, step.action, progress);
    std::ranges::move(pieces, std::back_inserter(others));
    std::unordered_map<Id, size_t> places;
    for (const Shape& shape : body.shapes)
        places.emplace(shape.id, places.size());
    std::ranges::stable_sort(others, {}, [&](const Piece& piece) { return places[piece.shape]; });
    body.breakable->pieces = std::move(others);
    return joinedSlivers;
}

} // namespace kerf
