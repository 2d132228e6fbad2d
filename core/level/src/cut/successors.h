#pragma once

#include <kerf/geometry/box_tree.h>
#include <kerf/level/level.h>

namespace kerf {

/// A body that is gone, and those that took its place: at least one. Of equals, the first is chosen.
class Successors {
public:
    Successors(std::shared_ptr<const Body> parent, std::vector<std::shared_ptr<const Body>> children);

    const Body& parent() const { return *m_parent; }
    /// The child that holds the point, or else the nearest.
    const Body& holding(Vec2 pointInParent);
    const Body& largest();

private:
    std::shared_ptr<const Body> m_parent;
    std::vector<std::shared_ptr<const Body>> m_children;
    // Made on first use, since nothing hangs on most bodies.
    std::optional<BoxTree> m_places;
    const Body* m_largest = nullptr;
};

} // namespace kerf
