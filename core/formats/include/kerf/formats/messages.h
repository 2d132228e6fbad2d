#pragma once

#include <kerf/base/message.h>

#include <QStringList>

namespace kerf {

/// The message in the language of the installed Qt translators.
QString translated(const Message& message);

/// Where Kerf's catalogs are, best first: installed beside the program, then built into it.
QStringList translationFolders();

} // namespace kerf
