#pragma once

#include <kerf/level/level.h>

namespace kerf {

/// Calls `visit(className, properties)` for the object, and for each shape of a body. The object may be const.
template <class T, class Visit>
void forEachClassed(T& object, Visit visit)
{
    visit(object.className, object.properties);
    if constexpr (std::is_same_v<std::remove_const_t<T>, Body>) {
        for (auto& shape : object.shapes)
            visit(shape.className, shape.properties);
    }
}

/// As `forEachClassed`, for the level itself and all of its objects.
template <class Visit>
void forEachClassedIn(const Level& level, Visit visit)
{
    forEachClassed(level.settings, visit);
    forEachKind(level, [&](const auto& objects) {
        for (const auto& object : objects)
            forEachClassed(*object, visit);
    });
}

/// Calls `change(className, properties)` wherever `isWanted(className)` holds. Other objects are not copied.
template <class IsWanted, class Change>
void changeClassed(Level& level, IsWanted isWanted, Change change)
{
    const auto changeWanted = [&](std::string& name, Properties& properties) {
        if (!name.empty() && isWanted(name))
            change(name, properties);
    };
    forEachClassed(level.settings, changeWanted);
    forEachKind(level, [&]<class T>(Objects<T>& objects) {
        for (const auto& old : Objects<T>(objects)) {
            bool isUser = false;
            forEachClassed(*old, [&](const std::string& name, const Properties&) {
                isUser = isUser || (!name.empty() && isWanted(name));
            });
            if (isUser)
                objects.change(old->id, [&](T& object) { forEachClassed(object, changeWanted); });
        }
    });
}

} // namespace kerf
