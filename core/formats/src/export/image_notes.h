#pragma once

#include "export/object_notes.h"

#include <kerf/formats/exporter.h>

#include <QDir>

// For formats that name their images, which a game then has to load.

namespace kerf {

void noteUnreadableImages(const ExportJob& job, ObjectNotes& notes);

/// The folder of `mainFile`, which is looked for beside the export and above it. Without one, the export's own.
QDir gameFolder(const QString& exportFolder, const QString& mainFile);

/// For an engine that reads only below the game's folder.
void noteImagesOutsideGame(const ExportJob& job, const QString& mainFile, ObjectNotes& notes);

} // namespace kerf
