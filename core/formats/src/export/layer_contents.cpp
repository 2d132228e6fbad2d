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

std::vector<LayerContents> takeHiddenObjects(const Level& level, std::vector<LayerContents>& layers)
{
    const auto isHiddenItself = [&](const Tags* tags) {
        const auto object = findObject(level, {tags->id});
        return object && object->hidden;
    };
    std::vector<LayerContents> twins;
    for (LayerContents& contents : layers) {
        LayerContents twin{contents.layer};
        twin.layer.hidden = true;
        const auto take = [&](auto list) {
            std::ranges::copy_if(contents.*list, std::back_inserter(twin.*list), isHiddenItself);
            return std::erase_if(contents.*list, isHiddenItself);
        };
        if (!contents.layer.hidden &&
            take(&LayerContents::bodies) + take(&LayerContents::markers) + take(&LayerContents::images) > 0)
            twins.push_back(std::move(twin));
    }
    return twins;
}

} // namespace kerf
