#include "metadata/unpacker.h"

#include <kerf/base/error.h>
#include <kerf/level/body_geometry.h>

namespace kerf {
namespace {

void unpack(const std::string& json, const char* key, const Fields::Describe& describe)
{
    atPlace(Message::verbatim(key), [&] { orThrow(readFields(json, describe)); });
}

} // namespace

std::optional<std::string> takeMetadata(Properties& properties, std::string_view key)
{
    const auto found = properties.find(key);
    if (found == properties.end())
        return std::nullopt;
    return properties.extract(found).mapped().text;
}

double Unpacker::scale() const
{
    return m_host == HostFormat::Rube ? m_builder.options().scale : m_builder.pixelSize() * m_filePixelsPerMeter;
}

// A property that was changed or removed in the other tool stays so.
void Unpacker::restore(const Properties& metadata, Properties& properties) const
{
    const Properties written = nativeProperties(metadata, m_host);
    for (auto [name, property] : metadata) {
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
    const auto restoreText = [](const std::string& metadata, std::string& text) {
        if (!metadata.empty() && (text.empty() || text == xmlSafe(metadata)))
            text = metadata;
    };
    restoreText(tags.name, object.name);
    restoreText(tags.className, object.className);
    if (!tags.layer.empty() && m_host == HostFormat::Rube)
        object.layer = m_builder.layerNamed(tags.layer);
    restore(tags.properties, object.properties);
    if (object.id.isEmpty())
        object.id = m_builder.idFor("carried " + tags.id);
    m_builder.addAlias(tags.id, object.id);
}

void Unpacker::level(const std::string& json)
{
    Layout metadata;
    unpack(json, metadataKey::level, [&](Fields& fields) { describeLevelMetadata(fields, metadata); });
    m_filePixelsPerMeter = metadata.pixelsPerMeter;
    m_builder.suggestPixelsPerMeter(metadata.pixelsPerMeter);
    LevelSettings& settings = m_builder.settings();
    if (m_host != HostFormat::Rube) {
        settings.gravity = metadata.gravity;
        settings.collisionBits = metadata.collisionBits;
    }
    if (settings.className.empty() || settings.className == xmlSafe(metadata.className))
        settings.className = metadata.className;
    restore(metadata.properties, settings.properties);
}

void Unpacker::object(const std::string& json, Object& object) const
{
    Tags metadata;
    unpack(json, metadataKey::object, [&](Fields& fields) { describeTagsMetadata(fields, metadata); });
    restore(metadata, object);
}

void Unpacker::body(const std::string& json, Body& body) const
{
    LayoutBody metadata;
    unpack(json, metadataKey::body, [&](Fields& fields) { describeBodyMetadata(fields, metadata); });
    restore(metadata, body);
    if (m_host != HostFormat::Rube) {
        metadata.pose = body.pose;
        metadata.linearVelocity = metadata.linearVelocity * scale();
        static_cast<BodySettings&>(body) = metadata;
    }
    if (metadata.cuttable != isCuttable(body))
        body.cuttable = metadata.cuttable;
    body.cutFrom = metadata.cutFrom;
    if (const MassProperties& mass = metadata.mass; mass.mass > 0) {
        const double square = scale() * scale();
        body.statedMass = {mass.mass * square, mass.center * scale(), mass.inertia * square * square};
    }
    if (metadata.texture && !m_file.resolve(metadata.texture->file).empty()) {
        Texture& texture = body.texture.emplace(*metadata.texture);
        texture.file = m_file.resolve(texture.file);
        texture.pose.position = texture.pose.position * scale();
        texture.size = texture.size * scale();
    }
}

void Unpacker::joint(const std::string& json, Joint& joint) const
{
    LayoutJoint metadata;
    unpack(json, metadataKey::object, [&](Fields& fields) { describeJointMetadata(fields, metadata); });
    restore(metadata, joint);
    joint.breakForce = metadata.breakForce;
    joint.breakTorque = metadata.breakTorque;
}

void Unpacker::marker(const std::string& json, Marker& marker) const
{
    LayoutMarker metadata;
    unpack(json, metadataKey::marker, [&](Fields& fields) { describeMarkerMetadata(fields, metadata); });
    restore(metadata, marker);
    marker.image = m_file.resolve(metadata.image);
}

ShapeHints Unpacker::shape(const std::string& json, Surface& surface) const
{
    Surface metadata;
    ShapeHints hints;
    unpack(json, metadataKey::shape, [&](Fields& fields) { describeShapeMetadata(fields, metadata, hints); });
    if (m_host == HostFormat::Rube) {
        metadata.material.density = surface.material.density;
        metadata.material.friction = surface.material.friction;
        metadata.material.restitution = surface.material.restitution;
        metadata.filter = surface.filter;
        metadata.sensor = surface.sensor;
        restore(metadata.properties, surface.properties);
        metadata.properties = surface.properties;
    } else {
        for (auto& [name, property] : metadata.properties)
            property.text = property.type == PropertyType::File ? m_file.resolveProperty(property.text) : property.text;
    }
    surface = std::move(metadata);
    m_builder.adoptMaterial(surface.material);
    forEachRing(hints.polygon, [&](Ring& ring) {
        for (Vec2& point : ring)
            point = point * scale();
    });
    hints.center = hints.center * scale();
    return hints;
}

} // namespace kerf
