#include "loads/failure.h"

#include "cuts/reshaping.h"
#include "loads/deflection.h"
#include "loads/stress.h"
#include "model/clusters.h"

#include <kerf/geometry/cut.h>

#include <utility>

namespace kerf::fracture {
namespace {

// Below this share of its strength, a body stands however the contacts are spread.
constexpr double calmShare = 0.4;
// What is reinforced must hold even where the spread makes it many times worse.
constexpr double calmShareWhileLearning = 0.05;
// A strain is told again once the load has fallen to this share of what set it off.
constexpr double easedShare = 0.85;

struct Solution {
    std::vector<double> motion;
    Beam* worst = nullptr;
    BondLoad load;
};

Structure& structureOf(Body& body)
{
    std::optional<Structure>& structure = body.bearing->structure;
    return structure ? *structure : structure.emplace(body);
}

Solution solveWith(Body& body, const Forces& forces, Pressure pressure)
{
    Structure& structure = structureOf(body);
    Solution solution{deflectionOf(body, structure, forces, pressure)};
    for (Beam& beam : structure.beams) {
        if (beam.isGone || solution.motion.empty())
            continue;
        if (const BondLoad load = loadOf(body, beam, stressOf(beam, solution.motion));
            load.share() > solution.load.share()) {
            solution.worst = &beam;
            solution.load = load;
        }
    }
    work::spend(20 * structure.beams.size());
    return solution;
}

Solution solveFor(Body& body, const Forces& forces, double calm = calmShare)
{
    Solution rough = solveWith(body, forces, Pressure::AtEnds);
    return rough.load.share() > calm && hasFaces(body, forces) ? solveWith(body, forces, Pressure::Spread) : rough;
}

Effects effectsOf(const Beam& beam, const BondLoad& load)
{
    return {.cause = Cause::Load, .point = middleOf(beam.chord), .normal = outwardNormal(beam.chord), .failure = load};
}

// False if the section leaves only a sliver.
bool snap(Scene& scene, Body& body, Beam& beam, const BondLoad& load)
{
    const Vec2 beyond = leftNormal(outwardNormal(beam.chord)) * 0.01;
    const Segment line{beam.chord.from - beyond, beam.chord.to + beyond};
    std::vector<Polygon> parts = cutPolygon(body.graph->pieces[beam.pieces[0]].polygon, line).pieces;
    beam.isSpared = parts.empty();
    if (beam.isSpared)
        return false;
    ++scene.alter(body, effectsOf(beam, load)).effects.brokenBonds;
    replacePiece(body, beam.pieces[0], std::move(parts), Joining::Cracked, line);
    dropGonePieces(body);
    return true;
}

// Returns whether that lets anything go.
bool fail(Scene& scene, Body& body, const Beam& beam, const BondLoad& load)
{
    Graph& graph = *body.graph;
    scene.alter(body, effectsOf(beam, load));
    scene.breakBond(body, beam.bond,
                    load.kind == StressKind::Compression ? PieceBond::State::Severed : PieceBond::State::Cracked);
    const auto isHeld = [&](int piece) { return graph.clusters[graph.pieces[piece].cluster].heldPieces > 0; };
    return splitClusters(graph, {beam.pieces[0], beam.pieces[1]}) &&
           !(body.isFixed() && std::ranges::all_of(beam.pieces, isHeld));
}

void tellOfStrain(Scene& scene, Body& body, const BondLoad& load)
{
    const double share = load.share();
    const bool wasStrained = body.bearing->isStrained;
    body.bearing->isStrained = share >= scene.rules.strainShare * (wasStrained ? easedShare : 1) && share > 0;
    if (body.bearing->isStrained && !wasStrained) {
        scene.changes.strains.push_back({body.id, body.frame().toWorld(middleOf(load.border)), share,
                                         body.graph->pieces[load.a].surface->material});
    }
}

} // namespace

void reinforceFor(Body& body, const Forces& forces)
{
    const Solution solution = solveFor(body, forces, calmShareWhileLearning);
    for (const Beam& beam : structureOf(body).beams) {
        if (!beam.isGone && !solution.motion.empty())
            reinforce(*body.graph, beam, stressOf(beam, solution.motion));
    }
}

bool bear(Scene& scene, Body& body, const Forces& forces, work::Steps steps)
{
    while (steps > 0) {
        Solution solution;
        steps -= work::spentOn([&] { solution = solveFor(body, forces); });
        if (!solution.worst || !(solution.load.share() > 1)) {
            tellOfStrain(scene, body, solution.load);
            return true;
        }
        Beam& worst = *solution.worst;
        if (worst.bond < 0 ? snap(scene, body, worst, solution.load) : fail(scene, body, worst, solution.load))
            return false;
    }
    return false;
}

std::vector<BondLoad> loadsUnder(Body& body, const Forces& forces)
{
    // Looking must not change how the level plays, so this works on a copy.
    Structure structure = body.bearing->structure ? *body.bearing->structure : Structure(body);
    const std::vector<double> motion = deflectionOf(body, structure, forces, Pressure::Spread);
    std::vector<BondLoad> loads;
    for (const Beam& beam : structure.beams) {
        if (!beam.isGone && !beam.isCracked && !motion.empty())
            loads.push_back(loadOf(body, beam, stressOf(beam, motion)));
    }
    return loads;
}

} // namespace kerf::fracture
