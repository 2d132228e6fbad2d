#include "merge/three_way.h"

#include <kerf/level/groups.h>
#include <kerf/level/to_layout.h>

namespace kerf {
namespace {

template <class T>
Objects<T> mergeObjects(const Objects<T>& base, const Objects<T>& ours, const Objects<T>& theirs, Conflicts& conflicts)
{
    using Pointer = std::shared_ptr<const T>;
    std::vector<Pointer> listed = mergeLists<Pointer>(
        {inFileOrder(base), inFileOrder(ours), inFileOrder(theirs)}, [](const T& object) { return object.id.text; },
        [](const T& object) { return mention(object); }, conflicts);
    for (size_t i = 0; i < listed.size(); ++i) {
        T placed = *listed[i];
        placed.place = {(static_cast<double>(i) + 1) / (static_cast<double>(listed.size()) + 1)};
        listed[i] = std::make_shared<const T>(std::move(placed));
    }
    Objects<T> merged;
    merged.putAll(std::move(listed));
    return merged;
}

void checkIdsAcrossKinds(const Level& merged, Conflicts& conflicts)
{
    std::set<Id> ids;
    forEachKind(merged, [&](const auto& objects) {
        for (const auto& object : objects) {
            if (!ids.insert(object->id).second)
                conflicts.add(Message::tr("both sides have added %1").arg(inQuotes(object->id.text)));
        }
    });
}

// Two edits that Box2D accepts one by one can still add up to a level that it does not.
void checkNewErrors(const Level& ours, const Level& theirs, const Level& merged, Conflicts& conflicts)
{
    FixtureCache fixtures;
    const auto errorsOf = [&](const Level& level) {
        std::map<Id, Message> errors;
        for (const Problem& problem : buildLayout(level, fixtures).problems) {
            if (problem.severity == Severity::Error)
                errors.emplace(problem.object, problem.message);
        }
        return errors;
    };
    std::map<Id, Message> errors = errorsOf(merged);
    for (const Level* side : {&ours, &theirs}) {
        if (errors.empty())
            return;
        for (const auto& known : errorsOf(*side))
            errors.erase(known.first);
    }
    for (const auto& [id, error] : errors)
        conflicts.add(Message::tr("the changes of the two sides do not fit together: %1").arg(error));
}

} // namespace

Level mergeLevels(const LevelVersion& base, LevelVersion ours, LevelVersion theirs)
{
    // Ids that only they derive may stand for other objects once they are matched.
    Level theirsForCertain = theirs.level;
    forEachKind(theirsForCertain, [&](auto& objects) {
        objects.remove({theirs.derivedIds.begin(), theirs.derivedIds.end()});
    });
    matchIds(ours, base, theirsForCertain);
    matchIds(theirs, base, ours.level);

    Conflicts conflicts;
    Level merged{mergeSettings(base.level.settings, ours.level.settings, theirs.level.settings, conflicts)};
    forEachKindMember([&](auto kind) {
        merged.*kind = mergeObjects(base.level.*kind, ours.level.*kind, theirs.level.*kind, conflicts);
    });
    checkReplacements(base, ours.level, theirs.level, conflicts);
    checkReplacements(base, theirs.level, ours.level, conflicts);
    // What follows would only repeat these conflicts in other words.
    conflicts.requireNone();

    checkIdsAcrossKinds(merged, conflicts);
    checkDependencies(base.level, ours.level, merged, conflicts);
    checkDependencies(base.level, theirs.level, merged, conflicts);
    resolveNameClashes(base.level, ours.level, merged, conflicts);
    for (const Id& group : findGroupCircles(merged)) {
        conflicts.add(Message::tr("the changes of the two sides put the group \"%1\" inside itself")
                          .arg(findGroup(merged, group)->name));
    }
    conflicts.requireNone();

    pruneGroups(merged);
    checkNewErrors(ours.level, theirs.level, merged, conflicts);
    conflicts.requireNone();
    return merged;
}

} // namespace kerf
