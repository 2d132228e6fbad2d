#pragma once

#include <kerf/formats/export_options.h>

// The options that several exporters list. One that serves a single format is in that format's file.

namespace kerf {

// `exportLevel` applies these three to the layout before the exporter sees it.
ExportOption pixelsOption();
ExportOption profileOption();
/// An exporter that lists it is given a layout without breakable bodies, and a level without instances.
ExportOption breakablesOption();

// For pictures.
ExportOption lineOption();
ExportOption orderOption();
ExportOption transparentOption();
ExportOption maxSizeOption();

} // namespace kerf
