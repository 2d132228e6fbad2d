#pragma once

class QAction;

namespace kerf {

struct Context;

void addInstances(Context& context);
void addInstanceCommands(Context& context);
void addLinkWatch(Context& context);
/// Returns the command that edits the selected instance in place.
QAction* addInPlaceEditing(Context& context);

} // namespace kerf
