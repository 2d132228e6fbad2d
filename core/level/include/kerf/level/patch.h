#pragma once

#include <kerf/level/level.h>

namespace kerf {

/// One object before and after an edit. A null pointer means that it was not there.
template <class T>
struct Change {
    std::shared_ptr<const T> before;
    std::shared_ptr<const T> after;

    const Id& id() const { return (after ? after : before)->id; }
};

/// What an edit changed, and nothing else: this is what undo keeps and what views redraw.
struct Patch {
    std::shared_ptr<const LevelSettings> settingsBefore; ///< Both are null if the settings did not change.
    std::shared_ptr<const LevelSettings> settingsAfter;
    std::vector<Change<Body>> bodies;
    std::vector<Change<Joint>> joints;
    std::vector<Change<Marker>> markers;
    std::vector<Change<Image>> images;
    std::vector<Change<Instance>> instances;

    static Patch between(const Level& before, const Level& after);

    bool isEmpty() const;
    Patch inverted() const;
    void applyTo(Level& level) const;
};

} // namespace kerf
