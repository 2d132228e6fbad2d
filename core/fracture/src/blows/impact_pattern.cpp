#include "blows/impact_pattern.h"

#include "cuts/reshaping.h"
#include "cuts/slicing.h"
#include "model/borders.h"
#include "model/supports.h"

#include <kerf/fracture/shatter.h>

namespace kerf::fracture {
namespace {

// A blow that could free this many fragments makes as many as the pattern asks for.
constexpr double firmBlow = 16;
// The bonds around a fragment at the surface are about this many times the root of its area.
constexpr double borderPerSize = 3;
// A fragment shatters again only if it is this much larger than the hole that the striker needs. Otherwise a ball that
// goes on through a pane would grind each shard to dust.
constexpr double coarseness = 3;
// Each generation of fragments gets this share of the last one's count.
constexpr double generationShare = 0.25;

} // namespace

void shatterWhereHit(Scene& scene, const Target& target, double energy, double reach)
{
    Body& body = *target.body;
    const int number = body.onImpact ? body.graph->nearestPiece(target.points.front(), body.key, unlimited) : -1;
    if (number < 0)
        return;
    const ImpactPattern& pattern = *body.onImpact;
    const Piece& piece = body.graph->pieces[number];
    const double area = piece.shape.mass;
    const bool isBonded = std::ranges::any_of(piece.bonds, [&](int bond) { return body.graph->bonds[bond].holds(); });
    if ((piece.isAnchor && body.isFixed() && isBonded) ||
        (piece.generation > 0 && isBonded && std::sqrt(area) < coarseness * reach))
        return;
    double usual = pattern.pieces;
    for (int generation = 0; generation < piece.generation; ++generation)
        usual = std::max(usual * generationShare, 3.0);
    const double toughness = body.toughnessByPiece ? piece.surface->material.toughness : body.toughness.value_or(0);
    const double cost = toughness * borderPerSize * std::sqrt(std::max(area / usual, pattern.minArea));
    if (energy < cost || energy <= 0)
        return;
    const double hardness = cost > 0 ? std::clamp(std::sqrt(energy / cost / firmBlow), 0.25, 2.0) : 2;
    const auto count = static_cast<int>(std::min(std::max(usual * hardness, 2.0), area / pattern.minArea));
    if (count < 2)
        return;

    const PatternSettings settings{.pattern = pattern.pattern,
                                   .pieces = count,
                                   .seed = pattern.seed + static_cast<std::uint32_t>(piece.generation),
                                   .focus = nearestPoint(piece.polygon, target.points.front())};
    std::vector<Polygon> fragments;
    const bool isDone = work::finishesWithin(longestCut, [&] {
        if (Result<Cut> cut = shatter(piece.polygon, settings))
            fragments = std::move(cut->pieces);
    });
    if (!isDone || fragments.size() < 2)
        return;
    const bool wasAnchor = piece.isAnchor && body.isFixed();
    scene.alter(body, target.effects);
    const std::vector<int> parts = replacePiece(body, number, std::move(fragments), Joining::Bonded);
    // Of a lone anchor, the fragment furthest from the blow goes on holding the rest.
    const int furthest = *std::ranges::max_element(
        parts, {}, [&](int part) { return distance(body.graph->pieces[part].shape.center, *settings.focus); });
    for (const int part : parts) {
        if (wasAnchor && part != furthest)
            body.graph->letGo(part);
        ++body.graph->pieces[part].generation;
        body.graph->pieces[part].isFreed = false;
    }
    dropGonePieces(body);
    recheckSupports(scene, body, parts);
}

} // namespace kerf::fracture
