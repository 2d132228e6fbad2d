#pragma once

#include <kerf/formats/exporter.h>

namespace kerf {

ExportResult writeLayout(const ExportJob& job);
ExportResult writeGodot3(const ExportJob& job);
ExportResult writeGodot4(const ExportJob& job);
ExportResult writeLove(const ExportJob& job);

} // namespace kerf
