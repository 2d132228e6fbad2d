#include "blows/blows.h"

#include "blows/heap.h"
#include "blows/impact_pattern.h"

#include <kerf/geometry/disjoint_sets.h>

#include <queue>

namespace kerf::fracture {
namespace {

// Times the narrower body's width. At a half, a hole is just as wide as the striker, which then scrapes both sides;
// much more, and a bullet makes a breach.
constexpr double reachPerWidth = 0.75;
// A contact point with less of the pair's impulse does not start a crack of its own.
constexpr double leastPointShare = 0.15;
// After a faster blow on debris, the engine must forget its impulses: it would apply them again, and a light fragment
// between a ball and a wall is too slow to take them back. The ball would rebound.
constexpr double reboundSpeed = 2;
// How many loose bodies a blow passes through, and the least share of it that is followed. A deeper search costs time
// in each step of a settling heap.
constexpr size_t mostCarriers = 48;
constexpr double leastChainShare = 0.05;

// All the contacts of two bodies in the step.
struct Pair {
    struct Point {
        std::array<Vec2, 2> on;
        double impulse = 0;
    };

    std::array<Body*, 2> bodies{};
    std::vector<Point> points;
    Vec2 normal; ///< From the first to the second, times the impulse.
    double impulse = 0;
    double energy = 0;
    double bounce = 0; ///< The part of the energy with which they part again.
    double speed = 0;

    Vec2 meanOn(size_t side) const
    {
        Vec2 sum;
        for (const Point& point : points)
            sum += point.on[side] * point.impulse;
        return sum / impulse;
    }
};

bool takesBlows(const Body& body)
{
    return body.isBreakable() && (body.pieces.size() > 1 || body.onImpact);
}

class BlowResolver {
public:
    BlowResolver(Scene& scene, const Solved& step) : m_scene(scene), m_step(step) {}

    void run()
    {
        gatherPairs();
        std::vector<const Pair*> blows;
        for (const Pair& pair : m_pairs) {
            if (pair.energy > 0)
                blows.push_back(&pair);
        }
        std::ranges::stable_sort(blows, std::greater(), &Pair::energy);
        for (const Pair* pair : blows)
            resolve(*pair);
        for (const Pair* pair : blows) {
            const bool isOnDebris = pair->bodies[0]->birth || pair->bodies[1]->birth;
            if (Heap* heap = isOnDebris && pair->speed > reboundSpeed ? heapOf(*pair) : nullptr)
                heap->jolt(pair->impulse, length(m_scene.gravity) * m_step.seconds);
        }
        for (const auto& [root, heap] : m_heaps)
            heap.settle(m_scene);
    }

private:
    int indexOf(Body* body)
    {
        const auto [entry, isNew] = m_indexOf.try_emplace(body, static_cast<int>(m_bodies.size()));
        if (isNew) {
            m_bodies.push_back(body);
            m_pairsOf.emplace_back();
        }
        return entry->second;
    }

    Pair& pairOf(const Touch& touch)
    {
        const std::array ends{indexOf(touch.bodies[0]), indexOf(touch.bodies[1])};
        const size_t lesser = m_pairsOf[ends[0]].size() <= m_pairsOf[ends[1]].size() ? 0 : 1;
        for (const int pair : m_pairsOf[ends[lesser]]) {
            if (std::ranges::count(m_pairs[pair].bodies, touch.bodies[1 - lesser]) > 0)
                return m_pairs[pair];
        }
        for (const int end : ends)
            m_pairsOf[end].push_back(static_cast<int>(m_pairs.size()));
        return m_pairs.emplace_back(Pair{touch.bodies});
    }

    void gatherPairs()
    {
        for (const Touch& touch : m_step.touches) {
            const Contact& contact = *touch.contact;
            for (int index = 0; index < contact.pointCount; ++index) {
                const ContactPoint& point = contact.points[index];
                if (point.normalImpulse <= 0)
                    continue;
                Pair& pair = pairOf(touch);
                const size_t first = pair.bodies[0] == touch.bodies[0] ? 0 : 1;
                pair.points.push_back(
                    {{touch.pointOn(first, index), touch.pointOn(1 - first, index)}, point.normalImpulse});
                pair.normal += contact.normal * (first == 0 ? point.normalImpulse : -point.normalImpulse);
                pair.impulse += point.normalImpulse;
                if (point.approachSpeed >= m_scene.rules.minImpactSpeed) {
                    const double energy = point.normalImpulse * point.approachSpeed / (2 * (1 + contact.restitution));
                    pair.energy += energy;
                    pair.bounce += energy * contact.restitution * contact.restitution;
                    pair.speed = std::max(pair.speed, point.approachSpeed);
                }
            }
        }
    }

