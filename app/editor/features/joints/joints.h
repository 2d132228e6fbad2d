#pragma once

#include "canvas/object_item.h"

namespace kerf {

struct Context;
struct Joint;
struct Level;

void addJoints(Context& context);
void addJointHandles(Context& context);

/// Null for a joint that lacks one of its bodies.
std::unique_ptr<ObjectItem> jointItem(const Level& level, const std::shared_ptr<const Joint>& joint);

} // namespace kerf
