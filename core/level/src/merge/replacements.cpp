#include "merge/merging.h"

#include <kerf/level/body_geometry.h>

// A cut, a union or a new name in a file without ids takes an object out and puts others in. Only bodies that Kerf
// made list their ancestors, so whatever may have taken an object's place counts as having done so.

namespace kerf {
namespace {

bool mayReplace(const Object& added, const Object& removed)
{
    return added.name == removed.name;
}

bool descendsFrom(const Body& body, const Body& ancestor)
{
    return std::ranges::count(body.ancestors, ancestor.id) > 0;
}

bool mayReplace(const Body& added, const Body& removed)
{
    // Bodies that only rest on each other do not share a place.
    constexpr double contactDepth = 1e-3;
    const std::string& origin = removed.cutFrom.empty() ? removed.name : removed.cutFrom;
    const bool isPiece = origin.empty() ? added.name.starts_with("body.") : added.cutFrom == origin;
    return isPiece || descendsFrom(added, removed) || added.name == removed.name ||
           worldBounds(added).grown(-contactDepth).overlaps(worldBounds(removed));
}

// Whether a body that stays may have been united with the removed one, or had it subtracted.
bool mayHaveAbsorbed(const Body& before, const Body& after, const Body& removed)
{
    if (descendsFrom(after, removed))
        return true;
    return !std::ranges::equal(before.shapes, after.shapes, {}, &Shape::geometry, &Shape::geometry) &&
           (area(after) > area(before) || worldBounds(before).overlaps(worldBounds(removed)));
}

template <class T>
std::vector<std::shared_ptr<const T>> editedOnlyIn(const Objects<T>& side, const Objects<T>& base,
                                                   const Objects<T>& other)
{
    std::vector<std::shared_ptr<const T>> edited;
    for (const auto& object : side) {
        if (!areAlike(object, base.find(object->id)) && !areAlike(object, other.find(object->id)))
            edited.push_back(object);
    }
    return edited;
}

} // namespace

void checkReplacements(const LevelVersion& base, const Level& side, const Level& other, Conflicts& conflicts)
{
    // Its source, which is not at hand, may hold what was removed.
    const bool hasNewInstance = std::ranges::any_of(side.instances, [&](const auto& instance) {
        return !base.level.instances.find(instance->id) && !other.instances.find(instance->id);
    });
    const bool hasNewBody = std::ranges::any_of(side.bodies, [&](const auto& body) {
        return !base.level.bodies.find(body->id) && !other.bodies.find(body->id);
    });

    forEachKindMember([&]<class T>(Objects<T> Level::*kind) {
        const auto edited = editedOnlyIn(side.*kind, base.level.*kind, other.*kind);
        for (const auto& removed : base.level.*kind) {
            if ((side.*kind).find(removed->id) || (other.*kind).find(removed->id))
                continue;
            const auto takesItsPlace = [&](const std::shared_ptr<const T>& object) {
                const auto before = (base.level.*kind).find(object->id);
                if (!before)
                    return base.derivedIds.contains(removed->id) || mayReplace(*object, *removed);
                if constexpr (std::is_same_v<T, Body>)
                    return mayHaveAbsorbed(*before, *object, *removed);
                return false;
            };
            const bool mayBeUnlinked = std::is_same_v<T, Instance> && hasNewBody;
            if (hasNewInstance || mayBeUnlinked || std::ranges::any_of(edited, takesItsPlace)) {
                conflicts.add(Message::tr("both sides have cut, replaced or removed %1, in different ways")
                                  .arg(mention(*removed)));
            }
        }
    });
}

} // namespace kerf
