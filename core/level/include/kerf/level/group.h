#pragma once

#include <kerf/geometry/vec2.h>
#include <kerf/level/object.h>

#include <optional>

namespace kerf {

enum class RopeKind { Rope, Chain, Bridge };

/// What the links and joints of a group are made from. Lengths are in meters.
struct Rope {
    RopeKind kind = RopeKind::Rope;
    Id bodyA;
    Id bodyB;
    Vec2 anchorA; ///< In the frame of `bodyA`.
    Vec2 anchorB;
    int links = 10;
    double sag = 0; ///< How far its middle hangs below the line between its ends.
    double thickness = 0.1;
    std::string material;
    std::optional<double> breakForce; ///< N, for each of its joints.
    UnknownKeys unknown;

    bool operator==(const Rope&) const = default;
};

/// Objects that are selected and moved together. Each of them names it as its `group`.
struct Group {
    Id id;
    std::string name;
    Id parent; ///< The group that it lies in, or empty.
    std::optional<Rope> rope;
    UnknownKeys unknown;

    bool operator==(const Group&) const = default;
};

} // namespace kerf
