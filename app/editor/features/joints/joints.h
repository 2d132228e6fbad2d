#pragma once

namespace kerf {

struct Context;

void addJoints(Context& context);
void addJointHandles(Context& context);

} // namespace kerf
