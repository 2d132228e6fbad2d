#pragma once

#include <QAction>

#include <memory>

namespace kerf {

class ImageStore;
class ObjectItem;
struct Context;
struct Image;
struct Level;

void addTextures(Context& context);
void addMissingImages(Context& context);
/// Returns the commands that change a texture.
QList<QAction*> addTextureCommands(Context& context);
/// Returns the tool's action.
QAction* addTextureTool(Context& context, const QList<QAction*>& buttons);

/// `level` has the body that the image rides on.
std::unique_ptr<ObjectItem> imageItem(const Level& level, const std::shared_ptr<const Image>& image,
                                      ImageStore& images);

} // namespace kerf
