#pragma once

#include <QString>

namespace kerf {

struct Context;

/// Asks for an image or a file to import. The dialog starts in the folder that the last one came from, since art seldom
/// lies beside the level. Empty if the user cancels.
QString chooseArtFile(Context& context, const QString& title, const QString& filter);

} // namespace kerf
