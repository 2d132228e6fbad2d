#include "loads/stress.h"

#include <numbers>

namespace kerf::fracture {
namespace {

// As for stone and concrete.
constexpr double compressivePerTensile = 10;
constexpr double innerFriction = 0.6;
// What is drawn must survive the engine's jitter, and still fall when it loses one of two supports.
constexpr double safetyFactor = 2;

Reinforcement strengthOf(const Piece& piece)
{
    const Material& material = piece.surface->material;
    if (!material.tensileStrength)
        return {unlimited, unlimited};
    return {*material.tensileStrength,
            material.compressiveStrength.value_or(compressivePerTensile * *material.tensileStrength)};
}

} // namespace

Stress stressOf(const Beam& beam, const std::vector<double>& motion)
{
    std::array<double, 3> forces{};
    for (size_t index = 0; index < forces.size(); ++index)
        forces[index] = beam.isEngaged[index] ? beam.springs[index].stretch(motion) * beam.springs[index].stiffness : 0;
    const double mean = (forces[0] + forces[1]) / beam.width;
    // Six times the moment over the square of the width.
    const double bending = std::numbers::sqrt3 * std::abs(forces[0] - forces[1]) / beam.width;
    return {mean + bending, bending - mean, std::abs(forces[2]) / beam.width, std::max(-mean, 0.0)};
}

BondLoad loadOf(const Body& body, const Beam& beam, const Stress& stress)
{
    const Graph& graph = *body.graph;
    const PieceBond* bond = beam.bond < 0 ? nullptr : &graph.bonds[beam.bond];
    BondLoad worst{beam.pieces[0], beam.pieces[1], beam.chord, StressKind::Tension, std::max(stress.tension, 0.0)};
    if (beam.isSpared || (bond && bond->unbreakable))
        return worst;
    const Reinforcement a = strengthOf(graph.pieces[beam.pieces[0]]);
    const Reinforcement b = strengthOf(graph.pieces[beam.pieces[1]]);
    const Reinforcement& raised = bond ? bond->reinforcement : graph.pieces[beam.pieces[0]].across;
    if (std::min(a.tension, b.tension) == unlimited)
        return worst;
    const double factor = bond ? bond->strength : 1;
    const double tensile = std::max(factor * std::min(a.tension, b.tension), raised.tension);
    const double compressive = std::max(factor * std::min(a.compression, b.compression), raised.compression);
    worst.limit = beam.isCracked ? unlimited : tensile;
    const auto consider = [&](StressKind kind, double value, double limit) {
        if (value > 0 && value / limit > worst.share())
            worst = {worst.a, worst.b, worst.border, kind, value, limit};
    };
    consider(StressKind::Compression, stress.compression, compressive);
    if (!beam.isCracked)
        consider(StressKind::Shear, stress.shear, tensile + innerFriction * stress.meanCompression);
    return worst;
}

void reinforce(Graph& graph, const Beam& beam, const Stress& stress)
{
    Reinforcement& raised = beam.bond < 0 ? graph.pieces[beam.pieces[0]].across : graph.bonds[beam.bond].reinforcement;
    const double shear = safetyFactor * stress.shear - innerFriction * stress.meanCompression;
    raised.tension = std::max({raised.tension, safetyFactor * stress.tension, shear});
    raised.compression = std::max(raised.compression, safetyFactor * stress.compression);
}

} // namespace kerf::fracture
