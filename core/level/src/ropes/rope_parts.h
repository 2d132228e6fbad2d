#pragma once

#include <kerf/level/ropes.h>

#include <unordered_map>

namespace kerf {

/// What a rope's group holds.
struct RopeParts {
    std::vector<std::shared_ptr<const Body>> links;   ///< From end A to end B, if it `isWhole`.
    std::vector<std::shared_ptr<const Joint>> hinges; ///< Hinge i is before link i. Null at a loose end.
    bool isWhole = false;                             ///< The links are hinged in one row.
};

/// For each group that has a recipe.
std::unordered_map<Id, RopeParts> ropePartsOf(const Level& level);

/// Where a link's hinge toward end B lies in its frame. The other one is opposite.
Vec2 tipOfLink(const Body& link, const Rope& rope);

/// In kilograms: with less, Box2D would let it stretch under what it carries.
double leastMassOfLink(const Level& level, const Rope& rope);

} // namespace kerf
