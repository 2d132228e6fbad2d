#include "guest_body.h"

#include "reading.h"

#include <kerf/geometry/fixtures.h>
#include <kerf/layout/fault_causes.h>

#include <algorithm>
#include <utility>

namespace kerf::capi {
namespace {

/// Eight times what Box2D allows. The test for convexity takes its square.
constexpr size_t maxPolygonPoints = 64;

bool isConvexRing(const Ring& ring)
{
    for (size_t index = 0; index < ring.size(); ++index) {
        const Vec2 from = ring[index];
        const Vec2 to = ring[(index + 1) % ring.size()];
        const auto isRight = [&](Vec2 point) { return det(from, to, point) < 0; };
        if (std::ranges::count(ring, from) > 1 || std::ranges::any_of(ring, isRight))
            return false;
    }
    return signedArea(ring) > 0;
}

void addGuestShape(Call& call, LayoutBody& body, const KerfGuestShape& shape, Ring points)
{
    const Surface surface = readSurface(call, shape.surface);
    const bool isLoop = call.flags(shape.flags, "a shape", KERF_LOOP) != 0;
    if (shape.kind == KERF_CHAIN) {
        body.chains.push_back({surface, {std::move(points), isLoop}});
    } else if (shape.kind == KERF_CIRCLE) {
        if (call.require(points.size() == 1, "a circle", "does not have one point"))
            body.circles.push_back({surface, {points.front(), shape.radius}});
    } else if (call.require(shape.kind == KERF_PIECE, "a shape's kind", "is not one of its constants") &&
               call.require(points.size() >= 3 && points.size() <= maxPolygonPoints && isConvexRing(points),
                            "a polygon", "is not convex and counter-clockwise, with 3 to 64 points")) {
        const Polygon polygon{points};
        body.pieces.push_back({surface, polygon, keepsRule(points) ? std::vector<Ring>{points} : partition(polygon)});
    }
}

} // namespace

LayoutBody readGuestShapes(Call& call, std::span<const KerfGuestShape> shapes, std::span<const KerfVec2> points)
{
    LayoutBody body;
    std::int64_t pointsLeft = KERF_MAX_COUNT;
    for (const KerfGuestShape& shape : shapes) {
        call.checkReserved(shape, "a shape");
        const std::int64_t end = std::int64_t{shape.firstPoint} + shape.pointCount;
        call.require(shape.firstPoint >= 0 && shape.pointCount >= 0 && end <= std::ssize(points), "a shape",
                     "names points that are not there");
        pointsLeft -= shape.pointCount;
        call.require(pointsLeft >= 0, "shapes", "has more than KERF_MAX_COUNT points in all");
        if (call.hasFailed())
            return {};
        Ring ring;
        for (const KerfVec2 point : points.subspan(shape.firstPoint, shape.pointCount))
            ring.push_back(readPoint(call, point, "a point", limits::coordinate));
        addGuestShape(call, body, shape, std::move(ring));
    }
    if (const Message fault = bodyFault(body); !fault.isEmpty())
        call.fail(KERF_REFUSED, fault.text());
    return body;
}

} // namespace kerf::capi
