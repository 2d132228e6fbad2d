#include "document/new_faults.h"

#include <kerf/formats/level_file.h>
#include <kerf/level/to_layout.h>
#include <kerf/runtime/detail/limits.h>

namespace kerf {
namespace {

bool needsCheck(const Change<Body>& change)
{
    if (!change.after || !change.before)
        return change.after != nullptr;
    const Body& before = *change.before;
    const Body& after = *change.after;
    const Vec2 position = after.pose.position;
    return before.shapes != after.shapes || before.breakable != after.breakable || before.type != after.type ||
           !limits::coordinate.contains(position.x) || !limits::coordinate.contains(position.y);
}

bool builds(const Level& level, const std::vector<Id>& bodies, FixtureCache& fixtures)
{
    try {
        requireBuildable(level, bodies, fixtures);
        return true;
    } catch (const Error&) {
        return false;
    }
}

} // namespace

std::vector<Id> bodiesToCheck(const Patch& patch)
{
    std::vector<Id> ids;
    for (const Change<Body>& change : patch.bodies) {
        if (needsCheck(change))
            ids.push_back(change.id());
    }
    return ids;
}

void requireNoNewFaults(const Level& before, const Level& after, const Patch& patch, FixtureCache& fixtures,
                        const Progress& progress)
{
    const std::vector<Id> ids = bodiesToCheck(patch);
    try {
        requireBuildable(after, ids, fixtures, progress);
    } catch (const Error&) {
        std::vector<Id> removed;
        for (const Change<Body>& change : patch.bodies) {
            if (!change.after)
                removed.push_back(change.id());
        }
        const bool replacesFaultyBody = !builds(before, removed, fixtures);
        for (size_t i = 0; i < ids.size(); ++i) {
            progress.report(i, ids.size());
            const bool wasFaulty =
                before.bodies.find(ids[i]) ? !builds(before, {ids[i]}, fixtures) : replacesFaultyBody;
            if (!wasFaulty)
                requireBuildable(after, {ids[i]}, fixtures);
        }
    }
}

void requireReadable(const Patch& patch)
{
    Level changed;
    Patch{.joints = patch.joints, .markers = patch.markers, .images = patch.images, .instances = patch.instances}
        .applyTo(changed);
    if (changed != Level())
        parseLevel(levelBytes(changed));
}

} // namespace kerf
