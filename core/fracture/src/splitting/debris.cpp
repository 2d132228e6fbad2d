#include "splitting/debris.h"

#include "loads/loads.h"

namespace kerf::fracture {
namespace {

// Long enough to be seen, and short enough that what lies on the debris does not seem to float.
constexpr double shrinkingTime = 0.4;

// It lasts as long as the most lasting of its materials.
double lifeOf(const Body& body)
{
    double life = 0;
    for (const int piece : body.pieces)
        life = std::max(life, body.graph->pieces[piece].surface->material.debrisLife.value_or(unlimited));
    for (const int circle : body.circles)
        life = std::max(life, body.graph->circles[circle].surface->material.debrisLife.value_or(unlimited));
    return life;
}

} // namespace

void noteDebris(Scene& scene, Body& body)
{
    const DebrisLimits& limits = scene.rules.debris;
    body.birth = scene.clock;
    if (body.isLoosePart)
        body.end = std::min(body.end, scene.clock + lifeOf(body));
    const bool isLimited = limits.maxCount < INT_MAX || limits.maxAge < unlimited || limits.minArea > 0;
    if (!isLimited && body.end == unlimited)
        return;
    const double area = areaOf(body);
    if (area >= limits.keepArea) {
        body.end = unlimited;
        return;
    }
    if (area < limits.minArea)
        body.end = scene.clock;
    scene.debris.insert(body.id);
}

void trimDebris(Scene& scene)
{
    const DebrisLimits& limits = scene.rules.debris;
    std::vector<Body*> gone;
    std::vector<Body*> left;
    for (const BodyId id : scene.debris) {
        Body* body = scene.find(id);
        const bool isOver = scene.clock >= body->end || scene.clock - body->birth.value_or(0) > limits.maxAge;
        (isOver ? gone : left).push_back(body);
    }
    const std::ptrdiff_t excess = std::ssize(left) - std::max(limits.maxCount, 0);
    for (std::ptrdiff_t index = 0; index < std::ssize(left); ++index) {
        const Body& body = *left[index];
        const double time = std::min(shrinkingTime, body.end - body.birth.value_or(0));
        if (index < excess)
            gone.push_back(left[index]);
        else if (body.end - scene.clock < time)
            scene.changes.shrinking.emplace_back(body.id, (body.end - scene.clock) / time);
    }
    for (Body* body : gone) {
        scene.changes.removedBodies.push_back(body->id);
        liftWeight(scene, *body);
        scene.retire(*body, *body);
    }
}

} // namespace kerf::fracture
