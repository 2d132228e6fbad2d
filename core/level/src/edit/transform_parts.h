#pragma once

#include <kerf/level/edit/transform.h>

#include <unordered_map>

namespace kerf {

struct Transforms {
    std::unordered_map<Id, Transform> byId;

    /// Null for an object that stays.
    const Transform* of(const Id& id) const
    {
        const auto found = byId.find(id);
        return found == byId.end() ? nullptr : &found->second;
    }
};

Body transformedBody(Body body, const Transform& transform, Finish finish, const Progress& progress);

/// For a texture or an image, whose pose is given in a frame that moves from `oldFrame` to `newFrame`.
void transformPicture(Pose& pose, Vec2& size, const Transform& transform, const Pose& oldFrame, const Pose& newFrame);

/// `after` has the bodies in their new places. Nothing if the joint is not concerned.
std::optional<Joint> transformedJoint(const Joint& joint, const Level& before, const Level& after,
                                      const Transforms& transforms);

} // namespace kerf
