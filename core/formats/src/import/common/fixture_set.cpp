#include "import/common/fixture_set.h"

#include "import/common/shapes.h"

#include <kerf/geometry/detail/box_tree.h>

namespace kerf {
namespace {

Surface named(Surface surface, const std::string& name)
{
    if (!name.empty())
        surface.properties.emplace("name", Property{PropertyType::Text, name});
    return surface;
}

} // namespace

Material FixtureSet::material(double density, double friction, double restitution)
{
    return {.density = m_builder.within(limits::coefficient, density, "density", m_place),
            .friction = m_builder.within(limits::coefficient, friction, "friction", m_place),
            .restitution = m_builder.within(limits::coefficient, restitution, "restitution", m_place)};
}

CollisionFilter FixtureSet::filter(double category, double mask, double group)
{
    // Other engines have 32 bits, and write "all of them" as -1.
    const auto bitsOf = [](double value) { return std::abs(value) < 1e15 ? static_cast<long long>(value) : -1; };
    if (bitsOf(category) > 0xFFFF)
        m_builder.leftOut(Message::tr("collision bits past the sixteenth"), m_place);
    return {static_cast<std::uint16_t>(bitsOf(category)), static_cast<std::uint16_t>(bitsOf(mask)),
            static_cast<std::int16_t>(m_builder.within({-32768, 32767}, group, "groupIndex", m_place))};
}

void FixtureSet::add(std::variant<Polygon, Circle, Chain> geometry, const Surface& surface, const std::string& name)
{
    auto* polygon = std::get_if<Polygon>(&geometry);
    if (!polygon) {
        m_others.push_back(shapeOf(std::move(geometry), named(surface, name)));
        return;
    }
    atPlace(m_place, [&] { requireWithinReach(polygon->outline); });
    if (signedArea(polygon->outline) == 0 && joinedFixtures({polygon->outline}, m_builder.fillBudget()).empty()) {
        m_builder.leftOut(Message::tr("shapes without area"), m_place);
        return;
    }
    auto group = std::ranges::find(m_groups, surface, &Group::surface);
    if (group == m_groups.end())
        group = m_groups.insert(group, {surface});
    group->polygons.push_back(std::move(polygon->outline));
    group->names.push_back(name);
}

std::vector<Shape> FixtureSet::shapes() const
{
    std::vector<Shape> result;
    for (const Group& group : m_groups) {
        std::vector<Box> centers;
        for (const Ring& polygon : group.polygons) {
            const Vec2 center = centroid({polygon});
            centers.push_back({center, center});
        }
        const BoxTree tree(centers);
        for (Polygon& outline :
             atPlace(m_place, [&] { return joinedFixtures(group.polygons, m_builder.fillBudget()); })) {
            const EdgeIndex index(outline);
            std::string name;
            tree.search(bounds(outline.outline), [&](int i) {
                if (group.names[i].empty() || group.names[i] == name || !index.contains(centers[i].min))
                    return;
                if (name.empty())
                    name = group.names[i];
                else
                    m_builder.leftOut(Message::tr("names of fixtures that were joined to another"), m_place);
            });
            result.push_back(shapeOf(std::move(outline), named(group.surface, name)));
        }
    }
    result.insert(result.end(), m_others.begin(), m_others.end());
    return result;
}

} // namespace kerf
