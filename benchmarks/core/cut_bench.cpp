#include "core/clipper_peer.h"
#include "core/corpus.h"
#include "core/geos_peer.h"
#include "support/measure.h"
#include "support/scenes.h"

#include <kerf/geometry/cut.h>
#include <kerf/geometry/measure.h>

#include <numbers>

// The peers get their input in their own types before the clock starts, and their output stays in them.

namespace kerf::bench {
namespace {

struct Stroke {
    Polygon polygon;
    Segment line;

    // Covers all of the polygon on the left (1) or the right (-1) of the line.
    Polygon side(double sign) const
    {
        const Vec2 aside = leftNormal(line.to - line.from) * sign;
        return {{line.from, line.to, line.to + aside, line.from + aside}};
    }
};

std::vector<Stroke> strokesThrough(const std::vector<Polygon>& polygons, int strokesEach)
{
    std::vector<Stroke> strokes;
    for (const Polygon& polygon : polygons) {
        const Box box = bounds(polygon.outline);
        for (int i = 0; i < strokesEach; ++i) {
            const Vec2 reach = rotated({length(box.size()), 0}, 0.3 + 2.4 * i);
            const Vec2 through = box.center() + leftNormal(reach) * (0.1 * std::sin(i + 1));
            strokes.push_back({polygon, {through - reach, through + reach}});
        }
    }
    return strokes;
}

// Argument 0 is the octagon and 1 the corpus.
std::vector<Stroke> strokesFor(const benchmark::State& state)
{
    Polygon octagon;
    for (int i = 0; i < 8; ++i)
        octagon.outline.push_back(rotated({1, 0}, 0.1 + i * std::numbers::pi / 4));
    return state.range() == 0 ? strokesThrough({octagon}, 100) : strokesThrough(corpus(), 4);
}

void cutByKerf(benchmark::State& state)
{
    const std::vector<Stroke> strokes = strokesFor(state);
    measure(state, [&] {
        for (const Stroke& stroke : strokes)
            benchmark::DoNotOptimize(cutPolygon(stroke.polygon, stroke.line));
    });
}

void cutByGeos(benchmark::State& state)
{
    std::vector<std::pair<GeosGeometry, GeosGeometry>> overlays;
    for (const Stroke& stroke : strokesFor(state)) {
        for (const double sign : {1, -1})
            overlays.emplace_back(geosPolygon(stroke.polygon), geosPolygon(stroke.side(sign)));
    }
    measure(state, [&] {
        for (const auto& [polygon, side] : overlays)
            benchmark::DoNotOptimize(GeosGeometry(GEOSIntersection(polygon.get(), side.get())));
    });
}

void cutByClipper(benchmark::State& state)
{
    std::vector<std::pair<ClipperLib::Paths, ClipperLib::Paths>> overlays;
    for (const Stroke& stroke : strokesFor(state))
        overlays.emplace_back(clipperPaths(stroke.polygon), clipperPaths(stroke.side(1)));
    measure(state, [&] {
        for (const auto& [polygon, side] : overlays) {
            ClipperLib::Clipper clipper;
            clipper.AddPaths(polygon, ClipperLib::ptSubject, true);
            clipper.AddPaths(side, ClipperLib::ptClip, true);
            for (const auto operation : {ClipperLib::ctIntersection, ClipperLib::ctDifference}) {
                ClipperLib::Paths pieces;
                benchmark::DoNotOptimize(clipper.Execute(operation, pieces));
            }
        }
    });
}

void cutOfVertices(benchmark::State& state)
{
    const Stroke stroke = strokesThrough({flower(static_cast<int>(state.range()), 100)}, 1).front();
    measure(state, [&] { benchmark::DoNotOptimize(cutPolygon(stroke.polygon, stroke.line)); });
}

KERF_BENCHMARK(cutByKerf)->Arg(0)->Arg(1);
KERF_BENCHMARK(cutByGeos)->Arg(0)->Arg(1);
KERF_BENCHMARK(cutByClipper)->Arg(0)->Arg(1);
KERF_BENCHMARK(cutOfVertices)->Arg(1000)->Arg(10000);

} // namespace
} // namespace kerf::bench
