#pragma once

#include <kerf/level/objects.h>

#include <optional>

namespace kerf {

/// The objects of a list that was read from a file. Each remembers its place in it, and gets `order` if that is given.
template <class T>
Objects<T> objectsOf(std::vector<T> list, std::optional<int> order = {})
{
    std::vector<std::shared_ptr<const T>> items;
    items.reserve(list.size());
    for (T& object : list) {
        object.order = order.value_or(object.order);
        object.place = {(static_cast<double>(items.size()) + 1) / (static_cast<double>(list.size()) + 1)};
        items.push_back(std::make_shared<const T>(std::move(object)));
    }
    Objects<T> objects;
    objects.putAll(std::move(items));
    return objects;
}

} // namespace kerf
