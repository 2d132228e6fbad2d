#pragma once

#include <kerf/json/size.h>
#include <kerf/json/value.h>

// Without exceptions the library aborts where it would throw. A namespace of its own keeps the linker from giving
// that code to a game which uses the library too.
#define NLOHMANN_JSON_NAMESPACE nlohmann::in_kerf
#define NLOHMANN_JSON_NAMESPACE_BEGIN                                                                                  \
    namespace nlohmann {                                                                                               \
    inline namespace in_kerf {
#define NLOHMANN_JSON_NAMESPACE_END                                                                                    \
    }                                                                                                                  \
    }
#include <nlohmann/json.hpp>

namespace kerf {

using Json = nlohmann::json;

/// How often the library copies the text of a token to report bad syntax in it.
inline constexpr size_t copiesOfToken = 8;

/// Adds the document to `size`. Fails as `JsonValue::parse` does.
Result<Json> parseJson(std::string_view text, JsonValue::Comments comments, JsonSize& size);

} // namespace kerf
