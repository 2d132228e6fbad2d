#include "import/rube/rube_values.h"

#include <kerf/geometry/cut.h>
#include <kerf/geometry/widening.h>
#include <kerf/level/body_geometry.h>
#include <kerf/level/stated_mass.h>

namespace kerf {
namespace {

// A file's figures come from floats and from fixtures, so they never quite equal those of the outlines.
constexpr double sameShare = 1e-3;

bool isNearlySame(const MassProperties& stated, const MassProperties& own)
{
    // The file's inertia is about the origin, and taking the center's share away loses digits.
    const double lostDigits = 1e-5 * stated.mass * dot(stated.center, stated.center);
    return own.mass > 0 && std::abs(stated.mass - own.mass) <= sameShare * own.mass &&
           distance(stated.center, own.center) <= sameShare * std::sqrt(own.inertia / own.mass) &&
           std::abs(stated.inertia - own.inertia) <= sameShare * own.inertia + lostDigits;
}

} // namespace

void readRubeMass(const RubeObject& source, Body& body, LevelBuilder& builder)
{
    const double squareScale = builder.options().scale * builder.options().scale;
    MassProperties stated{source.number("massData-mass", limits::effort) * squareScale,
                          source.vector("massData-center", limits::coordinate) * builder.options().scale};
    if (stated.mass <= 0)
        return;
    const double aboutOrigin = source.number("massData-I", limits::effort) * squareScale * squareScale;
    stated.inertia = aboutOrigin > 0 ? aboutOrigin - stated.mass * dot(stated.center, stated.center) : 0;
    // Box2D gives a body of fixed rotation no inertia, so the file has none to tell.
    if (body.fixedRotation || (aboutOrigin > 0 && stated.inertia <= 0)) {
        if (!body.fixedRotation)
            builder.repaired(Message::tr("inertias too small for their center of mass now come from the shapes"),
                             source.place());
        stated.inertia = spreadMass({}, body, stated.mass).inertia;
    }
    if (!isNearlySame(stated, massOf({}, body)))
        body.statedMass = stated;
}

void widenThinBody(Body& body, const Message& place, LevelBuilder& builder)
{
    // In meters: a little more than a sliver has.
    constexpr double leastSide = 0.03;
    // Finding the rectangle takes time in the square of the corners.
    constexpr size_t mostCorners = 64;
    const auto isUsable = [](const Shape& shape) {
        return shape.circle() || (shape.polygon() && !isSliver(*shape.polygon()));
    };
    if (std::ranges::any_of(body.shapes, isUsable))
        return;
    const MassProperties mass = massOf({}, body);
    for (Shape& shape : body.shapes) {
        if (!shape.polygon() || shape.polygon()->outline.size() > mostCorners)
            continue;
        // A bent or hollow sliver would become a slab.
        const Polygon rod{widenedRectangle(shape.polygon()->outline, leastSide)};
        if (rod.outline.empty() || area(rod) > leastSide * perimeter(rod) / 2)
            continue;
        shape.geometry = rod;
        if (mass.mass > 0)
            body.statedMass = mass;
        builder.repaired(Message::tr("dynamic bodies too thin for Box2D were widened to 0.03 m"), place);
    }
}

} // namespace kerf
