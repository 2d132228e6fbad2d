#include "check/initial_overlaps.h"
#include "layout/flat_layout.h"

#include <kerf/base/budget.h>
#include <kerf/cutting/booleans.h>
#include <kerf/geometry/box_tree.h>
#include <kerf/geometry/circle.h>
#include <kerf/geometry/cut.h>
#include <kerf/geometry/fixture_fit.h>
#include <kerf/layout/faults.h>
#include <kerf/level/check.h>
#include <kerf/level/classes.h>
#include <kerf/level/play/rehearsal.h>
#include <kerf/level/textures.h>
#include <kerf/runtime/lookup.h>

#include <set>

namespace kerf {
namespace {

// Box2D's solver starts to stretch joints and sink stacks at about 10 to 1, and is plainly wrong at this.
constexpr double worstMassRatio = 100;
// In meters. Less warns of neighbors that only touch; more misses thin overlaps.
constexpr double touchingGap = 0.02;
// What each pair of neighbors costs besides its geometry.
constexpr work::Steps stepsOfPair = 20;

struct WorldSolid {
    int body = 0;
    Polygon polygon;
    CollisionFilter filter;
};

std::vector<WorldSolid> dynamicSolids(const Layout& layout)
{
    std::vector<WorldSolid> solids;
    for (int index = 0; index < static_cast<int>(layout.bodies.size()); ++index) {
        const LayoutBody& body = layout.bodies[index];
        const auto add = [&](const Surface& surface, const Polygon& polygon) {
            if (!surface.sensor && body.enabled && body.type == BodyType::Dynamic)
                solids.push_back({index, toWorld(polygon, body.pose), surface.filter});
        };
        for (const LayoutPiece& piece : body.intact.empty() ? body.pieces : body.intact)
            add(piece, piece.polygon);
        for (const LayoutCircle& circle : body.circles) {
            if (circle.radius > touchingGap)
                add(circle, circleOutline(circle.center, circle.radius));
        }
    }
    return solids;
}

// Whether an edge of `a` has all of `b` outside it, or nearly. It spares most neighbors a full intersection.
bool hasSeparatingEdge(const Polygon& a, const Polygon& b)
{
    // The test grows with the product of the vertex counts, so larger outlines go straight to the intersection.
    constexpr size_t mostVertices = 32;
    if (a.outline.size() > mostVertices || !isConvex(a.outline))
        return false;
    return std::ranges::any_of(edgesOf({a.outline}), [&](const Segment& edge) {
        const double slack = touchingGap * distance(edge.from, edge.to);
        return std::ranges::all_of(b.outline, [&](Vec2 point) { return det(edge.from, edge.to, point) < slack; });
    });
}

std::optional<Vec2> findOverlap(const Polygon& a, const Polygon& b)
{
    // What the quick test and the intersection cost, against the limit of work.
    constexpr work::Steps stepsOfVertex = 15;
    constexpr work::Steps stepsOfOverlay = 10'000;
    work::spend(stepsOfVertex * (vertexCount(a) + vertexCount(b)));
    if (hasSeparatingEdge(a, b) || hasSeparatingEdge(b, a))
        return std::nullopt;
    work::spend(stepsOfOverlay);
    for (const Polygon& common : intersected({a}, {b})) {
        if (!isSliver(common))
            return interiorPoint(common);
    }
    return std::nullopt;
}

class Linter {
public:
    Linter(const Layout& layout, std::vector<Problem>& problems) : m_layout(layout), m_problems(problems) {}

    void checkBody(const LayoutBody& body, const FixtureRule& rule)
    {
        const Message place = Message::tr("body \"%1\"").arg(body.name);
        const bool hasSolid = !body.pieces.empty() || !body.circles.empty();
        if (body.type == BodyType::Dynamic && body.mass.mass == 0) {
            const Message cause = hasSolid
                                      ? Message::tr("it is dynamic but has no density, so it gets 1 kg and cannot turn")
                                      : Message::tr("it is dynamic but has no solid shape to give it mass");
            warn(cause.at(place), body, centerOf(body));
        }
        for (const LayoutPiece& piece : body.pieces) {
            if (const auto misfit =
                    piece.fixtures.empty() ? std::nullopt : findMisfit(piece.polygon, piece.fixtures, rule)) {
                const Vec2 at = body.pose.toWorld(*misfit);
                const Message cause = Message::tr("the detail near (%1, %2) is too fine for fixtures to follow");
                warn(cause.arg(at.x).arg(at.y).at(place), body, at);
                break;
            }
        }
    }

