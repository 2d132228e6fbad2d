#include "breaking/spending.h"

#include "breaking/bond_groups.h"
#include <kerf/layout/shapes.h>

#include <algorithm>
#include <span>

namespace kerf {
namespace {

struct Candidate {
    double distance = 0;
    size_t target = 0;
    size_t bond = 0;
};

double costOf(const Bond& bond, const LayoutBody& body)
{
    return bond.length * bond.strength * body.toughness.value_or(0);
}

bool mayBreak(const Bond& bond, const Target& target)
{
    const std::vector<LayoutPiece>& pieces = target.body->pieces;
    return !bond.unbreakable && !(target.isFixed && pieces[bond.a].anchor && pieces[bond.b].anchor);
}

// Most impacts end here, before any distance is measured.
bool affordsAny(const Target& target, double energy)
{
    return std::ranges::any_of(target.body->bonds, [&](const Bond& bond) {
        return costOf(bond, *target.body) <= energy && mayBreak(bond, target);
    });
}

std::vector<Candidate> nearestFirst(const std::vector<Target>& targets, double reach)
{
    std::vector<Candidate> candidates;
    for (size_t index = 0; index < targets.size(); ++index) {
        const Target& target = targets[index];
        std::vector<double> gaps;
        gaps.reserve(target.body->pieces.size());
        for (const LayoutPiece& piece : target.body->pieces)
            gaps.push_back(gapTo(piece.polygon, target.point));
        for (size_t number = 0; number < target.body->bonds.size(); ++number) {
            const Bond& bond = target.body->bonds[number];
            const double away = (gaps[bond.a] + gaps[bond.b]) / 2;
            if (away <= reach && mayBreak(bond, target))
                candidates.push_back({away, index, number});
        }
    }
    std::ranges::stable_sort(candidates, {}, &Candidate::distance);
    return candidates;
}

std::vector<Damage> damagesOf(const std::vector<Target>& targets, std::span<const Candidate> breaking)
{
    std::vector<Damage> damages(targets.size());
    for (size_t index = 0; index < targets.size(); ++index) {
        const LayoutBody& body = *targets[index].body;
        Damage& damage = damages[index];
        std::vector<bool> isBroken(body.bonds.size());
        for (const Candidate& candidate : breaking) {
            if (candidate.target != index)
                continue;
            isBroken[candidate.bond] = true;
            damage.energy += costOf(damage.broken.emplace_back(body.bonds[candidate.bond]), body);
        }
        if (damage.broken.empty())
            continue;
        for (size_t bond = 0; bond < body.bonds.size(); ++bond) {
            if (!isBroken[bond])
                damage.holding.push_back(body.bonds[bond]);
        }
        const std::vector<int> formerClusters = bondedClusters(body.pieces.size(), body.bonds);
        damage.loosens = regroup(body.pieces, damage.holding, formerClusters, targets[index].isFixed).count > 1;
    }
    return damages;
}

} // namespace

std::vector<Damage> spend(const std::vector<Target>& targets, const Budget& budget)
{
    if (std::ranges::none_of(targets, [&](const Target& target) { return affordsAny(target, budget.energy); }))
        return std::vector<Damage>(targets.size());

    const std::vector<Candidate> candidates = nearestFirst(targets, budget.reach);
    size_t fewest = 0;
    size_t most = 0;
    double spent = 0;
    for (const Candidate& next : candidates) {
        const LayoutBody& body = *targets[next.target].body;
        spent += costOf(body.bonds[next.bond], body);
        if (spent > budget.energy)
            break;
        ++most;
        fewest += spent > budget.energy * (1 - budget.keptShare) ? 0 : 1;
    }
    // Between the two it stops at the first count that loosens something. Any greater count loosens it too.
    const auto damagesOfFirst = [&](size_t count) { return damagesOf(targets, std::span(candidates).first(count)); };
    for (size_t count = fewest; fewest < most; count = (fewest + most) / 2) {
        if (std::ranges::any_of(damagesOfFirst(count), &Damage::loosens))
            most = count;
        else
            fewest = count + 1;
    }
    return damagesOfFirst(most);
}

} // namespace kerf
