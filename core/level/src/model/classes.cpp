#include "model/class_users.h"

#include <kerf/base/error.h>
#include <kerf/level/classes.h>
#include <kerf/level/named_materials.h>
#include <kerf/level/paths.h>
#include <kerf/level/size.h>

#include <unordered_map>
#include <unordered_set>

namespace kerf {
namespace {

ListedClass fromLibrary(const Level& level, const ObjectClass& objectClass)
{
    Level holder;
    holder.settings.classes = {objectClass};
    rewritePaths(holder, [&](const std::string& path) { return besideSource(level.settings.library, path); });
    return {std::move(holder.settings.classes.front()), true};
}

} // namespace

std::vector<ListedClass> listClasses(const Level& level)
{
    std::vector<ListedClass> listed;
    std::unordered_set<std::string_view> names;
    for (const ObjectClass& own : level.settings.classes) {
        if (names.insert(own.name).second)
            listed.push_back({own});
    }
    if (const LevelSettings* library = libraryOf(level)) {
        for (const ObjectClass& shared : library->classes) {
            if (names.insert(shared.name).second)
                listed.push_back(fromLibrary(level, shared));
        }
    }
    return listed;
}

std::optional<ListedClass> findClass(const Level& level, const std::string& name)
{
    for (const LevelSettings* settings : {&level.settings, libraryOf(level)}) {
        if (!settings || name.empty())
            continue;
        const auto found = std::ranges::find(settings->classes, name, &ObjectClass::name);
        if (found != settings->classes.end())
            return settings == &level.settings ? ListedClass{*found} : fromLibrary(level, *found);
    }
    return std::nullopt;
}

void fillClassDefaults(Level& level, const Level& definer)
{
    std::unordered_map<std::string, std::vector<ClassField>> fields;
    for (ListedClass& listed : listClasses(definer)) {
        if (!listed.fields.empty())
            fields.emplace(listed.name, std::move(listed.fields));
    }
    if (fields.empty())
        return;
    LevelSize added;
    changeClassed(
        level, [&](const std::string& name) { return fields.contains(name); },
        [&](const std::string& name, Properties& properties) {
            for (const ClassField& field : fields.at(name)) {
                if (properties.try_emplace(field.name, field.standard).second)
                    added.textBytes += sizeof(Property) + field.name.size() + field.standard.text.size();
            }
            requireWithinLimits(added);
        });
}

size_t countUsersOf(const Level& level, const std::string& name)
{
    size_t count = 0;
    forEachClassedIn(level, [&](const std::string& used, const Properties&) { count += used == name ? 1 : 0; });
    return count;
}

void requireClassesWithinLimits(const Level& level)
{
    if (level.settings.classes.size() > mostClasses)
        throw Error(Message::tr("a level cannot have more than %1 classes").arg(mostClasses));
    for (const ObjectClass& objectClass : level.settings.classes) {
        const auto hasTooMany = [](const ClassField& field) { return field.choices.size() > mostChoicesOfField; };
        if (objectClass.fields.size() > mostFieldsOfClass || std::ranges::any_of(objectClass.fields, hasTooMany)) {
            throw Error(Message::tr("a class cannot have more than %1 fields, or a field more than %2 choices")
                            .arg(mostFieldsOfClass)
                            .arg(mostChoicesOfField)
                            .at(Message::tr("class \"%1\"").arg(objectClass.name)));
        }
    }
}

} // namespace kerf
