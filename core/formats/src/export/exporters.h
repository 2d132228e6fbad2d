#pragma once

#include <kerf/formats/exporter.h>

namespace kerf {

inline constexpr const char* pictureMark = "Kerf picture";
inline constexpr const char* atlasMark = "Kerf atlas";

ExportResult writeLayout(const ExportJob& job);
ExportResult writeGodot3(const ExportJob& job);
ExportResult writeGodot4(const ExportJob& job);
ExportResult writeLove(const ExportJob& job);
ExportResult writeRube(const ExportJob& job);
ExportResult writeTiled(const ExportJob& job);
ExportResult writeSvg(const ExportJob& job);
ExportResult writePng(const ExportJob& job);
ExportResult writeAtlas(const ExportJob& job);

} // namespace kerf
