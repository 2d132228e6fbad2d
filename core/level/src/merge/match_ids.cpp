#include "merge/merging.h"

#include <kerf/level/body_geometry.h>
#include <kerf/level/paths.h>

#include <list>
#include <unordered_map>
#include <unordered_set>
#include <utility>

namespace kerf {
namespace {

using NewIds = std::unordered_map<Id, Id>;

template <class T>
T withoutIds(T object)
{
    object.id = {};
    if constexpr (std::is_same_v<T, Body>) {
        NewIds indexOf;
        for (size_t i = 0; i < object.shapes.size(); ++i) {
            indexOf[object.shapes[i].id] = {std::to_string(i)};
            object.shapes[i].id = {};
        }
        if (object.breakable) {
            for (Step& step : object.breakable->steps)
                step.id = {};
            for (Piece& piece : object.breakable->pieces)
                piece.shape = indexOf[piece.shape];
        }
    }
    return object;
}

// Equal for objects that differ only in their ids, and seldom for others.
template <class T>
std::uint64_t fingerprintOf(const T& object)
{
    Digest digest = Digest().add(object.name);
    if constexpr (std::is_same_v<T, Body>)
        digest.add(worldBounds(object).min);
    else if constexpr (std::is_same_v<T, Joint>)
        digest.add(object.bodyA.text).add(object.bodyB.text);
    else
        digest.add(object.pose.position);
    return digest.value();
}

// Finds the counterparts of one kind of a side's objects.
template <class T>
class IdMatcher {
public:
    using Pointer = std::shared_ptr<const T>;

    IdMatcher(Objects<T> Level::*kind, const LevelVersion& side, const LevelVersion& base, const Level& other)
        : m_kind(kind), m_side(side), m_base(base), m_other(other)
    {
        // Saving writes derived ids into the file, so those of the base are in doubt wherever they stand.
        for (const Pointer& object : inFileOrder(side.level.*kind)) {
            if (side.derivedIds.contains(object->id) || base.derivedIds.contains(object->id)) {
                m_open.push_back(object);
            } else {
                m_claimed.insert(object->id);
                m_matched.push_back(object);
            }
        }
    }

    /// The side's objects, with their new ids.
    Objects<T> match()
    {
        const Objects<T>& old = m_base.level.*m_kind;
        std::erase_if(m_open, [&](const Pointer& object) {
            const Pointer twin = old.find(object->id);
            return twin && withoutIds(*twin) == withoutIds(*object) && takeAs(*object, *twin);
        });
        matchEqual(unclaimedOf(old));
        matchEdited(unclaimedOf(old));
        std::vector<Pointer> addedByOther = unclaimedOf(m_other.*m_kind);
        std::erase_if(addedByOther, [&](const Pointer& object) { return old.find(object->id) != nullptr; });
        matchEqual(addedByOther);
        for (const Pointer& object : m_open)
            takeAsNew(*object);
        Objects<T> objects;
        objects.putAll(std::move(m_matched));
        return objects;
    }

    const NewIds& newIds() const { return m_newIds; }

private:
    std::vector<Pointer> unclaimedOf(const Objects<T>& objects) const
    {
        std::vector<Pointer> unclaimed = inFileOrder(objects);
        std::erase_if(unclaimed, [&](const Pointer& object) { return m_claimed.contains(object->id); });
        return unclaimed;
    }

    void matchEqual(const std::vector<Pointer>& candidates)
    {
        std::unordered_map<std::uint64_t, std::list<Pointer>> byFingerprint;
        for (const Pointer& candidate : candidates)
            byFingerprint[fingerprintOf(*candidate)].push_back(candidate);
        std::erase_if(m_open, [&](const Pointer& object) {
            std::list<Pointer>& similar = byFingerprint[fingerprintOf(*object)];
            const T content = withoutIds(*object);
            const auto twin =
                std::ranges::find_if(similar, [&](const Pointer& other) { return withoutIds(*other) == content; });
            if (twin == similar.end())
                return false;
            takeAs(*object, **twin);
            similar.erase(twin);
            m_shiftedNames.insert(object->name);
            return true;
        });
    }

    // By an id that the file gives, unless its namesakes have swapped theirs; or else as the only one of its name.
    void matchEdited(const std::vector<Pointer>& candidates)
    {
        std::erase_if(m_open, [&](const Pointer& object) {
            const bool isSure = !m_side.derivedIds.contains(object->id) && !m_shiftedNames.contains(object->name);
            return isSure && take(*object, object->id);
        });
        std::unordered_map<std::string, std::vector<Id>> oldByName;
        std::unordered_map<std::string, int> openCount;
        for (const Pointer& candidate : candidates) {
            if (!m_claimed.contains(candidate->id))
                oldByName[candidate->name].push_back(candidate->id);
        }
        for (const Pointer& object : m_open)
            ++openCount[object->name];
        std::erase_if(m_open, [&](const Pointer& object) {
            const std::vector<Id>& old = oldByName[object->name];
            return old.size() == 1 && openCount[object->name] == 1 && take(*object, old.front());
        });
    }

    void takeAsNew(const T& object)
    {
        IdSource ids(Digest().add(object.id.text).add(fingerprintOf(object)));
        Id id = object.id;
        while (findObject(m_base.level, id) || findObject(m_other, id) || !take(object, id))
            id = ids.next();
    }

    bool takeAs(const T& object, T twin)
    {
        const Id id = std::exchange(twin.id, object.id);
        twin.place = object.place;
        return take(std::move(twin), id);
    }

    // Fails if another object has the id.
    bool take(T object, const Id& id)
    {
        if (!m_claimed.insert(id).second)
            return false;
        if (object.id != id)
            m_newIds[object.id] = id;
        object.id = id;
        m_matched.push_back(std::make_shared<const T>(std::move(object)));
        return true;
    }

    Objects<T> Level::*m_kind;
    const LevelVersion& m_side;
    const LevelVersion& m_base;
    const Level& m_other;
    std::vector<Pointer> m_open;
    std::vector<Pointer> m_matched;
    std::unordered_set<Id> m_claimed;
    std::unordered_set<std::string> m_shiftedNames;
    NewIds m_newIds;
};

void followNewIds(Level& level, const NewIds& newIds)
{
    if (newIds.empty())
        return;
    const auto renewed = [&](const Id& id) {
        const auto found = newIds.find(id);
        return found == newIds.end() ? id : found->second;
    };
    for (const auto& old : Objects(level.joints)) {
        level.joints.change(old->id, [&](Joint& joint) {
            for (Id* id : {&joint.bodyA, &joint.bodyB, &joint.joint1, &joint.joint2})
                *id = renewed(*id);
        });
    }
    for (const auto& old : Objects(level.images))
        level.images.change(old->id, [&](Image& image) { image.body = renewed(image.body); });
    changeProperties(level, PropertyType::Reference,
                     [&](Property& reference) { reference.text = renewed({reference.text}).text; });
}

} // namespace

void matchIds(LevelVersion& side, const LevelVersion& base, const Level& other)
{
    if (side.derivedIds.empty() && base.derivedIds.empty())
        return;
    // Bodies come first, since joints and images are compared with the bodies that they are on.
    forEachKindMember([&](auto kind) {
        IdMatcher matcher(kind, side, base, other);
        side.level.*kind = matcher.match();
        followNewIds(side.level, matcher.newIds());
    });
}

} // namespace kerf
