#include "merge/merging.h"

#include <kerf/layout/schema.h>
#include <kerf/level/names.h>

#include <array>

namespace kerf {
namespace {

bool endsInNumber(const std::string& name)
{
    const size_t dot = name.find_last_not_of("0123456789");
    return dot != std::string::npos && dot + 1 < name.size() && name[dot] == '.';
}

bool isStemOf(const std::string& name, const std::string& path)
{
    return path.substr(path.rfind('/') + 1).starts_with(name + '.');
}

// Whether the editor calls a new object so. A game may ask for any other name, and would find only one of the two.
template <class T>
bool hasStockName(const T& object)
{
    constexpr std::array<std::string_view, 6> drawn{"box", "chain", "circle", "marker", "polygon", "world"};
    if (endsInNumber(object.name))
        return true;
    if constexpr (std::is_same_v<T, Joint>)
        return std::ranges::count(jointTypeNames, object.name) > 0;
    else if constexpr (std::is_same_v<T, Image>)
        return isStemOf(object.name, object.file);
    else if constexpr (std::is_same_v<T, Instance>)
        return isStemOf(object.name, object.source);
    else
        return std::ranges::count(drawn, object.name) > 0;
}

template <class T>
const T& itemOf(const std::shared_ptr<const T>& object)
{
    return *object;
}

const Layer& itemOf(const Layer& layer)
{
    return layer;
}

template <class List>
std::map<Id, std::string> resolvedNames(const List& base, const List& ours, const List& merged, Conflicts& conflicts)
{
    const auto holdersIn = [](const List& list) {
        std::unordered_map<std::string, std::set<Id>> holders;
        for (const auto& entry : list)
            holders[itemOf(entry).name].insert(itemOf(entry).id);
        return holders;
    };
    auto inBase = holdersIn(base);
    auto inOurs = holdersIn(ours);
    NameSource names;
    std::unordered_set<std::string> givenByUs;
    for (const auto& entry : merged) {
        const auto& item = itemOf(entry);
        names.reserve(item.name);
        // Where the base has namesakes, the name is not meant to tell objects apart.
        if (!item.name.empty() && inBase[item.name].size() < 2 && inOurs[item.name].contains(item.id) &&
            !inBase[item.name].contains(item.id))
            givenByUs.insert(item.name);
    }
    std::map<Id, std::string> settled;
    for (const auto& entry : merged) {
        const auto& item = itemOf(entry);
        if (!givenByUs.contains(item.name) || inOurs[item.name].contains(item.id))
            continue;
        if (hasStockName(item))
            settled[item.id] = names.numbered(item.name);
        else
            conflicts.add(Message::tr("the sides have given the name \"%1\" to different things").arg(item.name));
    }
    return settled;
}

} // namespace

void resolveNameClashes(const Level& base, const Level& ours, Level& merged, Conflicts& conflicts)
{
    forEachKindMember([&](auto kind) {
        for (const auto& settled : resolvedNames(base.*kind, ours.*kind, merged.*kind, conflicts))
            (merged.*kind).change(settled.first, [&](Object& object) { object.name = settled.second; });
    });
    std::vector<Layer>& layers = merged.settings.layers;
    for (const auto& [id, name] : resolvedNames(base.settings.layers, ours.settings.layers, layers, conflicts))
        std::ranges::find(layers, id, &Layer::id)->name = name;
}

} // namespace kerf