    void checkJoints()
    {
        for (const LayoutJoint& joint : m_layout.joints) {
            if (!joint.collideConnected)
                m_settled.insert(std::minmax(joint.bodyA, joint.bodyB));
            const Message cause =
                Message::tr("body \"%1\" is %3 times as heavy as body \"%2\", so the joint between them will stretch");
            checkMassRatio(joint.bodyA, joint.bodyB, cause);
            checkMassRatio(joint.bodyB, joint.bodyA, cause);
        }
    }

    /// Returns whether the level is too crowded to run.
    bool checkCrowding()
    {
        const std::optional<LayoutFault> crowding = findCrowding(m_layout);
        if (crowding) {
            const LayoutBody& body = *findById(m_layout.bodies, crowding->id);
            warn(crowding->message, body, centerOf(body));
        }
        return crowding.has_value();
    }

    void checkCollapses(const Progress& progress)
    {
        const Collapses collapses = findCollapses(m_layout, progress);
        for (const auto& [index, at] : collapses.joints) {
            const Message cause =
                Message::tr("joint \"%1\" will break as the level starts; raise its breaking force or torque");
            const LayoutJoint& culprit = m_layout.joints[index];
            warn(cause.arg(culprit.name.empty() ? culprit.id : culprit.name), culprit, at);
        }
        for (const auto& [index, at] : collapses.found) {
            const Message cause =
                Message::tr("body \"%1\" cannot bear its load, and will fail at (%2, %3) as the level "
                            "starts; make it stronger, or reinforce it");
            const LayoutBody& culprit = m_layout.bodies[index];
            const auto rounded = [](double meters) { return std::round(meters * 100) / 100; };
            warn(cause.arg(culprit.name).arg(rounded(at.x)).arg(rounded(at.y)), culprit, at);
        }
        if (!collapses.isComplete) {
            m_problems.push_back({Severity::Warning, Message::tr("more may fall as the level starts: too many bodies "
                                                                 "touch each other to try them all")});
        }
    }

    void checkInitialOverlaps(const Progress& progress)
    {
        findInitialOverlaps(m_layout, progress, [&](const InitialOverlap& overlap) {
            const Message cause =
                Message::tr("body \"%1\" is buried in body \"%2\" at (%3, %4), and will be pushed out or stick");
            const LayoutBody& culprit = m_layout.bodies[overlap.body];
            warn(
                cause.arg(culprit.name).arg(m_layout.bodies[overlap.obstacle].name).arg(overlap.at.x).arg(overlap.at.y),
                culprit, overlap.at);
        });
    }

    void checkNeighbors(const Progress& progress)
    {
        const std::vector<WorldSolid> solids = dynamicSolids(m_layout);
        std::vector<Box> boxes(solids.size());
        std::ranges::transform(solids, boxes.begin(),
                               [](const WorldSolid& solid) { return bounds(solid.polygon.outline); });
        const BoxTree tree(boxes);
        for (size_t i = 0; i < solids.size(); ++i) {
            progress.report(i, solids.size());
            std::vector<int> near;
            tree.search(boxes[i].grown(touchingGap), [&](int other) { near.push_back(other); });
            std::ranges::sort(near);
            work::spend(stepsOfPair * near.size());
            throwIfExhausted();
            // One overlap for each solid is enough to find a heap, and keeps the list short.
            for (const int other : near) {
                if (checkPair(solids[i], solids[other]))
                    break;
            }
        }
    }

private:
    static Vec2 centerOf(const LayoutBody& body) { return body.pose.toWorld(body.mass.center); }

    // Returns whether it found an overlap.
    bool checkPair(const WorldSolid& a, const WorldSolid& b)
    {
        if (a.body <= b.body || m_settled.contains({b.body, a.body}) || !collide(a.filter, b.filter))
            return false;
        if (const std::optional<Vec2> at = findOverlap(a.polygon, b.polygon)) {
            const Message cause = Message::tr("bodies \"%1\" and \"%2\" overlap at (%3, %4), and will be pushed apart");
            const LayoutBody& culprit = m_layout.bodies[a.body];
            warn(cause.arg(m_layout.bodies[b.body].name).arg(culprit.name).arg(at->x).arg(at->y), culprit, *at);
            m_settled.insert({b.body, a.body});
            return true;
        }
        const bool isAAbove =
            dot(centerOf(m_layout.bodies[a.body]) - centerOf(m_layout.bodies[b.body]), m_layout.gravity) < 0;
        const WorldSolid& upper = isAAbove ? a : b;
        const WorldSolid& lower = isAAbove ? b : a;
        const auto touchesUpper = [&](Vec2 point) { return distanceToBorder(upper.polygon, point) < touchingGap; };
        if (massRatio(upper.body, lower.body) <= worstMassRatio)
            return false;
        work::spend(2 * lower.polygon.outline.size() * vertexCount(upper.polygon));
        throwIfExhausted();
        if (std::ranges::any_of(lower.polygon.outline, touchesUpper)) {
            checkMassRatio(
                upper.body, lower.body,
                Message::tr("body \"%1\" is %3 times as heavy as body \"%2\" under it, and may sink into it"));
            m_settled.insert({b.body, a.body});
        }
        return false;
    }

