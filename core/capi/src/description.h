#pragma once

#include "result_writer.h"

#include <kerf/fracture/exchange.h>

namespace kerf::capi {

/// `withMeshes` triangulates the pieces and circles that have no mesh.
KerfDescription writeDescription(ResultWriter& out, const fracture::Description& description, bool withMeshes);

} // namespace kerf::capi
