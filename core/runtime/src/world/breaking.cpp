#include "world/breaking.h"

#include "box2d/queries.h"
#include "breaking/spending.h"
#include "world/split.h"

#include <kerf/runtime/convert.h>

#include <numeric>

namespace kerf {
namespace {

// Takes bonds away at once, but splits the bodies only at the end, when no pointer into Box2D is needed any more.
class Wounds {
public:
    explicit Wounds(WorldContext& context) : m_context(context) {}

    void add(BodyRecord& record, Vec2 point, Damage damage)
    {
        if (damage.broken.empty())
            return;
        LayoutBody& body = record.definition;
        const auto [entry, isNew] = m_wounds.try_emplace(record.id);
        Wound& wound = entry->second;
        if (isNew)
            wound = {{.point = point}, bondedClusters(body.pieces.size(), body.bonds)};
        wound.split.energy += damage.energy;
        wound.split.brokenBonds += static_cast<int>(damage.broken.size());
        body.bonds = std::move(damage.holding);
        record.brokenBonds.insert(record.brokenBonds.end(), damage.broken.begin(), damage.broken.end());
    }

    void splitBodies()
    {
        for (const auto& [id, wound] : m_wounds) {
            BodyRecord* record = m_context.registry.find(id);
            if (!record || record->isDoomed)
                continue;
            Division division{presentState(record->built, record->definition), record->brokenBonds};
            division.origins.resize(division.body.pieces.size());
            std::iota(division.origins.begin(), division.origins.end(), 0);
            groupByBonds(division, wound.formerClusters);
            splitBody(m_context, *record, division, wound.split);
        }
    }

private:
    struct Wound {
        Split split;
        std::vector<int> formerClusters;
    };

    WorldContext& m_context;
    std::map<BodyId, Wound> m_wounds;
};

Target targetOn(const BodyRecord& record, const Pose& pose, Vec2 point)
{
    return {&record.definition, pose.toLocal(point), record.body->GetType() != b2_dynamicBody};
}

double energyOf(const Collision& collision)
{
    const auto& [a, b] = collision.motions;
    const double speed = collision.impact.approachSpeed(a, b);
    return collision.impact.reducedMass(a, b) * speed * speed / 2;
}

// Box2D has stopped or bounced the pair as if nothing broke. This leaves them the energy that was not spent: to carry
// on with if something gave way, and otherwise as the most that they may bounce with.
void carryOn(const Collision& collision, double energy, bool gaveWay)
{
    Motion a = motionOf(*collision.bodies[0]);
    Motion b = motionOf(*collision.bodies[1]);
    const double speed = std::sqrt(2 * std::max(energy, 0.0) / collision.impact.reducedMass(a, b));
    if (!gaveWay && collision.impact.approachSpeed(a, b) >= -speed)
        return;
    collision.impact.setApproachSpeed(a, b, gaveWay ? speed : -speed);
    setMotion(*collision.bodies[0], a);
    setMotion(*collision.bodies[1], b);
}

void strike(WorldContext& context, Wounds& wounds, const Collision& collision, double energy)
{
    std::vector<BodyRecord*> records;
    std::vector<Target> targets;
    for (const size_t side : {0, 1}) {
        BodyRecord* record = context.registry.find(collision.bodies[side]);
        if (record && canBreak(record->definition) && !record->isDoomed) {
            records.push_back(record);
            targets.push_back(targetOn(*record, collision.poses[side], collision.point));
        }
    }
    std::vector<Damage> damages = spend(targets, {energy, context.options.keptShare});
    double spent = 0;
    bool gaveWay = false;
    for (size_t i = 0; i < records.size(); ++i) {
        spent += damages[i].energy;
        gaveWay = gaveWay || damages[i].loosens;
        wounds.add(*records[i], targets[i].point, std::move(damages[i]));
    }
    if (spent > 0 || gaveWay)
        carryOn(collision, energy - spent, gaveWay);
}

void push(b2Body& body, const Explosion& explosion)
{
    const double share = 1 - gapTo(body, explosion.center) / explosion.radius;
    if (share <= 0)
        return;
    const Vec2 away = fromBox2D(body.GetWorldCenter()) - explosion.center;
    const Vec2 direction = length(away) > b2_linearSlop ? away / length(away) : Vec2{0, 1};
    body.SetLinearVelocity(body.GetLinearVelocity() + toBox2D(direction * (explosion.speed * share)));
}

} // namespace

void resolveCollisions(WorldContext& context, std::vector<Collision> collisions)
{
    std::ranges::stable_sort(collisions, std::greater(), energyOf);
    // What each body has left once the stronger impacts have stopped it, so that no motion pays for two of them.
    std::unordered_map<const b2Body*, Motion> unspent;
    Wounds wounds(context);
    for (const Collision& collision : collisions) {
        const Impact& impact = collision.impact;
        Motion& a = unspent.try_emplace(collision.bodies[0], collision.motions[0]).first->second;
        Motion& b = unspent.try_emplace(collision.bodies[1], collision.motions[1]).first->second;
        const double speed =
            std::min(impact.approachSpeed(a, b), impact.approachSpeed(collision.motions[0], collision.motions[1]));
        if (speed < context.options.minImpactSpeed)
            continue;
        const double energy = impact.reducedMass(a, b) * speed * speed / 2;
        impact.setApproachSpeed(a, b, impact.approachSpeed(a, b) - speed);
        context.report.impactEnergy += energy;
        strike(context, wounds, collision, energy);
    }
    wounds.splitBodies();
}

void breakOnPurpose(WorldContext& context, BodyId id, Vec2 point, double energy)
{
    BodyRecord* record = context.registry.find(id);
    if (!record || !canBreak(record->definition))
        return;
    const Target target = targetOn(*record, poseOf(*record->body), point);
    Wounds wounds(context);
    wounds.add(*record, target.point, spend({target}, {energy}).front());
    wounds.splitBodies();
}

void setOff(WorldContext& context, const Explosion& explosion)
{
    const Box region = Box{explosion.center, explosion.center}.grown(explosion.radius);
    Wounds wounds(context);
    for (const b2Body* body : bodiesIn(context.registry.physics(), region)) {
        BodyRecord* record = context.registry.find(body);
        if (!record || !canBreak(record->definition))
            continue;
        const Target target = targetOn(*record, poseOf(*body), explosion.center);
        const double share = 1 - nearestShape(record->definition, target.point)->gap / explosion.radius;
        if (share > 0)
            wounds.add(*record, target.point, spend({target}, {explosion.energy * share, 0, explosion.radius}).front());
    }
    wounds.splitBodies();
    for (b2Body* body : bodiesIn(context.registry.physics(), region)) {
        if (body->GetType() == b2_dynamicBody)
            push(*body, explosion);
    }
}

} // namespace kerf
