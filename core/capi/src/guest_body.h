#pragma once

#include "call.h"

namespace kerf::capi {

/// A body with these shapes and no settings. Fails the call if an engine could not be given them again.
LayoutBody readGuestShapes(Call& call, std::span<const KerfGuestShape> shapes, std::span<const KerfVec2> points);

} // namespace kerf::capi
