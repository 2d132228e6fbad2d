#include "blows/spending.h"

#include "model/borders.h"

#include <queue>
#include <tuple>

namespace kerf::fracture {
namespace {

// A blow under this share of what would free a piece leaves no damage, so that handling wears nothing out.
constexpr double enduranceShare = 0.05;

struct Price {
    double left = 0;
    double whole = 0;     ///< Without its damage.
    double toughness = 0; ///< The mean, in J/m.
    int bonds = 0;
};

double costOf(const Body& body, const PieceBond& bond)
{
    return bond.length * body.toughnessOf(bond);
}

// An anchor cannot be freed: its bonds break when its neighbors are.
Price priceOf(const Body& body, int number)
{
    const Piece& piece = body.graph->pieces[number];
    Price price;
    double length = 0;
    for (const int index : piece.bonds) {
        const PieceBond& bond = body.graph->bonds[index];
        if (!body.canBreak(bond) || (piece.isAnchor && body.isFixed()))
            continue;
        price.whole += costOf(body, bond);
        price.left += costOf(body, bond) * (1 - bond.damage);
        length += bond.length;
        ++price.bonds;
    }
    price.toughness = length > 0 ? price.whole / length : 0;
    return price;
}

// Breaks the piece's bonds, nearest first. The first that cannot be paid for keeps the rest as damage, but for
// `spared`.
double payFor(Scene& scene, const Target& target, int number, double energy, double spared = 0)
{
    Body& body = *target.body;
    Graph& graph = *body.graph;
    const Vec2 point = target.points.front();
    std::vector<std::pair<double, int>> bonds;
    for (const int bond : graph.pieces[number].bonds) {
        if (body.canBreak(graph.bonds[bond]))
            bonds.emplace_back(distance(nearestPoint(graph.borderOf(bond), point), point), bond);
    }
    std::ranges::sort(bonds);
    Alteration& alteration = scene.alter(body, target.effects);
    double spent = 0;
    for (const auto& [away, index] : bonds) {
        PieceBond& bond = graph.bonds[index];
        const double left = costOf(body, bond) * (1 - bond.damage);
        if (left > (energy - spent) * (1 + 1e-12)) {
            const double rest = std::max(energy - spent - spared, 0.0);
            bond.damage += rest / costOf(body, bond);
            spent += rest;
            break;
        }
        spent = std::min(energy, spent + left);
        scene.breakBond(body, index, PieceBond::State::Cracked);
    }
    alteration.effects.energy += spent;
    return spent;
}

// Pays the whole price. Returns whether that frees it: an unbreakable bond may still hold.
bool knockOut(Scene& scene, const Target& target, int piece)
{
    Graph& graph = *target.body->graph;
    payFor(scene, target, piece, unlimited);
    if (std::ranges::any_of(graph.pieces[piece].bonds, [&](int bond) { return graph.bonds[bond].holds(); }))
        return false;
    graph.letGo(piece);
    return true;
}

// Reaches the pieces nearest first, by way of the borders between them and never across air.
class Wavefront {
public:
    struct Arrival {
        double distance = 0;
        size_t target = 0;
        int piece = 0;
        Vec2 at;

        bool operator<(const Arrival& other) const
        {
            return std::tie(other.distance, other.target, other.piece, other.at) <
                   std::tie(distance, target, piece, at);
        }
    };

    Wavefront(const std::vector<Target>& targets, double reach) : m_targets(targets), m_reach(reach)
    {
        for (size_t index = 0; index < targets.size(); ++index) {
            const Body& body = *targets[index].body;
            for (const Vec2 point : targets[index].points) {
                if (const int piece = body.graph->nearestPiece(point, body.key, unlimited); piece >= 0)
                    m_queue.push({0, index, piece, nearestPoint(body.graph->pieces[piece].polygon, point)});
            }
        }
    }

