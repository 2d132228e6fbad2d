#include <kerf/base/error.h>
#include <kerf/level/merge.h>
#include <kerf/level/patch.h>

namespace kerf {
namespace {

template <class T>
bool areAlike(const std::shared_ptr<const T>& a, const std::shared_ptr<const T>& b)
{
    return a && b ? *a == *b : a == b;
}

// Leaves the changes that are still to be made, each with the place that the object has in our file.
template <class T>
void fitChanges(std::vector<Change<T>>& changes, const Objects<T>& ours)
{
    std::erase_if(changes, [&](const Change<T>& change) {
        return areAlike(change.before, change.after) || areAlike(ours.find(change.id()), change.after);
    });
    for (Change<T>& change : changes) {
        const auto own = ours.find(change.id());
        if (!areAlike(own, change.before)) {
            const Object& object = own ? *own : *change.before;
            throw Error(
                Message::tr("both sides have changed \"%1\"").arg(object.name.empty() ? object.id.text : object.name));
        }
        if (own && change.after) {
            T placed = *change.after;
            placed.place = own->place;
            change.after = std::make_shared<const T>(std::move(placed));
        }
    }
}

} // namespace

Level mergeLevels(const Level& base, Level ours, const Level& theirs)
{
    Patch patch = Patch::between(base, theirs);
    if (patch.settingsAfter && ours.settings != base.settings && ours.settings != theirs.settings)
        throw Error(Message::tr("both sides have changed the level's settings"));
    fitChanges(patch.bodies, ours.bodies);
    fitChanges(patch.joints, ours.joints);
    fitChanges(patch.markers, ours.markers);
    fitChanges(patch.images, ours.images);
    fitChanges(patch.instances, ours.instances);
    patch.applyTo(ours);
    return ours;
}

} // namespace kerf
