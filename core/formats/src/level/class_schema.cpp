#include "level/object_schema.h"

#include <kerf/layout/property_json.h>
#include <kerf/layout/schema.h>

namespace kerf {
namespace {

// The default is any JSON value, so it passes through the keys that `Fields` leaves as they are.
void describeDefaultAndRest(Fields& fields, ClassField& field)
{
    if (!fields.isReading()) {
        UnknownKeys rest = field.unknown;
        rest["default"] = propertyJson(field.standard);
        fields.unknown(rest);
        return;
    }
    fields.unknown(field.unknown);
    field.unknown.erase("default");
    const std::optional<JsonValue> value = fields.source()->find("default");
    if (!value) {
        field.standard.text = field.choices.empty() ? "" : field.choices.front();
        return;
    }
    const std::string declaredType = field.standard.declaredType;
    readProperty(*value, field.standard);
    field.standard.declaredType = declaredType;
    const bool isChoice =
        field.standard.type == PropertyType::Text && std::ranges::count(field.choices, field.standard.text) > 0;
    if (!field.choices.empty() && !isChoice)
        value->fail(Message::tr("the default is not one of the choices"));
}

} // namespace

void describeClass(Fields& fields, ObjectClass& objectClass)
{
    fields.required().text("name", objectClass.name);
    fields.text("icon", objectClass.icon);
    fields.color("color", objectClass.color);
    fields.list("fields", objectClass.fields, [](Fields& item, ClassField& field) {
        item.required().text("name", field.name);
        item.texts("choices", field.choices);
        item.text("declaredType", field.standard.declaredType);
        describeDefaultAndRest(item, field);
    });
    fields.unknown(objectClass.unknown);
}

} // namespace kerf
