#include "core/geos_peer.h"
#include "support/measure.h"
#include "support/scenes.h"

#include <kerf/base/error.h>
#include <kerf/fracture/shatter.h>
#include <kerf/level/bonds.h>

namespace kerf::bench {
namespace {

Polygon concaveOutline()
{
    return flower(200, 20);
}

void shatterByKerf(benchmark::State& state)
{
    const Polygon shape = concaveOutline();
    measure(state, [&] {
        const Body body = breakableOf("flower", shape, static_cast<int>(state.range()));
        benchmark::DoNotOptimize(bondsOf(body.breakable.value()));
    });
}

// A prepared test spares the overlay for each cell that lies wholly inside.
void shatterByGeos(benchmark::State& state)
{
    const GeosGeometry shape = geosPolygon(concaveOutline());
    std::vector<GEOSGeometry*> points;
    for (const Polygon& piece : orThrow(shatter(concaveOutline(), {.pieces = 10000})).pieces)
        points.push_back(GEOSGeom_createPointFromXY(centroid(piece).x, centroid(piece).y));
    const GeosGeometry sites(GEOSGeom_createCollection(GEOS_MULTIPOINT, points.data(), points.size()));
    for ([[maybe_unused]] const auto iteration : state) {
        const GeosGeometry cells(GEOSVoronoiDiagram(sites.get(), shape.get(), 0, 0));
        const GEOSPreparedGeometry* prepared = GEOSPrepare(shape.get());
        for (int i = 0; i < GEOSGetNumGeometries(cells.get()); ++i) {
            const GEOSGeometry* cell = GEOSGetGeometryN(cells.get(), i);
            if (GEOSPreparedContainsProperly(prepared, cell) != 1)
                benchmark::DoNotOptimize(GeosGeometry(GEOSIntersection(shape.get(), cell)));
        }
        GEOSPreparedGeom_destroy(prepared);
    }
}

KERF_BENCHMARK(shatterByKerf)->Arg(1000)->Arg(10000);
KERF_BENCHMARK(shatterByGeos);

} // namespace
} // namespace kerf::bench
