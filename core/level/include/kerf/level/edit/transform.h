#pragma once

#include <kerf/base/progress.h>
#include <kerf/level/level.h>

// Joints stay fastened: a pin goes with the lighter of its bodies, and a rod takes its new length. Images ride along.

namespace kerf {

/// Takes a point of the world into the frame `from`, scales it there, and puts it back by the frame `to`.
struct Transform {
    Pose from;
    Vec2 factors{1, 1}; ///< A negative one mirrors. Neither may be zero.
    Pose to;

    static Transform move(Vec2 by) { return {{}, {1, 1}, {by}}; }
    static Transform turn(Vec2 pivot, double angle) { return {{pivot}, {1, 1}, {pivot, angle}}; }
    static Transform scale(const Pose& frame, Vec2 factors) { return {frame, factors, frame}; }

    bool isRigid() const { return factors == Vec2{1, 1}; }
    bool mirrors() const { return factors.x * factors.y < 0; }
    Vec2 ofPoint(Vec2 point) const;
    Vec2 ofVector(Vec2 vector) const;
    /// For a frame. A mirror is left to what the frame holds, so that an upright one stays upright.
    double ofAngle(double angle) const;
    Pose ofPose(const Pose& pose) const { return {ofPoint(pose.position), ofAngle(pose.angle)}; }
    bool operator==(const Transform&) const = default;
};

/// A draft is quick and only fit to be looked at: outlines are not checked, and steps are not replayed.
enum class Finish { Draft, Final };

/// Objects of any kind. A circle stays round; markers and instances keep their size and are not mirrored. A breakable
/// body's pieces are scaled with it; where that spoils them, its steps are replayed. Throws an Error if an outline
/// collapses.
void transformObjects(Level& level, const std::vector<Id>& ids, const Transform& transform,
                      Finish finish = Finish::Final, const Progress& progress = {});

/// Moves each object by its own offset.
void moveObjects(Level& level, const std::vector<std::pair<Id, Vec2>>& offsets);

/// In the world. Nothing for a joint or an unknown id.
std::optional<Pose> poseOf(const Level& level, const Id& id);

/// Gives an object exactly this pose in the world. A body's velocity stays as it is.
void placeObject(Level& level, const Id& id, const Pose& pose);

/// Without the last bits of rounding noise: 0.3 for 0.1 + 0.2. It keeps files readable.
double withoutRoundoff(double value);
Vec2 withoutRoundoff(Vec2 point);

} // namespace kerf
