#pragma once

#include <kerf/geometry/angles.h>

namespace kerf::fracture {

/// Takes points between the world and a body's pieces, which stay in the frame of the body that was spawned.
class Frame {
public:
    /// `origin` is where the body's own origin lies among its pieces.
    Frame(const Pose& pose, Vec2 origin) : m_position(pose.position), m_turn(direction(pose.angle)), m_origin(origin) {}

    Vec2 toWorld(Vec2 point) const { return m_position + turnToWorld(point - m_origin); }
    Vec2 toPieces(Vec2 point) const { return m_origin + turnToPieces(point - m_position); }
    Segment toWorld(const Segment& segment) const { return {toWorld(segment.from), toWorld(segment.to)}; }
    Vec2 turnToWorld(Vec2 vector) const { return turnedBy(vector, m_turn); }
    Vec2 turnToPieces(Vec2 vector) const { return turnedBy(vector, {m_turn.x, -m_turn.y}); }

private:
    Vec2 m_position;
    Vec2 m_turn;
    Vec2 m_origin;
};

/// `fallback` for a vector too short to have a direction.
inline Vec2 unitOr(Vec2 vector, Vec2 fallback)
{
    const double size = length(vector);
    return size > 1e-12 ? vector / size : fallback;
}

/// Out of the solid, for an edge that has the solid on its left.
inline Vec2 outwardNormal(const Segment& edge)
{
    return -leftNormal(unitOr(edge.to - edge.from, {1, 0}));
}

inline Vec2 middleOf(const Segment& segment)
{
    return (segment.from + segment.to) / 2;
}

} // namespace kerf::fracture
