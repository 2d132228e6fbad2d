#pragma once

#include <kerf/runtime/layout.h>

namespace kerf {

class Fields;

/// Every key of the layout file.
void describeLayout(Fields& fields, Layout& layout);

} // namespace kerf
