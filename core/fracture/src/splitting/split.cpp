#include "splitting/split.h"

#include "fixtures/body_fixtures.h"
#include "loads/loads.h"
#include "splitting/debris.h"
#include "splitting/heirs.h"
#include "splitting/leaving.h"

#include <utility>

namespace kerf::fracture {
namespace {

// Box2D loses the inertia of a body that lies 40 times its own size from its origin. This leaves room.
constexpr double farthestFromOrigin = 10;
// How long the engine takes more iterations after a split. A heap that lands crushed asks for them again.
constexpr double preciseTime = 0.5;

class Splitter {
public:
    Splitter(Scene& scene, Body& body)
        : m_scene(scene), m_body(body), m_graph(*body.graph),
          m_alteration(*std::exchange(body.alteration, std::nullopt)), m_former(m_alteration.former),
          m_frame(body.frame()), m_pivot(body.pivot()), m_velocity(body.velocity())
    {
        m_former.settings = body.settings;
    }

    void run()
    {
        Split split{.parent = m_body.id, .effects = effectsInWorld()};
        m_scene.changes.report += {.spentEnergy = split.effects.energy, .brokenBonds = split.effects.brokenBonds};
        Leaving leaving =
            m_alteration.groups.empty() ? findLeaving(m_body, m_alteration) : Leaving{m_alteration.groups};
        const bool isReshaped = !m_alteration.gonePieces.empty();
        if (isReshaped || m_alteration.hasWeakened)
            reviseBearing(m_scene, m_body, isReshaped);
        split.parentGoes = isReshaped || !leaving.groups.empty();
        if (split.parentGoes)
            divide(std::move(leaving), split);
        if (split.parentGoes || split.effects.brokenBonds > 0)
            m_scene.changes.splits.push_back(std::move(split));
    }

private:
    Effects effectsInWorld()
    {
        Effects effects = m_alteration.effects;
        effects.point = m_frame.toWorld(effects.point);
        effects.normal = m_frame.turnToWorld(effects.normal);
        for (Segment& edge : effects.freshEdges)
            edge = m_frame.toWorld(edge);
        return effects;
    }

    void divide(Leaving leaving, Split& split)
    {
        const std::optional<Bulk> whole = std::exchange(m_body.bulk, {});
        // The game may have given the parent a mass of its own.
        if (const double own = m_body.isFixed() ? 0 : massIn(whole, m_former).mass; own > 0)
            m_massScale = m_body.mass.mass / own;
        for (const Group& group : leaving.groups)
            takeOut(group);
        dropFromList(leaving.groups);
        if (!m_body.isFixed())
            m_body.bulk = bulkOfRest(whole, leaving.groups);
        const bool hasRest = !m_body.pieces.empty() || !m_body.circles.empty() || !m_body.chains.empty();
        const bool stays = hasRest && !leaving.restFalls && canKeepEngineBody();
        const std::vector<JointId> joints = std::exchange(m_body.joints, {});
        liftWeight(m_scene, m_body);

        // Children are named and numbered in the order of their first pieces.
        std::vector<Body*> children;
        const auto isBeforeRest = [&](const Group& group) {
            return !hasRest || m_body.pieces.empty() || group.pieces.front() < m_body.pieces.front();
        };
        const auto firstAfter = std::ranges::find_if_not(leaving.groups, isBeforeRest);
        const auto addLoose = [&](Group& group) { children.push_back(&addChild(std::move(group), true)); };
        std::for_each(leaving.groups.begin(), firstAfter, addLoose);
        if (hasRest)
            children.insert(children.begin(), stays ? &keep() : &replaceRest(leaving.restFalls));
        std::for_each(firstAfter, leaving.groups.end(), addLoose);
        // The largest slice of a plain body is what is left of it, as with a breakable one.
        if (!m_alteration.groups.empty()) {
            Body& largest = **std::ranges::max_element(children, {}, [](const Body* child) { return areaOf(*child); });
            largest.isLoosePart = m_body.isLoosePart && !largest.isFixed();
        }
        for (const Body* child : children) {
            if (child != &m_body)
                partFromOthers(*child);
        }
        pushApart(children);
        for (Body* child : children)
            split.children.push_back(commandFor(*child));

        Retired& parent = stays ? m_scene.retired[m_former.id] : m_scene.retire(m_body, {});
        parent = {std::move(m_former), {}, std::move(m_alteration.carved), std::move(m_alteration.gonePieces)};
        for (size_t index = 0; index < children.size(); ++index)
            parent.heirs.push_back({children[index]->key, {children[index]->id, split.children[index].offset}});
        passOn(m_scene, parent, joints, split);
    }

