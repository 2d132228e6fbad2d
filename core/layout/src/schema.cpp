#include <kerf/geometry/measure.h>
#include <kerf/layout/joint_types.h>
#include <kerf/layout/schema.h>
#include <kerf/layout/strips.h>

#include <algorithm>

namespace kerf {
namespace {

void limitVertices(const Fields& fields, size_t count)
{
    if (fields.isReading() && count > limits::verticesOfShape)
        fields.source()->fail(Message::tr("a shape can have at most %1 vertices, and this has %2")
                                  .arg(limits::verticesOfShape)
                                  .arg(count));
}

void describeLimit(Fields& fields, Fields::Key key, std::optional<double>& limit, Range range = limits::effort)
{
    fields.optionalValue(key, limit,
                         [&](Fields& item, Fields::Key name, double& value) { item.number(name, value, 0, range); });
}

} // namespace

void describePose(Fields& fields, Pose& pose, Spelling spelling)
{
    spelled(fields, spelling).point("position", pose.position, {});
    spelled(fields, spelling).number("angle", pose.angle, 0, limits::signedValue);
}

void describeBodySettings(Fields& fields, BodySettings& body, Spelling spelling)
{
    const BodySettings standard;
    spelled(fields, spelling).choice("type", body.type, standard.type, bodyTypeNames);
    describePose(fields, body.pose, spelling);
    spelled(fields, spelling).point("linearVelocity", body.linearVelocity, {});
    spelled(fields, spelling).number("angularVelocity", body.angularVelocity, 0, limits::signedValue);
    fields.number("linearDamping", body.linearDamping, standard.linearDamping, limits::coefficient);
    fields.number("angularDamping", body.angularDamping, standard.angularDamping, limits::coefficient);
    fields.number("gravityScale", body.gravityScale, standard.gravityScale, limits::signedValue);
    fields.flag("bullet", body.bullet, standard.bullet);
    fields.flag("fixedRotation", body.fixedRotation, standard.fixedRotation);
    fields.flag("allowSleep", body.allowSleep, standard.allowSleep);
    fields.flag("awake", body.awake, standard.awake);
    fields.flag("enabled", body.enabled, standard.enabled);
}

void describeMaterial(Fields& fields, Material& material, Spelling spelling)
{
    const Material standard;
    spelled(fields, spelling).number("density", material.density, standard.density, limits::coefficient);
    spelled(fields, spelling).number("friction", material.friction, standard.friction, limits::coefficient);
    spelled(fields, spelling).number("restitution", material.restitution, standard.restitution, limits::coefficient);
    fields.number("toughness", material.toughness, standard.toughness, limits::effort);
    describeLimit(fields, "tensileStrength", material.tensileStrength);
    describeLimit(fields, "compressiveStrength", material.compressiveStrength);
    describeLimit(fields, "debrisLife", material.debrisLife, limits::coefficient);
    fields.integer("debrisIgnores", material.debrisIgnores, standard.debrisIgnores);
    fields.color("color", material.color);
}

void describeSurface(Fields& fields, Surface& surface, Spelling spelling)
{
    const CollisionFilter standard;
    fields.text("material", surface.material.name);
    describeMaterial(fields, surface.material, spelling);
    fields.flag("sensor", surface.sensor, false);
    fields.integer("categoryBits", surface.filter.category, standard.category);
    fields.integer("maskBits", surface.filter.mask, standard.mask);
    fields.integer("groupIndex", surface.filter.group, standard.group);
    fields.text("class", surface.className);
    fields.properties("properties", surface.properties);
}

void describePolygon(Fields& fields, Polygon& polygon, Spelling spelling)
{
    fields.required().points("outline", polygon.outline);
    spelled(fields, spelling).rings("holes", polygon.holes);
    limitVertices(fields, vertexCount(polygon));
}

void describeCircle(Fields& fields, Circle& circle)
{
    fields.always().point("center", circle.center, {});
    fields.required().number("radius", circle.radius, 0, {0, limits::coordinate.max});
}

void describeChain(Fields& fields, Chain& chain, Spelling spelling)
{
    fields.required().points("points", chain.points);
    limitVertices(fields, chain.points.size());
    spelled(fields, spelling).flag("loop", chain.loop, false);
}

void describeTexture(Fields& fields, Texture& texture, Spelling spelling)
{
    fields.required().text("file", texture.file);
    describePose(fields, texture.pose, spelling);
    fields.always().point("size", texture.size, Texture().size);
    if (fields.isReading() && (texture.size.x == 0 || texture.size.y == 0))
        fields.source()->at("size").fail(Message::tr("a texture's size cannot be zero"));
    spelled(fields, spelling).flag("tiled", texture.tiled, false);
}

void describeEdgeArt(Fields& fields, EdgeArt& art)
{
    fields.required().text("file", art.file);
    fields.required().point("size", art.size, {});
    if (const Message fault = artSizeFault(art.size); fields.has("size", false) && !fault.isEmpty())
        fields.source()->at("size").fail(fault);
    fields.number("overhang", art.overhang, 0, {0, 1000});
}

void describeLook(Fields& fields, Look& look)
{
    const Look standard;
    fields.text("texture", look.texture);
    fields.point("textureSize", look.textureSize, standard.textureSize);
    if (const Message fault = artSizeFault(look.textureSize); fields.has("textureSize", false) && !fault.isEmpty())
        fields.source()->at("textureSize").fail(fault);
    fields.optional("top", look.top, describeEdgeArt);
    fields.optional("side", look.side, describeEdgeArt);
    fields.optional("bottom", look.bottom, describeEdgeArt);
    fields.optional("fresh", look.fresh, describeEdgeArt);
    fields.number("slope", look.slope, standard.slope, {0, 1.57});
}

void describeSprite(Fields& fields, Sprite& sprite, Spelling spelling)
{
    const Sprite standard;
    fields.required().text("file", sprite.file);
    describePose(fields, sprite.pose, spelling);
    fields.always().point("size", sprite.size, standard.size);
    fields.point("sourceOrigin", sprite.sourceOrigin, {});
    fields.point("sourceSize", sprite.sourceSize, {});
    fields.number("opacity", sprite.opacity, standard.opacity, limits::share);
    spelled(fields, spelling).integer("drawOrder", sprite.drawOrder, standard.drawOrder);
}

void describeImpactPattern(Fields& fields, ImpactPattern& pattern)
{
    const ImpactPattern standard;
    if (fields.has("pattern", true))
        fields.always().text("pattern", pattern.pattern);
    fields.always().integer("pieces", pattern.pieces, standard.pieces, limits::piecesOnImpact);
    fields.always().integer("seed", pattern.seed, standard.seed);
    fields.number("minArea", pattern.minArea, standard.minArea, limits::fragmentArea);
}

void describeJointSettings(Fields& fields, JointSettings& joint, Spelling spelling)
{
    using enum JointType;
    const JointSettings standard;
    const auto is = [&](std::initializer_list<JointType> types) { return std::ranges::count(types, joint.type) > 0; };
    const auto next = [&]() -> Fields& { return spelled(fields, spelling); };
    const auto number = [&](Fields::Key key, double JointSettings::*member, Range range) {
        next().number(key, joint.*member, standard.*member, range);
    };

    fields.required().choice("type", joint.type, standard.type, jointTypeNames);
    next().flag("collideConnected", joint.collideConnected, false);
    if (!is({Motor, Gear, Mouse}))
        fields.always().point("anchorA", joint.anchorA, {});
    if (!is({Motor, Gear}))
        fields.always().point("anchorB", joint.anchorB, {});
    if (hasAxis(joint.type))
        fields.always().point("axis", joint.axis, standard.axis);
    if (hasReferenceAngle(joint.type))
        number("referenceAngle", &JointSettings::referenceAngle, limits::signedValue);
    if (is({Distance}))
        fields.always().number("length", joint.length, standard.length, limits::length);
    if (hasLimit(joint.type)) {
        next().flag("enableLimit", joint.enableLimit, false);
        number("lowerLimit", &JointSettings::lowerLimit, limits::signedValue);
        number("upperLimit", &JointSettings::upperLimit, limits::signedValue);
    }
    if (hasMotor(joint.type)) {
        next().flag("enableMotor", joint.enableMotor, false);
        number("motorSpeed", &JointSettings::motorSpeed, limits::signedValue);
    }
    if (is({Prismatic, Friction, Motor, Mouse}))
        number("maxForce", &JointSettings::maxForce, limits::effort);
    if (is({Revolute, Wheel, Friction, Motor}))
        number("maxTorque", &JointSettings::maxTorque, limits::effort);
    if (hasSpring(joint.type)) {
        number("frequency", &JointSettings::frequency, limits::coefficient);
        number("dampingRatio", &JointSettings::dampingRatio, limits::coefficient);
    }
    if (is({Motor})) {
        next().point("linearOffset", joint.linearOffset, {});
        number("correctionFactor", &JointSettings::correctionFactor, limits::share);
    }
    if (is({Pulley})) {
        next().point("groundAnchorA", joint.groundAnchorA, {});
        next().point("groundAnchorB", joint.groundAnchorB, {});
        number("lengthA", &JointSettings::lengthA, limits::length);
        number("lengthB", &JointSettings::lengthB, limits::length);
    }
    if (is({Pulley, Gear}))
        number("ratio", &JointSettings::ratio, limits::signedValue);
    if (is({Mouse}))
        next().point("target", joint.target, {});
    describeLimit(fields, "breakForce", joint.breakForce);
    describeLimit(fields, "breakTorque", joint.breakTorque);
}

} // namespace kerf
