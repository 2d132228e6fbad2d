#include "export/breaking_notes.h"
#include "export/exporters.h"
#include "export/godot/godot_scene.h"
#include "export/image_notes.h"
#include "export/screen_layout.h"
#include "export/shared_options.h"

#include <kerf/base/error.h>
#include <kerf/formats/files.h>
#include <kerf/json/value.h>
#include <kerf/runtime/world.h>

#include <box2d/b2_world.h>

namespace kerf {
namespace {

constexpr const char* scaleKey = "kerf_pixels_per_meter";

// What the runtime makes of the body when all its bonds that can break have broken. It is given in meters.
GodotPieces piecesOf(const LayoutBody& body, std::vector<LayoutImage> images, double pixelsPerMeter)
{
    if (body.bonds.empty())
        return {};
    Layout alone{.bodies = {body}, .images = std::move(images)};
    alone.bodies[0].pose = {};
    for (LayoutImage& image : alone.images)
        image.body = 0;
    const auto physics = std::make_unique<b2World>(b2Vec2_zero);
    World world(*physics);
    const Spawned spawned = world.spawn(alone);
    if (spawned.bodies.empty())
        throw Error(Message::verbatim(spawned.error));
    world.breakBody(spawned.bodies.front(), {});
    const double spent = world.applyRequests().spentEnergy;

    Layout pieces{.pixelsPerMeter = pixelsPerMeter};
    for (const LiveBody* piece : world.bodies()) {
        for (LayoutImage image : piece->images) {
            image.body = static_cast<int>(pieces.bodies.size());
            pieces.images.push_back(std::move(image));
        }
        pieces.bodies.push_back(piece->definition);
    }
    if (pieces.bodies.size() < 2)
        return {};
    // What it costs on average to free one piece: each bond holds two.
    const double breakEnergy = 2 * spent / static_cast<double>(pieces.bodies.size());
    return {inScreenUnits(std::move(pieces)), breakEnergy};
}

void addPlaces(GodotScene& scene, const Layout& layout)
{
    Tscn& tscn = scene.tscn;
    const auto addPlace = [&](const std::string& parent, const auto& object, const char* key, const std::string& file) {
        tscn.addNode(parent, object.name, tscn.pick("Position2D", "Marker2D"), Tscn::placed(object.pose), object,
                     file.empty() ? Tscn::Values() : Tscn::Values{{key, quotedJson(file)}});
    };
    const std::string markers = tscn.addNode(".", "Markers", "Node2D");
    for (const LayoutMarker& marker : layout.markers)
        addPlace(markers, marker, "kerf_image", marker.image);
    const std::string instances = tscn.addNode(".", "Instances", "Node2D");
    for (const LayoutInstance& instance : layout.instances)
        addPlace(instances, instance, "kerf_source", instance.source);
    const std::string images = tscn.addNode(".", "Images", "Node2D");
    for (const LayoutImage& image : layout.images) {
        if (image.body < 0)
            addGodotImage(scene, images, image, {});
    }
}

ExportResult writeGodot(const ExportJob& job, GodotVersion version)
{
    const Layout layout = inScreenUnits(job.layout);
    ObjectNotes notes;
    noteImagesOutsideGame(job, "project.godot", notes);
    noteBreakingLeftOut(job.layout, notes);
    Tscn tscn(version, notes);
    GodotScene scene{tscn, notes, folderOf(job.file), layout};

    std::string bits;
    for (const std::string& name : layout.collisionBits)
        bits.append(bits.empty() ? "" : ", ").append(quotedJson(name));
    tscn.addNode("", "Level", "Node2D", {{"script", tscn.script("level")}, {"gravity", Tscn::vector(layout.gravity)}},
                 {.className = layout.className, .properties = layout.properties},
                 {{scaleKey, Tscn::number(layout.pixelsPerMeter)}, {"kerf_collision_bits", '[' + bits + ']'}});

    const std::string bodiesPath = tscn.addNode(".", "Bodies", "Node2D");
    std::vector<GodotBody> bodies;
    auto images = imagesOfBodies(layout);
    auto imagesInMeters = imagesOfBodies(job.layout);
    for (size_t index = 0; index < layout.bodies.size(); ++index) {
        job.progress.report(index, layout.bodies.size());
        bodies.push_back({&layout.bodies[index], std::move(images[index]),
                          piecesOf(job.layout.bodies[index], std::move(imagesInMeters[index]), layout.pixelsPerMeter)});
        addGodotBody(scene, bodiesPath, bodies.back());
    }
    const std::string jointsPath = tscn.addNode(".", "Joints", "Node2D");
    for (const LayoutJoint& joint : layout.joints)
        addGodotJoint(scene, jointsPath, joint, bodies[joint.bodyA], bodies[joint.bodyB]);
    addPlaces(scene, layout);
    return {QByteArray::fromStdString(tscn.text()), notes.messages()};
}

} // namespace

Exporter godot3Exporter()
{
    return {.name = "godot3",
            .title = Message::tr("Godot 3 scene"),
            .suffixes = {"tscn"},
            .write = [](const ExportJob& job) { return writeGodot(job, GodotVersion::Three); },
            .options = {pixelsOption()},
            .mark = scaleKey};
}

Exporter godot4Exporter()
{
    return {.name = "godot4",
            .title = Message::tr("Godot 4 scene"),
            .suffixes = {"tscn"},
            .write = [](const ExportJob& job) { return writeGodot(job, GodotVersion::Four); },
            .options = {pixelsOption()},
            .mark = scaleKey};
}

} // namespace kerf
