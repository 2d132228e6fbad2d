#include "import/svg/areas.h"

#include <kerf/cutting/booleans.h>
#include <kerf/geometry/box_tree.h>

namespace kerf {
namespace {

// What clipping costs, in steps of reading one character.
constexpr size_t stepsOfOverlay = 2000;
constexpr size_t stepsOfPolygon = 500;
constexpr size_t stepsOfVertex = 20;

// The segment's start, the points where it crosses a border, and its end.
std::vector<Vec2> crossingsAlong(const Segment& segment, const std::vector<EdgeIndex>& window)
{
    std::vector<Vec2> points{segment.from, segment.to};
    for (const EdgeIndex& polygon : window) {
        polygon.tree().searchAlong(segment, 0, [&](int i) {
            const Segment& edge = polygon.edges()[i];
            if (crossProperly(segment, edge))
                points.push_back(meetingPoint(segment, edge));
            else if (distance(segment, edge.from) < 1e-9)
                points.push_back(edge.from);
        });
    }
    std::ranges::sort(points, {}, [&](Vec2 point) { return distance(segment.from, point); });
    return points;
}

} // namespace

bool plainlyHolds(const std::vector<Polygon>& window, const Box& box)
{
    // It keeps the test cheap, and a figure that only touches the border inside.
    constexpr size_t mostCorners = 16;
    const Box inner = box.grown(-1e-9);
    if (window.size() != 1 || !window[0].holes.empty() || window[0].outline.size() > mostCorners)
        return false;
    const auto isInside = [&](Vec2 corner) { return contains(window[0].outline, corner); };
    return isConvex(window[0].outline) && isInside(inner.min) && isInside(inner.max) &&
           isInside({inner.min.x, inner.max.y}) && isInside({inner.max.x, inner.min.y});
}

std::vector<Polygon> Areas::ofFill(const Figure& figure) const
{
    return filled(figure.rings(), figure.fillRule, m_budget.fill);
}

std::vector<Polygon> Areas::ofStroke(const Figure& figure) const
{
    return filled(strokeRings(figure.subpaths, figure.strokeStyle, m_tolerance, m_budget.drawingSteps),
                  FillRule::NonZero, m_budget.fill);
}

std::vector<Polygon> Areas::withBorder(const std::vector<Polygon>& fill, const Figure& figure) const
{
    StrokeStyle unbroken = figure.strokeStyle;
    unbroken.dashes.clear();
    std::vector<Ring> rings = strokeRings(figure.subpaths, unbroken, m_tolerance, m_budget.drawingSteps);
    // Most shapes are one closed outline. The outer edge of its stroke then holds all, which saves most of the work.
    if (fill.size() == 1 && fill[0].holes.empty() && figure.subpaths.size() == 1 && rings.size() == 2)
        return filled({std::ranges::max(rings, {}, signedArea)}, FillRule::NonZero, m_budget.fill);
    for (const Polygon& polygon : fill)
        forEachRing(polygon, [&](const Ring& ring) { rings.push_back(ring); });
    return filled(std::move(rings), FillRule::NonZero, m_budget.fill);
}

std::vector<Polygon> Areas::ofClipPath(const std::vector<Figure>& figures) const
{
    std::vector<Polygon> window;
    for (const Figure& figure : figures) {
        std::vector<Polygon> part = ofFill(figure);
        confineAsFigure(part, figure);
        window.insert(window.end(), part.begin(), part.end());
    }
    return window;
}

std::vector<Polygon> Areas::ofMask(const std::vector<Figure>& figures, bool isByAlpha) const
{
    std::vector<Polygon> window;
    for (const Figure& figure : figures) {
        const auto paint = [&](const Ink& ink, std::vector<Polygon> part) {
            confineAsFigure(part, figure);
            const std::string color = figure.colorOf(ink);
            if (isByAlpha || !color.starts_with("#000000")) {
                window.insert(window.end(), part.begin(), part.end());
            } else if (color == "#000000" && !window.empty() && !part.empty()) {
                spendOnOverlay(window, part);
                window = subtracted(window, part);
            }
        };
        if (figure.fill.shows())
            paint(figure.fill, ofFill(figure));
        if (figure.stroke.shows())
            paint(figure.stroke, ofStroke(figure));
    }
    return window;
}

void Areas::spendOnOverlay(std::vector<Polygon> first, const std::vector<Polygon>& second) const
{
    first.insert(first.end(), second.begin(), second.end());
    m_budget.drawingSteps.spend(stepsOfOverlay);
    for (const Polygon& polygon : first)
        m_budget.drawingSteps.spend(stepsOfPolygon + stepsOfVertex * vertexCount(polygon));
    spendOnCrossings(first, m_budget.overlay);
}

bool Areas::confine(std::vector<Polygon>& polygons, const std::vector<Polygon>& window) const
{
    Box box;
    for (const Polygon& polygon : polygons) {
        m_budget.drawingSteps.spend(stepsOfVertex + polygon.outline.size());
        box.add(bounds(polygon.outline));
    }
    if (polygons.empty() || plainlyHolds(window, box))
        return false;
    spendOnOverlay(polygons, window);
    std::vector<Polygon> inside = intersected(polygons, window);
    if (totalArea(inside) >= totalArea(polygons) * (1 - 1e-9))
        return false;
    polygons = std::move(inside);
    return true;
}

bool Areas::confine(std::vector<Chain>& chains, const std::vector<Polygon>& window) const
{
    if (chains.empty())
        return false;
    std::vector<EdgeIndex> borders;
    borders.reserve(window.size());
    for (const Polygon& polygon : window) {
        m_budget.drawingSteps.spend(stepsOfPolygon + stepsOfVertex * vertexCount(polygon));
        borders.emplace_back(polygon);
    }
    const auto isInside = [&](Vec2 point) {
        m_budget.drawingSteps.spend(stepsOfVertex * borders.size());
        return std::ranges::any_of(
            borders, [&](const EdgeIndex& each) { return each.contains(point) || each.isNearBorder(point, 1e-6); });
    };
    bool isCut = false;
    for (Chain& chain : std::exchange(chains, {})) {
        std::vector<Chain> runs(1);
        for (const Segment& segment : chain.loop ? edgesOf({chain.points}) : segmentsOf(chain.points)) {
            for (const Segment& part : segmentsOf(crossingsAlong(segment, borders))) {
                if (!isInside((part.from + part.to) / 2))
                    runs.emplace_back();
                else if (runs.back().points.empty())
                    runs.back().points = {part.from, part.to};
                else
                    runs.back().points.push_back(part.to);
            }
        }
        if (runs.size() == 1) {
            chains.push_back(std::move(chain));
            continue;
        }
        isCut = true;
        if (chain.loop) {
            runs.back().points.insert(runs.back().points.end(), runs[0].points.begin(), runs[0].points.end());
            runs[0].points.clear();
        }
        std::erase_if(runs, [](const Chain& run) { return run.points.empty(); });
        chains.insert(chains.end(), runs.begin(), runs.end());
    }
    return isCut;
}

} // namespace kerf
