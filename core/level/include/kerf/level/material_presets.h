#pragma once

#include <kerf/level/level.h>

namespace kerf {

/// `materialPresets`, each with its look and its fracture. An image is named as in resources/materials, so a level can
/// use the look only once those files have been provided, which kerf/formats/preset_art.h does.
const std::vector<NamedMaterial>& presetsWithLooks();

/// One of those, or null.
const NamedMaterial* findPreset(std::string_view name);

} // namespace kerf
