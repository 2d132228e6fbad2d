#pragma once

#include <kerf/json/fields.h>
#include <kerf/runtime/destruction.h>

#include <variant>

// What a designer or a script does to a running level. Units are meters, kilograms and seconds, and points are in the
// world. A body is given by its id, or else by its name.

namespace kerf {

struct CutStyle {
    double push = 0; ///< The m/s at which the two sides part.
    bool cutsRopes = false;

    bool operator==(const CutStyle&) const = default;
};

struct SliceAction : CutStyle {
    Segment line;

    bool operator==(const SliceAction&) const = default;
};

struct BladeAction : CutStyle {
    Vec2 point;

    bool operator==(const BladeAction&) const = default;
};

struct LiftAction {
    bool operator==(const LiftAction&) const = default;
};

struct BlastAction : Explosion {
    bool operator==(const BlastAction& other) const;
};

struct CarveAction {
    std::variant<Circle, Ring> area;
    int rubble = 0;

    bool operator==(const CarveAction&) const = default;
};

/// Takes a body of the level, and all that came from it.
struct DestroyAction {
    std::string body;

    bool operator==(const DestroyAction&) const = default;
};

/// Saves the state, and goes on in a new world restored from it.
struct ReloadAction {
    bool operator==(const ReloadAction&) const = default;
};

/// Adds a ball that is no part of the level.
struct ThrowAction {
    Vec2 from;
    Vec2 velocity;
    double radius = 0.3;
    double mass = 10;

    bool operator==(const ThrowAction&) const = default;
};

/// Gives a dynamic body of the level this velocity, or its heaviest part if it has broken.
struct LaunchAction {
    std::string body;
    Vec2 velocity;

    bool operator==(const LaunchAction&) const = default;
};

/// Takes hold of the topmost dynamic body at the point, or else of the nearest within `reach`.
struct GrabAction {
    Vec2 point;
    double reach = 0;

    bool operator==(const GrabAction&) const = default;
};

struct DragAction {
    Vec2 point;

    bool operator==(const DragAction&) const = default;
};

struct ReleaseAction {
    bool operator==(const ReleaseAction&) const = default;
};

using PlayAction = std::variant<SliceAction, BladeAction, LiftAction, BlastAction, CarveAction, DestroyAction,
                                ReloadAction, ThrowAction, LaunchAction, GrabAction, DragAction, ReleaseAction>;

struct TimedAction {
    double at = 0; ///< It happens before the first step that starts at or after this many seconds.
    PlayAction action;
    UnknownKeys unknown;

    bool operator==(const TimedAction&) const = default;
};

/// Null unless the action names a body.
const std::string* bodyNamedBy(const PlayAction& action);

/// The index of the first body with that id, or else with that name.
std::optional<size_t> findBody(const Layout& layout, const std::string& idOrName);

/// What must be true of a body when a shot ends.
struct Expectation {
    /// A body breaks if anything comes off it or is cut from it. A crack is no break.
    enum class Outcome { Break, Hold, EndIn };

    std::string body;
    Outcome outcome = Outcome::Break;
    /// For `EndIn`, where the center of its heaviest part must be: in another body's shapes, or in an outline.
    std::variant<std::string, Ring> area;
    UnknownKeys unknown;

    bool operator==(const Expectation&) const = default;
};

/// A named test run.
struct Shot {
    static constexpr Range duration{0, 600};
    static constexpr size_t mostInLevel = 1000;

    std::string name;
    double seconds = 10;
    std::vector<TimedAction> actions;
    std::vector<Expectation> expectations;
    UnknownKeys unknown;

    bool operator==(const Shot&) const = default;
};

} // namespace kerf
