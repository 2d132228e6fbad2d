#pragma once

namespace kerf {

struct Context;
class Tool;

/// Lets the ends and the sag of the selected rope be dragged, with the Select tool or `ropeTool`.
void addRopeHandles(Context& context, const Tool& ropeTool);

} // namespace kerf