    std::optional<Arrival> next()
    {
        while (!m_queue.empty()) {
            const Arrival arrival = m_queue.top();
            m_queue.pop();
            if (m_reached.emplace(arrival.target, arrival.piece).second)
                return arrival;
        }
        return std::nullopt;
    }

    void passThrough(const Arrival& from)
    {
        Graph& graph = *m_targets[from.target].body->graph;
        for (const int bond : graph.pieces[from.piece].bonds) {
            const int piece = graph.bonds[bond].otherThan(from.piece);
            if (m_reached.contains({from.target, piece}))
                continue;
            const Vec2 at = nearestPoint(graph.borderOf(bond), from.at);
            if (const double away = from.distance + distance(from.at, at); away <= m_reach)
                m_queue.push({away, from.target, piece, at});
        }
    }

private:
    const std::vector<Target>& m_targets;
    double m_reach;
    std::priority_queue<Arrival> m_queue;
    std::set<std::pair<size_t, int>> m_reached;
};

} // namespace

Spending spendOnBlow(Scene& scene, const std::vector<Target>& targets, const Allowance& allowance, double reach)
{
    const auto [energy, onceFree, bounce] = allowance;
    Spending spending;
    Wavefront front(targets, reach);
    std::optional<std::pair<Wavefront::Arrival, Price>> cheapest;
    while (const std::optional<Wavefront::Arrival> next = front.next()) {
        const Target& target = targets[next->target];
        const Price price = priceOf(*target.body, next->piece);
        spending.hasFreed = spending.hasFreed || target.body->graph->pieces[next->piece].isFreed;
        // What is too tough stops the blow there, which goes on through weaker pieces beside it.
        if (price.left > std::max((spending.hasFreed ? onceFree : energy) - spending.spent, 0.0) ||
            energy < enduranceShare * price.whole) {
            if (!cheapest || price.left < cheapest->second.left)
                cheapest = {*next, price};
            continue;
        }
        if (price.bonds > 0) {
            spending.spent += price.left;
            spending.hasFreed = knockOut(scene, target, next->piece) || spending.hasFreed;
        }
        front.passThrough(*next);
    }
    if (cheapest && !spending.hasFreed && energy >= enduranceShare * cheapest->second.whole)
        spending.spent +=
            payFor(scene, targets[cheapest->first.target], cheapest->first.piece, energy - spending.spent, bounce);
    return spending;
}

void spendInOrder(Scene& scene, const Target& target, const std::vector<int>& pieces, double energy)
{
    std::optional<std::pair<int, Price>> blocked;
    for (const int piece : pieces) {
        const Price price = priceOf(*target.body, piece);
        // Past the first that is too dear, only a much weaker material still gives way.
        if (price.bonds == 0 || (blocked && price.toughness >= blocked->second.toughness / 2))
            continue;
        if (price.left > energy) {
            blocked = {piece, price};
            continue;
        }
        energy -= price.left;
        knockOut(scene, target, piece);
    }
    if (blocked && energy >= enduranceShare * blocked->second.whole)
        payFor(scene, target, blocked->first, energy);
}

void spendOutward(Scene& scene, const Target& target, double energy)
{
    const Body& body = *target.body;
    const std::vector<Target> targets{target};
    Wavefront front(targets, unlimited);
    while (const std::optional<Wavefront::Arrival> next = front.next()) {
        const Price price = priceOf(body, next->piece);
        if (price.left > energy) {
            if (energy > 0)
                payFor(scene, target, next->piece, energy);
            return;
        }
        energy -= price.left;
        if (price.bonds > 0)
            knockOut(scene, target, next->piece);
        front.passThrough(*next);
    }
    // Shapes that do not touch the first come last.
    std::vector<int> rest = body.pieces;
    std::ranges::sort(rest, {}, [&](int piece) {
        return std::pair(distance(body.graph->pieces[piece].shape.center, target.points.front()), piece);
    });
    spendInOrder(scene, target, rest, energy);
}

} // namespace kerf::fracture
