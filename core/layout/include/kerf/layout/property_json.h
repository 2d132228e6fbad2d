#pragma once

#include <kerf/json/value.h>
#include <kerf/runtime/properties.h>

namespace kerf {

/// Numbers, text and flags are plain JSON; the other types are `{"type": "color", "value": "#ff8800"}` and the like.
/// Any other value is kept as it is.
void readProperty(const JsonValue& value, Property& property);
std::string propertyJson(const Property& property);

} // namespace kerf
