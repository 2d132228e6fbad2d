#pragma once

#include "import/common/level_builder.h"

namespace kerf {

/// Gathers one body's fixtures, in meters, and makes shapes of them: polygons that touch and have the same surface
/// become one outline.
class FixtureSet {
public:
    FixtureSet(LevelBuilder& builder, Message place) : m_builder(builder), m_place(std::move(place)) {}

    /// The values are brought into the ranges that a level allows.
    Material material(double density, double friction, double restitution);
    CollisionFilter filter(double category, double mask, double group);

    /// `name` becomes the shape's property "name", and does not keep fixtures apart.
    void add(std::variant<Polygon, Circle, Chain> geometry, const Surface& surface, const std::string& name = {});
    std::vector<Shape> shapes() const;

private:
    struct Group {
        Surface surface;
        std::vector<Ring> polygons;
        std::vector<std::string> names;
    };

    Group& groupFor(const Surface& surface);

    LevelBuilder& m_builder;
    Message m_place;
    std::vector<Group> m_groups;
    std::multimap<std::uint64_t, size_t> m_groupsByDigest;
    std::vector<Shape> m_others;
};

} // namespace kerf
