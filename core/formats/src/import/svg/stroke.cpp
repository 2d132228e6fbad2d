#include "import/svg/stroke.h"

#include "import/common/shapes.h"
#include "import/svg/units.h"

#include <numeric>

namespace kerf {
namespace {

std::vector<double> dashesIn(std::string_view text, double whole)
{
    std::vector<double> dashes;
    for (Scanner scanner(text); !scanner.atEnd();) {
        const std::optional<Quantity> value = nextQuantity(scanner);
        const double dash = value ? value->pixels(whole).value_or(-1) : -1;
        if (dash < 0)
            return {};
        dashes.push_back(dash);
    }
    if (dashes.size() % 2 == 1) {
        const std::vector<double> again = dashes;
        dashes.insert(dashes.end(), again.begin(), again.end());
    }
    return std::isnormal(std::accumulate(dashes.begin(), dashes.end(), 0.0)) ? dashes : std::vector<double>();
}

// On the inside of a bend, Qt's outline overshoots, goes to the path and comes back. Each such loop would be a crossing
// to resolve, and a curve has one at every point.
Ring withoutInnerLoops(const Ring& ring, double halfWidth)
{
    Ring kept;
    for (const Vec2 point : ring) {
        if (const size_t count = kept.size(); count >= 4) {
            const Segment before{kept[count - 4], kept[count - 3]};
            const Segment after{kept[count - 1], point};
            const auto isSpoke = [&](Vec2 end) {
                return std::abs(distance(end, kept[count - 2]) / halfWidth - 1) < 1e-6;
            };
            if (isSpoke(before.to) && isSpoke(after.from) && crossProperly(before, after)) {
                kept.resize(count - 3);
                kept.push_back(meetingPoint(before, after));
            }
        }
        kept.push_back(point);
    }
    return kept;
}

// Starting in the middle of an edge lets each bend be seen whole.
Ring startedMidEdge(Ring ring)
{
    if (ring.size() > 2) {
        ring.front() = (ring[0] + ring[1]) / 2;
        ring.push_back(ring.front());
    }
    return ring;
}

QPainterPath qtPathOf(const std::vector<Subpath>& subpaths, const Affine& toStroke, bool showsDots)
{
    QPainterPath path;
    for (const Subpath& subpath : subpaths) {
        QPolygonF points;
        for (const Vec2 point : subpath.points)
            points.append({toStroke(point).x, toStroke(point).y});
        // Qt passes over a line without length, which SVG paints as its two caps.
        if (points.size() == 1 && showsDots)
            points.append(points.front() + QPointF(1e-4, 0));
        if (points.size() < 2)
            continue;
        const bool isLoop = subpath.closed && subpath.points.size() > 1;
        if (isLoop && distance(subpath.points.front(), subpath.points.back()) < 1e-6)
            points.back() = points.front();
        path.addPolygon(points);
        if (isLoop)
            path.closeSubpath();
    }
    return path;
}

void trace(const QPainterPath& path, Pen& pen)
{
    const auto at = [&](int i) { return Vec2{path.elementAt(i).x, path.elementAt(i).y}; };
    for (int i = 0; i < path.elementCount(); ++i) {
        if (path.elementAt(i).isMoveTo())
            pen.moveTo(at(i));
        else if (path.elementAt(i).isLineTo())
            pen.lineTo(at(i));
        else if (path.elementAt(i).isCurveTo())
            pen.cubicTo(at(i), at(i + 1), at(i + 2));
    }
}

// A round join puts two points close together at each step of a curve.
Ring withoutCrowdedPoints(const Ring& ring, double tolerance)
{
    Ring kept{ring.front()};
    for (size_t i = 1; i < ring.size(); ++i) {
        const Segment chord{kept.back(), ring[(i + 1) % ring.size()]};
        if (distance(chord.from, ring[i]) > 4 * tolerance || distance(chord, ring[i]) > tolerance / 2)
            kept.push_back(ring[i]);
    }
    return kept;
}

// Qt measures dashes in widths, so the stroke is made in a frame where it is 1 wide. This takes that frame to meters.
Affine strokeFrameOf(const StrokeStyle& style)
{
    return style.toMeters * Affine::scale({style.width, style.width});
}

QPainterPath strokeInOwnFrame(const std::vector<Subpath>& subpaths, const StrokeStyle& style, Budget& steps)
{
    // Counted in steps of reading one character, as `ImportBudget` does.
    constexpr double stepsOfDash = 100;
    constexpr size_t stepsOfPoint = 20;
    // In widths of the stroke. Qt's stroker loses its precision beyond it, where no stroke can be seen anyway.
    constexpr double farthest = 1e9;
    const Affine toMeters = strokeFrameOf(style);
    requireWithinReach({toMeters.x, toMeters.y});
    const std::optional<Affine> toStroke = toMeters.inverse();
    if (!toStroke)
        return {};
    const QPainterPath path = qtPathOf(subpaths, *toStroke, style.cap != Qt::FlatCap);
    const QRectF box = path.controlPointRect();
    if (!(box.topLeft().manhattanLength() + box.bottomRight().manhattanLength() < farthest))
        return {};

    steps.spend(stepsOfPoint * path.elementCount());
    QPainterPathStroker stroker;
    stroker.setCapStyle(style.cap);
    stroker.setJoinStyle(style.join);
    stroker.setMiterLimit(style.miterLimit);
    if (!style.dashes.empty()) {
        QList<qreal> pattern;
        for (const double dash : style.dashes)
            pattern.append(std::clamp(dash / style.width, 1e-4, farthest));
        const double period = std::accumulate(pattern.begin(), pattern.end(), 0.0);
        steps.spend(stepsOfDash * static_cast<double>(pattern.size()) * path.length() / period);
        stroker.setDashPattern(pattern);
        const double offset = std::fmod(std::clamp(style.dashOffset / style.width, -farthest, farthest), period);
        stroker.setDashOffset(offset < 0 ? offset + period : offset);
    }
    return stroker.createStroke(path);
}

} // namespace

double StrokeStyle::reach() const
{
    const double halfWidths = std::max(join == Qt::SvgMiterJoin ? miterLimit : 1, std::sqrt(2));
    return halfWidths * width / 2 * std::hypot(length(toMeters.x), length(toMeters.y));
}

StrokeStyle strokeStyleOf(const Paint& paint, const Affine& toMeters, Vec2 page)
{
    // A longer spike is no longer meant as a corner.
    constexpr double highestMiterLimit = 1000;
    const double whole = meanSide(page);
    StrokeStyle style{toMeters};
    if (const double width = lengthIn(paint.strokeWidth, whole).value_or(-1); width >= 0)
        style.width = width;
    style.cap = paint.lineCap == "round" ? Qt::RoundCap : paint.lineCap == "square" ? Qt::SquareCap : Qt::FlatCap;
    style.join = paint.lineJoin == "round" ? Qt::RoundJoin : paint.lineJoin == "bevel" ? Qt::BevelJoin : style.join;
    if (const double limit = numberIn(paint.miterLimit).value_or(0); limit >= 1)
        style.miterLimit = std::min(limit, highestMiterLimit);
    style.dashes = dashesIn(paint.dashes, whole);
    style.dashOffset = lengthIn(paint.dashOffset, whole).value_or(0);
    return style;
}

QPainterPath strokePath(const std::vector<Subpath>& subpaths, const StrokeStyle& style, Budget& steps)
{
    return strokeFrameOf(style).toQt().map(strokeInOwnFrame(subpaths, style, steps));
}

std::vector<Ring> strokeRings(const std::vector<Subpath>& subpaths, const StrokeStyle& style, double tolerance,
                              Budget& steps)
{
    // Most of the points are gone again at once, so they cost less than those of a path.
    constexpr size_t stepsOfPoint = 12;
    const Affine toMeters = strokeFrameOf(style);
    const Affine toStroke = toMeters.inverse().value_or(Affine());
    Pen pen(toMeters, tolerance, steps, stepsOfPoint);
    trace(strokeInOwnFrame(subpaths, style, steps), pen);

    std::vector<Ring> rings;
    rings.reserve(pen.subpaths().size());
    double area = 0;
    for (const Subpath& subpath : pen.subpaths()) {
        Ring ring = subpath.points;
        std::ranges::transform(ring, ring.begin(), toStroke);
        ring = withoutInnerLoops(startedMidEdge(std::move(ring)), 0.5);
        if (ring.size() < 5)
            continue;
        std::ranges::transform(ring, ring.begin(), toMeters);
        // Without the point in the middle of the edge, at both ends.
        area += signedArea(rings.emplace_back(withoutCrowdedPoints({ring.begin() + 1, ring.end() - 1}, tolerance)));
    }
    if (area < 0) {
        for (Ring& ring : rings)
            std::ranges::reverse(ring);
    }
    return rings;
}

} // namespace kerf
