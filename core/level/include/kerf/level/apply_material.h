#pragma once

#include <kerf/base/progress.h>
#include <kerf/level/level.h>

namespace kerf {

/// A material's fracture makes no more pieces of one body than this. Those of a larger body grow instead.
inline constexpr int mostPiecesOfMaterial = 120;

/// Gives each shape of the body the named material, as `assignMaterial` does, and breaks its polygons up as the
/// material's fracture says, with cracks of the body's own. A new material's toughness replaces the body's.
///
/// Cracks that an earlier material made are replaced. A body with any other step, or with edited bonds, keeps its
/// pieces. Circles stay whole, so that they still roll, and so does a body too small for two pieces.
/// Throws an Error for a name that is neither listed nor a preset's.
void applyMaterial(Level& level, const Id& body, const std::string& name, const Progress& progress = {});

} // namespace kerf