    // For a chip it is quicker to find its one piece than to ask each of thousands for its owner.
    void dropFromList(const std::vector<Group>& groups)
    {
        std::vector<int>& pieces = m_body.pieces;
        if (groups.size() == 1 && groups.front().pieces.size() == 1 && m_alteration.gonePieces.empty())
            pieces.erase(std::ranges::find(pieces, groups.front().pieces.front()));
        else
            std::erase_if(pieces, [&](int piece) { return m_graph.owners[piece] != m_body.key; });
    }

    MassProperties massIn(const std::optional<Bulk>& bulk, const Form& form) const
    {
        return bulk && bulk->mass.mass > 0 ? bulk->mass : massOf(m_graph, form.pieces, form.circles);
    }

    Bulk bulkOfRest(std::optional<Bulk> whole, const std::vector<Group>& groups) const
    {
        if (!whole || !m_alteration.gonePieces.empty())
            return bulkOf(m_graph, m_body.pieces, m_body.circles);
        Bulk gone;
        for (const Group& group : groups) {
            const Bulk own = bulkOf(m_graph, group.pieces, group.circles);
            gone = {gone.mass + own.mass, gone.area + own.area};
        }
        // A difference that is much smaller than its terms loses digits.
        if (gone.mass.mass > whole->mass.mass / 4 || gone.mass.inertia > whole->mass.inertia / 4)
            return bulkOf(m_graph, m_body.pieces, m_body.circles);
        return {whole->mass + MassProperties{-gone.mass.mass, gone.mass.center, -gone.mass.inertia},
                whole->area - gone.area};
    }

    // The group's pieces belong to nobody until its body is made.
    void takeOut(const Group& group)
    {
        for (const int number : group.pieces) {
            Piece& piece = m_graph.pieces[number];
            piece.model = modelOf(m_body, number);
            std::ranges::move(std::exchange(piece.fixtures, {}), std::back_inserter(m_refit.spare));
            m_refit.hole.add(m_graph.boxes[number]);
            m_graph.owners[number] = {};
        }
        for (const int circle : group.circles) {
            std::erase(m_body.circles, circle);
            m_alteration.goneFixtures.push_back(m_graph.circles[circle].fixture);
        }
        for (const int chain : group.chains)
            std::erase(m_body.chains, chain);
        shedFromBearing(m_body, group.pieces);
    }

    bool canKeepEngineBody() const
    {
        if (m_body.isFixed())
            return !m_body.isGuest;
        const MassProperties rest = massIn(m_body.bulk, m_body);
        // A half that is sliced off gets its origin at its center of mass, as in the editor.
        const double leastShare = m_alteration.effects.cause == Cause::Slice ? 0.9 : 0.5;
        return !m_body.isGuest && rest.mass * m_massScale >= leastShare * m_body.mass.mass &&
               distance(rest.center, m_body.origin) <= farthestFromOrigin * std::sqrt(m_body.bulk.value().area);
    }

    void name(Body& child)
    {
        child.cutFrom = child.family->name;
        child.tags.name = child.family->name + '#' + std::to_string(++child.family->children);
        child.isSliced = child.isSliced || !m_alteration.gonePieces.empty();
        child.isWhole = false;
        child.images.clear();
        child.settings.awake = true;
    }

    // Mass and momentum come from the exact outlines, so that the children together keep the parent's.
    void weigh(Body& child, bool movesOrigin)
    {
        const MassProperties mass = massIn(child.bulk, child);
        if (child.settings.type != BodyType::Kinematic) {
            const Vec2 arm = m_frame.turnToWorld(mass.center - m_pivot);
            child.settings.linearVelocity = m_velocity.linear + leftNormal(arm) * m_velocity.angular;
        }
        // A kinematic body must go on turning about the same point.
        if (movesOrigin && child.settings.type != BodyType::Kinematic) {
            child.origin = mass.center;
            child.settings.pose.position = m_frame.toWorld(mass.center);
        }
        child.mass = {mass.mass * m_massScale, mass.center - child.origin, mass.inertia * m_massScale};
    }

    Body& keep()
    {
        m_scene.renumber(m_body);
        name(m_body);
        if (m_body.isFixed())
            m_body.mass = {};
        else
            weigh(m_body, false);
        return m_body;
    }

    Body& replaceRest(bool falls)
    {
        Group rest{m_body.pieces, m_body.circles, m_body.chains, falls};
        takeOut(rest);
        return addChild(std::move(rest), m_body.isLoosePart || falls);
    }

