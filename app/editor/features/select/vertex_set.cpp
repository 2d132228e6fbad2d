#include "vertex_set.h"

namespace kerf {

const Contour& VertexSet::contourOf(const BodyVertex& vertex) const
{
    return *std::ranges::find_if(m_contours.at(vertex.body), [&](const Contour& contour) {
        return contour.shape == vertex.ref.shape && contour.ring == vertex.ref.ring;
    });
}

const CurvePoint& VertexSet::pointOf(const BodyVertex& vertex) const
{
    return contourOf(vertex).curve.points.at(vertex.ref.index);
}

Vec2 VertexSet::placeOf(const CurveHandle& handle) const
{
    const CurvePoint& point = pointOf(handle.vertex);
    return point.at + point.*handle.side;
}

std::optional<BodyVertex> VertexSet::vertexAt(Vec2 point, double reach, const Vertices& preferred) const
{
    constexpr double tie = 1e-9;
    std::optional<BodyVertex> nearest;
    forEachVertex([&](const BodyVertex& vertex, Vec2 at) {
        const double gap = distance(at, point);
        if (gap < reach - tie || (gap < reach + tie && preferred.contains(vertex))) {
            reach = gap;
            nearest = vertex;
        }
    });
    return nearest;
}

std::optional<VertexSet::Edge> VertexSet::edgeAt(Vec2 point, double reach) const
{
    std::optional<Edge> nearest;
    for (const auto& [body, contours] : m_contours) {
        for (const Contour& contour : contours) {
            const std::vector<CurvePoint>& points = contour.curve.points;
            for (int i = 0; i < static_cast<int>(contour.edgeCount()); ++i) {
                const int next = (i + 1) % static_cast<int>(points.size());
                Box hull = bounds(Segment{points[i].at, points[next].at});
                hull.add(bounds(Segment{points[i].at + points[i].out, points[next].at + points[next].in}));
                if (!hull.grown(reach).contains(point))
                    continue;
                for (const Segment& part : segmentsOf(contour.edge(i))) {
                    if (const double gap = distance(part, point); gap < reach) {
                        reach = gap;
                        nearest = {{body, {contour.shape, contour.ring, i}},
                                   {body, {contour.shape, contour.ring, next}},
                                   part};
                    }
                }
            }
        }
    }
    return nearest;
}

std::vector<CurveHandle> VertexSet::handles(const Vertices& selected) const
{
    constexpr size_t mostUnselected = 80;
    std::vector<CurveHandle> found;
    for (const auto& [body, contours] : m_contours) {
        for (const Contour& contour : contours) {
            for (int i = 0; i < std::ssize(contour.curve.points); ++i) {
                for (const auto side : {&CurvePoint::in, &CurvePoint::out}) {
                    if (contour.curve.points[i].*side != Vec2())
                        found.push_back({{body, {contour.shape, contour.ring, i}}, side});
                }
            }
        }
    }
    if (found.size() > mostUnselected)
        std::erase_if(found, [&](const CurveHandle& handle) { return !selected.contains(handle.vertex); });
    return found;
}

Vertices VertexSet::verticesIn(const Box& box) const
{
    Vertices found;
    forEachVertex([&](const BodyVertex& vertex, Vec2 at) {
        if (box.contains(at))
            found.insert(vertex);
    });
    return found;
}

std::optional<Vec2> VertexSet::centerOf(const Vertices& vertices) const
{
    Box box;
    for (const BodyVertex& vertex : vertices)
        box.add(placeOf(vertex));
    return box.isEmpty() ? std::nullopt : std::optional(box.center());
}

std::optional<BodyVertex> VertexSet::rimOf(const Vertices& vertices) const
{
    std::vector<BodyVertex> rims;
    for (const auto& [body, contours] : m_contours) {
        for (const Contour& contour : contours) {
            const BodyVertex vertex{body, {contour.shape, 0, 1}};
            const bool isMeant =
                vertices.empty() || vertices.contains(vertex) || vertices.contains({body, {contour.shape}});
            if (contour.kind == Contour::Kind::Circle && isMeant)
                rims.push_back(vertex);
        }
    }
    return rims.size() == 1 ? std::optional(rims.front()) : std::nullopt;
}

Vertices VertexSet::counterparts(const Vertices& vertices, const VertexSet& other) const
{
    std::set<std::tuple<Id, int, Vec2>> places;
    for (const BodyVertex& vertex : vertices)
        places.emplace(vertex.body, vertex.ref.shape, other.placeOf(vertex));
    Vertices found;
    if (!places.empty()) {
        forEachVertex([&](const BodyVertex& vertex, Vec2 at) {
            if (places.contains({vertex.body, vertex.ref.shape, at}))
                found.insert(vertex);
        });
    }
    return found;
}

} // namespace kerf
