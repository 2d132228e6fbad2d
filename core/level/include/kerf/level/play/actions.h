#pragma once

#include <kerf/runtime/destruction.h>

#include <variant>

// What a script does to a running level. Points are in the world.

namespace kerf {

struct CutStyle {
    double push = 0; ///< The m/s at which the two sides part.
    bool cutsRopes = false;
};

struct SliceAction : CutStyle {
    Segment line;
};

struct BladeAction : CutStyle {
    Vec2 point;
};

struct LiftAction {};

struct CarveAction {
    std::variant<Circle, Ring> area;
    int rubble = 0;
};

/// Takes a body of the layout, and all that came from it.
struct DestroyAction {
    size_t body = 0; ///< An index into `Layout::bodies`.
};

/// Saves the state, and goes on in a new world restored from it.
struct ReloadAction {};

struct TimedAction {
    double at = 0; ///< It happens before the first step that starts at or after this many seconds.
    std::variant<SliceAction, BladeAction, LiftAction, Explosion, CarveAction, DestroyAction, ReloadAction> action;
};

} // namespace kerf
