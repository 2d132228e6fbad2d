#include <kerf/base/limits.h>
#include <kerf/cutting/booleans.h>
#include <kerf/geometry/box_tree.h>
#include <kerf/geometry/circle.h>
#include <kerf/geometry/disjoint_sets.h>
#include <kerf/level/play/rehearsal.h>
#include <kerf/level/play/simulation.h>
#include <kerf/runtime/convert.h>
#include <kerf/runtime/world.h>

#include <box2d/b2_world.h>

#include <algorithm>
#include <set>

namespace kerf {
namespace {

// Reinforcement is learned in the first half second.
constexpr double settlingSeconds = 0.6;
constexpr double fallingSeconds = 1;
// In meters. What lies this near at the start counts as a load.
constexpr double restingGap = 0.05;
constexpr double leastFall = 0.25;

bool canFailUnderLoad(const LayoutBody& body)
{
    const auto isFinite = [](const LayoutPiece& piece) { return piece.material.tensileStrength.has_value(); };
    return body.toughness && body.enabled && std::ranges::any_of(body.pieces, isFinite);
}

template <class Test>
std::vector<int> bodiesWhere(const Layout& layout, Test test)
{
    std::vector<int> found;
    for (int index = 0; index < std::ssize(layout.bodies); ++index) {
        if (test(layout.bodies[index]))
            found.push_back(index);
    }
    return found;
}

// The seeds, what touches them or hangs on them, and so on through all that can move or break.
std::vector<bool> neighborhoodOf(const Layout& layout, std::vector<int> open, const Progress& progress)
{
    std::vector<Box> boxes(layout.bodies.size());
    std::ranges::transform(layout.bodies, boxes.begin(), [](const LayoutBody& body) { return worldBounds(body); });
    const BoxTree tree(boxes);
    std::vector<std::vector<int>> joined(layout.bodies.size());
    for (const LayoutJoint& joint : layout.joints) {
        joined[joint.bodyA].push_back(joint.bodyB);
        joined[joint.bodyB].push_back(joint.bodyA);
    }
    std::vector<bool> isIn(layout.bodies.size());
    for (const int seed : open)
        isIn[seed] = true;
    const auto reach = [&](int index) {
        const LayoutBody& body = layout.bodies[index];
        if (!isIn[index] && (body.type == BodyType::Dynamic || body.toughness))
            open.push_back(index);
        isIn[index] = true;
    };
    while (!open.empty()) {
        progress.report(0, 1);
        const int index = open.back();
        open.pop_back();
        tree.search(boxes[index].grown(restingGap), reach);
        std::ranges::for_each(joined[index], reach);
    }
    return isIn;
}

// The other bodies are left empty and switched off, so that all indices stay.
Layout excerptOf(const Layout& layout, const std::vector<int>& seeds, const Progress& progress)
{
    const std::vector<bool> isIn = neighborhoodOf(layout, seeds, progress);
    Layout excerpt{.gravity = layout.gravity, .joints = layout.joints};
    for (size_t index = 0; index < isIn.size(); ++index) {
        const LayoutBody& body = layout.bodies[index];
        excerpt.bodies.push_back(isIn[index] ? body : LayoutBody{body, body, body.mass});
        excerpt.bodies.back().enabled = body.enabled && isIn[index];
    }
    return excerpt;
}

class Rehearsal {
public:
    explicit Rehearsal(const Layout& layout, WorldOptions options = {})
        : m_world(*m_physics, std::move(options)), m_loaded(loadToRun(m_world, layout))
    {
    }

    World& world() { return m_world; }
    const std::vector<BodyId>& roots() const { return m_loaded.bodies; }
    size_t indexOf(const LiveBody& body) const
    {
        return std::ranges::lower_bound(roots(), body.root) - roots().begin();
    }
    size_t indexOf(JointId joint) const { return std::ranges::find(m_loaded.joints, joint) - m_loaded.joints.begin(); }

