#pragma once

#include <kerf/level/play/actions.h>

namespace kerf {

/// The keys of an action, in a level's shot and in a file of actions alike.
void describeAction(Fields& fields, TimedAction& timed);
void describeShot(Fields& fields, Shot& shot);

} // namespace kerf
