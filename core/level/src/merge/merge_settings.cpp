#include "merge/three_way.h"

namespace kerf {
namespace {

class SettingsMerger {
public:
    SettingsMerger(const ThreeWay<const LevelSettings*>& versions, Conflicts& conflicts)
        : m_versions(versions), m_conflicts(conflicts)
    {
    }

    template <class T>
    T value(T LevelSettings::*member, const char* key)
    {
        return choose(m_versions.base->*member, m_versions.ours->*member, m_versions.theirs->*member,
                      Message::tr("the level's \"%1\"").arg(key));
    }

    /// `what` names an item, whose name is its argument.
    template <class T, class KeyOf>
    std::vector<T> list(std::vector<T> LevelSettings::*member, KeyOf keyOf, std::string T::*name, const Message& what)
    {
        const auto mentionOf = [&](const T& item) { return what.arg(item.*name); };
        std::vector<T> merged;
        for (const T* item : mergeLists(itemsOf(member), keyOf, mentionOf, m_conflicts))
            merged.push_back(*item);
        return merged;
    }

    template <class Map>
    Map map(Map LevelSettings::*member)
    {
        const auto keyOf = [](const auto& entry) { return entry.first; };
        const auto mentionOf = [](const auto& entry) { return Message::tr("the level's \"%1\"").arg(entry.first); };
        Map merged;
        for (const auto* entry : mergeLists(itemsOf(member), keyOf, mentionOf, m_conflicts))
            merged.insert(*entry);
        return merged;
    }

    std::vector<std::string> collisionBits()
    {
        const auto& ours = m_versions.ours->collisionBits;
        const auto& theirs = m_versions.theirs->collisionBits;
        std::vector<std::string> names(std::max(ours.size(), theirs.size()));
        for (size_t bit = 0; bit < names.size(); ++bit) {
            const auto nameIn = [&](const auto& list) { return bit < list.size() ? list[bit] : std::string(); };
            names[bit] = choose(nameIn(m_versions.base->collisionBits), nameIn(ours), nameIn(theirs),
                                Message::tr("collision bit \"%1\"").arg(std::max(nameIn(ours), nameIn(theirs))));
        }
        while (names.size() > ours.size() && names.back().empty())
            names.pop_back();
        for (const std::string& name : names) {
            const auto countIn = [&](const auto& list) { return std::ranges::count(list, name); };
            if (!name.empty() && countIn(names) > std::max(countIn(ours), countIn(theirs)))
                m_conflicts.add(Message::tr("the sides have named different collision bits \"%1\"").arg(name));
        }
        return names;
    }

private:
    template <class T>
    T choose(const T& base, const T& ours, const T& theirs, const Message& what)
    {
        if (ours != base && theirs != base && ours != theirs)
            m_conflicts.addBothChanged(what);
        return ours == base ? theirs : ours;
    }

    template <class Container>
    auto itemsOf(Container LevelSettings::*member) const
    {
        using Items = std::vector<const typename Container::value_type*>;
        const auto itemsIn = [&](const LevelSettings* settings) {
            Items items;
            for (const auto& item : settings->*member)
                items.push_back(&item);
            return items;
        };
        return ThreeWay<Items>{itemsIn(m_versions.base), itemsIn(m_versions.ours), itemsIn(m_versions.theirs)};
    }

    ThreeWay<const LevelSettings*> m_versions;
    Conflicts& m_conflicts;
};

} // namespace

LevelSettings mergeSettings(const LevelSettings& base, const LevelSettings& ours, const LevelSettings& theirs,
                            Conflicts& conflicts)
{
    if (ours == base || theirs == base)
        return ours == base ? theirs : ours;
    SettingsMerger merger({&base, &ours, &theirs}, conflicts);
    LevelSettings merged = ours;
    merged.gravity = merger.value(&LevelSettings::gravity, "gravity");
    merged.pixelsPerMeter = merger.value(&LevelSettings::pixelsPerMeter, "pixelsPerMeter");
    merged.className = merger.value(&LevelSettings::className, "class");
    merged.library = merger.value(&LevelSettings::library, "library");
    merged.properties = merger.map(&LevelSettings::properties);
    merged.unknown = merger.map(&LevelSettings::unknown);
    merged.collisionBits = merger.collisionBits();

    const auto idOf = [](const auto& item) { return item.id.text; };
    merged.layers = merger.list(&LevelSettings::layers, idOf, &Layer::name, Message::tr("layer \"%1\""));
    std::stable_partition(merged.layers.begin(), merged.layers.end(),
                          [](const Layer& layer) { return layer.id.isEmpty(); });
    const auto nameOf = [](const Material& material) { return material.name; };
    merged.materials = merger.list<NamedMaterial>(&LevelSettings::materials, nameOf, &NamedMaterial::name,
                                                  Message::tr("material \"%1\""));
    const auto fileOf = [](const ExportTarget& target) { return target.file; };
    merged.exports =
        merger.list(&LevelSettings::exports, fileOf, &ExportTarget::file, Message::tr("the export to \"%1\""));
    merged.exportsOnSave = merger.value(&LevelSettings::exportsOnSave, "exportOnSave");
    const auto titleOf = [](const Shot& shot) { return shot.name; };
    merged.shots = merger.list(&LevelSettings::shots, titleOf, &Shot::name, Message::tr("shot \"%1\""));
    merged.pixelArt = merger.value(&LevelSettings::pixelArt, "pixelArt");
    merged.groups = merger.list(&LevelSettings::groups, idOf, &Group::name, Message::tr("group \"%1\""));
    merged.imports =
        merger.list(&LevelSettings::imports, idOf, &ImportRecord::file, Message::tr("the import of \"%1\""));
    const auto classOf = [](const ObjectClass& objectClass) { return objectClass.name; };
    merged.classes = merger.list(&LevelSettings::classes, classOf, &ObjectClass::name, Message::tr("class \"%1\""));
    return merged;
}

} // namespace kerf
