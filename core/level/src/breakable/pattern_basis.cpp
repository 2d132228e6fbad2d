#include "breakable/pattern_basis.h"

#include <kerf/base/error.h>
#include <kerf/cutting/repair.h>
#include <kerf/fracture/shatter.h>
#include <kerf/level/body_geometry.h>
#include <kerf/level/edit/transform.h>

namespace kerf {
namespace {

template <class Map>
Polygon mapped(Polygon polygon, bool mirrors, Map map)
{
    forEachRing(polygon, [&](Ring& ring) {
        std::ranges::transform(ring, ring.begin(), map);
        if (mirrors && !ring.empty())
            std::reverse(ring.begin() + 1, ring.end());
    });
    return polygon;
}

// Calls `visit` with each pattern's basis and the one that it would get now.
template <class Visit>
void forEachBasis(Body& body, Visit visit)
{
    if (!body.breakable)
        return;
    for (Step& step : body.breakable->steps) {
        auto* shatter = std::get_if<ShatterStep>(&step.action);
        if (!shatter)
            continue;
        std::vector<Shape> shapes;
        if (!shatter->piece) {
            std::ranges::copy_if(body.shapes, std::back_inserter(shapes),
                                 [&](const Shape& shape) { return worksOn(step, shape.id); });
        }
        visit(shatter->basis, basisOf(shapes));
    }
}

} // namespace

bool worksOn(const Step& step, const Id& shape)
{
    return step.shapes.empty() || std::ranges::find(step.shapes, shape) != step.shapes.end();
}

PatternBasis basisOf(const std::vector<Shape>& shapes)
{
    PatternBasis basis;
    for (int i = 0; i < std::ssize(shapes); ++i) {
        if (std::optional<Polygon> outline = outlineOf(shapes[i]))
            basis.outlines.push_back({std::move(*outline), i});
    }
    return basis;
}

void pinPatterns(Body& body)
{
    forEachBasis(body, [](std::optional<PatternBasis>& basis, PatternBasis present) {
        if (!basis)
            basis = std::move(present);
    });
}

void dropRedundantBases(Body& body)
{
    forEachBasis(body, [](std::optional<PatternBasis>& basis, const PatternBasis& present) {
        if (basis == present)
            basis.reset();
    });
}

bool isUsable(const PatternBasis& basis)
{
    // Of area. Inverting a flatter frame would blow rounding up into visible errors.
    constexpr double leastScale = 1e-9;
    const std::vector<Vec2>& frame = basis.frame;
    return frame.size() == 3 && std::abs(cross(frame[1] - frame[0], frame[2] - frame[0])) > leastScale &&
           std::ranges::none_of(basis.outlines, [](const PatternOutline& outline) {
               return signedArea(outline.polygon.outline) <= 0 || findFlaw(outline.polygon);
           });
}

PatternFrame::PatternFrame(const PatternBasis& basis)
    : m_origin(basis.frame[0]), m_x(basis.frame[1] - m_origin), m_y(basis.frame[2] - m_origin)
{
}

Vec2 PatternFrame::toPattern(Vec2 vector) const
{
    return Vec2{cross(vector, m_y), cross(m_x, vector)} / cross(m_x, m_y);
}

Polygon PatternFrame::toBody(Polygon polygon) const
{
    return mapped(std::move(polygon), cross(m_x, m_y) < 0,
                  [&](Vec2 point) { return m_origin + m_x * point.x + m_y * point.y; });
}

Polygon PatternFrame::toPattern(Polygon polygon) const
{
    return mapped(std::move(polygon), cross(m_x, m_y) < 0, [&](Vec2 point) { return toPattern(point - m_origin); });
}

Cut shatterOrThrow(const Polygon& shape, const PatternSettings& settings, const Progress& progress)
{
    Result<Cut> cut = shatter(shape, settings, [&](double share) { return progress.tell(share); });
    if (!cut && cut.error().isEmpty())
        throw Cancelled();
    return orThrow(std::move(cut));
}

Cut PatternFrame::shatter(const Polygon& outline, PatternSettings settings, const Progress& progress) const
{
    if (m_origin == Vec2() && m_x == Vec2{1, 0} && m_y == Vec2{0, 1})
        return shatterOrThrow(outline, settings, progress);
    if (settings.focus)
        settings.focus = withoutRoundoff(toPattern(*settings.focus - m_origin));
    if (settings.angle) {
        const Vec2 grain = toPattern(rotated({1, 0}, *settings.angle));
        settings.angle = withoutRoundoff(std::atan2(grain.y, grain.x));
    }
    Cut cut = shatterOrThrow(outline, settings, progress);
    for (Polygon& piece : cut.pieces)
        piece = toBody(std::move(piece));
    return cut;
}

} // namespace kerf
