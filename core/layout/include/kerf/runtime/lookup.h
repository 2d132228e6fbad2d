#pragma once

#include <kerf/runtime/layout.h>

#include <optional>
#include <string_view>
#include <vector>

// Finding the bodies, joints, markers, images and instances of a layout. Pointers lead into `objects`.

namespace kerf {

/// The first of that name, or null.
template <class Object>
const Object* findByName(const std::vector<Object>& objects, std::string_view name)
{
    for (const Object& object : objects) {
        if (object.name == name)
            return &object;
    }
    return nullptr;
}

/// The object that a reference property names, or null.
template <class Object>
const Object* findById(const std::vector<Object>& objects, std::string_view id)
{
    for (const Object& object : objects) {
        if (object.id == id)
            return &object;
    }
    return nullptr;
}

/// All of that class, in their order.
template <class Object>
std::vector<const Object*> findByClass(const std::vector<Object>& objects, std::string_view className)
{
    std::vector<const Object*> found;
    for (const Object& object : objects) {
        if (object.className == className)
            found.push_back(&object);
    }
    return found;
}

/// What the instance of that name brought in, nested instances included, as a layout in the instance's own frame,
/// ready to spawn. Joints to bodies outside it are left out. Nothing if there is no such instance.
std::optional<Layout> extractInstance(const Layout& layout, std::string_view name);

} // namespace kerf
