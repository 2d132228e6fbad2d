#pragma once

#include <kerf/runtime/detail/message.h>
#include <kerf/runtime/layout.h>

namespace kerf {

/// Something in a layout that would abort Box2D.
struct LayoutFault {
    Message message; ///< Names the body or joint and the cause.
    std::string id;  ///< Of that body or joint.
};

std::vector<LayoutFault> findFaults(const Layout& layout);

/// `findFaults`; and if there are none, builds the layout in a Box2D world of its own and reports any fixture that
/// Box2D changed.
std::vector<LayoutFault> tryInBox2D(const Layout& layout);

} // namespace kerf
