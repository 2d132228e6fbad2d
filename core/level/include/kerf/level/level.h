#pragma once

#include <kerf/base/message.h>
#include <kerf/level/body.h>
#include <kerf/level/group.h>
#include <kerf/level/import_record.h>
#include <kerf/level/object_class.h>
#include <kerf/level/objects.h>
#include <kerf/level/play/actions.h>
#include <kerf/runtime/joint.h>

// The model. Units are meters, kilograms, seconds and radians; y is up. Every path of a file is relative to the
// level's folder, with forward slashes; in a level that has no file yet it is absolute.

namespace kerf {

struct Joint : Object, JointSettings {
    Id bodyA;
    Id bodyB;
    Id joint1; ///< For a gear, the two joints that it couples.
    Id joint2;
    Id partA; ///< Where `bodyA` is an instance, the body of its source that the joint holds.
    Id partB;

    bool operator==(const Joint&) const = default;
};

struct Marker : Object {
    Pose pose;
    std::string image;

    bool operator==(const Marker&) const = default;
};

struct Image : Object, Sprite {
    Id body; ///< The body that it rides on, or empty.

    bool operator==(const Image&) const = default;
};

/// Another level, placed in this one. Its `properties` override those of every body and marker that it brings.
struct Instance : Object {
    std::string source;
    Pose pose;
    /// Properties for single objects of the source, by their id there. They win over `properties`.
    std::map<Id, Properties> overrides;
    double scale = 1;
    bool mirrored = false;  ///< Left for right in its own frame, before it is turned.
    std::uint32_t seed = 0; ///< Any but 0 lays the patterns of its breakable bodies anew.

    bool operator==(const Instance&) const = default;
};

struct Layer {
    Id id; ///< Empty for the base layer, which is listed only once it is renamed, hidden or locked.
    std::string name;
    bool hidden = false;
    bool locked = false;
    UnknownKeys unknown;

    bool operator==(const Layer&) const = default;
};

/// How a body of a material is broken up when it is made.
struct MaterialFracture {
    std::string pattern = "voronoi";
    double pieceSize = 0.5; ///< The side of a square with the area of a mean piece.

    bool operator==(const MaterialFracture&) const = default;
};

struct NamedMaterial : Material {
    UnknownKeys unknown;
    Look look;
    std::optional<MaterialFracture> fracture;

    bool operator==(const NamedMaterial&) const = default;
};

struct ExportTarget {
    std::string format;
    std::string file;
    Properties options;
    UnknownKeys unknown;

    bool operator==(const ExportTarget&) const = default;
};

struct LevelSettings {
    Vec2 gravity{0, -10};
    double pixelsPerMeter = 32;
    std::string className;
    Properties properties;
    std::vector<Layer> layers; ///< Bottom first, above the base layer.
    std::vector<NamedMaterial> materials;
    std::vector<std::string> collisionBits; ///< Names, lowest bit first.
    std::string library; ///< A level whose materials, classes and collision bits this one shares. Its own win.
    std::vector<ExportTarget> exports;
    bool exportsOnSave = false; ///< The editor writes the targets whenever it saves the level.
    std::vector<Shot> shots;
    UnknownKeys unknown;
    std::vector<Group> groups;
    std::vector<ObjectClass> classes;
    std::vector<ImportRecord> imports;
    bool pixelArt = false; ///< Images are enlarged without smoothing.

    bool operator==(const LevelSettings&) const = default;
};

struct Level;

/// A level file that another one names.
struct LinkedLevel {
    std::shared_ptr<const Level> level;
    Message failure; ///< Why there is no level.
    bool isCycle = false;
};

struct Level {
    LevelSettings settings;
    Objects<Body> bodies;
    Objects<Joint> joints;
    Objects<Marker> markers;
    Objects<Image> images;
    Objects<Instance> instances;
    /// The instances' sources and the library, by path, as last read. Not saved, compared or undone.
    std::map<std::string, LinkedLevel> links;
};

bool operator==(const Level& a, const Level& b);

/// Calls `visit` with `level.bodies`, then with each other kind's `Objects`.
template <class SomeLevel, class Visit>
void forEachKind(SomeLevel& level, Visit visit)
{
    visit(level.bodies);
    visit(level.joints);
    visit(level.markers);
    visit(level.images);
    visit(level.instances);
}

/// The object of any kind, or null.
std::shared_ptr<const Object> findObject(const Level& level, const Id& id);

/// An `order` above every object's.
int nextOrder(const Level& level);

/// The named material that the surface refers to, from the level or its library; failing that, its own.
const Material& materialOf(const Level& level, const Surface& surface);

/// The level's names for the filter bits, with the library's where it has none.
std::vector<std::string> collisionBitNames(const Level& level);

/// Null for an unknown layer, and for a base layer that is not listed.
const Layer* findLayer(const Level& level, const Id& id);

/// How a message names an object: `body "plank"`, or by its place or id if it has no name.
Message describe(const Body& body);
Message describe(const Joint& joint);

} // namespace kerf
