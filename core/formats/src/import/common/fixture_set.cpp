#include "import/common/fixture_set.h"

#include "import/common/shapes.h"

#include <kerf/geometry/box_tree.h>

namespace kerf {
namespace {

Surface named(Surface surface, const std::string& name)
{
    if (!name.empty())
        surface.properties.emplace("name", Property{PropertyType::Text, name});
    return surface;
}

Digest surfaceDigest(const Surface& surface)
{
    const Material& material = surface.material;
    Digest digest;
    digest.add(Vec2{material.density, material.friction}).add(Vec2{material.restitution, 0});
    digest.add(surface.filter.category).add(surface.filter.mask).add(static_cast<std::uint16_t>(surface.filter.group));
    for (const auto& [name, property] : surface.properties)
        digest.add(name).add(property.text).add(Vec2{property.number, property.flag ? 1.0 : 0.0});
    return digest;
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
    constexpr long long allBits = 0xFFFF'FFFF;
    if (bitsOf(category) > 0xFFFF && bitsOf(category) != allBits)
        m_builder.leftOut(Message::tr("collision bits past the sixteenth"), m_place);
    return {static_cast<std::uint16_t>(bitsOf(category)), static_cast<std::uint16_t>(bitsOf(mask)),
            static_cast<std::int16_t>(m_builder.within({-32768, 32767}, group, "groupIndex", m_place))};
}

FixtureSet::Group& FixtureSet::groupFor(const Surface& surface)
{
    const std::uint64_t digest = surfaceDigest(surface).value();
    for (auto [known, end] = m_groupsByDigest.equal_range(digest); known != end; ++known) {
        if (m_groups[known->second].surface == surface)
            return m_groups[known->second];
    }
    m_groupsByDigest.emplace(digest, m_groups.size());
    return m_groups.emplace_back(Group{surface});
}

void FixtureSet::add(std::variant<Polygon, Circle, Chain> geometry, const Surface& surface, const std::string& name)
{
    m_builder.budget().textBytes.spend(name.size());
    auto* polygon = std::get_if<Polygon>(&geometry);
    if (!polygon) {
        m_others.push_back(shapeOf(std::move(geometry), named(surface, name)));
        return;
    }
    atPlace(m_place, [&] { requireWithinReach(polygon->outline); });
    if (signedArea(polygon->outline) == 0 && joinedFixtures({polygon->outline}, m_builder.budget()).empty()) {
        m_builder.leftOut(Message::tr("shapes without area"), m_place);
        return;
    }
    Group& group = groupFor(surface);
    group.polygons.push_back(std::move(polygon->outline));
    group.names.push_back(name);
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
        for (Polygon& outline : atPlace(m_place, [&] { return joinedFixtures(group.polygons, m_builder.budget()); })) {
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
