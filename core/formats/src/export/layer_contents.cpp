#include "export/layer_contents.h"

namespace kerf {

std::vector<LayerContents> layersOf(const ExportJob& job)
{
    std::vector<LayerContents> layers(1);
    std::map<Id, size_t> indexOf;
    for (const Layer& layer : job.level.settings.layers) {
        if (layer.id.isEmpty()) {
            layers.front().layer = layer;
        } else {
            indexOf[layer.id] = layers.size();
            layers.push_back({layer});
        }
    }
    const auto holderOf = [&](const Tags& tags) -> LayerContents& {
        const auto object = findObject(job.level, {tags.id});
        return layers[object ? indexOf[object->layer] : 0];
    };
    for (const LayoutBody& body : job.layout.bodies)
        holderOf(body).bodies.push_back(&body);
    for (const LayoutMarker& marker : job.layout.markers)
        holderOf(marker).markers.push_back(&marker);
    for (const LayoutImage& image : job.layout.images)
        holderOf(image).images.push_back(&image);
    for (LayerContents& contents : layers)
        std::ranges::stable_sort(contents.images, {}, [](const LayoutImage* image) { return image->drawOrder; });
    const LayerContents& base = layers.front();
    if (layers.size() > 1 && base.bodies.empty() && base.markers.empty() && base.images.empty())
        layers.erase(layers.begin());
    return layers;
}

} // namespace kerf
