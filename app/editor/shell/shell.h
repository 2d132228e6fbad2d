#pragma once

// What a feature works with: the Context, and each of its parts.

#include "canvas/canvas.h"
#include "canvas/level_scene.h"
#include "document/document.h"
#include "document/tasks.h"
#include "files/files.h"
#include "images/image_store.h"
#include "theme/theme.h"
#include "tools/tools.h"
#include "window/actions.h"
#include "window/context.h"
#include "window/docks.h"
#include "window/notices.h"
#include "window/workspace.h"

#include <QCoreApplication>
#include <QMainWindow>
#include <QSettings>

namespace kerf {

/// Translates for code that has no class with a `tr` of its own.
struct Texts {
    Q_DECLARE_TR_FUNCTIONS(kerf::Texts)
};

} // namespace kerf
