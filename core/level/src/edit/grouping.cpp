#include <kerf/base/error.h>
#include <kerf/level/groups.h>
#include <kerf/level/names.h>

namespace kerf {
namespace {

// `heirs` has, for each group that goes, the one that takes what it held.
void dissolveGroups(Level& level, const std::unordered_map<Id, Id>& heirs)
{
    if (heirs.empty())
        return;
    forEachKind(level, [&](auto& objects) {
        const auto before = objects;
        for (const auto& old : before) {
            if (const auto heir = heirs.find(old->group); heir != heirs.end())
                objects.change(old->id, [&](Object& object) { object.group = heir->second; });
        }
    });
    std::erase_if(level.settings.groups, [&](const Group& group) { return heirs.contains(group.id); });
    for (Group& group : level.settings.groups) {
        if (const auto heir = heirs.find(group.parent); heir != heirs.end())
            group.parent = heir->second;
    }
}

} // namespace

Id groupObjects(Level& level, const std::vector<Id>& objects, const std::string& name, IdSource& ids)
{
    if (std::ranges::all_of(objects, [&](const Id& id) { return level.joints.find(id) != nullptr; }))
        throw Error(Message::tr("Joints alone make no group. Select their bodies too."));
    const Units units = GroupTree(level).unitsOf(objects);
    NameSource names;
    for (const Group& group : level.settings.groups)
        names.reserve(group.name);
    const Group group{ids.next(), names.unique(name), groupAround(level, objects)};
    level.settings.groups.push_back(group);
    moveToGroup(level, units, group.id);
    return group.id;
}

void ungroup(Level& level, const std::vector<Id>& groups)
{
    const GroupTree tree(level);
    const std::unordered_set<Id> going(groups.begin(), groups.end());
    std::unordered_map<Id, Id> heirs;
    for (const Id& id : groups) {
        const Group* heir = tree.find(id);
        if (!heir)
            continue;
        while (heir && going.contains(heir->id))
            heir = tree.find(heir->parent);
        heirs[id] = heir ? heir->id : Id();
    }
    dissolveGroups(level, heirs);
}

void moveToGroup(Level& level, const Units& units, const Id& target)
{
    const GroupTree tree(level);
    const std::unordered_set<Id> moved(units.groups.begin(), units.groups.end());
    if (std::ranges::any_of(tree.chainOf(target), [&](const Id& group) { return moved.contains(group); }))
        throw Error(Message::tr("A group cannot go inside itself."));
    if (const Group* group = tree.find(target); group && group->rope)
        throw Error(Message::tr("A rope holds only its own links."));
    for (Group& group : level.settings.groups) {
        if (moved.contains(group.id))
            group.parent = target;
    }
    forEachKind(level, [&](auto& objects) {
        for (const Id& id : units.objects)
            objects.change(id, [&](Object& object) { object.group = target; });
    });
    pruneGroups(level);
}

void renameGroup(Level& level, const Id& group, const std::string& name)
{
    if (const auto found = std::ranges::find(level.settings.groups, group, &Group::id);
        found != level.settings.groups.end())
        found->name = name;
}

void removeEmptyGroups(Level& level)
{
    if (level.settings.groups.empty())
        return;
    const GroupTree tree(level);
    std::unordered_set<const Group*> used;
    forEachKind(level, [&]<class T>(const Objects<T>& objects) {
        for (const auto& object : objects) {
            const Group* group = std::is_same_v<T, Joint> ? nullptr : tree.find(object->group);
            while (group && used.insert(group).second)
                group = tree.find(group->parent);
        }
    });
    std::vector<Id> empty;
    for (const Group& group : level.settings.groups) {
        if (!used.contains(&group))
            empty.push_back(group.id);
    }
    ungroup(level, empty);
}

void pruneGroups(Level& level)
{
    removeEmptyGroups(level);
    const auto isGone = [&](const Id& end) { return !end.isEmpty() && !findObject(level, end); };
    for (Group& group : level.settings.groups) {
        if (group.rope && isGone(group.rope->bodyA))
            group.rope->bodyA = {};
        if (group.rope && isGone(group.rope->bodyB))
            group.rope->bodyB = {};
    }
}

} // namespace kerf
