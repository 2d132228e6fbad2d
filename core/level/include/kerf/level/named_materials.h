#pragma once

#include <kerf/level/level.h>

namespace kerf {

inline constexpr size_t collisionBitCount = 16;

/// Its paths are relative to the level's folder, also where it comes from the library.
struct ListedMaterial : NamedMaterial {
    bool isFromLibrary = false;
};

/// Null if the level shares none, or it could not be read.
const LevelSettings* libraryOf(const Level& level);

/// The level's own material of that name, or else the library's with paths as that stores them, or null.
const NamedMaterial* findMaterial(const Level& level, std::string_view name);

/// The level's own, then those of the library that it does not override.
std::vector<ListedMaterial> listMaterials(const Level& level);

/// The one of those with this name.
std::optional<ListedMaterial> listedMaterial(const Level& level, std::string_view name);

/// Gives the surface a named material. A preset that the level does not list is added first, without its look. With an
/// empty name, the surface keeps its values as its own.
void assignMaterial(Level& level, Surface& surface, const std::string& name);

/// Returns its name, which is numbered if another material has it.
std::string addMaterial(Level& level, Material material);

/// Gives the level its own copy of a material of the library.
void overrideMaterial(Level& level, const std::string& name);

/// Shapes follow. Throws an Error if the name is empty or taken.
void renameMaterial(Level& level, const std::string& from, const std::string& to);

/// Shapes that used it keep its values as their own, unless the library has one of that name.
void removeMaterial(Level& level, const std::string& name);

size_t countShapesOf(const Level& level, const std::string& material);

/// An empty name removes the level's own name for the bit.
void nameCollisionBit(LevelSettings& settings, size_t bit, const std::string& name);

/// A level that holds nothing but this one's materials, classes and names of bits.
Level libraryFrom(const Level& level);

/// Copies the library's materials, classes and names of bits into the level, and stops sharing it.
void absorbLibrary(Level& level);

} // namespace kerf
