#include "level/object_schema.h"

#include <kerf/layout/schema.h>

namespace kerf {

void describeNamedMaterial(Fields& fields, NamedMaterial& material)
{
    fields.required().text("name", material.name);
    describeMaterial(fields, material, Spelling::Full);
    fields.object("look", material.look != Look{}, [&](Fields& item) { describeLook(item, material.look); });
    fields.optional("fracture", material.fracture, [](Fields& item, MaterialFracture& fracture) {
        item.required().text("pattern", fracture.pattern);
        item.required().number("pieceSize", fracture.pieceSize, 0, {0.1, 1000});
    });
    fields.unknown(material.unknown);
}

} // namespace kerf
