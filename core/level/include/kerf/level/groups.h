#pragma once

#include <kerf/level/level.h>
#include <kerf/level/problem.h>

#include <unordered_map>
#include <unordered_set>

// The empty id stands for the level itself, which holds all groups. Joints may be members, but follow their bodies:
// they neither keep a group alive nor count when it is asked whether all of one is selected.

namespace kerf {

/// Null if there is none. For many searches, use a `GroupTree`.
const Group* findGroup(const Level& level, const Id& id);

/// What a selection stands for.
struct Units {
    std::vector<Id> groups;  ///< The outermost groups of which all is selected that is not hidden or locked.
    std::vector<Id> objects; ///< The rest.
    Id parent;               ///< The innermost group that holds them all.
};

/// Answers questions about a level's groups. It must not outlive the level, or a change to it.
class GroupTree {
public:
    explicit GroupTree(const Level& level);

    const Group* find(const Id& group) const;
    /// The group, its parent, and so on outward. Empty for an unknown one.
    std::vector<Id> chainOf(const Id& group) const;
    /// The objects in these groups, at any depth, also hidden and locked ones.
    std::vector<Id> membersOf(const std::vector<Id>& groups) const;
    /// All groups, at any depth, of which `objects` has every member that is not hidden or locked.
    std::unordered_set<Id> wholeGroups(const std::vector<Id>& objects) const;
    Units unitsOf(const std::vector<Id>& objects) const;
    /// The objects, and what is neither hidden nor locked in the outermost group of each. `entered` and the groups
    /// around it do not count.
    std::vector<Id> widened(std::vector<Id> objects, const Id& entered) const;

private:
    const Level& m_level;
    std::unordered_map<Id, const Group*> m_groups;
};

/// Where copies of these objects belong: the group around them, or around their rope.
Id groupAround(const Level& level, const std::vector<Id>& objects);

/// Puts the objects in a new group, with a name that no group has. Whole groups among them go in as they are. Throws an
/// Error if there is nothing but joints.
Id groupObjects(Level& level, const std::vector<Id>& objects, const std::string& name, IdSource& ids);

/// What they hold goes to the group around each. A rope's links stay as plain bodies.
void ungroup(Level& level, const std::vector<Id>& groups);

/// Throws an Error if `target` is a rope, or lies in one of the groups that move.
void moveToGroup(Level& level, const Units& units, const Id& target);

void renameGroup(Level& level, const Id& group, const std::string& name);

void removeEmptyGroups(Level& level);

/// Removes the empty groups, and loosens each end of a rope whose body is gone. `followRopes` then finds its place.
void pruneGroups(Level& level);

/// A group that lies inside itself, for each circle of parents.
std::vector<Id> findGroupCircles(const Level& level);

/// Mends the groups of a file: repeated ids, missing groups and circles of parents. Returns a warning for each kind
/// of mend. Empty groups go without one. Throws an Error if they are too many or nested too deep.
std::vector<Problem> repairGroups(Level& level);

/// Throws an Error that names the limit.
void requireGroupsWithinLimits(const Level& level);

} // namespace kerf
