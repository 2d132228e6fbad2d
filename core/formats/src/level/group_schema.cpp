#include "level/object_schema.h"

#include <kerf/layout/schema.h>
#include <kerf/level/ropes.h>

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
        describeId(item, "bodyA", rope.bodyA);
        describeId(item, "bodyB", rope.bodyB);
        item.point("anchorA", rope.anchorA, {});
        item.point("anchorB", rope.anchorB, {});
        item.always().integer("links", rope.links, standard.links, linksOfRope);
        item.number("sag", rope.sag, standard.sag, sagOfRope);
        item.number("thickness", rope.thickness, standard.thickness, thicknessOfRope);
        item.text("material", rope.material);
        item.optionalValue("breakForce", rope.breakForce, [](Fields& entry, Fields::Key key, double& force) {
            entry.number(key, force, 0, limits::effort);
        });
        item.unknown(rope.unknown);
    });
    fields.unknown(group.unknown);
}

} // namespace kerf
