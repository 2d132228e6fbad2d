#include "export/exporters.h"
#include "export/godot/godot_scene.h"
#include "export/image_notes.h"
#include "export/screen_layout.h"
#include "export/shared_options.h"

#include <kerf/formats/files.h>
#include <kerf/json/value.h>

namespace kerf {
namespace {

constexpr const char* scaleKey = "kerf_pixels_per_meter";

// In the project's own folder, where Godot expects add-ons, so that all its levels share one.
std::vector<OutputFile> addOnFiles(const ExportJob& job, const Tscn& tscn)
{
    const QByteArray heading = "# Part of Kerf's add-on, under the MIT licence. Each export writes this file.\n";
    const QString folder = QString::fromStdString(tscn.addOnFolder());
    const QDir target(gameFolder(folderOf(job.file), "project.godot").filePath(folder));
    const QDir source(tscn.pick(":/loaders/godot3/", ":/loaders/godot4/") + folder);
    std::vector<OutputFile> files;
    for (const QString& name : source.entryList(QDir::Files, QDir::Name))
        files.push_back({target.filePath(name), heading + readFile(source.filePath(name))});
    return files;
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
    noteWhatGodotLacks(job.layout, notes);
    Tscn tscn(version, notes);
    GodotScene scene{tscn, notes, folderOf(job.file), layout, job.level};

    std::string bits;
    for (const std::string& name : layout.collisionBits)
        bits.append(bits.empty() ? "" : ", ").append(quotedJson(name));
    Tscn::Values values{{"script", tscn.script("level")}, {"gravity", Tscn::vector(layout.gravity)}};
    Tscn::Values meta{{scaleKey, Tscn::number(layout.pixelsPerMeter)}, {"kerf_collision_bits", '[' + bits + ']'}};
    if (layout.pixelArt && tscn.isFour())
        values.emplace(values.begin(), "texture_filter", "1");
    else if (layout.pixelArt)
        meta.emplace_back("kerf_pixel_art", "true");
    tscn.addNode("", "Level", "Node2D", values, {.className = layout.className, .properties = layout.properties}, meta);

    const std::string bodiesPath = tscn.addNode(".", "Bodies", "Node2D");
    std::vector<GodotBody> bodies;
    auto images = imagesOfBodies(layout);
    for (size_t index = 0; index < layout.bodies.size(); ++index) {
        job.progress.report(index, layout.bodies.size());
        bodies.push_back({&layout.bodies[index], &job.layout.bodies[index], std::move(images[index])});
        addGodotBody(scene, bodiesPath, bodies.back());
    }
    const std::string jointsPath = tscn.addNode(".", "Joints", "Node2D");
    for (const LayoutJoint& joint : layout.joints)
        addGodotJoint(scene, jointsPath, joint, bodies[joint.bodyA], bodies[joint.bodyB]);
    addPlaces(scene, layout);
    return {
        .bytes = QByteArray::fromStdString(tscn.text()), .notes = notes.messages(), .libraries = addOnFiles(job, tscn)};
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
