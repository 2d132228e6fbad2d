#pragma once

#include <QAction>

namespace kerf {

struct Context;

void addTextures(Context& context);
void addMissingImages(Context& context);
/// Returns the commands that change a texture.
QList<QAction*> addTextureCommands(Context& context);
/// Returns the tool's action.
QAction* addTextureTool(Context& context, const QList<QAction*>& buttons);

} // namespace kerf
