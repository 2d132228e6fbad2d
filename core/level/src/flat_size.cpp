#include "flat_size.h"

namespace kerf {
namespace {

// In objects.
constexpr double weightOfVertex = 1.0 / 16;
constexpr double weightOfLetter = 1.0 / 1024;
constexpr double weightOfProperty = 1.0 / 8;

// Each source is flattened once too, so a deep stack of them costs more than its result.
constexpr double mostInAllSources = 4 * mostFlatObjects;

double weightOf(const std::string& text)
{
    return static_cast<double>(text.size()) * weightOfLetter;
}

double weightOf(const Properties& properties)
{
    double weight = 0;
    for (const auto& [name, property] : properties)
        weight += weightOfProperty + weightOf(name) + weightOf(property.text);
    return weight;
}

double weightOfTexts(const Object& object)
{
    double weight =
        weightOf(object.id.text) + weightOf(object.name) + weightOf(object.className) + weightOf(object.properties);
    for (const auto& [key, json] : object.unknown)
        weight += weightOfProperty + weightOf(key) + weightOf(json);
    return weight;
}

double weightOf(const Polygon& polygon)
{
    size_t vertices = polygon.outline.size();
    for (const Ring& hole : polygon.holes)
        vertices += hole.size();
    return static_cast<double>(vertices) * weightOfVertex;
}

double weightOfParts(const Body& body)
{
    double weight = weightOf(body.cutFrom) + (body.texture ? weightOf(body.texture->file) : 0);
    for (const Shape& shape : body.shapes) {
        weight += weightOf(shape.id.text) + weightOf(shape.className) + weightOf(shape.material.name);
        weight += 1 + weightOf(shape.properties) + (shape.polygon() ? weightOf(*shape.polygon()) : 0);
        weight += shape.chain() ? static_cast<double>(shape.chain()->points.size()) * weightOfVertex : 0;
    }
    if (body.breakable) {
        weight += static_cast<double>(body.breakable->steps.size());
        for (const Piece& piece : body.breakable->pieces)
            weight += 1 + weightOf(piece.polygon);
    }
    return weight;
}

struct FlatSize {
    double objects = 0;
    double weight = 0;
};

FlatSize flatSizeOf(const Level& level, std::map<const Level*, FlatSize>& known)
{
    if (const auto found = known.find(&level); found != known.end())
        return found->second;
    FlatSize size;
    forEachKind(level, [&](const auto& objects) {
        size.objects += static_cast<double>(objects.size());
        for (const auto& object : objects)
            size.weight += 1 + weightOfTexts(*object);
    });
    for (const auto& body : level.bodies)
        size.weight += weightOfParts(*body);
    for (const auto& marker : level.markers)
        size.weight += weightOf(marker->image);
    for (const auto& image : level.images)
        size.weight += weightOf(image->file);
    for (const auto& instance : level.instances) {
        size.weight += weightOf(instance->source);
        for (const auto& [id, properties] : instance->overrides)
            size.weight += weightOfProperty + weightOf(id.text) + weightOf(properties);
        if (const Level* source = sourceOf(level, *instance)) {
            const FlatSize inner = flatSizeOf(*source, known);
            size.objects += inner.objects;
            // The instance's id, name and properties go onto each object that it brings.
            size.weight += inner.weight + inner.objects * weightOfTexts(*instance);
        }
    }
    return known[&level] = size;
}

} // namespace

const Level* sourceOf(const Level& level, const Instance& instance)
{
    const auto link = level.links.find(instance.source);
    return link != level.links.end() ? link->second.level.get() : nullptr;
}

bool isTooLargeToFlatten(const Level& level)
{
    std::map<const Level*, FlatSize> known;
    const double weight = flatSizeOf(level, known).weight;
    double inAllSources = 0;
    for (const auto& [source, size] : known)
        inAllSources += size.weight;
    return !(weight <= mostFlatObjects && inAllSources <= mostInAllSources);
}

} // namespace kerf
