#include "writing.h"

#include <kerf/runtime/drawing.h>

#include "joint_members.h"

// Compilers evaluate a function's arguments in different orders, and the items between braces always from the left. So
// that the bytes are the same everywhere, no call has two arguments that write.

namespace kerf::capi {

KerfVec2 plain(Vec2 point)
{
    return {point.x, point.y};
}

KerfSegment plain(const Segment& segment)
{
    return {plain(segment.from), plain(segment.to)};
}

KerfPose plain(const Pose& pose)
{
    return {plain(pose.position), pose.angle};
}

KerfMass plain(const MassProperties& mass)
{
    return {mass.mass, plain(mass.center), mass.inertia};
}

KerfShapeRef plain(ShapeRef shape)
{
    return {static_cast<int32_t>(shape.kind), shape.index};
}

KerfBodySettings plain(const BodySettings& settings)
{
    return {.type = static_cast<int32_t>(settings.type),
            .flags = flagIf(settings.bullet, KERF_BULLET) | flagIf(settings.fixedRotation, KERF_FIXED_ROTATION) |
                     flagIf(settings.allowSleep, KERF_ALLOW_SLEEP) | flagIf(settings.awake, KERF_AWAKE) |
                     flagIf(settings.enabled, KERF_ENABLED),
            .pose = plain(settings.pose),
            .velocity = {plain(settings.linearVelocity), settings.angularVelocity},
            .linearDamping = settings.linearDamping,
            .angularDamping = settings.angularDamping,
            .gravityScale = settings.gravityScale};
}

KerfSurface plain(const Surface& surface)
{
    return {.density = surface.material.density,
            .friction = surface.material.friction,
            .restitution = surface.material.restitution,
            .category = surface.filter.category,
            .mask = surface.filter.mask,
            .group = surface.filter.group,
            .flags = flagIf(surface.sensor, KERF_SENSOR)};
}

KerfJointSettings plain(const JointSettings& settings, const std::optional<fracture::Spring>& spring)
{
    KerfJointSettings written{.type = static_cast<int32_t>(settings.type),
                              .flags = flagIf(settings.collideConnected, KERF_COLLIDE_CONNECTED) |
                                       flagIf(settings.enableLimit, KERF_ENABLE_LIMIT) |
                                       flagIf(settings.enableMotor, KERF_ENABLE_MOTOR) |
                                       flagIf(spring.has_value(), KERF_HAS_STIFFNESS),
                              .stiffness = spring ? spring->stiffness : 0,
                              .damping = spring ? spring->damping : 0,
                              .breakForce = settings.breakForce.value_or(unlimited),
                              .breakTorque = settings.breakTorque.value_or(unlimited)};
    for (const auto& member : jointNumbers)
        written.*member.plain = settings.*member.own;
    for (const auto& member : jointPoints)
        written.*member.plain = plain(settings.*member.own);
    return written;
}

KerfArray writePoints(ResultWriter& out, const std::vector<Vec2>& points)
{
    return out.array(points);
}

KerfArray writeProperties(ResultWriter& out, const Properties& properties)
{
    return out.array(properties, [&](const Properties::value_type& entry) {
        const Property& property = entry.second;
        return KerfProperty{out.text(entry.first), static_cast<int32_t>(property.type), property.flag, property.number,
                            out.text(property.text)};
    });
}

KerfArray writeMaterial(ResultWriter& out, const Material& material)
{
    const double tensile = material.tensileStrength.value_or(unlimited);
    return out.one(KerfMaterial{.name = out.text(material.name),
                                .color = out.text(material.color),
                                .density = material.density,
                                .friction = material.friction,
                                .restitution = material.restitution,
                                .toughness = material.toughness,
                                .tensileStrength = tensile,
                                .compressiveStrength = material.compressiveStrength.value_or(10 * tensile),
                                .debrisLife = material.debrisLife.value_or(unlimited),
                                .debrisIgnores = material.debrisIgnores});
}

KerfTags writeTags(ResultWriter& out, const Tags& tags)
{
    return {out.text(tags.id),    out.text(tags.name),     out.text(tags.className),
            out.text(tags.layer), out.text(tags.instance), writeProperties(out, tags.properties)};
}

KerfJoint writeJoint(ResultWriter& out, const fracture::NewJoint& joint)
{
    return {.a = plainId(joint.a),
            .b = plainId(joint.b),
            .joint1 = plainId(joint.joint1),
            .joint2 = plainId(joint.joint2),
            .settings = plain(joint.settings, joint.spring),
            .tags = writeTags(out, joint.tags)};
}

KerfImage writeImage(ResultWriter& out, const LayoutImage& image)
{
    return {.tags = writeTags(out, image),
            .file = out.text(image.file),
            .pose = plain(image.pose),
            .size = plain(image.size),
            .sourceOrigin = plain(image.sourceOrigin),
            .sourceSize = plain(image.sourceSize),
            .opacity = image.opacity,
            .drawOrder = image.drawOrder};
}

KerfMarker writeMarker(ResultWriter& out, const LayoutMarker& marker)
{
    return {writeTags(out, marker), plain(marker.pose), out.text(marker.image)};
}

KerfLayoutInfo writeLayoutInfo(ResultWriter& out, const Layout& layout)
{
    const auto writeInstance = [&](const LayoutInstance& instance) {
        return KerfMarker{writeTags(out, instance), plain(instance.pose), out.text(instance.source)};
    };
    const auto writeText = [&](const std::string& text) { return out.text(text); };
    return {.gravity = plain(layout.gravity),
            .pixelsPerMeter = layout.pixelsPerMeter,
            .className = out.text(layout.className),
            .properties = writeProperties(out, layout.properties),
            .collisionBits = out.array(layout.collisionBits, writeText),
            .markers = out.array(layout.markers, [&](const LayoutMarker& marker) { return writeMarker(out, marker); }),
            .instances = out.array(layout.instances, writeInstance),
            .imageFiles = out.array(drawnImageFiles(layout), writeText),
            .layers = out.array(layout.layers, writeText),
            .flags = flagIf(layout.pixelArt, KERF_PIXEL_ART)};
}

} // namespace kerf::capi
