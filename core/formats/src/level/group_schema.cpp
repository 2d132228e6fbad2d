#include "level/object_schema.h"

#include <kerf/layout/schema.h>

namespace kerf {

void describeGroup(Fields& fields, Group& group)
{
    describeId(fields.required(), "id", group.id);
    fields.text("name", group.name);
    describeId(fields, "parent", group.parent);
    fields.optional("rope", group.rope, [](Fields& item, Rope& rope) {
        static constexpr std::array<std::string_view, 3> kinds{"rope", "chain", "bridge"};
        const Rope standard;
        item.required().choice("type", rope.kind, standard.kind, kinds);
        describeId(item.required(), "bodyA", rope.bodyA);
        describeId(item.required(), "bodyB", rope.bodyB);
        item.point("anchorA", rope.anchorA, {});
        item.point("anchorB", rope.anchorB, {});
        item.always().integer("links", rope.links, standard.links, {1, 500});
        item.number("sag", rope.sag, standard.sag, {0, 10000});
        item.number("thickness", rope.thickness, standard.thickness, {0.05, 100});
        item.text("material", rope.material);
        item.optionalValue("breakForce", rope.breakForce, [](Fields& entry, Fields::Key key, double& force) {
            entry.number(key, force, 0, limits::effort);
        });
        item.unknown(rope.unknown);
    });
    fields.unknown(group.unknown);
}

} // namespace kerf
