#pragma once

#include <kerf/level/level.h>

namespace kerf {

/// The image, upright in the body's frame, stretched to just cover the body's shapes.
Texture stretchedOver(const Body& body, std::string file);

/// False for a body of nothing but chains.
bool canShowTexture(const Body& body);

/// A new texture is stretched over the body, an old one keeps its place, and an empty file removes it. Throws an Error
/// if the body cannot show a new one.
void setTextureFile(Body& body, const std::string& file);

/// The image repeated at this size in meters, from the top left of the body's shapes.
Texture tiledOver(const Body& body, std::string file, Vec2 size);

/// In the body's frame: the image's top right corner, then the others counter-clockwise unless it is mirrored.
Ring cornersOf(const Texture& texture);

/// With one of `cornersOf` at a new place, and the opposite one where it was. Neither side becomes zero.
Texture withCornerAt(Texture texture, size_t corner, Vec2 point, bool keepsProportions);

} // namespace kerf
