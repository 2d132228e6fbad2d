#include "export/rube/rube_writer.h"
#include "import/common/source_file.h"
#include "metadata/metadata.h"

#include <kerf/formats/files.h>

#include <numbers>

namespace kerf {
namespace {

void writeImage(RubeWriter& out, LayoutImage image, const std::string& folder, bool isTexture)
{
    // The format mirrors only from left to right, and the other way is that and half a turn.
    if (image.size.y < 0) {
        image.size = -image.size;
        image.pose.angle += std::numbers::pi;
    }
    const Vec2 pixels =
        pictureSize(resolvePath(QString::fromStdString(folder), image.file).toStdString()).value_or(Vec2{1, 1});
    const Vec2 part = image.sourceSize == Vec2() ? pixels : image.sourceSize;
    const Vec2 start = image.sourceSize == Vec2() ? Vec2() : image.sourceOrigin;
    Ring corners;
    std::vector<double> places;
    std::vector<double> uvs;
    for (const Vec2 share : {Vec2{0, 0}, Vec2{1, 0}, Vec2{1, 1}, Vec2{0, 1}}) {
        const Vec2 corner = image.pose.toWorld({(share.x - 0.5) * image.size.x, (share.y - 0.5) * image.size.y});
        corners.push_back(corner);
        places.insert(places.end(), {corner.x, corner.y});
        uvs.insert(uvs.end(),
                   {(start.x + share.x * part.x) / pixels.x, 1 - (start.y + (1 - share.y) * part.y) / pixels.y});
    }
    out.beginObject();
    out.key("name").text(image.name);
    out.key("file").text(image.file);
    out.key("body").integer(image.body);
    out.vector("center", image.pose.position);
    out.key("angle").number(image.pose.angle);
    out.key("scale").number(image.size.y);
    out.key("aspectScale").number(image.size.y > 0 ? std::abs(image.size.x) / image.size.y * pixels.y / pixels.x : 1);
    out.key("flip").flag(image.size.x < 0);
    out.key("opacity").number(image.opacity);
    out.key("renderOrder").integer(image.drawOrder);
    out.key("filter").integer(1);
    out.vertices("corners", corners);
    out.numbers("glVertexPointer", places);
    out.numbers("glTexCoordPointer", uvs);
    out.numbers("glDrawElements", {0, 1, 2, 2, 3, 0});
    out.customProperties(image.properties, isTexture ? metadataKey::texture : metadataKey::object,
                         packTags(image, HostFormat::Rube));
    out.endObject();
}

} // namespace

void writeRubeImages(RubeWriter& out, const Layout& layout, const std::string& folder, ObjectNotes& notes)
{
    for (const LayoutImage& image : layout.images) {
        if (image.sourceSize != Vec2())
            notes.add(Message::tr("only loaders that read glTexCoordPointer show a part of an image"), image.file);
        writeImage(out, image, folder, false);
    }
    for (size_t i = 0; i < layout.bodies.size(); ++i) {
        const LayoutBody& body = layout.bodies[i];
        if (!body.texture)
            continue;
        const Texture& texture = *body.texture;
        if (texture.tiled || !body.cutFrom.empty()) {
            notes.add(Message::tr("R.U.B.E cannot draw a tiled texture or that of a piece; export an atlas for it"),
                      body.name);
            continue;
        }
        notes.add(Message::tr("its texture became an image, which R.U.B.E does not clip to the shapes"), body.name);
        writeImage(out, {{.name = body.name}, {texture.file, texture.pose, texture.size}, static_cast<int>(i)}, folder,
                   true);
    }
}

} // namespace kerf
