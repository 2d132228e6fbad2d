#include <kerf/base/error.h>
#include <kerf/base/limits.h>
#include <kerf/level/groups.h>

namespace kerf {
namespace {

// One warning stands for all of its kind, since a file may have thousands.
void dropRepeatedGroups(Level& level, std::vector<Problem>& repairs)
{
    std::unordered_set<Id> seen{Id()};
    std::vector<Group> kept;
    std::optional<Id> repeated;
    for (Group& group : level.settings.groups) {
        if (seen.insert(group.id).second)
            kept.push_back(std::move(group));
        else if (!repeated)
            repeated = group.id;
    }
    level.settings.groups = std::move(kept);
    if (repeated) {
        const Message cause = Message::tr("the id \"%1\" of a group is empty or repeated; that group is left out");
        repairs.push_back({Severity::Warning, cause.arg(repeated->text)});
    }
}

void leaveMissingGroups(Level& level, std::vector<Problem>& repairs)
{
    std::unordered_set<Id> known{Id()};
    for (const Group& group : level.settings.groups)
        known.insert(group.id);
    std::optional<Problem> first;
    const auto leave = [&](Id& group, const Id& object) {
        const Message cause = Message::tr("there is no group \"%1\"; what names a missing group now lies in none");
        if (!first)
            first = {Severity::Warning, cause.arg(group.text), object};
        group = {};
    };
    forEachKind(level, [&](auto& objects) {
        const auto before = objects;
        for (const auto& old : before) {
            if (!known.contains(old->group))
                objects.change(old->id, [&](Object& object) { leave(object.group, object.id); });
        }
    });
    for (Group& group : level.settings.groups) {
        if (!known.contains(group.parent))
            leave(group.parent, {});
    }
    if (first)
        repairs.push_back(*first);
}

void openGroupCircles(Level& level, std::vector<Problem>& repairs)
{
    const std::vector<Id> circles = findGroupCircles(level);
    if (circles.empty())
        return;
    const Message cause = Message::tr("the group \"%1\" lies inside itself; it now lies in no group");
    repairs.push_back({Severity::Warning, cause.arg(circles.front().text)});
    const std::unordered_set<Id> freed(circles.begin(), circles.end());
    for (Group& group : level.settings.groups) {
        if (freed.contains(group.id))
            group.parent = {};
    }
}

} // namespace

std::vector<Id> findGroupCircles(const Level& level)
{
    const GroupTree tree(level);
    std::unordered_map<const Group*, const Group*> reachedFrom;
    std::vector<Id> circles;
    for (const Group& start : level.settings.groups) {
        const Group* group = &start;
        while (group && reachedFrom.emplace(group, &start).second)
            group = tree.find(group->parent);
        if (group && reachedFrom.at(group) == &start)
            circles.push_back(group->id);
    }
    return circles;
}

std::vector<Problem> repairGroups(Level& level)
{
    std::vector<Problem> repairs;
    dropRepeatedGroups(level, repairs);
    leaveMissingGroups(level, repairs);
    openGroupCircles(level, repairs);
    requireGroupsWithinLimits(level);
    removeEmptyGroups(level);
    return repairs;
}

void requireGroupsWithinLimits(const Level& level)
{
    if (level.settings.groups.size() > limits::objects)
        throw Error(Message::tr("a level cannot have more than %1 groups").arg(limits::objects));
    const GroupTree tree(level);
    for (const Group& group : level.settings.groups) {
        int depth = 0;
        for (const Group* link = &group; link; link = tree.find(link->parent)) {
            if (++depth > limits::nesting)
                throw Error(Message::tr("groups cannot be nested more than %1 deep").arg(limits::nesting));
        }
    }
}

} // namespace kerf
