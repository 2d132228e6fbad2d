#pragma once

#include <kerf/runtime/layout.h>

namespace kerf {

class Fields;

/// Every key of the layout file.
void describeLayout(Fields& fields, Layout& layout);
void describeLayoutBody(Fields& fields, LayoutBody& body);

} // namespace kerf