    void findHeaps()
    {
        std::vector<std::array<Body*, 2>> links;
        for (const Pair& pair : m_pairs)
            links.push_back(pair.bodies);
        for (const Tie& tie : m_step.ties)
            links.push_back(tie.bodies);
        const auto isFree = [](const Body* body) { return body && !body->isFixed(); };
        for (const auto& link : links)
            std::ranges::for_each(link, [&](Body* body) { return isFree(body) ? indexOf(body) : 0; });
        m_sets.emplace(m_bodies.size());
        for (const auto& [a, b] : links) {
            if (isFree(a) && isFree(b))
                m_sets->join(indexOf(a), indexOf(b));
        }
        m_members.resize(m_bodies.size());
        m_isHeldUp.resize(m_bodies.size());
        for (Body* body : m_bodies)
            m_members[m_sets->find(indexOf(body))].push_back(body);
        for (const auto& [a, b] : links) {
            if (isFree(a) != isFree(b))
                m_isHeldUp[m_sets->find(indexOf(isFree(a) ? a : b))] = true;
        }
    }

    // Null for two fixed bodies. A heap is first asked for by its greatest blow.
    Heap* heapOf(const Pair& pair)
    {
        const size_t side = pair.bodies[0]->isFixed() ? 1 : 0;
        if (pair.bodies[side]->isFixed())
            return nullptr;
        if (!m_sets)
            findHeaps();
        const int root = m_sets->find(indexOf(pair.bodies[side]));
        const Body& other = *pair.bodies[1 - side];
        // A kinematic hammer gives the heap energy, which it loses as the hammer sees it.
        const Vec2 reference = other.isFixed() ? other.velocityAt(pair.meanOn(1 - side)) : Vec2();
        const Vec2 fall = m_isHeldUp[root] ? Vec2() : m_scene.gravity * m_step.seconds;
        return &m_heaps.try_emplace(root, m_members[root], reference, fall).first->second;
    }

    static Target targetOf(const Pair& pair, size_t side, const Pair& blow, const Body& striker)
    {
        Body& body = *pair.bodies[side];
        Target target{&body};
        const Vec2 mean = pair.meanOn(side);
        if (pair.points.size() == 1 || body.graph->nearestPiece(mean, body.key, 0.03) >= 0)
            target.points.push_back(mean);
        const double strongest = std::ranges::max(pair.points, {}, &Pair::Point::impulse).impulse;
        for (const Pair::Point& point : pair.points) {
            if (pair.points.size() > 1 && point.impulse >= leastPointShare * strongest)
                target.points.push_back(point.on[side]);
        }
        const Vec2 normal = unitOr(side == 1 ? pair.normal : -pair.normal, {0, -1});
        target.effects = {.point = target.points.front(),
                          .normal = body.frame().turnToPieces(normal),
                          .speed = blow.speed,
                          .striker = striker.id};
        return target;
    }

    // Returns whether anything took the blow.
    bool strike(const Pair& blow, const Pair& pair, const std::vector<Target>& targets, double energy)
    {
        Heap* heap = heapOf(blow);
        energy = heap ? std::min(energy, heap->available()) : 0;
        if (energy <= 0)
            return true;
        const Vec2 across = leftNormal(unitOr(pair.normal, {0, 1}));
        const double width = std::min(widthOf(*pair.bodies[0], across), widthOf(*pair.bodies[1], across));
        // With nothing to be kept, nothing bounds the hole either.
        const double keptShare = m_scene.rules.keptShare;
        const double reach = keptShare > 0 ? reachPerWidth * width * std::max(1.0, 0.5 / keptShare) : unlimited;
        for (const Target& target : targets)
            shatterWhereHit(m_scene, target, energy, reachPerWidth * width);
        const Allowance allowance{energy, energy * (1 - keptShare), energy * blow.bounce / blow.energy};
        const Spending spending = spendOnBlow(m_scene, targets, allowance, reach);
        for (const Target& target : targets) {
            if (target.body->alteration && spending.spent > 0)
                target.body->alteration->effects.blowEnergy += energy;
        }
        heap->spend(spending.spent, spending.hasFreed);
        return spending.spent > 0 || spending.hasFreed;
    }

