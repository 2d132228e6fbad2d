#pragma once

#include <kerf/formats/importer.h>

class QSettings;

namespace kerf {

/// The default options, with the scale that the user last gave to a file of this kind. A file that states its own scale
/// gets none.
ImportOptions withRememberedScale(const QSettings& settings, const ImportSource& source);

/// A figure that is the level's own anyway is forgotten, so that the next level's counts again.
void rememberScale(QSettings& settings, const ImportSource& source, const ImportOptions& options,
                   double levelPixelsPerMeter);

} // namespace kerf
