#pragma once

#include <kerf/level/patch.h>

#include <QString>

#include <unordered_map>

namespace kerf {

struct OutlineRow {
    enum class Kind { Layer, Group, Object };

    Kind kind = Kind::Object;
    Id id;
    std::string name;
    const char* icon = nullptr;
    bool hidden = false; ///< Its own mark. A group has it if all that it lists has.
    bool locked = false;
    bool isOpen = true; ///< Whether there is something in it to select.
    int parent = -1;
    int place = 0;   ///< Among its parent's children.
    int objects = 0; ///< How many a layer or a group lists, at any depth.
    std::vector<int> children;
};

/// The tree of the outliner. The layers come first in `rows`, topmost first. A group has a row on each layer that it
/// has members on, and a joint one under each of its bodies.
struct OutlineRows {
    std::vector<OutlineRow> rows;
    int layers = 0;
    std::unordered_multimap<Id, int> ofObjects;
    std::unordered_multimap<Id, int> ofGroups;

    /// A filter lists only what has this text, in any case, in its name, its class or the name of a group around it.
    static OutlineRows of(const Level& level, const QString& filter);
    static bool areChangedBy(const Patch& patch);
};

} // namespace kerf
