#pragma once

#include <kerf/base/error.h>
#include <kerf/geometry/vec2.h>
#include <kerf/level/id.h>

#include <optional>

namespace kerf {

/// An error stops an export; a warning does not.
enum class Severity { Warning, Error };

struct Problem {
    Severity severity = Severity::Warning;
    Message message;        ///< Names the culprit and the cause.
    Id object;              ///< The culprit, or the instance that brought it. Empty for the level itself.
    std::optional<Vec2> at; ///< In the world.
};

} // namespace kerf
