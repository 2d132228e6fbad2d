#include <kerf/level/body_geometry.h>
#include <kerf/level/textures.h>

#include <array>

namespace kerf {
namespace {

// In meters. Texture coordinates divide by the size, so it must stay clear of zero.
constexpr double shortestTextureSide = 1e-3;
constexpr std::array<Vec2, 4> cornerSigns{{{1, 1}, {-1, 1}, {-1, -1}, {1, -1}}};

Vec2 timesEach(Vec2 a, Vec2 b)
{
    return {a.x * b.x, a.y * b.y};
}

Vec2 withoutZeroSide(Vec2 size)
{
    const auto widened = [](double side) { return std::copysign(std::max(std::abs(side), shortestTextureSide), side); };
    return {widened(size.x), widened(size.y)};
}

Box boundsToCover(const Body& body)
{
    const Box box = localBounds(body);
    return box.isEmpty() ? Box{{-0.5, -0.5}, {0.5, 0.5}} : box;
}

} // namespace

Texture stretchedOver(const Body& body, std::string file)
{
    const Box box = boundsToCover(body);
    return {std::move(file), {box.center()}, withoutZeroSide(box.size())};
}

bool canShowTexture(const Body& body)
{
    return body.shapes.empty() || !std::ranges::all_of(body.shapes, &Shape::chain);
}

void setTextureFile(Body& body, const std::string& file)
{
    if (file.empty()) {
        body.texture.reset();
        body.unknownInTexture.clear();
    } else if (body.texture) {
        body.texture->file = file;
    } else if (!canShowTexture(body)) {
        throw Error(Message::tr("A chain has no area to show a texture on. Attach an image to it instead."));
    } else {
        body.texture = stretchedOver(body, file);
    }
}

Texture tiledOver(const Body& body, std::string file, Vec2 size)
{
    const Box box = boundsToCover(body);
    return {std::move(file), {{box.min.x + size.x / 2, box.max.y - size.y / 2}}, size, true};
}

Ring cornersOf(const Texture& texture)
{
    Ring corners;
    for (const Vec2 signs : cornerSigns)
        corners.push_back(texture.pose.toWorld(timesEach(signs, texture.size / 2)));
    return corners;
}

Texture withCornerAt(Texture texture, size_t corner, Vec2 point, bool keepsProportions)
{
    const Pose fixed{cornersOf(texture)[(corner + 2) % 4], texture.pose.angle};
    const Vec2 old = withoutZeroSide(texture.size);
    const Vec2 size = timesEach(cornerSigns[corner], fixed.toLocal(point));
    texture.size = withoutZeroSide(keepsProportions ? old * (dot(size, old) / dot(old, old)) : size);
    texture.pose.position = fixed.toWorld(timesEach(cornerSigns[corner], texture.size / 2));
    return texture;
}

} // namespace kerf
