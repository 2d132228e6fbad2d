#include "cut/successors.h"

#include <kerf/level/body_geometry.h>

namespace kerf {
namespace {

// Negative inside.
double gapToOutlines(const Body& body, Vec2 world)
{
    const Vec2 local = body.pose.toLocal(world);
    double gap = std::numeric_limits<double>::infinity();
    for (const Shape& shape : body.shapes) {
        if (const std::optional<Polygon> outline = outlineOf(shape))
            gap = std::min(gap, contains(*outline, local) ? -1 : distanceToBorder(*outline, local));
    }
    return gap;
}

std::vector<Box> outlineBoundsOf(const std::vector<std::shared_ptr<const Body>>& bodies)
{
    std::vector<Box> boxes;
    for (const auto& body : bodies) {
        Box& box = boxes.emplace_back();
        box.add(body->pose.position);
        for (const Shape& shape : body->shapes) {
            if (const std::optional<Polygon> outline = outlineOf(shape))
                box.add(bounds(toWorld(outline->outline, body->pose)));
        }
    }
    return boxes;
}

} // namespace

Successors::Successors(std::shared_ptr<const Body> parent, std::vector<std::shared_ptr<const Body>> children)
    : m_parent(std::move(parent)), m_children(std::move(children))
{
}

const Body& Successors::holding(Vec2 pointInParent)
{
    // In meters. A small start measures few children, and each doubling costs one more search.
    constexpr double firstRadius = 1e-3;
    constexpr double lastRadius = 1e8;
    if (!m_places)
        m_places.emplace(outlineBoundsOf(m_children));
    const Vec2 world = m_parent->pose.toWorld(pointInParent);
    std::pair nearest{std::numeric_limits<double>::infinity(), 0};
    for (double radius = firstRadius; radius < lastRadius; radius *= 2) {
        m_places->search(Box{world, world}.grown(radius), [&](int child) {
            nearest = std::min(nearest, {gapToOutlines(*m_children[child], world), child});
        });
        if (nearest.first < radius)
            break;
    }
    return *m_children[nearest.second];
}

const Body& Successors::largest()
{
    if (!m_largest)
        m_largest = std::ranges::max_element(m_children, {}, [](const auto& child) { return area(*child); })->get();
    return *m_largest;
}

} // namespace kerf
