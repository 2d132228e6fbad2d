#pragma once

#include <kerf/level/body.h>

#include <QString>

#include <functional>

namespace kerf {

struct Context;

/// Changes the steps of a breakable body and replays them, as one undo step. See `Document::edit`.
bool editSteps(Context& context, const Id& body, const QString& undoText,
               const std::function<void(std::vector<Step>&)>& change, const QString& mergeKey = {});

/// The same, for one step.
bool editStep(Context& context, const Id& body, const Step& step, const QString& undoText,
              const QString& mergeKey = {});

} // namespace kerf
