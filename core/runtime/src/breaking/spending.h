#pragma once

#include <kerf/runtime/layout.h>

#include <limits>

// Which bonds an amount of energy breaks. docs/breaking.md states the rule, and other loaders follow it.

namespace kerf {

struct Target {
    const LayoutBody* body = nullptr; ///< Breakable.
    Vec2 point;                       ///< In its frame.
    bool isFixed = false;             ///< Static or kinematic.
};

struct Budget {
    double energy = 0;
    double keptShare = 0; ///< What is not spent once a piece is loose.
    double reach = std::numeric_limits<double>::infinity();
};

struct Damage {
    std::vector<Bond> holding; ///< Empty if none broke.
    std::vector<Bond> broken;
    double energy = 0;
    bool loosens = false;
};

/// One Damage for each target. They share the budget.
std::vector<Damage> spend(const std::vector<Target>& targets, const Budget& budget);

} // namespace kerf
