#pragma once

#include <kerf/base/message.h>
#include <kerf/level/play/actions.h>

#include <QString>

namespace kerf {

struct LoadedActions {
    std::vector<TimedAction> actions;
    std::vector<Message> warnings; ///< Of keys that have no effect, each with the file and the place.
};

/// Reads the JSON list that docs/cli.md describes, for a run of this layout. Throws an Error that names the file, the
/// place and the cause.
LoadedActions loadActions(const QString& path, const Layout& layout);

} // namespace kerf
