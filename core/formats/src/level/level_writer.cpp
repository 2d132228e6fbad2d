#include "level/level_schema.h"

#include <kerf/base/error.h>
#include <kerf/formats/level_file.h>
#include <kerf/geometry/measure.h>
#include <kerf/json/writer.h>
#include <kerf/level/curves.h>
#include <kerf/level/size.h>

#include <unordered_set>

namespace kerf {
namespace {

// Git merges two additions unless they are at the same place. All new objects therefore go to one place, which the id
// of the first picks, so that two branches meet no more often for adding many.
template <class T>
void gatherNew(std::vector<const T*>& listed)
{
    // Among objects of one `order`, the place in the file decides which is on top, so those must stay.
    std::unordered_set<int> oldOrders;
    for (const T* object : listed) {
        if (object->place.share >= 0)
            oldOrders.insert(object->order);
    }
    const auto firstNew = std::stable_partition(listed.begin(), listed.end(),
                                                [&](const T* object) { return oldOrders.contains(object->order); });
    if (firstNew == listed.end())
        return;
    std::sort(firstNew, listed.end(), [](const T* a, const T* b) { return comesBefore(*a, *b); });
    const auto place =
        std::partition_point(listed.begin(), firstNew, [&](const T* old) { return isListedBefore(*old, **firstNew); });
    std::rotate(place, firstNew, listed.end());
}

template <class T>
std::vector<T> asListed(const Objects<T>& objects)
{
    std::vector<const T*> sorted;
    sorted.reserve(objects.size());
    for (const auto& object : objects)
        sorted.push_back(object.get());
    std::sort(sorted.begin(), sorted.end(), [](const T* a, const T* b) { return isListedBefore(*a, *b); });
    gatherNew(sorted);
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

std::string jsonWithinLimits(const Level& level)
{
    requireWithinLimits(level);
    LevelLists lists{level.settings,          asListed(level.bodies), asListed(level.joints),
                     asListed(level.markers), asListed(level.images), asListed(level.instances)};
    for (Body& body : lists.bodies) {
        std::ranges::for_each(body.shapes, keepCurves);
        std::ranges::for_each(body.shapes, restoreWinding);
    }
    const auto describe = [&](Fields& fields) { describeLevel(fields, lists); };
    if (const Message fault = firstOutOfRange(describe); !fault.isEmpty())
        throw Error(fault);
    JsonWriter writer;
    writeFields(writer, describe);
    std::string json = orThrow(writer.finish());
    if (!writer.readingFault().isEmpty())
        throw Error(writer.readingFault());
    return json;
}

} // namespace

QByteArray levelBytes(const Level& level)
{
    try {
        return QByteArray::fromStdString(jsonWithinLimits(level));
    } catch (const Error& error) {
        throw Error(Message::tr("the level could not be opened again: %1").arg(error.message()));
    }
}

} // namespace kerf
