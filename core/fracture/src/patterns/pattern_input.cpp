#include "patterns/pattern_input.h"

#include <kerf/geometry/triangulation.h>

#include <bit>

namespace kerf {

PatternInput::PatternInput(Polygon polygon)
    : shape(std::move(polygon)), border(shape), box(bounds(shape.outline)), solidArea(area(shape))
{
}

Vec2 PatternInput::nearestSolid(Vec2 point) const
{
    if (border.contains(point))
        return point;
    const auto gapTo = [&](const Segment& edge) { return distance(edge, point); };
    return nearestPoint(*std::ranges::min_element(border.edges(), {}, gapTo), point);
}

Sampler::Sampler(const Polygon& polygon)
{
    const Triangulation mesh = triangulate(polygon);
    double total = 0;
    for (const auto& [a, b, c] : mesh.triangles) {
        const Vec2 corner = mesh.vertices[a];
        total += det(corner, mesh.vertices[b], mesh.vertices[c]) / 2;
        m_triangles.push_back({total, corner, mesh.vertices[b] - corner, mesh.vertices[c] - corner});
    }
    if (m_triangles.empty())
        m_triangles.push_back({0, polygon.outline.front()});
}

Vec2 Sampler::pick(Random& random) const
{
    work::spend(8 + 2 * std::bit_width(m_triangles.size()));
    const double place = random.share() * m_triangles.back().areaSoFar;
    const Triangle& triangle =
        *std::ranges::lower_bound(m_triangles.begin(), m_triangles.end() - 1, place, {}, &Triangle::areaSoFar);
    Vec2 shares{random.share(), random.share()};
    if (shares.x + shares.y > 1)
        shares = Vec2{1, 1} - shares;
    return triangle.corner + triangle.firstSide * shares.x + triangle.secondSide * shares.y;
}

} // namespace kerf
