#include "document/new_faults.h"

#include <kerf/base/limits.h>
#include <kerf/formats/failures.h>
#include <kerf/formats/level_file.h>
#include <kerf/level/edit/instances.h>
#include <kerf/level/size.h>
#include <kerf/level/to_layout.h>

namespace kerf {
namespace {

constexpr size_t mostPiecesRead = 500;

bool hasSameShapes(const Change<Body>& change)
{
    return change.before->shapes == change.after->shapes && change.before->breakable == change.after->breakable;
}

bool needsCheck(const Change<Body>& change)
{
    if (!change.after || !change.before)
        return change.after != nullptr;
    const Vec2 position = change.after->pose.position;
    return !hasSameShapes(change) || change.before->type != change.after->type ||
           !limits::coordinate.contains(position.x) || !limits::coordinate.contains(position.y);
}

// The pieces lie within the shapes. With the steps off, reading does not make them anew.
std::shared_ptr<const Body> withoutPieces(Body body)
{
    body.breakable->pieces = {};
    for (Step& step : body.breakable->steps)
        step.enabled = false;
    return std::make_shared<const Body>(std::move(body));
}

Level changedPart(const Patch& patch)
{
    Patch brief = patch;
    for (Change<Body>& change : brief.bodies) {
        // Outlines are most of a file, and moving a body leaves them as they were.
        if (change.before && change.after && hasSameShapes(change)) {
            auto bare = std::make_shared<Body>(*change.after);
            bare->shapes = {};
            bare->breakable.reset();
            change.after = std::move(bare);
        } else if (change.after && change.after->breakable && change.after->breakable->pieces.size() > mostPiecesRead) {
            change.after = withoutPieces(*change.after);
        }
    }
    Level part;
    brief.applyTo(part);
    return part;
}

std::vector<Id> bodiesToCheck(const Patch& patch)
{
    std::vector<Id> ids;
    for (const Change<Body>& change : patch.bodies) {
        if (needsCheck(change))
            ids.push_back(change.id());
    }
    return ids;
}

// What is wrong with the source itself is told in Problems, and is no reason to refuse an edit.
void requireSoundForm(const Level& level, const Change<Instance>& change, FixtureCache& fixtures,
                      const Progress& progress)
{
    const Instance& instance = *change.after;
    Instance old = instance;
    old.scale = change.before ? change.before->scale : 1;
    old.seed = change.before ? change.before->seed : 0;
    if (old == instance)
        return;
    const std::optional<Message> fault =
        failureOf([&] { requireBuildableInstance(level, instance, fixtures, progress); });
    if (!fault || failureOf([&] { requireBuildableInstance(level, old, fixtures, progress); }))
        return;
    if (instance.scale < old.scale)
        throw Error(Message::tr("A scale of %1 is too small for Box2D: %2").arg(instance.scale).arg(*fault));
    throw Error(*fault);
}

} // namespace

void requireNoNewFaults(const Level& before, const Level& after, const Patch& patch, FixtureCache& fixtures,
                        const Progress& progress)
{
    for (const Change<Instance>& change : patch.instances) {
        if (change.after)
            requireSoundForm(after, change, fixtures, progress);
    }
    const std::vector<Id> ids = bodiesToCheck(patch);
    if (ids.empty())
        return;
    try {
        requireBuildable(after, ids, fixtures, progress);
    } catch (const Error&) {
        std::vector<Id> removed;
        for (const Change<Body>& change : patch.bodies) {
            if (!change.after)
                removed.push_back(change.id());
        }
        const auto wereFaulty = [&](const std::vector<Id>& bodies) {
            return failureOf([&] { requireBuildable(before, bodies, fixtures); }).has_value();
        };
        const bool replacesFaultyBody = wereFaulty(removed);
        for (size_t i = 0; i < ids.size(); ++i) {
            progress.report(i, ids.size());
            const bool wasFaulty = before.bodies.find(ids[i]) ? wereFaulty({ids[i]}) : replacesFaultyBody;
            if (!wasFaulty)
                requireBuildable(after, {ids[i]}, fixtures);
        }
    }
}

void requireRoom(const Level& before, const Level& after)
{
    requireWithinLimits(after);
    // A level whose instances bring too much still opens, and must stay editable.
    if (after.instances.size() > before.instances.size())
        requireRoomToFlatten(after);
}

void requireReadable(const Level& after, const Patch& patch)
{
    const auto readingFailure = [](const Level& level) { return failureOf([&] { parseLevel(levelBytes(level)); }); };
    if (!readingFailure(changedPart(patch)))
        return;
    // Only the whole level gives the true place in the file.
    if (const std::optional<Message> failure = readingFailure(after))
        throw Error(Message::tr("This would put the level past the limits of its file: %1").arg(*failure));
}

} // namespace kerf
