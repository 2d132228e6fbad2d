#include "level/level_schema.h"

#include <kerf/formats/level_file.h>
#include <kerf/geometry/detail/measure.h>
#include <kerf/runtime/detail/json_writer.h>

namespace kerf {
namespace {

template <class T>
std::vector<T> asListed(const Objects<T>& objects)
{
    std::vector<const T*> sorted;
    sorted.reserve(objects.size());
    for (const auto& object : objects)
        sorted.push_back(object.get());
    std::sort(sorted.begin(), sorted.end(), [](const T* a, const T* b) { return isListedBefore(*a, *b); });
    std::vector<T> list;
    list.reserve(sorted.size());
    for (const T* object : sorted)
        list.push_back(*object);
    return list;
}

void restoreWinding(Shape& shape)
{
    if (auto* polygon = std::get_if<Polygon>(&shape.geometry); polygon && shape.listedClockwise) {
        forEachRing(*polygon, [](Ring& ring) {
            if (!ring.empty())
                std::reverse(ring.begin() + 1, ring.end());
        });
    }
}

} // namespace

QByteArray levelBytes(const Level& level)
{
    LevelLists lists{level.settings,          asListed(level.bodies), asListed(level.joints),
                     asListed(level.markers), asListed(level.images), asListed(level.instances)};
    for (Body& body : lists.bodies)
        std::ranges::for_each(body.shapes, restoreWinding);
    JsonWriter writer;
    writeFields(writer, [&](Fields& fields) { describeLevel(fields, lists); });
    return QByteArray::fromStdString(writer.finish());
}

} // namespace kerf
