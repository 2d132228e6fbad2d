#include "import/common/masses.h"

#include "import/common/level_builder.h"

#include <kerf/level/stated_mass.h>

namespace kerf {

void repairMasses(Level& part, Notes& repaired)
{
    // What Box2D 2.3 and Kerf's loaders give a dynamic body that has no mass. It cannot turn there either.
    constexpr double standardKilograms = 1;
    for (const auto& body : part.bodies.ordered()) {
        std::optional<MassProperties> stated = body->statedMass;
        if (stated) {
            stated = withinBox2DLimits(*stated);
            if (stated != body->statedMass)
                repaired.add(Message::tr("masses brought within what Box2D can compute with"), nameOr(body->name, {}));
        } else if (const MassProperties own = massOf(part, *body); body->type == BodyType::Dynamic && own.mass == 0) {
            stated = {standardKilograms, own.center, 0};
            repaired.add(Message::tr("dynamic bodies without mass got 1 kg and cannot turn, as in Box2D"),
                         nameOr(body->name, {}));
        }
        if (stated != body->statedMass)
            part.bodies.change(body->id, [&](Body& changed) { changed.statedMass = stated; });
    }
}

} // namespace kerf
