#include "loads/loads.h"

#include "loads/failure.h"

#include <kerf/base/limits.h>

namespace kerf::fracture {
namespace {

// Between two solves of a body whose load keeps changing. The steady load lags by far more.
constexpr double solveInterval = 0.045;

Forces withGravity(const Scene& scene, const Body& body, Forces forces)
{
    forces.gravity = body.isFixed() ? body.frame().turnToPieces(scene.gravity * body.settings.gravityScale) : Vec2();
    return forces;
}

Forces steadyForces(const Scene& scene, const Body& body)
{
    const Bearing& bearing = *body.bearing;
    return withGravity(scene, body,
                       bearing.squeeze > 0 ? bearing.history.latest() : bearing.history.steady(bearing.learns));
}

// The total force that would strain the body even if all of it bent its weakest bond from the furthest end.
double safeForceOf(const Body& body)
{
    const Graph& graph = *body.graph;
    const double size = length(body.box.size());
    double safe = unlimited;
    for (const int number : body.pieces) {
        const Piece& piece = graph.pieces[number];
        const Material& material = piece.surface->material;
        if (!material.tensileStrength)
            continue;
        const double strength = std::min(*material.tensileStrength, material.compressiveStrength.value_or(unlimited));
        const auto bearAcross = [&](double width, double factor) {
            safe = std::min(safe, factor * strength * width * width / (width + 6 * size) / 2);
        };
        bearAcross(piece.shape.mass / length(graph.boxes[number].size()), 1);
        for (const int bond : piece.bonds) {
            if (graph.bonds[bond].holds())
                bearAcross(graph.bonds[bond].length, graph.bonds[bond].strength);
        }
    }
    return safe;
}

// Returns whether the body still needs watching.
bool watch(Scene& scene, Body& body, work::Steps steps)
{
    Bearing& bearing = *body.bearing;
    if (!bearing.mustSolve && scene.clock < bearing.nextSolve && bearing.squeeze == 0)
        return true;
    const bool isSettled = scene.clock - bearing.lastChange > ForceHistory::window;
    const bool isLearning = bearing.learns && scene.clock < body.settlesUntil;
    bearing.nextSolve = scene.clock + solveInterval;
    const Forces forces = steadyForces(scene, body);
    const ForceSummary summary(forces, body.box.center(), std::max(length(body.box.size()), 0.01));
    const bool isSlight = !body.isFixed() && summary.total + summary.whirl * body.mass.mass < bearing.safeForce;
    if (isSlight || (!bearing.mustSolve && summary.isNear(bearing.solvedFor))) {
        bearing.mustSolve = false;
        return !isSettled;
    }
    bearing.solvedFor = summary;
    if (isLearning && bearing.squeeze == 0) {
        Forces drawn = forces;
        for (const BodyKey stranger : bearing.strangers)
            drawn.dropThoseOf(stranger);
        reinforceFor(body, drawn);
        bearing.mustSolve = false;
        // What they weigh counts once the level has settled.
        if (!bearing.strangers.empty())
            bearing.solvedFor = {};
        return true;
    }
    bearing.mustSolve = !bear(scene, body, forces, steps);
    return bearing.mustSolve || !isSettled;
}

} // namespace

void startBearing(Scene& scene, Body& body, bool learns)
{
    const auto hasStrength = [&](int piece) {
        return body.graph->pieces[piece].surface->material.tensileStrength.has_value();
    };
    if (!body.toughness || body.pieces.size() > limits::piecesUnderLoad ||
        std::ranges::none_of(body.pieces, hasStrength))
        return;
    body.bearing = std::make_shared<Bearing>();
    body.bearing->learns = learns;
    body.bearing->lastChange = scene.clock;
    body.bearing->safeForce = safeForceOf(body);
    scene.underLoad.insert(body.key);
    // At its usual iterations, Box2D takes seconds to pass a heavy load through a light prop, and then overshoots.
    if (learns)
        scene.preciseUntil = std::max(scene.preciseUntil, scene.clock + 2 * settlingTime);
    if (learns && body.isFixed())
        reinforceFor(body, withGravity(scene, body, {}));
}

void reviseBearing(Scene& scene, Body& body, bool isReshaped)
{
    if (!body.bearing)
        return;
    Bearing& bearing = *body.bearing;
    bearing.learns = false;
    bearing.mustSolve = true;
    if (isReshaped) {
        bearing.structure.reset();
        bearing.safeForce = body.isFixed() ? 0 : safeForceOf(body);
    }
    scene.underLoad.insert(body.key);
}

void shedFromBearing(Body& body, const std::vector<int>& pieces)
{
    if (body.bearing && body.bearing->structure && !body.bearing->structure->shed(pieces))
        body.bearing->structure.reset();
}

void resolveLoads(Scene& scene)
{
    // A factor cannot be made in parts, so what it takes past the limit is made up for in the next steps.
    work::Steps steps = scene.rules.workPerStep - scene.loadDebt;
    std::vector<std::pair<double, BodyKey>> longestWaitFirst;
    for (const BodyKey key : scene.underLoad) {
        const Body& body = *scene.find(key);
        longestWaitFirst.emplace_back(body.bearing ? body.bearing->nextSolve : 0, key);
    }
    std::ranges::sort(longestWaitFirst);
    for (const auto& [time, key] : longestWaitFirst) {
        Body& body = *scene.find(key);
        if (steps <= 0 || body.alteration)
            continue;
        bool isWatched = false;
        steps -= work::spentOn([&] { isWatched = body.bearing && body.isBreakable() && watch(scene, body, steps); });
        if (!isWatched)
            scene.underLoad.erase(key);
    }
    scene.loadDebt = std::max<work::Steps>(-steps, 0);
}

std::vector<BondLoad> loadsOf(const Scene& scene, Body& body)
{
    return body.bearing ? loadsUnder(body, steadyForces(scene, body)) : std::vector<BondLoad>();
}

} // namespace kerf::fracture
