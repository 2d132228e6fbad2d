#pragma once

namespace kerf {

struct Context;

/// The rope tool, and the fields and handles of the selected rope.
void addRopes(Context& context);

} // namespace kerf
