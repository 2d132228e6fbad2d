#include "reimport/outlines.h"

#include "breakable/fit_pieces.h"
#include "edit/refit.h"
#include "reimport/frame_map.h"
#include "reimport/matching.h"

#include <kerf/cutting/booleans.h>
#include <kerf/geometry/box_tree.h>
#include <kerf/geometry/cut.h>
#include <kerf/geometry/joining.h>
#include <kerf/level/body_geometry.h>
#include <kerf/level/steps.h>

#include <unordered_set>
#include <utility>

namespace kerf {
namespace {

std::vector<Vec2> cornersOfShapes(const std::vector<Shape>& shapes)
{
    std::vector<Vec2> corners;
    for (const Shape& shape : shapes) {
        if (const Circle* circle = shape.circle()) {
            corners.push_back(circle->center);
        } else {
            const Ring& points = shape.chain() ? shape.chain()->points : shape.polygon()->outline;
            corners.insert(corners.end(), points.begin(), points.end());
        }
    }
    return corners;
}

Box boundsOfShape(const Shape& shape)
{
    // A straight chain has no area to overlap with.
    constexpr double margin = 0.01;
    if (const Circle* circle = shape.circle())
        return Box{circle->center, circle->center}.grown(circle->radius);
    return bounds(shape.chain() ? shape.chain()->points : shape.polygon()->outline).grown(margin);
}

// For each shape, the index of the one of `others` that it overlaps most, or else of the first. There must be one.
std::vector<int> counterpartsOf(const std::vector<Shape>& shapes, const std::vector<Shape>& others)
{
    std::vector<Box> boxes(others.size());
    std::ranges::transform(others, boxes.begin(), boundsOfShape);
    const BoxTree tree(boxes);
    std::vector<int> counterparts;
    counterparts.reserve(shapes.size());
    for (const Shape& shape : shapes) {
        const Box box = boundsOfShape(shape);
        const int own = static_cast<int>(counterparts.size());
        std::tuple<bool, double, int, int> best{false, -1, 0, 0};
        tree.search(box, [&](int other) {
            best = std::max(best, {!shape.chain() == !others[other].chain(), overlapShare(box, boxes[other]),
                                   -std::abs(other - own), other});
        });
        counterparts.push_back(std::get<3>(best));
    }
    return counterparts;
}

size_t circlesIn(const std::vector<Shape>& shapes)
{
    return std::ranges::count_if(shapes, [](const Shape& shape) { return shape.circle() != nullptr; });
}

double largestPieceOf(const Breakable& breakable)
{
    double largest = 0;
    for (const Piece& piece : breakable.pieces)
        largest = std::max(largest, area(piece.polygon));
    return largest;
}

// Added area joins the pieces beside it, which leaves a slab where there is much of it. The pattern is then laid
// anew, unless something was done to single pieces.
void respreadPattern(Body& body, const Breakable& before, const Progress& progress)
{
    // Less would renew the cracks for a small change, and more would leave pieces that stand out.
    constexpr double mostGrowth = 2.5;
    const auto isForAll = [](const Step& step) {
        const auto* shatter = std::get_if<ShatterStep>(&step.action);
        return step.shapes.empty() && (shatter ? !shatter->piece : std::holds_alternative<CutStep>(step.action));
    };
    if (before.steps.empty() || !before.bondEdits.empty() || !before.anchors.empty() ||
        !std::ranges::all_of(before.steps, isForAll) ||
        largestPieceOf(*body.breakable) <= mostGrowth * largestPieceOf(before))
        return;
    for (Step& step : body.breakable->steps) {
        step.shapes.clear();
        if (auto* shatter = std::get_if<ShatterStep>(&step.action))
            shatter->basis.reset();
    }
    replaySteps(body, progress);
}

// Fits the polygons of several bodies to a new outline, in the frame of the body that they were cut from.
class CutRefitter {
public:
    CutRefitter(std::vector<Body>& bodies, const Body& file, IdSource& ids)
        : m_bodies(bodies), m_file(file), m_ids(ids), m_origins(bodies.size())
    {
        size_t wholeCircles = 0;
        for (Body& body : bodies) {
            wholeCircles += circlesIn(body.shapes);
            m_before.push_back(std::exchange(body.shapes, {}));
        }
        m_areCirclesCut = wholeCircles < circlesIn(file.shapes);
        for (size_t body = 0; body < bodies.size(); ++body) {
            const FrameMap back = FrameMap::of(bodies[body].origin).inverse();
            for (const Shape& shape : m_before[body]) {
                if (isFitted(shape)) {
                    m_pieces.push_back(mapped(*outlineOf(shape), back));
                    m_piecesIn[hostOf(m_pieces.back())].push_back(m_owners.size());
                    m_owners.emplace_back(body, &shape);
                }
            }
        }
        // A cut goes on into added area only from a corner that two pieces share exactly.
        m_pieces = welded(std::move(m_pieces), onCutTolerance);
    }

