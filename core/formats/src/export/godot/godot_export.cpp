#include "export/exporters.h"
#include "export/godot/godot_scene.h"
#include "export/screen_layout.h"

#include <kerf/formats/files.h>
#include <kerf/runtime/detail/json.h>
#include <kerf/runtime/world.h>

#include <box2d/b2_world.h>

namespace kerf {
namespace {

// What the runtime makes of the body when all its bonds that can break have broken. `layout` is in meters.
GodotPieces piecesOf(const Layout& layout, int index)
{
    const LayoutBody& body = layout.bodies[index];
    if (body.bonds.empty())
        return {};
    Layout alone{.bodies = {body}, .images = imagesOn(layout, index)};
    alone.bodies[0].pose = {};
    for (LayoutImage& image : alone.images)
        image.body = 0;
    const auto physics = std::make_unique<b2World>(b2Vec2_zero);
    World world(*physics);
    world.breakBody(world.spawn(alone).bodies.at(0), {});
    const double spent = world.applyRequests().spentEnergy;

    Layout pieces{.pixelsPerMeter = layout.pixelsPerMeter};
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
    for (const LayoutImage& image : imagesOn(layout, -1))
        addGodotImage(scene, images, image, {});
}

ExportResult writeGodot(const ExportJob& job, GodotVersion version)
{
    const Layout layout = inScreenUnits(job.layout);
    ObjectNotes notes;
    Tscn tscn(version, notes);
    GodotScene scene{tscn, notes, folderOf(job.file), layout.pixelsPerMeter};

    std::string bits;
    for (const std::string& name : layout.collisionBits)
        bits.append(bits.empty() ? "" : ", ").append(quotedJson(name));
    tscn.addNode(
        "", "Level", "Node2D", {{"script", tscn.script("level")}, {"gravity", Tscn::vector(layout.gravity)}},
        {.className = layout.className, .properties = layout.properties},
        {{"kerf_pixels_per_meter", Tscn::number(layout.pixelsPerMeter)}, {"kerf_collision_bits", '[' + bits + ']'}});

    const std::string bodiesPath = tscn.addNode(".", "Bodies", "Node2D");
    std::vector<GodotBody> bodies;
    for (int index = 0; index < std::ssize(layout.bodies); ++index) {
        job.progress.report(index, layout.bodies.size());
        bodies.push_back({&layout.bodies[index], imagesOn(layout, index), piecesOf(job.layout, index)});
        addGodotBody(scene, bodiesPath, bodies.back());
    }
    const std::string jointsPath = tscn.addNode(".", "Joints", "Node2D");
    for (const LayoutJoint& joint : layout.joints)
        addGodotJoint(scene, jointsPath, joint, bodies[joint.bodyA], bodies[joint.bodyB]);
    addPlaces(scene, layout);
    return {QByteArray::fromStdString(tscn.text()), notes.messages()};
}

} // namespace

ExportResult writeGodot3(const ExportJob& job)
{
    return writeGodot(job, GodotVersion::Three);
}

ExportResult writeGodot4(const ExportJob& job)
{
    return writeGodot(job, GodotVersion::Four);
}

} // namespace kerf
