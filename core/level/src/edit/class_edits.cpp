#include "model/class_users.h"

#include <kerf/base/error.h>
#include <kerf/level/edit/class_edits.h>
#include <kerf/level/flatten.h>
#include <kerf/level/names.h>

namespace kerf {
namespace {

ObjectClass* ownClass(Level& level, const std::string& name)
{
    const auto found = std::ranges::find(level.settings.classes, name, &ObjectClass::name);
    return found != level.settings.classes.end() ? &*found : nullptr;
}

ClassField* ownField(Level& level, const std::string& className, const std::string& name)
{
    ObjectClass* objectClass = ownClass(level, className);
    if (!objectClass)
        return nullptr;
    const auto found = std::ranges::find(objectClass->fields, name, &ClassField::name);
    return found != objectClass->fields.end() ? &*found : nullptr;
}

// An instance's overrides count where the source leaves the class to this level to define.
void changeValuesOf(Level& level, const std::string& className, const std::function<void(Properties&)>& change)
{
    changeClassed(
        level, [&](const std::string& name) { return name == className; },
        [&](const std::string&, Properties& properties) { change(properties); });
    for (const auto& old : Objects(level.instances)) {
        const Level* source = old->overrides.empty() ? nullptr : sourceOf(level, *old);
        if (!source || findClass(*source, className))
            continue;
        level.instances.change(old->id, [&](Instance& instance) {
            for (auto& [id, properties] : instance.overrides) {
                if (const auto object = findObject(*source, id); object && object->className == className)
                    change(properties);
            }
            std::erase_if(instance.overrides, [](const auto& entry) { return entry.second.empty(); });
        });
    }
}

bool hasChosen(const Properties& properties, const std::string& field, const std::string& choice)
{
    const auto value = properties.find(field);
    return value != properties.end() && value->second.type == PropertyType::Text && value->second.text == choice;
}

} // namespace

std::string addClass(Level& level, ObjectClass objectClass)
{
    NameSource names;
    for (const ListedClass& listed : listClasses(level))
        names.reserve(listed.name);
    objectClass.name = names.unique(objectClass.name);
    return level.settings.classes.emplace_back(std::move(objectClass)).name;
}

void overrideClass(Level& level, const std::string& name)
{
    if (const std::optional<ListedClass> listed = findClass(level, name); listed && listed->isFromLibrary)
        level.settings.classes.push_back(static_cast<const ObjectClass&>(*listed));
}

void changeClass(Level& level, const std::string& name, const std::function<void(ObjectClass&)>& change)
{
    if (ObjectClass* own = ownClass(level, name))
        change(*own);
}

void renameClass(Level& level, const std::string& from, const std::string& to)
{
    ObjectClass* own = ownClass(level, from);
    if (!own || from == to)
        return;
    if (to.empty() || findClass(level, to))
        throw Error(Message::tr("Each class needs a name of its own."));
    changeClassed(
        level, [&](const std::string& name) { return name == from; },
        [&](std::string& name, Properties&) { name = to; });
    own->name = to;
}

void removeClass(Level& level, const std::string& name)
{
    std::erase_if(level.settings.classes, [&](const ObjectClass& own) { return own.name == name; });
}

std::string addField(Level& level, const std::string& className, ClassField field)
{
    ObjectClass* own = ownClass(level, className);
    if (!own)
        return {};
    NameSource names;
    for (const ClassField& other : own->fields)
        names.reserve(other.name);
    field.name = names.unique(field.name);
    return own->fields.emplace_back(std::move(field)).name;
}

void renameField(Level& level, const std::string& className, const std::string& from, const std::string& to)
{
    ClassField* field = ownField(level, className, from);
    if (!field || from == to)
        return;
    if (to.empty() || ownField(level, className, to))
        throw Error(Message::tr("Each field needs a name of its own."));
    changeValuesOf(level, className, [&](Properties& properties) {
        auto value = properties.extract(from);
        if (value && !properties.emplace(to, std::move(value.mapped())).second)
            throw Error(Message::tr("An object of this class already has a property \"%1\" too.").arg(to));
    });
    field->name = to;
}

void removeField(Level& level, const std::string& className, const std::string& field)
{
    if (!ownField(level, className, field))
        return;
    changeValuesOf(level, className, [&](Properties& properties) { properties.erase(field); });
    std::erase_if(ownClass(level, className)->fields, [&](const ClassField& own) { return own.name == field; });
}

void renameChoice(Level& level, const std::string& className, const std::string& field, const std::string& from,
                  const std::string& to)
{
    ClassField* own = ownField(level, className, field);
    if (!own || from == to)
        return;
    if (to.empty() || std::ranges::count(own->choices, to) > 0)
        throw Error(Message::tr("Each choice needs a name of its own."));
    changeValuesOf(level, className, [&](Properties& properties) {
        if (hasChosen(properties, field, from))
            properties[field].text = to;
    });
    std::ranges::replace(own->choices, from, to);
    if (own->standard.text == from)
        own->standard.text = to;
}

void removeChoice(Level& level, const std::string& className, const std::string& field, const std::string& choice)
{
    ClassField* own = ownField(level, className, field);
    if (!own)
        return;
    std::erase(own->choices, choice);
    if (own->choices.empty())
        throw Error(Message::tr("A field with choices needs at least one."));
    if (own->standard.text == choice)
        own->standard.text = own->choices.front();
    changeValuesOf(level, className, [&](Properties& properties) {
        if (hasChosen(properties, field, choice))
            properties.erase(field);
    });
}

void bringClasses(Level& to, const Level& from, const Level& users)
{
    std::vector<ListedClass> offered = listClasses(from);
    if (offered.empty())
        return;
    std::unordered_set<std::string> used;
    forEachClassedIn(users, [&](const std::string& name, const Properties&) { used.insert(name); });
    for (ObjectClass& objectClass : offered) {
        if (used.contains(objectClass.name) && !findClass(to, objectClass.name))
            to.settings.classes.push_back(std::move(objectClass));
    }
}

} // namespace kerf