    void add(const Shape& shape)
    {
        const std::vector<size_t>& indices = m_piecesIn[&shape];
        if (indices.empty()) {
            addWhole(shape);
            return;
        }
        std::vector<Polygon> own(indices.size());
        std::ranges::transform(indices, own.begin(), [&](size_t index) { return m_pieces[index]; });
        for (const auto& [polygon, source] : fitPieces(own, united(own), *outlineOf(shape))) {
            if (source >= 0)
                addPiece(indices[source], polygon);
            else if (!isSliver(polygon))
                addWhole({static_cast<const Surface&>(shape), {}, polygon});
        }
    }

    void finish(const Progress& progress)
    {
        for (size_t i = 0; i < m_bodies.size(); ++i) {
            std::ranges::for_each(m_bodies[i].shapes, repairRounding);
            if (!m_bodies[i].shapes.empty())
                refitPieces(m_bodies[i], m_before[i], m_origins[i], progress);
        }
    }

private:
    bool isFitted(const Shape& shape) const { return shape.polygon() || (shape.circle() && m_areCirclesCut); }

    // The file's shape that holds most of the piece, and of two that hold all of it the smaller. Null for none.
    const Shape* hostOf(const Polygon& piece) const
    {
        const Box reach = bounds(piece.outline);
        const Shape* host = nullptr;
        std::pair<double, double> best;
        for (const Shape& shape : m_file.shapes) {
            if (!isFitted(shape) || !boundsOfShape(shape).overlaps(reach))
                continue;
            const Polygon outline = *outlineOf(shape);
            const double millionths = std::round(1e6 * totalArea(intersected({piece}, {outline})) / area(piece));
            if (const std::pair fit{millionths, -area(outline)}; fit > best) {
                best = fit;
                host = &shape;
            }
        }
        return host;
    }

    void addPiece(size_t piece, const Polygon& polygon)
    {
        const auto [body, old] = m_owners[piece];
        Shape shape = *old;
        if (polygon != m_pieces[piece]) {
            shape.geometry = mapped(polygon, FrameMap::of(m_bodies[body].origin));
            shape.curves.clear();
        }
        if (!m_usedPieces.insert(piece).second)
            m_origins[body][shape.id = m_ids.next()] = old->id;
        m_bodies[body].shapes.push_back(std::move(shape));
    }

    // It goes to the body that has the nearest piece.
    void addWhole(const Shape& shape)
    {
        const Vec2 middle = boundsOfShape(shape).center();
        const auto nearest = std::ranges::min_element(
            m_pieces, {}, [&](const Polygon& piece) { return distanceToBorder(piece, middle); });
        const size_t body = nearest == m_pieces.end() ? 0 : m_owners[nearest - m_pieces.begin()].first;
        Body holder;
        holder.shapes = {shape};
        holder = mapped(std::move(holder), FrameMap::of(m_bodies[body].origin));
        if (!m_before[body].empty())
            static_cast<Surface&>(holder.shapes[0]) = m_before[body][counterpartsOf(holder.shapes, m_before[body])[0]];
        holder.shapes[0].id = m_ids.next();
        m_bodies[body].shapes.push_back(std::move(holder.shapes[0]));
    }

