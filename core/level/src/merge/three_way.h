#pragma once

#include "merge/merging.h"

#include <optional>
#include <unordered_map>

namespace kerf {

template <class T>
struct ThreeWay {
    T base;
    T ours;
    T theirs;
};

using ListKeys = std::vector<std::string>;

struct MergedOrder {
    ListKeys keys;                       ///< All of ours and theirs.
    std::optional<std::string> disputed; ///< An item that the sides have moved to different places.
};

/// An item that one side has added stays behind the one that it follows there.
MergedOrder mergeOrder(const ThreeWay<ListKeys>& lists);

/// Merges lists of pointers item by item. `keyOf` tells an item's identity, and `mentionOf` names it in a conflict.
template <class Pointer, class KeyOf, class MentionOf>
std::vector<Pointer> mergeLists(const ThreeWay<std::vector<Pointer>>& lists, KeyOf keyOf, MentionOf mentionOf,
                                Conflicts& conflicts)
{
    std::unordered_map<std::string, ThreeWay<Pointer>> items;
    const auto enter = [&](const std::vector<Pointer>& list, Pointer ThreeWay<Pointer>::*version) {
        ListKeys keys;
        for (const Pointer& item : list) {
            std::string key = keyOf(*item);
            // A list that was written by hand can repeat a key.
            while (items[key].*version)
                key += '\0';
            items[key].*version = item;
            keys.push_back(std::move(key));
        }
        return keys;
    };
    const MergedOrder order =
        mergeOrder({enter(lists.base, &ThreeWay<Pointer>::base), enter(lists.ours, &ThreeWay<Pointer>::ours),
                    enter(lists.theirs, &ThreeWay<Pointer>::theirs)});
    if (order.disputed) {
        conflicts.add(Message::tr("both sides have reordered the list that holds %1")
                          .arg(mentionOf(*items[*order.disputed].base)));
    }

    std::vector<Pointer> merged;
    for (const std::string& key : order.keys) {
        const auto& [base, ours, theirs] = items[key];
        const bool isOursUnchanged = areAlike(base, ours);
        if (!isOursUnchanged && !areAlike(base, theirs) && !areAlike(ours, theirs)) {
            if (!base)
                conflicts.add(Message::tr("both sides have added %1").arg(mentionOf(*ours)));
            else if (ours && theirs)
                conflicts.addBothChanged(mentionOf(*base));
            else
                conflicts.add(Message::tr("one side has changed %1, and the other has removed or replaced it")
                                  .arg(mentionOf(*base)));
        }
        if (const Pointer& chosen = isOursUnchanged ? theirs : ours)
            merged.push_back(chosen);
    }
    return merged;
}

} // namespace kerf
