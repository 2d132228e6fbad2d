#pragma once

#include <kerf/level/level.h>
#include <kerf/runtime/layout.h>

namespace kerf {

using PathRewrite = std::function<std::string(const std::string&)>;

/// Whether it means the same from every folder and is no path of this system: `res://a.ogg`, `https://…`, `C:\a.ogg`.
bool isAddress(std::string_view path);

/// A path that the level at `source` stores, as seen from the folder to which `source` is relative.
std::string besideSource(std::string source, std::string path);

/// Rewrites the path of every file that is named: images, sources, the library, export targets, and file properties
/// that hold no address.
void rewritePaths(Level& level, const PathRewrite& rewrite);
void rewritePaths(Layout& layout, const PathRewrite& rewrite);

/// Calls `change` on the properties of the level and of each object and shape that has one of this type.
void changeProperties(Level& level, PropertyType type, const std::function<void(Property&)>& change);

} // namespace kerf
