#include <kerf/geometry/circle.h>
#include <kerf/layout/mass_limits.h>
#include <kerf/level/stated_mass.h>

namespace kerf {
namespace {

MassProperties massOfSolids(const std::vector<Solid>& solids, const std::function<double(const Shape&)>& densityOf)
{
    MassProperties total;
    for (const auto& [shape, polygon] : solids) {
        if (polygon)
            total = total + massProperties(*polygon, densityOf(*shape));
        else if (const Circle* circle = shape->circle())
            total = total + circleMass(circle->center, circle->radius, densityOf(*shape));
    }
    return total;
}

std::vector<Solid> wholeSolidsOf(const std::vector<Shape>& shapes)
{
    std::vector<Solid> solids;
    solids.reserve(shapes.size());
    for (const Shape& shape : shapes)
        solids.push_back({&shape, shape.polygon()});
    return solids;
}

double unitDensity(const Shape& /*shape*/)
{
    return 1;
}

// How a stated mass is spread over the shapes of this body.
std::function<double(const Shape&)> weightsOf(const Level& level, const Body& body)
{
    const auto densityOf = [&level](const Shape& shape) { return materialOf(level, shape).density; };
    if (std::ranges::any_of(body.shapes, [&](const Shape& shape) { return !shape.chain() && densityOf(shape) > 0; }))
        return densityOf;
    return unitDensity;
}

MassProperties timesFactor(const MassProperties& mass, double factor)
{
    return {mass.mass * factor, mass.center, mass.inertia * factor};
}

bool hasRemovedPieces(const Body& body)
{
    return body.breakable && std::ranges::any_of(body.breakable->steps, [](const Step& step) {
               return step.enabled && std::holds_alternative<RemoveStep>(step.action);
           });
}

} // namespace

MassProperties massOfShapes(const Level& level, const Body& body)
{
    const std::vector<Solid> solids = solidsOf(body);
    MassProperties mass = massOfSolids(solids, [&](const Shape& shape) { return materialOf(level, shape).density; });
    if (mass.mass == 0)
        mass.center = massOfSolids(solids, unitDensity).center;
    return mass;
}

MassProperties statedMassLeft(const Level& level, const Body& body)
{
    if (!hasRemovedPieces(body))
        return *body.statedMass;
    const auto weights = weightsOf(level, body);
    const double whole = massOfSolids(wholeSolidsOf(body.shapes), weights).mass;
    const MassProperties left = massOfSolids(solidsOf(body), weights);
    return left.mass < whole * (1 - 1e-9) ? timesFactor(left, body.statedMass->mass / whole) : *body.statedMass;
}

MassProperties spreadMass(const Level& level, const Body& body, double kilograms)
{
    const MassProperties own = massOfSolids(solidsOf(body), weightsOf(level, body));
    return {kilograms, own.center, own.mass > 0 ? own.inertia / own.mass * kilograms : 0};
}

void stateMass(const Level& level, Body& body, const MassProperties& mass)
{
    body.statedMass = mass;
    if (const double left = statedMassLeft(level, body).mass; left > 0)
        body.statedMass = timesFactor(mass, mass.mass / left);
}

void shareStatedMass(const Level& level, const Body& parent, std::vector<Body>& parts)
{
    if (!parent.statedMass)
        return;
    const auto weights = weightsOf(level, parent);
    const double whole = massOfSolids(wholeSolidsOf(parent.shapes), weights).mass;
    for (Body& part : parts) {
        const MassProperties own = massOfSolids(solidsOf(part), weights);
        part.statedMass.reset();
        if (own.mass > 0 && whole > 0)
            part.statedMass = timesFactor(own, parent.statedMass->mass / whole);
    }
}

MassProperties bulkOf(const std::vector<Solid>& solids)
{
    return massOfSolids(solids, unitDensity);
}

MassProperties bulkOf(const std::vector<Shape>& shapes)
{
    return bulkOf(wholeSolidsOf(shapes));
}

void followShapes(Body& body, const MassProperties& before)
{
    if (!body.statedMass || before.mass <= 0 || before.inertia <= 0)
        return;
    const MassProperties after = bulkOf(body.shapes);
    body.statedMass->mass *= after.mass / before.mass;
    body.statedMass->center += after.center - before.center;
    body.statedMass->inertia *= after.inertia / before.inertia;
}

MassProperties withinBox2DLimits(MassProperties mass)
{
    mass.mass = std::clamp(mass.mass, limits::mass.min, limits::mass.max);
    if (mass.inertia > 0) {
        // Twice the limit, so that rounding cannot take it below.
        const double least = 2 * limits::inertiaShare * mass.mass * dot(mass.center, mass.center);
        mass.inertia = std::max(mass.inertia, least);
        mass.inertia = mass.inertia > limits::inertia.max ? 0 : std::max(mass.inertia, limits::inertia.min);
    }
    return mass;
}

} // namespace kerf
