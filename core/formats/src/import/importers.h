#pragma once

#include <kerf/formats/importer.h>

namespace kerf {

Importer spriteImporter();
Importer atlasImporter();
Importer svgImporter();
Importer tiledXmlImporter();
Importer tiledJsonImporter();
Importer ldtkImporter();
Importer bodyEditorImporter();
Importer plistImporter();
Importer physicsEditorXmlImporter();
Importer phaserImporter();
Importer rubeImporter();

} // namespace kerf
