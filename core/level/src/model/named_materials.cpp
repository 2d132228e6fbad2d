#include <kerf/base/error.h>
#include <kerf/layout/strips.h>
#include <kerf/level/edit/class_edits.h>
#include <kerf/level/material_presets.h>
#include <kerf/level/named_materials.h>
#include <kerf/level/names.h>
#include <kerf/level/paths.h>

namespace kerf {
namespace {

bool isListed(const Level& level, const std::string& name)
{
    return findMaterial(level, name) != nullptr;
}

Material materialNamed(const Level& level, const std::string& name)
{
    const Surface probe{.material = {.name = name}};
    return materialOf(level, probe);
}

ListedMaterial asListed(const Level& level, const NamedMaterial& material, bool isFromLibrary)
{
    ListedMaterial listed{material, isFromLibrary};
    if (isFromLibrary)
        forEachImageOf(listed.look, [&](std::string& path) { path = besideSource(level.settings.library, path); });
    return listed;
}

void replaceOnShapes(Level& level, const std::string& name, const Material& replacement)
{
    const auto usesIt = [&](const Shape& shape) { return shape.material.name == name; };
    for (const auto& old : Objects(level.bodies)) {
        if (std::ranges::none_of(old->shapes, usesIt))
            continue;
        level.bodies.change(old->id, [&](Body& body) {
            for (Shape& shape : body.shapes) {
                if (usesIt(shape))
                    shape.material = replacement;
            }
        });
    }
}

} // namespace

const LevelSettings* libraryOf(const Level& level)
{
    const auto link = level.links.find(level.settings.library);
    return link != level.links.end() && link->second.level ? &link->second.level->settings : nullptr;
}

const NamedMaterial* findMaterial(const Level& level, std::string_view name)
{
    for (const LevelSettings* settings : {&level.settings, libraryOf(level)}) {
        if (!settings || name.empty())
            continue;
        const auto named = std::ranges::find(settings->materials, name, &Material::name);
        if (named != settings->materials.end())
            return &*named;
    }
    return nullptr;
}

std::vector<ListedMaterial> listMaterials(const Level& level)
{
    std::vector<ListedMaterial> listed;
    std::unordered_set<std::string_view> names;
    const auto add = [&](const LevelSettings& settings, bool isFromLibrary) {
        for (const NamedMaterial& material : settings.materials) {
            if (names.insert(material.name).second)
                listed.push_back(asListed(level, material, isFromLibrary));
        }
    };
    add(level.settings, false);
    if (const LevelSettings* library = libraryOf(level))
        add(*library, true);
    return listed;
}

std::optional<ListedMaterial> listedMaterial(const Level& level, std::string_view name)
{
    const NamedMaterial* material = findMaterial(level, name);
    if (!material)
        return std::nullopt;
    return asListed(level, *material, std::ranges::count(level.settings.materials, name, &Material::name) == 0);
}

void assignMaterial(Level& level, Surface& surface, const std::string& name)
{
    if (surface.material.name == name)
        return;
    if (const NamedMaterial* preset = findPreset(name); preset && !isListed(level, name))
        level.settings.materials.emplace_back(*preset).look = {};
    // The shape's own copy stands in if the library goes missing.
    surface.material = isListed(level, name) ? materialNamed(level, name) : Material(materialOf(level, surface));
    surface.material.name = name;
}

std::string addMaterial(Level& level, Material material)
{
    NameSource names;
    for (const Material& listed : listMaterials(level))
        names.reserve(listed.name);
    material.name = names.unique(material.name);
    level.settings.materials.push_back({material});
    return material.name;
}

void overrideMaterial(Level& level, const std::string& name)
{
    if (const std::optional<ListedMaterial> shared = listedMaterial(level, name); shared && shared->isFromLibrary)
        level.settings.materials.push_back(*shared);
}

void renameMaterial(Level& level, const std::string& from, const std::string& to)
{
    const auto own = std::ranges::find(level.settings.materials, from, &Material::name);
    if (from == to || own == level.settings.materials.end())
        return;
    if (to.empty() || isListed(level, to))
        throw Error(Message::tr("Each material needs a name of its own."));
    own->name = to;
    replaceOnShapes(level, from, *own);
}

void removeMaterial(Level& level, const std::string& name)
{
    Material unnamed = materialNamed(level, name);
    unnamed.name.clear();
    const auto removed = std::erase_if(level.settings.materials, [&](const Material& own) { return own.name == name; });
    if (removed > 0 && !name.empty() && !isListed(level, name))
        replaceOnShapes(level, name, unnamed);
}

size_t countShapesOf(const Level& level, const std::string& material)
{
    size_t count = 0;
    for (const auto& body : level.bodies)
        count +=
            std::ranges::count_if(body->shapes, [&](const Shape& shape) { return shape.material.name == material; });
    return count;
}

void nameCollisionBit(LevelSettings& settings, size_t bit, const std::string& name)
{
    std::vector<std::string>& names = settings.collisionBits;
    names.resize(std::max(names.size(), bit + 1));
    names[bit] = name;
    while (!names.empty() && names.back().empty())
        names.pop_back();
}

Level libraryFrom(const Level& level)
{
    Level whole{.settings = level.settings, .links = level.links};
    absorbLibrary(whole);
    return {.settings = {.materials = whole.settings.materials,
                         .collisionBits = whole.settings.collisionBits,
                         .classes = whole.settings.classes}};
}

void absorbLibrary(Level& level)
{
    for (const Material& listed : listMaterials(level))
        overrideMaterial(level, listed.name);
    for (const ListedClass& listed : listClasses(level))
        overrideClass(level, listed.name);
    level.settings.collisionBits = collisionBitNames(level);
    level.settings.library.clear();
}

} // namespace kerf