    // What the two would have lost had they met alone.
    static double ownLoss(const Pair& pair)
    {
        const Vec2 normal = unitOr(pair.normal, {0, 1});
        double give = 0;
        for (const size_t side : {0, 1}) {
            const Body& body = *pair.bodies[side];
            if (body.isFixed() || body.mass.mass <= 0)
                continue;
            const double lever = cross(pair.meanOn(side) - body.pivot(), body.frame().turnToPieces(normal));
            give += 1 / body.mass.mass + (body.mass.inertia > 0 ? lever * lever / body.mass.inertia : 0);
        }
        return give > 0 ? pair.speed * pair.speed / (2 * give) : unlimited;
    }

    // One link of a chain of impulses, which is as strong as its weakest.
    struct Link {
        double impulse = 0;
        int pair = 0;
        size_t side = 0;    ///< Of the body that it leads to.
        size_t striker = 0; ///< The side of the blow that it does not start from.

        auto operator<=>(const Link&) const = default;
    };

    // Follows the chains of impulses through loose bodies, strongest first, to the bonded ones at their ends.
    void passOn(const Pair& blow)
    {
        double energy = blow.energy - ownLoss(blow);
        std::priority_queue<Link> links;
        std::vector<const Body*> reached{blow.bodies[0], blow.bodies[1]};
        const auto follow = [&](Body* carrier, double impulse, size_t striker) {
            for (const int index : m_pairsOf[indexOf(carrier)]) {
                const Pair& pair = m_pairs[index];
                if (&pair != &blow && pair.impulse > leastChainShare * blow.impulse)
                    links.push({std::min(impulse, pair.impulse), index, pair.bodies[0] == carrier ? 1U : 0U, striker});
            }
        };
        for (const size_t side : {0, 1}) {
            if (!blow.bodies[side]->isFixed() && energy > leastChainShare * blow.energy)
                follow(blow.bodies[side], blow.impulse, 1 - side);
        }
        while (!links.empty() && energy > 0 && reached.size() < mostCarriers) {
            const Link link = links.top();
            links.pop();
            const Pair& pair = m_pairs[link.pair];
            Body* body = pair.bodies[link.side];
            // A body that only lies against the chain takes no more than it was pressed with.
            const double share = energy * std::min(1.0, 2 * link.impulse / blow.impulse);
            if (takesBlows(*body) && body != blow.bodies[link.striker] &&
                strike(blow, pair, {targetOf(pair, link.side, blow, *blow.bodies[link.striker])}, share)) {
                if (Heap* heap = isOnBreakable(blow) ? nullptr : heapOf(blow))
                    m_scene.changes.report.impactEnergy += heap->claim(share);
                energy -= share;
            } else if (!body->isFixed() && std::ranges::count(reached, body) == 0) {
                reached.push_back(body);
                follow(body, link.impulse, link.striker);
            }
        }
    }

    static bool isOnBreakable(const Pair& pair) { return takesBlows(*pair.bodies[0]) || takesBlows(*pair.bodies[1]); }

    void resolve(const Pair& pair)
    {
        std::vector<Target> targets;
        for (const size_t side : {0, 1}) {
            if (takesBlows(*pair.bodies[side]))
                targets.push_back(targetOf(pair, side, pair, *pair.bodies[1 - side]));
        }
        if (Heap* heap = targets.empty() ? nullptr : heapOf(pair))
            m_scene.changes.report.impactEnergy += heap->claim(pair.energy);
        if (targets.empty() || !strike(pair, pair, targets, pair.energy))
            passOn(pair);
    }

    Scene& m_scene;
    const Solved& m_step;
    std::vector<Pair> m_pairs;
    std::vector<Body*> m_bodies;
    std::unordered_map<const Body*, int> m_indexOf;
    std::vector<std::vector<int>> m_pairsOf;
    std::optional<DisjointSets> m_sets;
    std::vector<std::vector<Body*>> m_members;
    std::vector<bool> m_isHeldUp;
    std::map<int, Heap> m_heaps;
};

} // namespace

void resolveBlows(Scene& scene, const Solved& step)
{
    bool hasBlow = false;
    bool hasBreakable = false;
    for (const Touch& touch : step.touches) {
        hasBreakable = hasBreakable || takesBlows(*touch.bodies[0]) || takesBlows(*touch.bodies[1]);
        for (int index = 0; index < touch.contact->pointCount; ++index) {
            const ContactPoint& point = touch.contact->points[index];
            hasBlow = hasBlow || (point.normalImpulse > 0 && point.approachSpeed >= scene.rules.minImpactSpeed);
        }
    }
    if (hasBlow && hasBreakable)
        BlowResolver(scene, step).run();
}

} // namespace kerf::fracture
