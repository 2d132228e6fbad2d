#pragma once

#include <kerf/base/message.h>
#include <kerf/runtime/layout.h>

namespace kerf {

/// Something in a layout that would abort Box2D.
struct LayoutFault {
    Message message; ///< Names the body or joint and the cause.
    std::string id;  ///< Of that body or joint.
};

std::vector<LayoutFault> findFaults(const Layout& layout);

/// As Box2D's contact filter decides.
bool collide(const CollisionFilter& a, const CollisionFilter& b);

/// Box2D pairs every two fixtures that overlap or nearly touch, in time that grows with the cube of their number.
/// Names a body if the first step would take many seconds. A game can still load such a layout, so it is no fault.
std::optional<LayoutFault> findCrowding(const Layout& layout);

} // namespace kerf
