#include <kerf/layout/strips.h>
#include <kerf/level/looks.h>
#include <kerf/level/named_materials.h>
#include <kerf/level/paths.h>

namespace kerf {

Looks looksOf(const Level& level)
{
    Looks looks;
    for (const NamedMaterial& material : level.settings.materials)
        looks.emplace(material.name, material.look);
    if (const LevelSettings* library = libraryOf(level)) {
        for (const NamedMaterial& material : library->materials) {
            if (const auto [added, isNew] = looks.emplace(material.name, material.look); isNew)
                forEachImageOf(added->second,
                               [&](std::string& path) { path = besideSource(level.settings.library, path); });
        }
    }
    std::erase_if(looks, [](const auto& entry) { return entry.first.empty() || entry.second == Look(); });
    return looks;
}

Looks looksInUse(const Level& level)
{
    Looks unused = looksOf(level);
    Looks used;
    for (const auto& body : level.bodies) {
        for (const Shape& shape : body->shapes)
            used.insert(unused.extract(shape.material.name));
    }
    return used;
}

} // namespace kerf
