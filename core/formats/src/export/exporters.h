#pragma once

#include <kerf/formats/exporter.h>

namespace kerf {

Exporter layoutExporter();
Exporter godot3Exporter();
Exporter godot4Exporter();
Exporter loveExporter();
Exporter rubeExporter();
Exporter tiledExporter();
Exporter svgExporter();
Exporter pngExporter();
Exporter atlasExporter();

} // namespace kerf