    double massRatio(int heavy, int light) const
    {
        const LayoutBody& a = m_layout.bodies[heavy];
        const LayoutBody& b = m_layout.bodies[light];
        const bool bothMove = a.type == BodyType::Dynamic && b.type == BodyType::Dynamic && b.mass.mass > 0;
        return bothMove ? a.mass.mass / b.mass.mass : 1;
    }

    void checkMassRatio(int heavy, int light, const Message& cause)
    {
        const LayoutBody& culprit = m_layout.bodies[light];
        if (const double ratio = massRatio(heavy, light); ratio > worstMassRatio)
            warn(cause.arg(m_layout.bodies[heavy].name).arg(culprit.name).arg(std::round(ratio)), culprit,
                 centerOf(culprit));
    }

    void warn(const Message& message, const Tags& culprit, Vec2 at)
    {
        throwIfExhausted();
        m_problems.push_back({Severity::Warning, message, {culprit.id}, at});
    }

    const Layout& m_layout;
    std::vector<Problem>& m_problems;
    std::set<std::pair<int, int>> m_settled; // Pairs of bodies that need no further look, the lower index first.
};

void checkNames(const Level& level, const Level& flat, std::vector<Problem>& problems)
{
    const auto library = level.links.find(level.settings.library);
    if (!level.settings.library.empty() && library != level.links.end() && !library->second.level)
        problems.push_back({Severity::Warning, library->second.failure.at(Message::tr("the library"))});
    for (const auto& body : level.bodies.ordered()) {
        const auto lost = std::ranges::find_if(body->shapes, [&](const Shape& shape) {
            return !shape.material.name.empty() && &materialOf(level, shape) == &shape.material;
        });
        if (lost != body->shapes.end()) {
            const Message cause = Message::tr("there is no material \"%1\", so the shape's own numbers are used");
            problems.push_back({Severity::Warning, cause.arg(lost->material.name).at(describe(*body)), body->id});
        }
        if (body->texture && !canShowTexture(*body)) {
            const Message cause = Message::tr("its texture does not show, since a chain has no area");
            problems.push_back({Severity::Warning, cause.at(describe(*body)), body->id});
        }
    }
    forEachKind(level, [&](const auto& objects) {
        for (const auto& object : objects.ordered()) {
            // In the flat level, a reference to a body that was cut in its source leads to a piece.
            const auto placed = findObject(flat, object->id);
            for (const auto& [name, property] : placed ? placed->properties : object->properties) {
                if (property.type != PropertyType::Reference || property.text.empty() ||
                    property.text.starts_with(outwardPrefix) || findObject(flat, {property.text}))
                    continue;
                const Message cause =
                    Message::tr("\"%1\": its property \"%2\" refers to an object that is not in the level");
                problems.push_back({Severity::Warning, cause.arg(object->name).arg(name), object->id});
            }
        }
    });
}

} // namespace

BuiltLayout checkLevel(const Level& level, FixtureCache& fixtures, const Progress& progress)
{
    const FlatLevel flat = flatten(level);
    BuiltLayout built = buildFlatLayout(flat, fixtures, progress.part(0, 0.6));
    Linter linter(built.layout, built.problems);
    if (!linter.checkCrowding() && std::ranges::count(built.problems, Severity::Error, &Problem::severity) == 0)
        linter.checkCollapses(progress.part(0.6, 0.7));
    const auto advise = [&] {
        const Progress bodyProgress = progress.part(0.7, 0.85);
        for (size_t i = 0; i < built.layout.bodies.size(); ++i) {
            bodyProgress.report(i, built.layout.bodies.size());
            throwIfExhausted();
            linter.checkBody(built.layout.bodies[i], fixtures.rule());
        }
        linter.checkJoints();
        linter.checkInitialOverlaps(progress.part(0.85, 0.9));
        linter.checkNeighbors(progress.part(0.9, 1));
    };
    // It is no more than one overlay may take, so that none of them gives up by itself.
    if (!Budget(work::limit).tryRun(advise)) {
        const Message cause =
            Message::tr("there may be more to warn of: the shapes are too many or too intricate to compare them all");
        built.problems.push_back({Severity::Warning, cause});
    }

    checkNames(level, flat.level, built.problems);
    std::ranges::move(checkClassFields(level, flat.level), std::back_inserter(built.problems));
    for (Problem& problem : built.problems)
        problem.object = flat.owner(problem.object);
    std::stable_partition(built.problems.begin(), built.problems.end(),
                          [](const Problem& problem) { return problem.severity == Severity::Error; });
    return built;
}

} // namespace kerf
