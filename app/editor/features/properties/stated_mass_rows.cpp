#include "sections.h"

#include <kerf/layout/mass_limits.h>
#include <kerf/level/stated_mass.h>

namespace kerf {
namespace {

// A new figure keeps the center, and the inertia grows with it.
void setKilograms(const Level& level, Body& body, std::optional<double> kilograms)
{
    if (!kilograms) {
        body.statedMass.reset();
    } else if (body.statedMass && body.statedMass->mass > 0) {
        body.statedMass->inertia *= *kilograms / body.statedMass->mass;
        body.statedMass->mass = *kilograms;
    } else {
        body.statedMass = spreadMass(level, body, *kilograms);
    }
}

} // namespace

void addStatedMassRows(Form& form, const SelectedObjects& subject)
{
    const Values<Body> bodies = subject.bodies();
    const auto kilograms = bodies.derived<std::optional<double>>(
        [](const Body& body) { return body.statedMass ? std::optional(body.statedMass->mass) : std::nullopt; },
        [&subject](Body& body, const std::optional<double>& value) { setKilograms(subject.level(), body, value); });
    form.optionalNumber("statedMass", Sections::tr("Stated mass"), kilograms, {limits::mass, "kg", 1},
                        Sections::tr("From density"))
        .when([bodies] {
            return bodies.all([](const Body& body) { return body.type == BodyType::Dynamic || body.statedMass; });
        })
        .tip(Sections::tr("Replaces the mass that the shapes and their densities give. Clear it to use those again."));

    const auto stated = bodies.derived<MassProperties>(
        [](const Body& body) { return body.statedMass.value_or(MassProperties()); },
        [](Body& body, const MassProperties& mass) { body.statedMass = withinBox2DLimits(mass); });
    const auto areStated = [bodies] {
        return bodies.all([](const Body& body) { return body.statedMass.has_value(); });
    };
    form.point("massCenter", Sections::tr("Mass center"), stated[&MassProperties::center], {limits::coordinate, "m"})
        .when(areStated)
        .tip(Sections::tr("The center of mass, in the body's own frame."));
    form.number("inertia", Sections::tr("Inertia"), stated[&MassProperties::inertia],
                {{0, limits::inertia.max}, "kg·m²"})
        .when(areStated)
        .tip(Sections::tr("How hard the body is to turn about its center of mass. With 0 it cannot turn."));
}

} // namespace kerf
