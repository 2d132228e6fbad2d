#pragma once

#include <kerf/level/level.h>
#include <kerf/level/problem.h>

// A class is found by its name, among the level's own and then its library's. Objects, shapes and the level itself
// can have one. A name that nothing defines is only a name.

namespace kerf {

inline constexpr size_t mostClasses = 1'000;
inline constexpr size_t mostFieldsOfClass = 200;
inline constexpr size_t mostChoicesOfField = 1'000;

/// Its paths are relative to the level's folder, also where it comes from the library.
struct ListedClass : ObjectClass {
    bool isFromLibrary = false;
};

/// The level's own, then those of the library that it does not override.
std::vector<ListedClass> listClasses(const Level& level);
std::optional<ListedClass> findClass(const Level& level, const std::string& name);

/// Gives all that has a class in `level` the default of each field that it does not set. The classes are those of
/// `definer`, which may be the level itself. Throws an Error if that would be past the limit on text.
void fillClassDefaults(Level& level, const Level& definer);

/// A warning for each value of `flat` that is not of its field's type or none of its choices. `flat` is `level`
/// flattened, and what an instance brings is held to its source's classes first.
std::vector<Problem> checkClassFields(const Level& level, const Level& flat);

/// How many objects and shapes have the class.
size_t countUsersOf(const Level& level, const std::string& name);

/// Throws an Error that names the limit.
void requireClassesWithinLimits(const Level& level);

} // namespace kerf
