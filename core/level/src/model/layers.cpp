#include <kerf/level/layers.h>
#include <kerf/level/names.h>

namespace kerf {
namespace {

// The base layer is listed first, and only while there is something to say about it.
void storeLayers(Level& level, std::vector<Layer> fromTop)
{
    std::erase(fromTop, Layer());
    level.settings.layers.assign(fromTop.rbegin(), fromTop.rend());
}

void changeObject(Level& level, const Id& id, const std::function<void(Object&)>& change)
{
    forEachKind(level, [&](auto& objects) { objects.change(id, std::cref(change)); });
}

} // namespace

std::vector<Layer> layersFromTop(const Level& level)
{
    std::vector<Layer> layers(level.settings.layers.rbegin(), level.settings.layers.rend());
    std::erase_if(layers, [](const Layer& layer) { return layer.id.isEmpty(); });
    const Layer* base = findLayer(level, {});
    layers.push_back(base ? *base : Layer());
    return layers;
}

bool isHidden(const Level& level, const Object& object)
{
    const Layer* layer = findLayer(level, object.layer);
    return object.hidden || (layer && layer->hidden);
}

bool isLocked(const Level& level, const Object& object)
{
    const Layer* layer = findLayer(level, object.layer);
    return object.locked || (layer && layer->locked);
}

bool isOpen(const Level& level, const Object& object)
{
    return !isHidden(level, object) && !isLocked(level, object);
}

void setObjectFlag(Level& level, const std::vector<Id>& objects, bool Object::*flag, bool value)
{
    for (const Id& id : objects)
        changeObject(level, id, [&](Object& object) { object.*flag = value; });
}

Id addLayer(Level& level, const std::string& name, const Id& below, IdSource& ids)
{
    std::vector<Layer> layers = layersFromTop(level);
    NameSource names;
    for (const Layer& layer : layers)
        names.reserve(layer.name);
    const auto place = std::ranges::find(layers, below, &Layer::id);
    Id id = ids.next();
    layers.insert(place == layers.end() ? layers.begin() : place, {id, names.numbered(name)});
    storeLayers(level, std::move(layers));
    return id;
}

void changeLayer(Level& level, const Id& layer, const std::function<void(Layer&)>& change)
{
    std::vector<Layer> layers = layersFromTop(level);
    if (const auto found = std::ranges::find(layers, layer, &Layer::id); found != layers.end())
        change(*found);
    if (layers != layersFromTop(level))
        storeLayers(level, std::move(layers));
}

void moveLayer(Level& level, const Id& layer, int indexFromTop)
{
    std::vector<Layer> layers = layersFromTop(level);
    const auto found = std::ranges::find(layers, layer, &Layer::id);
    if (layer.isEmpty() || found == layers.end())
        return;
    const Layer moved = *found;
    layers.erase(found);
    layers.insert(layers.begin() + std::clamp(indexFromTop, 0, static_cast<int>(layers.size()) - 1), moved);
    storeLayers(level, std::move(layers));
}

void removeLayer(Level& level, const Id& layer)
{
    if (layer.isEmpty())
        return;
    moveToLayer(level, objectsOnLayer(level, layer), {});
    std::erase_if(level.settings.layers, [&](const Layer& listed) { return listed.id == layer; });
}

std::vector<Id> objectsOnLayer(const Level& level, const Id& layer)
{
    std::vector<Id> ids;
    forEachKind(level, [&](const auto& objects) {
        for (const auto& object : objects) {
            if (object->layer == layer || (layer.isEmpty() && !findLayer(level, object->layer)))
                ids.push_back(object->id);
        }
    });
    return ids;
}

void moveToLayer(Level& level, const std::vector<Id>& objects, const Id& layer)
{
    for (const Id& id : objects)
        changeObject(level, id, [&](Object& object) { object.layer = layer; });
}

void renameObjects(Level& level, const std::vector<Id>& objects, const std::string& name)
{
    const std::unordered_set<Id> renamed(objects.begin(), objects.end());
    std::vector<std::shared_ptr<const Object>> inOrder;
    NameSource names;
    forEachKind(level, [&](const auto& kind) {
        for (const auto& object : kind) {
            if (renamed.contains(object->id))
                inOrder.push_back(object);
            else
                names.reserve(object->name);
        }
    });
    std::sort(inOrder.begin(), inOrder.end(), [](const auto& a, const auto& b) { return comesBefore(*a, *b); });
    const bool isNumbered = inOrder.size() > 1 && !name.empty();
    for (const auto& old : inOrder)
        changeObject(level, old->id, [&](Object& object) { object.name = isNumbered ? names.numbered(name) : name; });
}

} // namespace kerf
