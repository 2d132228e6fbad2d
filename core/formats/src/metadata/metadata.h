#pragma once

#include <kerf/json/fields.h>
#include <kerf/runtime/layout.h>

#include <QString>

// What another tool's format has no word for travels beside each object as a line of JSON, with the keys of the level
// file. Whatever the format does hold is read from there, so that edits made in the other tool count.

namespace kerf {

enum class HostFormat { Rube, TiledJson, TiledXml, Svg };

/// The names of custom properties. In SVG, "data-kerf-" takes the place of the prefix.
namespace metadataKey {
inline constexpr const char* prefix = "kerf:";
inline constexpr const char* level = "kerf:level";
inline constexpr const char* body = "kerf:body";
inline constexpr const char* shape = "kerf:shape";
inline constexpr const char* marker = "kerf:marker";
inline constexpr const char* object = "kerf:object";   ///< On a joint or an image.
inline constexpr const char* partOf = "kerf:partOf";   ///< On a further shape of a body, in Tiled.
inline constexpr const char* base = "kerf:base";       ///< On the base layer, in Tiled.
inline constexpr const char* texture = "kerf:texture"; ///< On an image that stands for a texture, in R.U.B.E.
} // namespace metadataKey

/// What a host loses of a shape's geometry. In meters, in the body's frame.
struct ShapeHints {
    Polygon polygon;
    Vec2 center;
    bool isChain = false;
    int fixtureCount = 0;
    std::string fixtureDigest;
};

/// With U+FFFD for each character that XML cannot hold.
std::string xmlSafe(std::string_view text);
std::string nativeText(const std::string& text, HostFormat host);
/// Nothing unless the property came as a vector of R.U.B.E, and is still a list of two numbers.
std::optional<Vec2> declaredVector(const Property& property);
/// The properties as the host's own can hold them.
Properties nativeProperties(const Properties& properties, HostFormat host);
/// Tells whether the fixtures are still those that were made of an outline.
std::string digestOf(const std::vector<Ring>& fixtures);

// The keys of each kind of line, for both directions.
void describeLevelMetadata(Fields& fields, Layout& layout);
void describeTagsMetadata(Fields& fields, Tags& tags);
void describeBodyMetadata(Fields& fields, LayoutBody& body);
void describeJointMetadata(Fields& fields, LayoutJoint& joint);
void describeMarkerMetadata(Fields& fields, LayoutMarker& marker);
void describeShapeMetadata(Fields& fields, Surface& surface, ShapeHints& hints);

std::string packLevel(const Layout& layout, HostFormat host);
std::string packTags(const Tags& tags, HostFormat host);
std::string packBody(const LayoutBody& body, HostFormat host);
std::string packJoint(const LayoutJoint& joint, HostFormat host);
std::string packMarker(const LayoutMarker& marker, HostFormat host);
std::string packShape(Surface surface, ShapeHints hints, HostFormat host);

/// As `QString::fromUtf8`, which would drop a U+FEFF at the start.
QString wholeText(std::string_view utf8);

} // namespace kerf
