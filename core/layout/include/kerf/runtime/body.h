#pragma once

#include <kerf/geometry/polygon.h>
#include <kerf/runtime/properties.h>

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

// The settings of a body and of its shapes. Units are meters, kilograms, seconds and radians; y is up.

namespace kerf {

enum class BodyType { Static, Kinematic, Dynamic };

/// As in b2BodyDef. The pose and the velocities are in the world.
struct BodySettings {
    BodyType type = BodyType::Dynamic;
    Pose pose;
    Vec2 linearVelocity; ///< Of the center of mass; for a kinematic body, of the origin.
    double angularVelocity = 0;
    double linearDamping = 0;
    double angularDamping = 0;
    double gravityScale = 1;
    bool bullet = false;
    bool fixedRotation = false;
    bool allowSleep = true;
    bool awake = true;
    bool enabled = true;

    bool operator==(const BodySettings&) const = default;
};

struct Material {
    std::string name;   ///< Empty unless it is one of the level's named materials.
    double density = 2; ///< kg per square meter.
    double friction = 0.2;
    double restitution = 0;
    double toughness = 50; ///< J/m. It counts only in a body that has `toughnessByPiece`.
    std::string color;     ///< "#rrggbb", "#rrggbbaa" or empty.

    std::optional<double> tensileStrength;     ///< N/m: the pull that a bond bears. Without it, no load breaks one.
    std::optional<double> compressiveStrength; ///< N/m. Without it, ten times the tensile strength.
    std::optional<double> debrisLife;          ///< Seconds until its debris has shrunk away. Without it, debris stays.
    std::uint16_t debrisIgnores = 0;           ///< The categories with which its debris does not collide.

    bool operator==(const Material&) const = default;
};

/// As b2Filter.
struct CollisionFilter {
    std::uint16_t category = 1;
    std::uint16_t mask = 0xFFFF;
    std::int16_t group = 0;

    bool operator==(const CollisionFilter&) const = default;
};

/// What a shape carries besides its geometry. Its pieces inherit all of it.
struct Surface {
    Material material;
    CollisionFilter filter;
    bool sensor = false;
    std::string className;
    Properties properties;

    bool operator==(const Surface&) const = default;
};

/// In its body's frame.
struct Circle {
    Vec2 center;
    double radius = 0;

    bool operator==(const Circle&) const = default;
};

/// It stops only what comes from the right of its direction, as in Box2D: ground runs from right to left.
/// Neighboring points are at least 0.025 m apart, and a loop does not repeat its first.
struct Chain {
    std::vector<Vec2> points;
    bool loop = false;

    bool operator==(const Chain&) const = default;
};

/// An image laid over a body and clipped to its shapes, placed in the body's frame.
struct Texture {
    std::string file; ///< UTF-8, relative to the file that names it.
    Pose pose;        ///< Of the image's center.
    Vec2 size{1, 1};  ///< Of the whole image, in meters. A negative side mirrors it.
    bool tiled = false;

    bool operator==(const Texture&) const = default;
};

/// An image drawn whole, riding on a body or standing in the world.
struct Sprite {
    std::string file;   ///< UTF-8, relative to the file that names it.
    Pose pose;          ///< Of its center, in its body's frame if it has one.
    Vec2 size{1, 1};    ///< In meters. A negative side mirrors it.
    Vec2 sourceOrigin;  ///< Of the part of the image that is drawn, in pixels from the top left.
    Vec2 sourceSize;    ///< In pixels; zero for the whole image.
    double opacity = 1; ///< From 0 to 1.
    int drawOrder = 0;  ///< Higher is drawn later; below zero is behind the bodies.

    bool operator==(const Sprite&) const = default;
};

} // namespace kerf
