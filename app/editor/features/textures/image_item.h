#pragma once

#include <memory>

namespace kerf {

class ImageStore;
class ObjectItem;
struct Image;
struct Level;

/// `level` has the body that the image rides on.
std::unique_ptr<ObjectItem> imageItem(const Level& level, const std::shared_ptr<const Image>& image,
                                      ImageStore& images);

} // namespace kerf