    std::vector<Body>& m_bodies;
    const Body& m_file;
    IdSource& m_ids;
    std::vector<std::vector<Shape>> m_before;
    std::vector<ShapeOrigins> m_origins;
    std::vector<Polygon> m_pieces;
    std::vector<std::pair<size_t, const Shape*>> m_owners; ///< For each piece, its body and the shape that it was.
    std::unordered_map<const Shape*, std::vector<size_t>> m_piecesIn; ///< For each shape of the file.
    std::unordered_set<size_t> m_usedPieces;
    bool m_areCirclesCut = false;
};

} // namespace

bool isReshapedInPlace(const std::vector<Body>& pieces, const Pose& before, const Body& now)
{
    std::vector<Vec2> oldCorners;
    for (const Body& piece : pieces)
        std::ranges::copy(cornersOfShapes(piece.shapes), std::back_inserter(oldCorners));
    const std::vector<Vec2> newCorners = cornersOfShapes(now.shapes);
    if (oldCorners.empty() || newCorners.empty())
        return false;
    const BoxTree tree(newCorners);
    // Most of all by the corners that have stayed, and then by how the two outlines overlap.
    const auto fitOf = [&](const std::vector<Vec2>& corners) {
        constexpr double tolerance = 1e-3;
        const auto hasStayed = [&](Vec2 corner) {
            bool found = false;
            const Box near = Box{corner, corner}.grown(tolerance);
            tree.search(near, [&](int index) { found = found || near.contains(newCorners[index]); });
            return found;
        };
        return std::pair(std::ranges::count_if(corners, hasStayed), overlapShare(bounds(corners), bounds(newCorners)));
    };
    const auto inPlace = fitOf(toLocal(toWorld(oldCorners, before), now.pose));
    const auto movedAlong = fitOf(oldCorners);
    // Without a corner to go by, moving along fits better by design where the origin is the center.
    constexpr double mostlyOverlapping = 0.5;
    return inPlace > movedAlong || (movedAlong.first == 0 && inPlace.second > mostlyOverlapping);
}

void replaceOutline(Body& body, const Body& file, Arbiter& arbiter, IdSource& ids, const Progress& progress)
{
    std::vector<Shape> before = std::exchange(body.shapes, file.shapes);
    const std::vector<int> counterparts = before.empty() ? std::vector<int>() : counterpartsOf(body.shapes, before);
    std::unordered_set<int> used;
    ShapeOrigins origins;
    for (size_t i = 0; i < body.shapes.size(); ++i) {
        Shape& shape = body.shapes[i];
        shape.id = ids.next();
        repairRounding(shape);
        if (before.empty())
            continue;
        const Shape& old = before[counterparts[i]];
        static_cast<Surface&>(shape) = old;
        shape.unknown = old.unknown;
        mergeSurface(shape, file.shapes[i], true, arbiter);
        const bool isSuccessor = !shape.chain() == !old.chain() &&
                                 (body.shapes.size() == 1 || boundsOfShape(shape).overlaps(boundsOfShape(old)));
        if (isSuccessor && used.insert(counterparts[i]).second)
            shape.id = old.id;
        else if (isSuccessor)
            origins[shape.id] = old.id;
    }
    const std::optional<Breakable> breakable = body.breakable;
    refitPieces(body, std::move(before), origins, progress);
    if (breakable)
        respreadPattern(body, *breakable, progress);
}

void mergeSurfaces(Body& body, const Body& file, Arbiter& arbiter)
{
    if (file.shapes.empty())
        return;
    const std::vector<int> counterparts = counterpartsOf(body.shapes, file.shapes);
    for (size_t i = 0; i < body.shapes.size(); ++i)
        mergeSurface(body.shapes[i], file.shapes[counterparts[i]], false, arbiter);
}

void refitCutBodies(std::vector<Body>& bodies, const Body& file, IdSource& ids, const Progress& progress)
{
    CutRefitter refitter(bodies, file, ids);
    for (size_t i = 0; i < file.shapes.size(); ++i) {
        progress.report(i, file.shapes.size());
        refitter.add(file.shapes[i]);
    }
    refitter.finish(progress.part(1, 1));
}

} // namespace kerf
