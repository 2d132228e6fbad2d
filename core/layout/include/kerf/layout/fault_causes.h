#pragma once

#include <kerf/base/message.h>
#include <kerf/runtime/layout.h>

// Each function gives the first cause that it finds, without naming the object, or an empty message.

namespace kerf {

Message bodyFault(const LayoutBody& body);
Message jointSettingsFault(const JointSettings& joint);
Message jointFault(const Layout& layout, size_t index);

/// `body "crate"`, or `body 3` for one without a name.
Message bodyPlace(const LayoutBody& body, size_t index);

template <class Item>
bool isIndexInto(const std::vector<Item>& items, int index)
{
    return index >= 0 && static_cast<size_t>(index) < items.size();
}

} // namespace kerf
