#pragma once

#include "import/common/budget.h"
#include "import/svg/affine.h"

#include <kerf/geometry/polygon.h>

namespace kerf {

struct Subpath {
    Ring points;
    bool closed = false;
};

/// Draws in user units, and keeps the result as straight stretches in meters.
class Pen {
public:
    /// `tolerance` is in meters. Drawing throws an Error for a point past the limit on coordinates, and for too many.
    /// A step is about the work of reading one character, as in `ImportBudget`.
    Pen(const Affine& toMeters, double tolerance, Budget& steps, size_t stepsOfPoint = 60)
        : m_toMeters(toMeters), m_tolerance(tolerance), m_steps(steps), m_stepsOfPoint(stepsOfPoint)
    {
    }

    Vec2 position() const { return m_position; }
    const std::vector<Subpath>& subpaths() const { return m_subpaths; }

    void moveTo(Vec2 point);
    void lineTo(Vec2 point);
    void cubicTo(Vec2 first, Vec2 second, Vec2 end);
    /// As SVG's arc command. `tilt` is in radians.
    void arcTo(Vec2 radii, double tilt, bool isLarge, bool isClockwise, Vec2 end);
    void close();

private:
    Affine m_toMeters;
    double m_tolerance;
    Budget& m_steps;
    size_t m_stepsOfPoint;
    Vec2 m_start;
    Vec2 m_position;
    bool m_isDown = false;
    size_t m_pointCount = 0;
    std::vector<Subpath> m_subpaths;
};

/// Draws the `d` attribute of a path. As SVG asks, it stops at a fault; it then gives that character's index.
std::optional<size_t> drawPathData(std::string_view data, Pen& pen);

} // namespace kerf