    Body& addChild(Group group, bool isLoosePart)
    {
        Body& child = m_scene.add(std::make_unique<Body>());
        static_cast<BodyTraits&>(child) = m_former;
        child.pieces = std::move(group.pieces);
        child.circles = std::move(group.circles);
        child.chains = std::move(group.chains);
        for (const int piece : child.pieces) {
            m_graph.owners[piece] = child.key;
            m_graph.pieces[piece].isFreed = false;
        }
        if (group.falls)
            child.settings.type = BodyType::Dynamic;
        child.isLoosePart = isLoosePart && !child.isFixed();
        child.end = m_body.end;
        child.knowsSupports = m_body.knowsSupports;
        child.box = boxOf(child);
        name(child);
        weigh(child, true);
        std::ranges::copy_if(m_body.cuts, std::back_inserter(child.cuts),
                             [&](const PendingCut& cut) { return bounds(cut.points).overlaps(child.box); });
        if (!child.cuts.empty())
            m_scene.withCuts.insert(child.key);
        for (const auto& [blade, trail] : m_body.bladeTrails) {
            if (bounds(trail).overlaps(child.box))
                child.bladeTrails[blade] = trail;
        }
        return child;
    }

    // Takes away the cracks between the child and its siblings, and notes the borders that they leave bare.
    void partFromOthers(const Body& child)
    {
        for (const int piece : child.pieces) {
            for (const int number : std::vector(m_graph.pieces[piece].bonds)) {
                const int other = m_graph.bonds[number].otherThan(piece);
                if (m_graph.owners[other] == child.key)
                    continue;
                for (const int side : {piece, other}) {
                    if (!m_alteration.keepsType)
                        std::ranges::copy(m_graph.borderOf(number),
                                          std::back_inserter(m_graph.pieces[side].baredBorders));
                }
                m_refit.pieces.push_back(other);
                m_graph.removeBond(number);
            }
        }
    }

    void pushApart(const std::vector<Body*>& children) const
    {
        const Effects& cut = m_alteration.effects;
        const auto sideOf = [&](const Body& child) { return dot(child.pivot() - cut.point, cut.normal) > 0 ? 1 : 0; };
        std::array<double, 2> masses{};
        for (const Body* child : children)
            masses[sideOf(*child)] += child->isFixed() ? 0 : child->mass.mass;
        for (Body* child : children) {
            const int side = sideOf(*child);
            if (m_alteration.push == 0 || child->isFixed() || masses[side] <= 0)
                continue;
            const double share = m_former.isFixed() ? 1 : masses[1 - side] / (masses[0] + masses[1]);
            child->settings.linearVelocity +=
                m_frame.turnToWorld(cut.normal) * ((2 * side - 1) * share * m_alteration.push);
        }
    }

    NewBody commandFor(Body& child)
    {
        const bool stays = &child == &m_body;
        const auto isBonded = [&](int piece) {
            return std::ranges::any_of(m_graph.pieces[piece].bonds,
                                       [&](int bond) { return m_graph.bonds[bond].holds(); });
        };
        const bool hasBonds = std::ranges::any_of(child.pieces, isBonded);
        if (!hasBonds && !child.onImpact) {
            child.toughness.reset();
            child.bearing.reset();
        }
        child.isWelded = !child.toughness && hasBonds;
        child.hasSeams = hasBonds;
        NewBody command{.id = child.id,
                        .keepsEngineBody = stays,
                        .settings = child.settings,
                        .mass = child.mass,
                        .offset = child.origin - m_former.origin,
                        .isBreakable = child.toughness.has_value(),
                        .hasSeams = child.hasSeams};
        if (stays) {
            refit(command);
        } else {
            addAllFixtures(m_scene, child, command);
            startBearing(m_scene, child, false);
        }
        if (!child.isFixed()) {
            noteDebris(m_scene, child);
            if (m_former.toughness || m_former.isWelded)
                m_scene.preciseUntil = m_scene.clock + preciseTime;
        }
        return command;
    }

    void refit(NewBody& command)
    {
        m_refit.hole.add(m_alteration.hole);
        std::ranges::copy(m_alteration.newPieces, std::back_inserter(m_refit.pieces));
        for (const int piece : m_alteration.gonePieces)
            std::ranges::move(std::exchange(m_graph.pieces[piece].fixtures, {}), std::back_inserter(m_refit.spare));
        command.removed = m_alteration.goneFixtures;
        refitFixtures(m_scene, m_body, std::move(m_refit), command);
    }

    Scene& m_scene;
    Body& m_body;
    Graph& m_graph;
    Alteration m_alteration;
    Form& m_former;
    Frame m_frame;
    Vec2 m_pivot;
    Velocity m_velocity;
    double m_massScale = 1;
    Refit m_refit;
};

} // namespace

void splitAltered(Scene& scene)
{
    for (const BodyKey key : std::exchange(scene.altered, {}))
        Splitter(scene, *scene.find(key)).run();
}

} // namespace kerf::fracture
