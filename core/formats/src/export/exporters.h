#pragma once

#include <kerf/formats/exporter.h>

namespace kerf {

ExportResult writeLayout(const ExportJob& job);

} // namespace kerf
