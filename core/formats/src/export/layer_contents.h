#pragma once

#include <kerf/formats/exporter.h>

namespace kerf {

struct LayerContents {
    Layer layer;
    std::vector<const LayoutBody*> bodies;
    std::vector<const LayoutMarker*> markers;
    std::vector<const LayoutImage*> images; ///< By draw order.
};

/// Bottom first. The base layer is left out if it is empty and there are others.
std::vector<LayerContents> layersOf(const ExportJob& job);

/// Takes the hidden objects off the layers that are shown. Returns a hidden twin of each layer that had some.
std::vector<LayerContents> takeHiddenObjects(const Level& level, std::vector<LayerContents>& layers);

} // namespace kerf
