#include "images/image_choice.h"
#include "sections.h"
#include "shell.h"

#include <kerf/base/error.h>
#include <kerf/level/textures.h>

namespace kerf {
namespace {

/// Of those bodies that have one.
Values<Texture> texturesOf(const Values<Body>& bodies)
{
    const auto where = [](auto visit) {
        return [visit](auto& body) {
            if (body.texture)
                visit(*body.texture);
        };
    };
    return {[bodies, where](const auto& read) { bodies.forEach(where(read)); },
            [bodies, where](Level& level, const auto& alter) { bodies.change(level, where(alter)); }};
}

} // namespace

void addTextureSection(Sections& sections, QAction* textureTool)
{
    const Values<Body> bodies = sections.subject().bodies();
    const Values<Texture> textures = texturesOf(bodies);
    Form& form = sections.addFor<Body>("texture", Texts::tr("Texture"));
    const auto files = bodies.derived<std::string>(
        [](const Body& body) { return body.texture ? body.texture->file : std::string(); }, setTextureFile);
    form.file("file", Texts::tr("Image"), files, imageFileFilter());

    const auto hasTexture = [textures] { return textures.all([](const Texture&) { return true; }); };
    const NumberFormat meters{limits::coordinate, "m"};
    form.point("position", Texts::tr("Center"), textures[&Texture::pose][&Pose::position], meters)
        .when(hasTexture)
        .tip(Texts::tr("Where the image's center lies in the body's frame."));
    form.number("angle", Texts::tr("Angle"), textures[&Texture::pose][&Pose::angle], NumberFormat::degrees())
        .when(hasTexture);
    const auto sizes = textures.derived<Vec2>([](const Texture& texture) { return texture.size; },
                                              [](Texture& texture, const Vec2& size) {
                                                  if (size.x == 0 || size.y == 0)
                                                      throw Error(Message::tr("A texture's sides cannot be zero."));
                                                  texture.size = size;
                                              });
    form.point("size", Texts::tr("Size"), sizes, meters)
        .when(hasTexture)
        .tip(Texts::tr("A negative side mirrors the image."));
    form.flag("tiled", Texts::tr("Repeat the image"), textures[&Texture::tiled]).when(hasTexture);
    form.button("place", Texts::tr("Place on the Canvas"), [textureTool] { textureTool->trigger(); }).when(hasTexture);
}

} // namespace kerf
