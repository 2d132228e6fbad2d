#include <kerf/level/patch.h>

namespace kerf {
namespace {

template <class T>
std::vector<Change<T>> changesBetween(const Objects<T>& before, const Objects<T>& after)
{
    std::vector<Change<T>> changes;
    auto old = before.begin();
    auto now = after.begin();
    while (old != before.end() || now != after.end()) {
        if (now == after.end() || (old != before.end() && *old != *now && (*old)->id < (*now)->id)) {
            changes.push_back({*old++, nullptr});
        } else if (old == before.end() || (*old != *now && (*now)->id < (*old)->id)) {
            changes.push_back({nullptr, *now++});
        } else {
            if (*old != *now && !(**old == **now))
                changes.push_back({*old, *now});
            ++old;
            ++now;
        }
    }
    return changes;
}

template <class T>
void invert(std::vector<Change<T>>& changes)
{
    for (Change<T>& change : changes)
        std::swap(change.before, change.after);
}

template <class T>
void applyChanges(const std::vector<Change<T>>& changes, Objects<T>& objects)
{
    std::vector<Id> removed;
    std::vector<std::shared_ptr<const T>> added;
    for (const Change<T>& change : changes) {
        if (!change.after)
            removed.push_back(change.id());
        else if (change.before)
            objects.put(change.after);
        else
            added.push_back(change.after);
    }
    if (!removed.empty())
        objects.remove(std::move(removed));
    if (!added.empty())
        objects.putAll(std::move(added));
}

} // namespace

Patch Patch::between(const Level& before, const Level& after)
{
    Patch patch{.bodies = changesBetween(before.bodies, after.bodies),
                .joints = changesBetween(before.joints, after.joints),
                .markers = changesBetween(before.markers, after.markers),
                .images = changesBetween(before.images, after.images),
                .instances = changesBetween(before.instances, after.instances)};
    if (before.settings != after.settings) {
        patch.settingsBefore = std::make_shared<const LevelSettings>(before.settings);
        patch.settingsAfter = std::make_shared<const LevelSettings>(after.settings);
    }
    return patch;
}

bool Patch::isEmpty() const
{
    return !settingsAfter && bodies.empty() && joints.empty() && markers.empty() && images.empty() && instances.empty();
}

Patch Patch::inverted() const
{
    Patch patch = *this;
    std::swap(patch.settingsBefore, patch.settingsAfter);
    invert(patch.bodies);
    invert(patch.joints);
    invert(patch.markers);
    invert(patch.images);
    invert(patch.instances);
    return patch;
}

void Patch::applyTo(Level& level) const
{
    if (settingsAfter)
        level.settings = *settingsAfter;
    applyChanges(bodies, level.bodies);
    applyChanges(joints, level.joints);
    applyChanges(markers, level.markers);
    applyChanges(images, level.images);
    applyChanges(instances, level.instances);
}

} // namespace kerf