    /// Returns false if the limit of work came first.
    bool run(double seconds, const Progress& progress, const std::function<bool()>& isOver = {})
    {
        // Bodies and contacts, summed over the steps. It is a few seconds of Box2D.
        constexpr long long mostWork = 1'500'000;
        constexpr double stepsPerSecond = 60;
        const long long steps = std::llround(seconds * stepsPerSecond);
        for (long long step = 0; step < steps && !(isOver && isOver()); ++step) {
            progress.report(step, steps);
            if (m_work > mostWork)
                return false;
            m_world.step(1 / stepsPerSecond);
            m_work += m_physics->GetBodyCount() + m_physics->GetContactCount();
        }
        return true;
    }

private:
    std::unique_ptr<b2World> m_physics = std::make_unique<b2World>(b2Vec2_zero);
    World m_world;
    Spawned m_loaded;
    long long m_work = 0;
};

std::vector<Polygon> circlesOf(const LayoutBody& body)
{
    std::vector<Polygon> outlines;
    for (const Circle& circle : body.circles)
        outlines.push_back(circleOutline(circle.center, circle.radius));
    return outlines;
}

struct Support {
    int body = 0;
    std::vector<Polygon> parts; ///< In its frame.
    bool isWholeBody = false;
};

std::vector<Polygon> anchorsAround(const LayoutBody& body, int piece)
{
    DisjointSets groups(body.pieces.size());
    for (const Bond& bond : body.bonds) {
        if (body.pieces[bond.a].anchor && body.pieces[bond.b].anchor)
            groups.join(bond.a, bond.b);
    }
    std::vector<Polygon> anchors;
    for (int other = 0; other < std::ssize(body.pieces); ++other) {
        if (groups.find(other) == groups.find(piece))
            anchors.push_back(body.pieces[other].polygon);
    }
    return united(anchors);
}

std::optional<Support> supportAt(const Layout& layout, Vec2 point)
{
    for (int index = static_cast<int>(layout.bodies.size()) - 1; index >= 0; --index) {
        const LayoutBody& body = layout.bodies[index];
        const Vec2 local = body.pose.toLocal(point);
        const auto holds = [&](const Polygon& polygon) { return contains(polygon, local); };
        const auto piece = std::ranges::find_if(body.pieces, holds, &LayoutPiece::polygon);
        if (piece != body.pieces.end() && piece->anchor && body.type != BodyType::Dynamic)
            return Support{index, anchorsAround(body, static_cast<int>(piece - body.pieces.begin()))};
        const auto shape = std::ranges::find_if(body.intact, holds, &LayoutPiece::polygon);
        if (shape != body.intact.end() && body.intact.size() > 1)
            return Support{index, {shape->polygon}};
        std::vector<Polygon> parts = circlesOf(body);
        if (piece == body.pieces.end() && std::ranges::none_of(parts, holds))
            continue;
        for (const LayoutPiece& part : body.intact.empty() ? body.pieces : body.intact)
            parts.push_back(part.polygon);
        return Support{index, std::move(parts), true};
    }
    return std::nullopt;
}

void removeSupport(Rehearsal& rehearsal, const Layout& layout, const Support& support)
{
    World& world = rehearsal.world();
    for (const LiveBody* body : world.bodies()) {
        if (body->root != rehearsal.roots()[support.body])
            continue;
        if (support.isWholeBody) {
            world.destroy(body->id);
            continue;
        }
        const Vec2 shift = layout.bodies[support.body].originShift - body->definition.originShift;
        const auto isOfIt = [&world, root = body->root](const b2Body& other) {
            return world.find(&other) && world.find(&other)->root == root;
        };
        world.setCuttable(body->id, true);
        for (const Polygon& part : support.parts)
            world.carve(toWorld(translated(part.outline, shift), poseOf(*body->body)), {.filter = isOfIt});
    }
    world.applyRequests();
}

// Each is a body's index and a piece's, or -1 for its circles.
std::set<std::pair<size_t, int>> partsThatMove(const Layout& layout, const Support* without, const Progress& progress)
{
    Rehearsal rehearsal(layout);
    rehearsal.run(settlingSeconds, progress.part(0, 0.3));
    if (without)
        removeSupport(rehearsal, layout, *without);
    rehearsal.run(fallingSeconds, progress.part(0.3, 1));
    std::set<std::pair<size_t, int>> moved;
    for (const LiveBody* live : rehearsal.world().bodies()) {
        const size_t index = rehearsal.indexOf(*live);
        const LayoutBody& start = layout.bodies[index];
        const LayoutBody& body = live->definition;
        const auto hasMoved = [&](Vec2 local) {
            const Vec2 from = start.pose.toWorld(local + body.originShift - start.originShift);
            return distance(from, poseOf(*live->body).toWorld(local)) > leastFall;
        };
        // What has come loose may be wedged where it was, but only for now.
        const bool hasComeLoose = start.type != BodyType::Dynamic && body.type == BodyType::Dynamic;
        // A tower has only begun to topple when its top has moved, but all of it will fall.
        const auto centerOf = [](const LayoutPiece& piece) { return centroid(piece.polygon); };
        if (!hasComeLoose && std::ranges::none_of(body.pieces, hasMoved, centerOf) &&
            std::ranges::none_of(body.circles, hasMoved, &Circle::center))
            continue;
        for (const int piece : live->rootPieces)
            moved.emplace(index, piece);
        if (!body.circles.empty())
            moved.emplace(index, -1);
    }
    return moved;
}

std::vector<BodyStress> stressesOf(const Layout& layout, const std::vector<int>& seeds, const Progress& progress)
{
    if (seeds.empty())
        return {};
    Rehearsal rehearsal(excerptOf(layout, seeds, progress), {.minImpactSpeed = limits::signedValue.max});
    World& world = rehearsal.world();
    // A reinforced body stands anyway, and learns its limits only while it is breakable.
    for (const int seed : seeds)
        world.setUnbreakable(rehearsal.roots()[seed], !layout.bodies[seed].reinforce);
    rehearsal.run(settlingSeconds, progress);
    std::vector<BodyStress> stresses;
    for (const int seed : seeds) {
        const LiveBody* body = world.find(rehearsal.roots()[seed]);
        if (std::optional<BodyStress> stress = body ? stressOf(world, *body) : std::nullopt) {
            stress->pose = layout.bodies[seed].pose;
            stresses.push_back(std::move(*stress));
        }
    }
    return stresses;
}

} // namespace

Collapses findCollapses(const Layout& layout, const Progress& progress)
{
    std::vector<int> seeds =
        bodiesWhere(layout, [](const LayoutBody& body) { return !body.reinforce && canFailUnderLoad(body); });
    std::set<size_t> intact(seeds.begin(), seeds.end());
    size_t holding = 0;
    for (const LayoutJoint& joint : layout.joints) {
        if (joint.breakForce || joint.breakTorque) {
            seeds.insert(seeds.end(), {joint.bodyA, joint.bodyB});
            ++holding;
        }
    }
    if (seeds.empty())
        return {};
    Collapses collapses;
    std::optional<Rehearsal> rehearsal;
    const auto onBreak = [&](const SplitEvent& event) {
        const size_t body = rehearsal->indexOf(*rehearsal->world().find(event.parent));
        if (intact.erase(body) > 0 && event.cause == Cause::Load)
            collapses.found.push_back({body, event.point});
    };
    const auto onJointBreak = [&](const JointBreakEvent& event) {
        collapses.joints.push_back({rehearsal->indexOf(event.joint), event.point});
    };
    rehearsal.emplace(excerptOf(layout, seeds, progress),
                      WorldOptions{.onBreak = onBreak, .onJointBreak = onJointBreak});
    const auto hasAllFailed = [&] { return intact.empty() && collapses.joints.size() == holding; };
    collapses.isComplete = rehearsal->run(fallingSeconds, progress, hasAllFailed);
    return collapses;
}

std::vector<BodyStress> stressesAtStart(const Layout& layout, const Progress& progress)
{
    return stressesOf(layout, bodiesWhere(layout, canFailUnderLoad), progress);
}

std::vector<BondLoad> loadsAtStart(const Layout& layout, size_t body, const Progress& progress)
{
    const std::vector<BodyStress> stresses = stressesOf(layout, {static_cast<int>(body)}, progress);
    return stresses.empty() ? std::vector<BondLoad>() : stresses.front().bonds;
}

SupportTest testSupport(const Layout& layout, Vec2 point, const Progress& progress)
{
    const std::optional<Support> support = supportAt(layout, point);
    if (!support)
        return {};
    SupportTest test;
    for (const Polygon& part : support->parts)
        test.support.push_back(toWorld(part, layout.bodies[support->body].pose));
    const Layout excerpt = excerptOf(layout, {support->body}, progress);
    const auto moveAnyway = partsThatMove(excerpt, nullptr, progress.part(0, 0.4));
    for (const auto& part : partsThatMove(excerpt, &*support, progress.part(0.4, 1))) {
        const auto [index, piece] = part;
        if (moveAnyway.contains(part))
            continue;
        const LayoutBody& body = layout.bodies[index];
        for (const Polygon& outline : piece < 0 ? circlesOf(body) : std::vector{body.pieces[piece].polygon})
            test.falling.push_back(toWorld(outline, body.pose));
    }
    return test;
}

} // namespace kerf
