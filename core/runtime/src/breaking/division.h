#pragma once

#include "breaking/bond_groups.h"

namespace kerf {

/// A body in its present state, with each of its shapes given to one of the bodies that will replace it.
struct Division {
    LayoutBody body;
    std::vector<Bond> cracks;
    std::vector<int> origins; ///< For each piece, the undivided body's piece that it is or lay in; -1 for a circle.
    Grouping grouping;
    std::vector<int> circleGroups;
    std::vector<int> chainGroups;
    bool dropsLoose = false; ///< Whether each group but an anchored one becomes dynamic.
};

/// Groups a breakable body's shapes by the bonds that hold. See `regroup` for `formerClusters`.
void groupByBonds(Division& division, const std::vector<int>& formerClusters);

/// The group of the piece or circle nearest to a point of the body's frame.
int groupNearest(const Division& division, Vec2 point);

struct Fragment {
    LayoutBody definition;
    std::vector<Bond> cracks;
    std::vector<int> origins;
    Vec2 offset; ///< Its origin in the undivided body's frame.
};

/// One for each group, with its origin at its center of mass. Together they keep the body's mass and momentum.
std::vector<Fragment> fragmentsOf(const Division& division);

} // namespace kerf
