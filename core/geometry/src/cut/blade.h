#pragma once

#include <kerf/geometry/measure.h>
#include <kerf/geometry/trace.h>

#include <optional>

namespace kerf {

/// A straight cut as drawn. Sides are taken against it, and not against the cut points, which are rounded.
class Blade {
public:
    explicit Blade(const Segment& line) : m_line(line), m_length(distance(line.from, line.to)) {}

    const Segment& line() const { return m_line; }
    double length() const { return m_length; }

    Side sideOf(Vec2 point) const
    {
        const double value = det(m_line.from, m_line.to, point);
        if (std::abs(value) <= onCutTolerance * m_length)
            return Side::On;
        return value > 0 ? Side::Left : Side::Right;
    }

    /// In meters from its start.
    double along(Vec2 point) const { return dot(point - m_line.from, m_line.to - m_line.from) / m_length; }

    /// Whether it is long enough to reach a point of its line, or ends within the tolerance of the edge that has it.
    bool reaches(Vec2 point, const Segment& edge) const
    {
        // Spares the division for a point between the ends.
        if (dot(point - m_line.from, point - m_line.to) <= 0)
            return true;
        const double place = along(point);
        if (place >= -onCutTolerance && place <= m_length + onCutTolerance)
            return true;
        return distance(edge, place < 0 ? m_line.from : m_line.to) <= onCutTolerance;
    }

private:
    Segment m_line;
    double m_length;
};

/// The method of docs/method.md. Gives nothing where it does not apply: unless the outline is convex and the blade
/// passes cleanly through it. `trace` may be null.
std::optional<Cut> cutConvex(const Ring& outline, const Blade& blade, CutTrace* trace);

} // namespace kerf
