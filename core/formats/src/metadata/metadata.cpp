#include "metadata/metadata.h"

#include <kerf/base/error.h>
#include <kerf/geometry/circle.h>
#include <kerf/json/writer.h>
#include <kerf/layout/schema.h>
#include <kerf/level/id.h>

#include <QString>

#include <bit>

namespace kerf {
namespace {

std::string packed(const Fields::Describe& describe)
{
    JsonWriter writer;
    writeFields(writer, describe);
    // JSON escapes every other character that XML forbids.
    return QString::fromStdString(orThrow(JsonValue::parse(orThrow(writer.finish()))).json())
        .replace(QChar(0xFFFE), "\\ufffe")
        .replace(QChar(0xFFFF), "\\uffff")
        .toStdString();
}

Properties lostProperties(Properties properties, HostFormat host)
{
    const Properties native = nativeProperties(properties, host);
    std::erase_if(properties, [&](const auto& entry) {
        const auto held = native.find(entry.first);
        return held != native.end() && held->second == entry.second;
    });
    return properties;
}

bool hasStatedMass(const LayoutBody& body)
{
    MassProperties own;
    for (const LayoutPiece& piece : body.pieces)
        own = own + massProperties(piece.polygon, piece.material.density);
    for (const LayoutCircle& circle : body.circles)
        own = own + circleMass(circle.center, circle.radius, circle.material.density);
    // The polygon of a shattered circle has not quite the circle's inertia.
    const auto differs = [](double a, double b) { return std::abs(a - b) > 1e-4 * b; };
    return differs(own.mass, body.mass.mass) || differs(own.inertia, body.mass.inertia) ||
           (own.mass > 0 && distance(own.center, body.mass.center) > 1e-6);
}

Tags lostTags(const Tags& tags, HostFormat host)
{
    const auto lost = [&](const std::string& text) { return nativeText(text, host) == text ? "" : text; };
    const bool hasClasses = host == HostFormat::TiledJson || host == HostFormat::TiledXml;
    return {.id = tags.id,
            .name = lost(tags.name),
            .className = hasClasses ? lost(tags.className) : tags.className,
            .layer = host == HostFormat::Rube ? tags.layer : "",
            .properties = lostProperties(tags.properties, host)};
}

} // namespace

QString wholeText(std::string_view utf8)
{
    return QString::fromStdString(std::string(" ").append(utf8)).sliced(1);
}

std::string xmlSafe(std::string_view text)
{
    QString result = wholeText(text);
    for (QChar& character : result) {
        const char16_t code = character.unicode();
        if ((code < ' ' && code != '\t' && code != '\n' && code != '\r') || code >= 0xFFFE)
            character = QChar::ReplacementCharacter;
    }
    return result.toStdString();
}

std::string nativeText(const std::string& text, HostFormat host)
{
    return host == HostFormat::TiledXml || host == HostFormat::Svg ? xmlSafe(text) : text;
}

std::optional<Vec2> declaredVector(const Property& property)
{
    if (property.type != PropertyType::Json || property.declaredType != "vec2")
        return std::nullopt;
    constexpr double largest = std::numeric_limits<float>::max();
    Message fault;
    const Result<JsonValue> value = JsonValue::parse(property.text);
    if (!value)
        return std::nullopt;
    const Vec2 point = value->reportingTo(&fault).point({-largest, largest});
    return fault.isEmpty() ? std::optional(point) : std::nullopt;
}

Properties nativeProperties(const Properties& properties, HostFormat host)
{
    using enum PropertyType;
    Properties native;
    for (auto [name, property] : properties) {
        if (host == HostFormat::Svg || name.starts_with(metadataKey::prefix) || nativeText(name, host) != name)
            continue;
        const bool isLink = property.type == File || property.type == Reference;
        const bool isVector = host == HostFormat::Rube && declaredVector(property);
        if ((property.type == Json && !isVector) || (isLink && host == HostFormat::Rube) ||
            (property.type == Color && !isColor(property.text)) || nativeText(property.text, host) != property.text)
            property = {Text, nativeText(property.text, host)};
        native.emplace(name, std::move(property));
    }
    return native;
}

std::string digestOf(const std::vector<Ring>& fixtures)
{
    Digest digest;
    for (const Ring& fixture : fixtures) {
        for (const Vec2 point : fixture) {
            for (const double coordinate : {point.x, point.y})
                digest.add(std::bit_cast<std::uint32_t>(static_cast<float>(coordinate) + 0.0F));
        }
    }
    return IdSource(digest).next().text;
}

void describeLevelMetadata(Fields& fields, Layout& layout)
{
    const Layout standard;
    fields.point("gravity", layout.gravity, standard.gravity);
    fields.always().number("pixelsPerMeter", layout.pixelsPerMeter, standard.pixelsPerMeter, limits::pixelsPerMeter);
    fields.text("class", layout.className);
    fields.texts("collisionBits", layout.collisionBits);
    fields.properties("properties", layout.properties);
}

void describeTagsMetadata(Fields& fields, Tags& tags)
{
    fields.text("id", tags.id);
    fields.text("name", tags.name);
    fields.text("class", tags.className);
    fields.text("layer", tags.layer);
    fields.properties("properties", tags.properties);
}

void describeBodyMetadata(Fields& fields, LayoutBody& body)
{
    describeTagsMetadata(fields, body);
    describeBodySettings(fields, body, Spelling::Brief);
    fields.flag("cuttable", body.cuttable, true);
    fields.text("cutFrom", body.cutFrom);
    fields.object("statedMass", body.mass.mass > 0, [&](Fields& item) {
        item.number("mass", body.mass.mass, 0, limits::effort);
        item.point("center", body.mass.center, {});
        item.number("inertia", body.mass.inertia, 0, limits::effort);
    });
    fields.optional("texture", body.texture,
                    [](Fields& item, Texture& texture) { describeTexture(item, texture, Spelling::Brief); });
}

void describeJointMetadata(Fields& fields, LayoutJoint& joint)
{
    const auto describeLimit = [](Fields& item, Fields::Key key, double& limit) {
        item.number(key, limit, 0, limits::effort);
    };
    describeTagsMetadata(fields, joint);
    fields.optionalValue("breakForce", joint.breakForce, describeLimit);
    fields.optionalValue("breakTorque", joint.breakTorque, describeLimit);
}

void describeMarkerMetadata(Fields& fields, LayoutMarker& marker)
{
    describeTagsMetadata(fields, marker);
    fields.text("image", marker.image);
}

void describeShapeMetadata(Fields& fields, Surface& surface, ShapeHints& hints)
{
    describeSurface(fields, surface, Spelling::Brief);
    fields.points("outline", hints.polygon.outline);
    fields.rings("holes", hints.polygon.holes);
    fields.point("center", hints.center, {});
    fields.flag("chain", hints.isChain, false);
    fields.integer("fixtures", hints.fixtureCount, 0, {0, 1e9});
    fields.text("digest", hints.fixtureDigest);
}

std::string packLevel(const Layout& layout, HostFormat host)
{
    Layout lost{layout.gravity, layout.pixelsPerMeter, layout.className, lostProperties(layout.properties, host),
                layout.collisionBits};
    return packed([&](Fields& fields) { describeLevelMetadata(fields, lost); });
}

std::string packTags(const Tags& tags, HostFormat host)
{
    Tags lost = lostTags(tags, host);
    return packed([&](Fields& fields) { describeTagsMetadata(fields, lost); });
}

std::string packBody(const LayoutBody& body, HostFormat host)
{
    LayoutBody lost{lostTags(body, host),
                    host == HostFormat::Rube ? BodySettings() : static_cast<const BodySettings&>(body)};
    lost.pose = {};
    lost.cuttable = body.cuttable;
    lost.cutFrom = body.cutFrom;
    if (host != HostFormat::Rube && hasStatedMass(body))
        lost.mass = body.mass;
    lost.texture = body.texture;
    return packed([&](Fields& fields) { describeBodyMetadata(fields, lost); });
}

std::string packJoint(const LayoutJoint& joint, HostFormat host)
{
    LayoutJoint lost{lostTags(joint, host), static_cast<const JointSettings&>(joint)};
    return packed([&](Fields& fields) { describeJointMetadata(fields, lost); });
}

std::string packMarker(const LayoutMarker& marker, HostFormat host)
{
    LayoutMarker lost{lostTags(marker, host), {}, marker.image};
    return packed([&](Fields& fields) { describeMarkerMetadata(fields, lost); });
}

std::string packShape(Surface surface, ShapeHints hints, HostFormat host)
{
    // In Tiled an object's properties are those of its body.
    if (host == HostFormat::Rube)
        surface.properties = lostProperties(surface.properties, host);
    return packed([&](Fields& fields) { describeShapeMetadata(fields, surface, hints); });
}

} // namespace kerf
