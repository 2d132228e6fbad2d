#pragma once

#include <kerf/runtime/body.h>
#include <kerf/runtime/joint.h>
#include <kerf/runtime/look.h>

#include <optional>
#include <string>
#include <string_view>
#include <vector>

// A level as a game loads it; docs/layout-file.md describes the file. Units are meters, kilograms, seconds and
// radians; y is up. Geometry is in its body's frame. Outlines and fixtures run counter-clockwise, holes clockwise.
// All text is UTF-8. Later releases may add members at the end of any struct, and values at the end of any enum.

namespace kerf {

/// How a game tells the objects of a layout apart.
struct Tags {
    std::string id; ///< What a reference property holds. A body's children keep it.
    std::string name;
    std::string className;
    std::string layer;    ///< The layer's name.
    std::string instance; ///< The name of the instance that brought it in, or empty.
    Properties properties;

    bool operator==(const Tags&) const = default;
};

/// Triangles that cover a piece's exact outline, for drawing its texture.
struct Mesh {
    std::vector<Vec2> vertices;
    std::vector<Vec2> uvs;      ///< (0, 0) is the image's top left and (1, 1) its bottom right.
    std::vector<int> triangles; ///< Three indices each, counter-clockwise.

    bool operator==(const Mesh&) const = default;
};

/// All of one edge art on a body, drawn over its shapes. The image repeats along u, and v stays within 0 to 1.
struct Strip {
    std::string file; ///< Relative to the layout.
    Mesh mesh;
    bool fresh = false; ///< It lies on faces that a break, a slice or a carve has opened.

    bool operator==(const Strip&) const = default;
};

/// A polygon shape, or one piece of a breakable body.
struct LayoutPiece : Surface {
    Polygon polygon;                ///< The exact outline.
    std::vector<Ring> fixtures;     ///< What Box2D gets. Each must pass `keepsRule` of kerf/geometry/fixtures.h.
    bool anchor = false;            ///< In a static or kinematic body, pieces bonded to an anchor stay.
    Mesh mesh;                      ///< Empty unless it or the body has a texture.
    std::optional<Texture> texture; ///< Its material's, which it has only if the body has none.

    bool operator==(const LayoutPiece&) const = default;
};

struct LayoutCircle : Surface, Circle {
    Mesh mesh;                      ///< Only on a running body, if it or the body has a texture; files do not hold it.
    std::optional<Texture> texture; ///< Its material's, which it has only if the body has none.

    bool operator==(const LayoutCircle&) const = default;
};

struct LayoutChain : Surface, Chain {
    bool operator==(const LayoutChain&) const = default;
};

/// Two pieces that hold together. Breaking it costs length x strength x toughness, and the load that it bears is also
/// multiplied by its strength.
struct Bond {
    int a = 0; ///< An index into the body's `pieces`.
    int b = 0;
    double length = 0; ///< Of their shared border.
    double strength = 1;
    bool unbreakable = false;

    bool operator==(const Bond&) const = default;
};

/// How the piece that a blow strikes is shattered about that point, before the blow breaks any bond.
struct ImpactPattern {
    std::string pattern = "radial";
    int pieces = 20; ///< For a firm blow on the whole body. A harder one makes up to twice as many.
    std::uint32_t seed = 1;
    double minArea = 0.02; ///< In square meters: the mean size below which fragments are not made.

    bool operator==(const ImpactPattern&) const = default;
};

/// One Box2D body.
struct LayoutBody : Tags, BodySettings {
    MassProperties mass;  ///< From the exact outlines. With no mass, a dynamic body gets 1 kg and cannot turn.
    Vec2 originShift;     ///< Where the origin now lies in the frame that the level gave the body.
    std::string cutFrom;  ///< The name of the body of which this is a piece, or empty.
    bool cuttable = true; ///< Whether `World::slice` may cut it.
    std::vector<LayoutPiece> pieces;
    std::vector<LayoutCircle> circles;
    std::vector<LayoutChain> chains;
    std::optional<Texture> texture;

    std::optional<double> toughness; ///< J/m. Set only on a breakable body.
    std::vector<Bond> bonds;
    std::vector<LayoutPiece> intact; ///< The uncut shapes, whose fixtures serve until the first break.

    bool toughnessByPiece = false; ///< Each bond has the lower toughness of its pieces' materials, not `toughness`.
    bool reinforce = true;         ///< Each bond bears at least twice the load that it meets as the level settles.
    bool fallsWhole = false;       ///< All of a static or kinematic body falls once any of it comes loose.
    std::optional<ImpactPattern> onImpact;

    std::vector<Strip> strips; ///< In the order in which they are drawn.
    Edging edging;

    bool operator==(const LayoutBody&) const = default;
};

struct LayoutJoint : Tags, JointSettings {
    int bodyA = 0; ///< An index into `Layout::bodies`.
    int bodyB = 0;
    int joint1 = -1; ///< For a gear, the indices of the two earlier joints that it couples.
    int joint2 = -1;

    bool operator==(const LayoutJoint&) const = default;
};

/// A place that a game asks for, such as a spawn point.
struct LayoutMarker : Tags {
    Pose pose;
    std::string image; ///< A path relative to the layout, or empty.

    bool operator==(const LayoutMarker&) const = default;
};

struct LayoutImage : Tags, Sprite {
    int body = -1; ///< The index of the body that it rides on, or -1.

    bool operator==(const LayoutImage&) const = default;
};

/// Where another level was placed. Its objects are already in the layout, and name it as their `instance`.
struct LayoutInstance : Tags {
    std::string source; ///< That level's path, relative to the layout.
    Pose pose;

    bool operator==(const LayoutInstance&) const = default;
};

struct Layout {
    Vec2 gravity{0, -10};
    double pixelsPerMeter = 32; ///< The scale at which the level is meant to be drawn.
    std::string className;
    Properties properties;
    std::vector<std::string> collisionBits; ///< The names of the filter bits, lowest first.
    std::vector<LayoutBody> bodies;
    std::vector<LayoutJoint> joints;
    std::vector<LayoutMarker> markers;
    std::vector<LayoutImage> images;
    std::vector<LayoutInstance> instances;
    Looks looks;           ///< Of the materials in use that have one.
    bool pixelArt = false; ///< Images are meant to be enlarged without smoothing.
    /// Names, bottom first; only a layout with looks lists them. Bodies are drawn by layer, and then in their order.
    std::vector<std::string> layers;

    bool operator==(const Layout&) const = default;
};

/// What a piece's or a circle's mesh is drawn with, or null.
template <class Shape>
const Texture* textureOf(const LayoutBody& body, const Shape& shape)
{
    const std::optional<Texture>& texture = body.texture ? body.texture : shape.texture;
    return texture ? &*texture : nullptr;
}

struct ParsedLayout {
    std::optional<Layout> layout;
    std::string error; ///< The place and the cause, when there is no layout.
};

/// Reads a layout from UTF-8 JSON. Never throws on bad input: it refuses whatever would abort Box2D, and whatever is
/// past one of the limits in docs/limits.md.
ParsedLayout parseLayout(std::string_view json);

/// `parseLayout` on a file, whose path is UTF-8 on every system. The error starts with the path.
ParsedLayout readLayout(std::string_view path);

} // namespace kerf
