#include "level/object_schema.h"

#include <kerf/layout/schema.h>

namespace kerf {

void describeClass(Fields& fields, ObjectClass& objectClass)
{
    fields.required().text("name", objectClass.name);
    fields.text("icon", objectClass.icon);
    fields.color("color", objectClass.color);
    fields.list("fields", objectClass.fields, [](Fields& item, ClassField& field) {
        item.required().text("name", field.name);
        item.texts("choices", field.choices);
        item.unknown(field.unknown);
    });
    fields.unknown(objectClass.unknown);
}

} // namespace kerf
