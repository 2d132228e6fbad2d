#pragma once

#include <kerf/level/classes.h>

// These change a class of the level's own, and do nothing for another. What has the class follows.

namespace kerf {

/// Returns its name, which is numbered if another class has it.
std::string addClass(Level& level, ObjectClass objectClass);

/// Gives the level its own copy of a class of the library.
void overrideClass(Level& level, const std::string& name);

void changeClass(Level& level, const std::string& name, const std::function<void(ObjectClass&)>& change);

/// Throws an Error if the name is empty or taken.
void renameClass(Level& level, const std::string& from, const std::string& to);

/// What has the class keeps its name, and the values that it sets itself.
void removeClass(Level& level, const std::string& name);

/// Returns its name, which is numbered if another field has it.
std::string addField(Level& level, const std::string& className, ClassField field);

/// Throws an Error if the name is empty, or taken by a field or by a property beside one that is renamed.
void renameField(Level& level, const std::string& className, const std::string& from, const std::string& to);

/// The values that objects have for it go too.
void removeField(Level& level, const std::string& className, const std::string& field);

/// Throws an Error if the text is empty or taken.
void renameChoice(Level& level, const std::string& className, const std::string& field, const std::string& from,
                  const std::string& to);

/// Objects that had chosen it go back to the default. Throws an Error for the last one.
void removeChoice(Level& level, const std::string& className, const std::string& field, const std::string& choice);

/// Adds the classes that `users` have in `from`, where `to` has none of that name. Paths must already suit `to`.
void bringClasses(Level& to, const Level& from, const Level& users);

} // namespace kerf
