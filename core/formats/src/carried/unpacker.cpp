#include "carried/unpacker.h"

#include <kerf/base/error.h>
#include <kerf/level/body_geometry.h>

namespace kerf {
namespace {

void unpack(const std::string& json, const char* key, const Fields::Describe& describe)
{
    atPlace(Message::verbatim(key), [&] { orThrow(readFields(json, describe)); });
}

} // namespace

std::optional<std::string> takeCarried(Properties& properties, std::string_view key)
{
    const auto found = properties.find(key);
    if (found == properties.end())
        return std::nullopt;
    return properties.extract(found).mapped().text;
}

double Unpacker::scale() const
{
    return m_host == Host::Rube ? m_builder.options().scale : m_builder.pixelSize() * m_filePixelsPerMeter;
}

// A property that was changed or removed in the other tool stays so.
void Unpacker::restore(const Properties& carried, Properties& properties) const
{
    const Properties written = nativeProperties(carried, m_host);
    for (auto [name, property] : carried) {
        const auto standIn = written.find(name);
        const auto found = properties.find(name);
        if (standIn != written.end() && (found == properties.end() || found->second != standIn->second))
            continue;
        if (property.type == PropertyType::File)
            property.text = m_file.resolveProperty(property.text);
        properties[name] = std::move(property);
    }
}

void Unpacker::restore(const Tags& tags, Object& object) const
{
    const auto restoreText = [](const std::string& carried, std::string& text) {
        if (!carried.empty() && (text.empty() || text == xmlSafe(carried)))
            text = carried;
    };
    restoreText(tags.name, object.name);
    restoreText(tags.className, object.className);
    if (!tags.layer.empty() && m_host == Host::Rube)
        object.layer = m_builder.layerNamed(tags.layer);
    restore(tags.properties, object.properties);
    if (object.id.isEmpty())
        object.id = m_builder.idFor("carried " + tags.id);
    m_builder.addAlias(tags.id, object.id);
}

void Unpacker::level(const std::string& json)
{
    Layout carried;
    unpack(json, carriedKey::level, [&](Fields& fields) { describeCarriedLevel(fields, carried); });
    m_filePixelsPerMeter = carried.pixelsPerMeter;
    m_builder.suggestPixelsPerMeter(carried.pixelsPerMeter);
    LevelSettings& settings = m_builder.settings();
    if (m_host != Host::Rube) {
        settings.gravity = carried.gravity;
        settings.collisionBits = carried.collisionBits;
    }
    if (settings.className.empty() || settings.className == xmlSafe(carried.className))
        settings.className = carried.className;
    restore(carried.properties, settings.properties);
}

void Unpacker::object(const std::string& json, Object& object) const
{
    Tags carried;
    unpack(json, carriedKey::object, [&](Fields& fields) { describeCarriedTags(fields, carried); });
    restore(carried, object);
}

void Unpacker::body(const std::string& json, Body& body) const
{
    LayoutBody carried;
    unpack(json, carriedKey::body, [&](Fields& fields) { describeCarriedBody(fields, carried); });
    restore(carried, body);
    if (m_host != Host::Rube) {
        carried.pose = body.pose;
        carried.linearVelocity = carried.linearVelocity * scale();
        static_cast<BodySettings&>(body) = carried;
    }
    if (carried.cuttable != isCuttable(body))
        body.cuttable = carried.cuttable;
    body.cutFrom = carried.cutFrom;
    if (carried.texture && !m_file.resolve(carried.texture->file).empty()) {
        Texture& texture = body.texture.emplace(*carried.texture);
        texture.file = m_file.resolve(texture.file);
        texture.pose.position = texture.pose.position * scale();
        texture.size = texture.size * scale();
    }
}

void Unpacker::marker(const std::string& json, Marker& marker) const
{
    LayoutMarker carried;
    unpack(json, carriedKey::marker, [&](Fields& fields) { describeCarriedMarker(fields, carried); });
    restore(carried, marker);
    marker.image = m_file.resolve(carried.image);
}

ShapeHints Unpacker::shape(const std::string& json, Surface& surface) const
{
    Surface carried;
    ShapeHints hints;
    unpack(json, carriedKey::shape, [&](Fields& fields) { describeCarriedShape(fields, carried, hints); });
    if (m_host == Host::Rube) {
        carried.material.density = surface.material.density;
        carried.material.friction = surface.material.friction;
        carried.material.restitution = surface.material.restitution;
        carried.filter = surface.filter;
        carried.sensor = surface.sensor;
        restore(carried.properties, surface.properties);
        carried.properties = surface.properties;
    } else {
        for (auto& [name, property] : carried.properties)
            property.text = property.type == PropertyType::File ? m_file.resolveProperty(property.text) : property.text;
    }
    surface = std::move(carried);
    m_builder.adoptMaterial(surface.material);
    forEachRing(hints.polygon, [&](Ring& ring) {
        for (Vec2& point : ring)
            point = point * scale();
    });
    hints.center = hints.center * scale();
    return hints;
}

} // namespace kerf
