#include "import/tiled/tiled_map.h"

#include <kerf/level/body_geometry.h>

// The objects of a map that Kerf exported: a body is its first shape's object, and its other shapes refer to that.

namespace kerf {

void TiledMap::readLevelMetadata()
{
    if (const auto metadata = takeMetadata(m_builder.settings().properties, metadataKey::level))
        m_unpacker.level(*metadata);
}

bool TiledMap::addWithMetadata(Object common, Pose pose, std::optional<Shape> shape, const Message& place)
{
    const auto ofBody = takeMetadata(common.properties, metadataKey::body);
    const auto ofShape = takeMetadata(common.properties, metadataKey::shape);
    const auto ofMarker = takeMetadata(common.properties, metadataKey::marker);
    const auto partOf = takeMetadata(common.properties, metadataKey::partOf);
    if (ofMarker) {
        Marker marker{std::move(common), pose};
        atPlace(place, [&] { m_unpacker.marker(*ofMarker, marker); });
        m_builder.addMarker(std::move(marker), place);
        return true;
    }
    if (!ofBody && !ofShape)
        return false;
    Body body{std::move(common), {BodyType::Static, pose}};
    if (shape) {
        const ShapeHints hints = atPlace(place, [&] { return m_unpacker.shape(ofShape.value_or("{}"), *shape); });
        if (auto* polygon = std::get_if<Polygon>(&shape->geometry)) {
            polygon->holes = hints.polygon.holes;
        } else if (auto* circle = std::get_if<Circle>(&shape->geometry)) {
            body.pose.position = pose.toWorld(circle->center - hints.center);
            circle->center = hints.center;
        }
        passOn(bytesOf(*shape));
        body.shapes.push_back(std::move(*shape));
    }
    // The builder counts them only at the end, and until then they must not pile up.
    passOn(sizeof(Shape));
    forEachLocalPoint(body, [&](Vec2& /*point*/) { passOn(sizeof(Vec2)); });
    m_metadata.push_back({std::move(body), ofBody, {partOf.value_or("")}, place});
    return true;
}

void TiledMap::addBodiesWithMetadata()
{
    std::map<Id, Body*> hosts;
    for (BodyMetadata& entry : m_metadata) {
        if (entry.json)
            hosts[entry.body.id] = &entry.body;
    }
    const auto isPart = [&](const BodyMetadata& entry) { return !entry.json && hosts.contains(entry.partOf); };
    for (BodyMetadata& entry : m_metadata) {
        if (!isPart(entry))
            continue;
        Body& host = *hosts.at(entry.partOf);
        const Pose from = entry.body.pose;
        if (from != host.pose)
            forEachLocalPoint(entry.body, [&](Vec2& point) { point = host.pose.toLocal(from.toWorld(point)); });
        host.shapes.insert(host.shapes.end(), entry.body.shapes.begin(), entry.body.shapes.end());
    }
    for (BodyMetadata& entry : m_metadata) {
        if (isPart(entry))
            continue;
        if (entry.json)
            atPlace(entry.place, [&] { m_unpacker.body(*entry.json, entry.body); });
        m_builder.addBody(std::move(entry.body), BodyPlacement::Exact, entry.place);
    }
}

} // namespace kerf
