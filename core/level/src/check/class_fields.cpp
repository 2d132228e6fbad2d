#include "model/class_users.h"

#include <kerf/level/classes.h>
#include <kerf/level/flatten.h>

namespace kerf {
namespace {

Message expectedValue(PropertyType type)
{
    switch (type) {
    case PropertyType::Number:
        return Message::tr("a number");
    case PropertyType::Text:
        return Message::tr("a text");
    case PropertyType::Flag:
        return Message::tr("true or false");
    case PropertyType::Color:
        return Message::tr("a color");
    case PropertyType::File:
        return Message::tr("a file");
    case PropertyType::Reference:
        return Message::tr("a reference to an object");
    case PropertyType::Json:
        break;
    }
    return Message::tr("a list or another JSON value");
}

// Empty if the value suits the field.
Message misfitOf(const Property& value, const ClassField& field, const std::string& className)
{
    if (value.type != field.standard.type) {
        return Message::tr("the field \"%1\" of class \"%2\" must be %3")
            .arg(field.name)
            .arg(className)
            .arg(expectedValue(field.standard.type));
    }
    if (field.choices.empty() || std::ranges::count(field.choices, value.text) > 0)
        return {};
    return Message::tr("\"%1\" is not a choice of the field \"%2\" of class \"%3\"")
        .arg(value.text)
        .arg(field.name)
        .arg(className);
}

class ClassFinder {
public:
    /// The innermost source of the object that defines the class decides, as it does for the defaults.
    const ObjectClass* find(const Level& level, const std::string& object, const std::string& name)
    {
        if (const size_t slash = object.find('/'); slash != std::string::npos) {
            const auto instance = level.instances.find({object.substr(0, slash)});
            const Level* source = instance ? sourceOf(level, *instance) : nullptr;
            if (const ObjectClass* inner = source ? find(*source, object.substr(slash + 1), name) : nullptr)
                return inner;
        }
        const auto [entry, isNew] = m_known.try_emplace({&level, name});
        std::optional<ListedClass>& known = entry->second;
        if (isNew)
            known = findClass(level, name);
        return known ? &*known : nullptr;
    }

private:
    std::map<std::pair<const Level*, std::string>, std::optional<ListedClass>> m_known;
};

} // namespace

std::vector<Problem> checkClassFields(const Level& level, const Level& flat)
{
    std::vector<Problem> problems;
    ClassFinder classes;
    const auto check = [&](const auto& holder, const Id& id, const Message& place) {
        forEachClassed(holder, [&](const std::string& name, const Properties& properties) {
            const ObjectClass* objectClass = name.empty() ? nullptr : classes.find(level, id.text, name);
            if (!objectClass)
                return;
            for (const ClassField& field : objectClass->fields) {
                const auto value = properties.find(field.name);
                const Message misfit = value == properties.end() ? Message() : misfitOf(value->second, field, name);
                if (!misfit.isEmpty())
                    problems.push_back({Severity::Warning, misfit.at(place), id});
            }
        });
    };
    check(flat.settings, {}, Message::tr("the level"));
    forEachKind(flat, [&](const auto& objects) {
        for (const auto& object : objects.ordered())
            check(*object, object->id,
                  Message::tr("\"%1\"").arg(object->name.empty() ? object->id.text : object->name));
    });
    return problems;
}

} // namespace kerf
