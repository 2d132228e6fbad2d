#pragma once

#include <kerf/level/merge.h>

namespace kerf {

/// Collects what stands in the way of a merge, so that the user learns all of it at once.
class Conflicts {
public:
    void add(const Message& conflict);
    /// `what` is a noun phrase.
    void addBothChanged(const Message& what);
    /// Throws an Error that lists them, if there are any.
    void requireNone() const;

private:
    std::vector<Message> m_listed;
    bool m_hasMore = false;
};

/// The object's name in quotes, or else its place or id.
Message mention(const Object& object);
Message mention(const Body& body);
Message inQuotes(const std::string& name);

/// Gives each object of `side` the id that it has in `base`, where a file leaves ids out. What cannot be told for
/// certain counts as removed and added. A new object keeps clear of the ids in `other`, unless it is there too.
void matchIds(LevelVersion& side, const LevelVersion& base, const Level& other);

LevelSettings mergeSettings(const LevelSettings& base, const LevelSettings& ours, const LevelSettings& theirs,
                            Conflicts& conflicts);

/// Finds what both sides have removed, where `side` has put something in its place that `other` has not.
void checkReplacements(const LevelVersion& base, const Level& side, const Level& other, Conflicts& conflicts);

/// Finds what `side` has made to rely on something that `merged` lacks, or has in another place or form.
void checkDependencies(const Level& base, const Level& side, const Level& merged, Conflicts& conflicts);

/// Where both sides have given one name to different things, it numbers theirs if Kerf chose the name.
void resolveNameClashes(const Level& base, const Level& ours, Level& merged, Conflicts& conflicts);

template <class Visit>
void forEachKindMember(Visit visit)
{
    visit(&Level::bodies);
    visit(&Level::joints);
    visit(&Level::markers);
    visit(&Level::images);
    visit(&Level::instances);
}

/// For pointers, of which a null one stands for something that is not there.
template <class Pointer>
bool areAlike(const Pointer& a, const Pointer& b)
{
    return a && b ? *a == *b : a == b;
}

template <class T>
std::vector<std::shared_ptr<const T>> inFileOrder(const Objects<T>& objects)
{
    std::vector<std::shared_ptr<const T>> listed(objects.begin(), objects.end());
    std::ranges::sort(listed, [](const auto& a, const auto& b) { return isListedBefore(*a, *b); });
    return listed;
}

} // namespace kerf
