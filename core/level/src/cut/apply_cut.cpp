#include <kerf/geometry/contact.h>
#include <kerf/level/body_geometry.h>
#include <kerf/level/curves.h>
#include <kerf/level/knife.h>
#include <kerf/level/replace.h>
#include <kerf/level/size.h>

#include <deque>

namespace kerf {
namespace {

// The editor and the command line make the same ids for the same cut.
IdSource idsFor(const Body& body, const std::vector<Vec2>& path)
{
    Digest seed;
    seed.add(body.id.text).add(body.breakable ? body.breakable->steps.size() : 0);
    if (body.breakable && !body.breakable->steps.empty())
        seed.add(body.breakable->steps.back().id.text);
    for (const Vec2 point : path)
        seed.add(point);
    return IdSource(seed);
}

// For each solid of the body, its pieces, or null if it stays whole.
std::vector<const std::vector<Polygon>*> piecesBySolid(const BodyCut& cut, size_t solidCount)
{
    std::vector<const std::vector<Polygon>*> pieces(solidCount);
    for (const ShapeCut& shape : cut.shapes)
        pieces[shape.solid] = &shape.cut.pieces;
    return pieces;
}

Body withCutStep(const BodyCut& cut, const std::vector<Vec2>& path)
{
    const std::vector<Solid> solids = solidsOf(*cut.body);
    const auto cutPieces = piecesBySolid(cut, solids.size());
    std::vector<Piece> pieces;
    for (size_t i = 0; i < solids.size(); ++i) {
        if (cutPieces[i]) {
            for (const Polygon& polygon : *cutPieces[i])
                pieces.push_back({solids[i].shape->id, polygon});
        } else if (solids[i].polygon) {
            pieces.push_back(cut.body->breakable ? cut.body->breakable->pieces[i]
                                                 : Piece{solids[i].shape->id, *solids[i].polygon});
        }
    }
    Body body = *cut.body;
    Breakable& breakable = body.breakable ? *body.breakable : body.breakable.emplace();
    breakable.steps.push_back({idsFor(*cut.body, path).next(), CutStep{toLocal(path, body.pose)}});
    breakable.pieces = std::move(pieces);
    return body;
}

std::vector<std::vector<Shape>> shapesAfter(const BodyCut& cut, const std::vector<Vec2>& path)
{
    const std::vector<Solid> solids = solidsOf(*cut.body);
    const auto cutPieces = piecesBySolid(cut, solids.size());
    std::vector<Shape> shapes;
    std::vector<BodyPart> parts;
    std::deque<Polygon> outlines;
    for (int i = 0; i < static_cast<int>(solids.size()); ++i) {
        const Shape& shape = *solids[i].shape;
        if (!cutPieces[i]) {
            const Chain* chain = shape.chain();
            const Vec2 onChain = chain && !chain->points.empty() ? chain->points.front() : Vec2();
            parts.push_back({&outlines.emplace_back(outlineOf(shape).value_or(Polygon{{onChain}})), i});
            shapes.push_back(shape);
            continue;
        }
        for (const Polygon& piece : *cutPieces[i]) {
            parts.push_back({&piece, i, true});
            shapes.push_back({static_cast<const Surface&>(shape), {}, piece, false, shape.unknown, shape.curves});
            keepCurves(shapes.back());
        }
    }
    const std::vector<int> groupOf = groupParts(parts, segmentsOf(toLocal(path, cut.body->pose)));
    std::vector<std::vector<Shape>> groups(std::ranges::max(groupOf) + 1);
    for (size_t i = 0; i < shapes.size(); ++i)
        groups[groupOf[i]].push_back(std::move(shapes[i]));
    return groups;
}

void requireRoomForPieces(const CutPlan& plan)
{
    LevelSize made;
    for (const BodyCut& cut : plan.cuts) {
        const std::vector<Solid> solids = solidsOf(*cut.body);
        for (const ShapeCut& shape : cut.shapes) {
            const size_t count = shape.cut.pieces.size();
            requireWithinLimits(
                made += {.pieces = count, .textBytes = count * textOfPiece(*cut.body, *solids[shape.solid].shape)});
        }
    }
}

} // namespace

std::vector<Id> applyCut(Level& level, const CutPlan& plan)
{
    requireRoomForPieces(plan);
    const std::vector<Vec2>& path = plan.request.path;
    std::vector<Id> changed;
    std::vector<Replacement> replacements;
    for (const BodyCut& cut : plan.cuts) {
        if (cut.body->breakable || plan.request.makeBreakable) {
            Body body = withCutStep(cut, path);
            if (plan.request.makeBreakable)
                giveStrength(level, body);
            level.bodies.put(std::move(body));
            changed.push_back(cut.body->id);
        } else {
            IdSource ids = idsFor(*cut.body, path);
            replacements.push_back({cut.body->id, partsOf(level, *cut.body, shapesAfter(cut, path), ids)});
        }
    }
    for (Id& child : replaceBodies(level, std::move(replacements)))
        changed.push_back(std::move(child));
    return changed;
}

} // namespace kerf
