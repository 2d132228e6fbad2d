#pragma once

#include <kerf/base/error.h>
#include <kerf/base/progress.h>
#include <kerf/level/edit/create.h>

namespace kerf {

/// An outline that is not valid, and where in the world.
class FlawError : public Error {
public:
    FlawError(Message message, Vec2 at) : Error(std::move(message)), m_at(at) {}
    Vec2 at() const { return m_at; }

private:
    Vec2 m_at;
};

/// Drops repeated vertices and repairs the winding. Throws a FlawError if it crosses itself or has collapsed. `pose`
/// puts it in the world.
void requireValid(Geometry& geometry, const Pose& pose = {});

/// Ring 0 is a polygon's outline or a chain, and the holes follow. A circle has two vertices: its center, and a point
/// on its rim. Of a curve, only its own points count.
struct VertexRef {
    int shape = 0;
    int ring = 0;
    int index = 0;

    auto operator<=>(const VertexRef&) const = default;
};

struct Contour {
    enum class Kind { Closed, Open, Circle };

    int shape = 0;
    int ring = 0;
    Kind kind = Kind::Closed;
    Curve curve; ///< In the world.

    size_t edgeCount() const;
    /// Edge i starts at vertex i. A curved one has more than two points.
    std::vector<Vec2> edge(size_t index) const;
};

std::vector<Contour> contoursOf(const Body& body);

// These leave a draft, which `finishReshaping` must follow. Points and offsets are in the world.

/// A circle's rim point sets its radius, unless its center moves too.
void moveVertices(Body& body, const std::vector<VertexRef>& vertices, Vec2 by);
/// A curved edge keeps its shape, and gets the vertex at its nearest point.
void insertVertex(Body& body, const VertexRef& after, Vec2 at);
/// A hole or a shape that would be left with too few vertices goes as a whole.
void removeVertices(Body& body, const std::vector<VertexRef>& vertices);

/// Brings their handles in line, and gives them handles if they have none.
void smoothVertices(Body& body, const std::vector<VertexRef>& vertices);
/// Takes their handles away.
void sharpenVertices(Body& body, const std::vector<VertexRef>& vertices);
/// `handle` is `in` or `out`. The other handle of a smooth point turns along, unless `makesCorner`.
void moveHandle(Body& body, const VertexRef& vertex, Vec2 CurvePoint::*handle, Vec2 to, bool makesCorner);

/// Checks the shapes that differ from those of `before`, and fits a breakable body's pieces to them.
/// Throws a FlawError.
void finishReshaping(Body& body, const Body& before, const Progress& progress = {});

/// Makes the other side of each chain the solid one.
void flipChains(Body& body);

} // namespace kerf
