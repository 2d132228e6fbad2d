#pragma once

#include <kerf/level/level.h>
#include <kerf/runtime/layout.h>

namespace kerf {

using PathRewrite = std::function<std::string(const std::string&)>;

/// Rewrites the path of every file that is named: images, sources, the library, export targets, file properties.
void rewritePaths(Level& level, const PathRewrite& rewrite);
void rewritePaths(Layout& layout, const PathRewrite& rewrite);

/// Calls `change` on the properties of the level and of each object and shape that has one of this type.
void changeProperties(Level& level, PropertyType type, const std::function<void(Property&)>& change);

} // namespace kerf
