#pragma once

#include <kerf/formats/exporter.h>

namespace kerf {

/// The text of a layout file. Throws an Error if it is too large to be parsed again.
std::string layoutJson(const Layout& layout);

Exporter layoutExporter();
Exporter godot3Exporter();
Exporter godot4Exporter();
Exporter loveExporter();
Exporter htmlExporter();
Exporter rubeExporter();
Exporter tiledExporter();
Exporter svgExporter();
Exporter pngExporter();
Exporter atlasExporter();

} // namespace kerf
