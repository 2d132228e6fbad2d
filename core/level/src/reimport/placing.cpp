#include "reimport/placing.h"

#include "reimport/aspects.h"

namespace kerf {

Whereabouts whereaboutsOf(const Body& body, const ImportedObject& entry)
{
    return {entry.pose.position,
            FrameMap::of(body.pose) * FrameMap::of(body.origin) * FrameMap::of(entry.pose).inverse()};
}

Whereabouts whereaboutsOf(const Pose& pose, const ImportedObject& entry)
{
    return {entry.pose.position, FrameMap::of(pose) * FrameMap::of(entry.pose).inverse()};
}

FrameMap commonPlacement(const std::vector<Whereabouts>& objects, Vec2 offset)
{
    std::unordered_map<std::string, int> votes;
    FrameMap leader;
    int mostVotes = 0;
    for (const Whereabouts& object : objects) {
        const FrameMap& map = object.fileToLevel;
        const int count = ++votes[digestOfPose({map.x}) + digestOfPose({map.y}) + digestOfPose({map.shift})];
        if (count > mostVotes) {
            mostVotes = count;
            leader = map;
        }
    }
    // By place alone, since a marker does not grow with a scale.
    const auto agreeing = std::ranges::count_if(objects, [&](const Whereabouts& object) {
        return distance(leader(object.inFile), object.fileToLevel(object.inFile)) < 1e-4;
    });
    const FrameMap placed{.shift = offset};
    return agreeing >= 2 && 3 * agreeing > 2 * std::ssize(objects) && !leader.isNear(placed) ? leader : placed;
}

Transform followingMove(const Whereabouts& object, const Pose& before, const Pose& now, const FrameMap& placement)
{
    const Vec2 pivot = object.fileToLevel(before.position);
    const double turn = (now.angle - before.angle) * (object.fileToLevel.determinant() < 0 ? -1 : 1);
    return {{pivot}, {1, 1}, {pivot + placement.ofVector(now.position - before.position), turn}};
}

} // namespace kerf
