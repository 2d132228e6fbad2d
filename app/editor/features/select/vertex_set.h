#pragma once

#include <kerf/geometry/measure.h>
#include <kerf/level/edit/outline.h>

#include <set>

namespace kerf {

struct BodyVertex {
    Id body;
    VertexRef ref;

    auto operator<=>(const BodyVertex&) const = default;
};

using Vertices = std::set<BodyVertex>;

struct CurveHandle {
    BodyVertex vertex;
    Vec2 CurvePoint::*side = nullptr;

    bool operator==(const CurveHandle&) const = default;
};

/// The contours of the bodies that are being reshaped, searchable by place. All is in the world.
class VertexSet {
public:
    struct Edge {
        BodyVertex from;
        BodyVertex to;
        Segment segment; ///< Of a curved edge, the part that was found.
    };

    void put(const Body& body) { m_contours[body.id] = contoursOf(body); }
    const std::map<Id, std::vector<Contour>>& contours() const { return m_contours; }
    const Contour& contourOf(const BodyVertex& vertex) const;
    const CurvePoint& pointOf(const BodyVertex& vertex) const;
    Vec2 placeOf(const BodyVertex& vertex) const { return pointOf(vertex).at; }
    Vec2 placeOf(const CurveHandle& handle) const;

    /// Of equally near ones, one of `preferred`.
    std::optional<BodyVertex> vertexAt(Vec2 point, double reach, const Vertices& preferred) const;
    std::optional<Edge> edgeAt(Vec2 point, double reach) const;
    /// All of them while they are few enough to tell apart, and otherwise those of the selected vertices.
    std::vector<CurveHandle> handles(const Vertices& selected) const;
    Vertices verticesIn(const Box& box) const;
    /// Of the box around them.
    std::optional<Vec2> centerOf(const Vertices& vertices) const;
    /// The rim point of the one circle that has any of the vertices. With none given, any circle counts.
    std::optional<BodyVertex> rimOf(const Vertices& vertices) const;
    /// The vertices that now lie where the given ones lie in `other`. An edit may renumber them.
    Vertices counterparts(const Vertices& vertices, const VertexSet& other) const;

    template <class Visit>
    void forEachVertex(Visit visit) const
    {
        for (const auto& [body, contours] : m_contours) {
            for (const Contour& contour : contours) {
                for (int i = 0; i < std::ssize(contour.curve.points); ++i)
                    visit(BodyVertex{body, {contour.shape, contour.ring, i}}, contour.curve.points[i].at);
            }
        }
    }

private:
    std::map<Id, std::vector<Contour>> m_contours;
};

} // namespace kerf
