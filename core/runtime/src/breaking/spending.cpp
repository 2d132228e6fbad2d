#include "breaking/spending.h"

#include "breaking/bond_groups.h"
#include "shapes.h"

#include <algorithm>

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

// One target's bonds as they break.
class Tally {
public:
    explicit Tally(const Target& target)
        : m_target(target), m_isBroken(target.body->bonds.size()),
          m_formerClusters(bondedClusters(target.body->pieces.size(), target.body->bonds))
    {
    }

    void breakBond(size_t bond, double cost)
    {
        m_isBroken[bond] = true;
        m_damage.broken.push_back(m_target.body->bonds[bond]);
        m_damage.energy += cost;
        m_isCurrent = false;
    }

    const Damage& damage()
    {
        if (m_isCurrent)
            return m_damage;
        const LayoutBody& body = *m_target.body;
        m_damage.holding.clear();
        for (size_t bond = 0; bond < body.bonds.size(); ++bond) {
            if (!m_isBroken[bond])
                m_damage.holding.push_back(body.bonds[bond]);
        }
        m_damage.loosens = regroup(body.pieces, m_damage.holding, m_formerClusters, m_target.isFixed).count > 1;
        m_isCurrent = true;
        return m_damage;
    }

private:
    Target m_target;
    std::vector<bool> m_isBroken;
    std::vector<int> m_formerClusters;
    Damage m_damage;
    bool m_isCurrent = true;
};

} // namespace

std::vector<Damage> spend(const std::vector<Target>& targets, const Budget& budget)
{
    std::vector<Damage> damages(targets.size());
    if (std::ranges::none_of(targets, [&](const Target& target) { return affordsAny(target, budget.energy); }))
        return damages;

    std::vector<Tally> tallies(targets.begin(), targets.end());
    const auto loosens = [](Tally& tally) { return tally.damage().loosens; };
    double spent = 0;
    for (const Candidate& next : nearestFirst(targets, budget.reach)) {
        const LayoutBody& body = *targets[next.target].body;
        const double cost = costOf(body.bonds[next.bond], body);
        spent += cost;
        if (spent > budget.energy)
            break;
        if (spent > budget.energy * (1 - budget.keptShare) && std::ranges::any_of(tallies, loosens))
            break;
        tallies[next.target].breakBond(next.bond, cost);
    }
    std::ranges::transform(tallies, damages.begin(), &Tally::damage);
    return damages;
}

} // namespace kerf
