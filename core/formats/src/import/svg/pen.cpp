#include "import/svg/pen.h"

#include "import/common/shapes.h"

#include <kerf/base/error.h>

#include <numbers>
#include <utility>

namespace kerf {

void Pen::moveTo(Vec2 point)
{
    m_start = m_position = point;
    m_isDown = false;
}

void Pen::lineTo(Vec2 point)
{
    // It leaves room for detailed art, and refuses a runaway curve before it fills the memory.
    constexpr size_t mostPoints = 250'000;
    m_steps.spend(m_stepsOfPoint);
    if (++m_pointCount > mostPoints)
        throw Error(Message::tr("a path has more than the limit of %1 points; try a larger tolerance").arg(mostPoints));
    if (!std::exchange(m_isDown, true)) {
        m_subpaths.emplace_back();
        lineTo(m_position);
    }
    m_position = point;
    requireWithinReach({m_toMeters(point)});
    // Relative commands add up rounding, so "the same point" needs an allowance.
    Ring& points = m_subpaths.back().points;
    if (points.empty() || distance(points.back(), m_toMeters(point)) > 1e-9)
        points.push_back(m_toMeters(point));
}

void Pen::cubicTo(Vec2 first, Vec2 second, Vec2 end)
{
    const Vec2 start = m_position;
    const Ring hull{m_toMeters(start), m_toMeters(first), m_toMeters(second), m_toMeters(end)};
    requireWithinReach(hull);
    // The second derivative bounds how far a chord strays.
    const double bend = std::max(length(hull[0] - 2 * hull[1] + hull[2]), length(hull[1] - 2 * hull[2] + hull[3]));
    const int steps = static_cast<int>(std::ceil(std::sqrt(0.75 * bend / m_tolerance)));
    for (int i = 1; i < steps; ++i) {
        const double t = static_cast<double>(i) / steps;
        const Vec2 middle = lerp(first, second, t);
        lineTo(lerp(lerp(lerp(start, first, t), middle, t), lerp(middle, lerp(second, end, t), t), t));
    }
    lineTo(end);
}

void Pen::arcTo(Vec2 radii, double tilt, bool isLarge, bool isClockwise, Vec2 end)
{
    // In a frame where the ellipse is a unit circle, the center lies on the chord's bisector.
    const Vec2 turned = rotated(end - m_position, -tilt) / 2;
    const Vec2 unscaled{turned.x / std::abs(radii.x), turned.y / std::abs(radii.y)};
    if (!std::isnormal(length(unscaled))) {
        lineTo(end);
        return;
    }
    const double growth = std::max(1.0, length(unscaled));
    const Vec2 half = unscaled / growth;
    const double rise = std::sqrt(std::max(0.0, 1 - dot(half, half)));
    const Vec2 center = leftNormal(half) / length(half) * (isLarge == isClockwise ? -rise : rise);
    const double minor = 2 * std::atan2(length(half), rise);
    const double sweep = (isLarge ? 2 * std::numbers::pi - minor : minor) * (isClockwise ? 1 : -1);

    const Affine toUser = Affine::shift((m_position + end) / 2) * Affine::turn(tilt) *
                          Affine::scale(Vec2{std::abs(radii.x), std::abs(radii.y)} * growth);
    const Affine whole = m_toMeters * toUser;
    const int steps = arcSteps(std::hypot(length(whole.x), length(whole.y)), sweep, m_tolerance);
    for (int i = 1; i < steps; ++i)
        lineTo(toUser(center + rotated(-half - center, sweep * i / steps)));
    lineTo(end);
}

void Pen::close()
{
    // Closed without a line, it is still a dot to a round cap.
    if (!m_isDown)
        lineTo(m_position);
    m_subpaths.back().closed = true;
    moveTo(m_start);
}

} // namespace kerf
