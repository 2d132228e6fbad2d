#pragma once

#include <kerf/level/id.h>

#include <QIcon>

#include <vector>

// The materials that the user can choose from, and giving one to bodies.

namespace kerf {

struct Context;
struct Level;

struct MaterialChoice {
    std::string name;
    QString text;          ///< The name, with a word on the library if it comes from there.
    QIcon icon;            ///< A small block of it, which is sharp up to 96 pixels.
    bool isPreset = false; ///< The level does not list it yet.
};

/// The level's materials, its library's, and then the presets of other names.
std::vector<MaterialChoice> materialChoices(const Context& context);

/// Call it inside an edit of the document, before `applyMaterial` or `assignMaterial`. If the name is that of a preset
/// which the level does not list, it writes the preset's images and adds it with its look. Throws an Error.
void provideMaterial(const Context& context, Level& level, const std::string& name);

/// `provideMaterial`, and `applyMaterial` on each body, as one undo step. If it is refused, the user is told why.
bool giveMaterial(Context& context, const std::vector<Id>& bodies, const std::string& name);

} // namespace kerf
