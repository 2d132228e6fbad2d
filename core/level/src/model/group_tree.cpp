#include <kerf/base/limits.h>
#include <kerf/level/groups.h>
#include <kerf/level/layers.h>

namespace kerf {

const Group* findGroup(const Level& level, const Id& id)
{
    const auto group = std::ranges::find(level.settings.groups, id, &Group::id);
    return group != level.settings.groups.end() ? &*group : nullptr;
}

GroupTree::GroupTree(const Level& level) : m_level(level)
{
    for (const Group& group : level.settings.groups)
        m_groups.emplace(group.id, &group);
}

const Group* GroupTree::find(const Id& group) const
{
    const auto found = m_groups.find(group);
    return found != m_groups.end() ? found->second : nullptr;
}

std::vector<Id> GroupTree::chainOf(const Id& group) const
{
    std::vector<Id> chain;
    // One more than the limit tells that a chain is too long, and ends a circle.
    for (const Group* link = find(group); link && std::ssize(chain) <= limits::nesting; link = find(link->parent))
        chain.push_back(link->id);
    return chain;
}

std::vector<Id> GroupTree::membersOf(const std::vector<Id>& groups) const
{
    if (groups.empty())
        return {};
    const std::unordered_set<Id> outer(groups.begin(), groups.end());
    std::unordered_set<Id> inside;
    for (const Group& group : m_level.settings.groups) {
        if (std::ranges::any_of(chainOf(group.id), [&](const Id& link) { return outer.contains(link); }))
            inside.insert(group.id);
    }
    std::vector<Id> members;
    forEachKind(m_level, [&](const auto& objects) {
        for (const auto& object : objects) {
            if (inside.contains(object->group))
                members.push_back(object->id);
        }
    });
    return members;
}

std::unordered_set<Id> GroupTree::wholeGroups(const std::vector<Id>& objects) const
{
    if (m_groups.empty() || objects.empty())
        return {};
    const std::unordered_set<Id> chosen(objects.begin(), objects.end());
    std::unordered_set<Id> touched;
    std::unordered_set<Id> partial;
    const auto markOutward = [this](std::unordered_set<Id>& marked, const Id& innermost) {
        const Group* group = find(innermost);
        while (group && marked.insert(group->id).second)
            group = find(group->parent);
    };
    forEachKind(m_level, [&]<class T>(const Objects<T>& kind) {
        for (const auto& object : kind) {
            if (std::is_same_v<T, Joint> || object->group.isEmpty())
                continue;
            if (chosen.contains(object->id))
                markOutward(touched, object->group);
            else if (isOpen(m_level, *object))
                markOutward(partial, object->group);
        }
    });
    std::erase_if(touched, [&](const Id& group) { return partial.contains(group); });
    return touched;
}

Units GroupTree::unitsOf(const std::vector<Id>& objects) const
{
    if (m_groups.empty())
        return {.objects = objects};
    const std::unordered_set<Id> whole = wholeGroups(objects);
    Units units;
    std::unordered_set<Id> parents;
    for (const Group& group : m_level.settings.groups) {
        if (whole.contains(group.id) && !whole.contains(group.parent)) {
            units.groups.push_back(group.id);
            parents.insert(group.parent);
        }
    }
    std::unordered_set<Id> parentsOfJoints;
    for (const Id& id : objects) {
        if (const auto object = findObject(m_level, id); object && !whole.contains(object->group)) {
            units.objects.push_back(id);
            (m_level.joints.find(id) ? parentsOfJoints : parents).insert(object->group);
        }
    }
    std::optional<std::vector<Id>> shared;
    for (const Id& parent : parents.empty() ? parentsOfJoints : parents) {
        const std::vector<Id> chain = chainOf(parent);
        if (shared)
            shared->erase(shared->begin(), std::ranges::find_first_of(*shared, chain));
        else
            shared = chain;
    }
    if (shared && !shared->empty())
        units.parent = shared->front();
    return units;
}

std::vector<Id> GroupTree::widened(std::vector<Id> objects, const Id& entered) const
{
    const std::vector<Id> around = chainOf(entered);
    std::unordered_set<Id> seen;
    std::vector<Id> outermost;
    for (const Id& id : objects) {
        const auto object = findObject(m_level, id);
        if (!object || !seen.insert(object->group).second)
            continue;
        const std::vector<Id> chain = chainOf(object->group);
        if (const auto end = std::ranges::find_first_of(chain, around); end != chain.begin())
            outermost.push_back(*std::prev(end));
    }
    for (Id& member : membersOf(outermost)) {
        if (isOpen(m_level, *findObject(m_level, member)))
            objects.push_back(std::move(member));
    }
    std::ranges::sort(objects);
    objects.erase(std::unique(objects.begin(), objects.end()), objects.end());
    return objects;
}

Id groupAround(const Level& level, const std::vector<Id>& objects)
{
    const GroupTree tree(level);
    const std::vector<Id> chain = tree.chainOf(tree.unitsOf(objects).parent);
    const auto plain = std::ranges::find_if(chain, [&](const Id& group) { return !tree.find(group)->rope; });
    return plain != chain.end() ? *plain : Id();
}

} // namespace kerf
