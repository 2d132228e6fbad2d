#pragma once

#include <kerf/formats/export_options.h>

namespace kerf {

ExportOption pixelsOption();
ExportOption profileOption();
/// An exporter that lists it is given a layout without breakable bodies, and a level without instances.
ExportOption breakablesOption();
ExportOption lineOption();
ExportOption orderOption();
ExportOption transparentOption();
ExportOption maxSizeOption();
ExportOption bodiesOption();
ExportOption bleedOption();

} // namespace kerf
