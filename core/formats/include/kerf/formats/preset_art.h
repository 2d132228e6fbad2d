#pragma once

#include <kerf/formats/files.h>
#include <kerf/level/level.h>

// The images of the material presets are built into the program. A level gets them as made files (made_files.h), which
// travel with it and which its author may paint over.

namespace kerf {

/// The preset with the paths of the built-in images, which only this program can read: for previews, and never for a
/// level that is saved. Nothing if there is no such preset.
std::optional<NamedMaterial> builtInPreset(std::string_view name);

/// The preset's look, with its images in the absolute `madeFolder` and paths as a level in `levelFolder` stores them.
/// They are appended to `files`, for `MadeFilesOnDisk`. There must be such a preset.
Look presetLook(std::string_view name, const QString& madeFolder, const QString& levelFolder,
                std::vector<OutputFile>& files);

/// Adds the preset with that look to the level's materials, and returns the files that it names. It does nothing if
/// there is no such preset, or if the level or its library has a material of that name.
std::vector<OutputFile> addPreset(Level& level, const std::string& name, const QString& madeFolder,
                                  const QString& levelFolder);

} // namespace kerf
