#include "cuts/cut_queue.h"

#include "cuts/carving.h"
#include "cuts/slicing.h"
#include "model/borders.h"
#include "splitting/split.h"

#include <utility>

namespace kerf::fracture {
namespace {

// More than a cut can sever by passing near.
constexpr double cutMargin = 0.05;
// A hand that trembles would otherwise make edges too short for any fixture.
constexpr double shortestMove = 0.03;
// Past this many points, a trail loses every other one.
constexpr size_t longestTrail = 512;

void enqueue(Scene& scene, Body& body, PendingCut cut)
{
    cut.turn = scene.lastCut;
    body.cuts.push_back(std::move(cut));
    scene.withCuts.insert(body.key);
}

bool isInSolid(const Body& body, Vec2 point)
{
    Graph& graph = *body.graph;
    const auto isInCircle = [&](int circle) {
        return distance(graph.circles[circle].shape.center, point) < graph.circles[circle].shape.radius;
    };
    return graph.nearestPiece(point, body.key, 0) >= 0 || std::ranges::any_of(body.circles, isInCircle);
}

// Whether the move crosses the body's outline on its way out, or ends on it.
bool leavesSolid(const Body& body, const Segment& move)
{
    Graph& graph = *body.graph;
    bool leaves = false;
    for (const int piece : graph.piecesIn(bounds(move).grown(onCutTolerance), body.key)) {
        forEachEdge(graph.pieces[piece].polygon, [&](const Segment& edge) {
            const bool meetsEdge = crossProperly(move, edge) || distance(edge, move.to) <= onCutTolerance ||
                                   distance(move, edge.from) <= onCutTolerance;
            leaves = leaves || (meetsEdge && dot(move.to - move.from, outwardNormal(edge)) > 0 &&
                                graph.isExposed(piece, lerp(meetingPoint(edge, move), middleOf(edge), 1e-3)));
        });
    }
    return leaves || std::ranges::any_of(body.circles, [&](int number) {
               const Circle& circle = graph.circles[number].shape;
               // The polygon that stands for it reaches a little further.
               const double radius = circle.radius + 0.005;
               return distance(move, circle.center) < radius && distance(move.to, circle.center) >= radius;
           });
}

void extendTrail(Scene& scene, Body& body, int blade, const Segment& move, double push)
{
    const Frame frame = body.frame();
    Ring& trail = body.bladeTrails[blade];
    if (trail.empty())
        trail = {frame.toPieces(move.from)};
    const Segment last{trail.back(), frame.toPieces(move.to)};
    if (last.from == last.to)
        return;
    if (trail.size() > 1 && distance(trail[trail.size() - 2], last.from) < shortestMove)
        trail.pop_back();
    trail.push_back(last.to);
    if (leavesSolid(body, last))
        enqueue(scene, body, {.points = trail, .push = push});
    else if (trail.size() == 2 && !isInSolid(body, last.to) && !isInSolid(body, last.from))
        trail = {last.to};
    if (trail.size() > longestTrail) {
        for (size_t index = 1; 2 * index < trail.size(); ++index)
            trail[index] = trail[2 * index];
        trail.resize((trail.size() + 1) / 2);
    }
}

std::vector<Segment> ropesOf(const Scene& scene, const NewJoint& joint)
{
    const auto placeOf = [&](BodyId id, Vec2 anchor) {
        const Body* body = scene.find(id);
        return body ? body->frame().toWorld(anchor + body->origin) : anchor;
    };
    const JointSettings& settings = joint.settings;
    if (settings.type == JointType::Distance)
        return {{placeOf(joint.a, settings.anchorA), placeOf(joint.b, settings.anchorB)}};
    if (settings.type == JointType::Pulley) {
        return segmentsOf({placeOf(joint.a, settings.anchorA), settings.groundAnchorA, settings.groundAnchorB,
                           placeOf(joint.b, settings.anchorB)});
    }
    return {};
}

void makeCut(Scene& scene, Body& body)
{
    const PendingCut cut = std::move(body.cuts.front());
    body.cuts.erase(body.cuts.begin());
    if (body.cuts.empty())
        scene.withCuts.erase(body.key);
    if (!body.isCuttable || body.isLost)
        return;
    if (cut.carves)
        carveBody(scene, body, cut.points, cut.rubble, Cause::Carve);
    else
        sliceBody(scene, body, cut.points, cut.push);
    // A blade that has cut starts afresh, though it may be inside another part already.
    for (auto& [blade, trail] : body.bladeTrails) {
        if (body.alteration && trail.size() > 2 && trail == cut.points)
            trail.erase(trail.begin(), trail.end() - 2);
    }
    splitAltered(scene);
}

} // namespace

void queueCut(Scene& scene, const PendingCut& cut, const Scope& scope)
{
    ++scene.lastCut;
    for (Body* body : scene.bodiesIn(bounds(cut.points).grown(cutMargin), scope)) {
        if (!body->isCuttable || (cut.carves && body->isGuest))
            continue;
        PendingCut own = cut;
        // The editor's own conversion, to the last bit, so that a line through a vertex gives the same rings.
        for (Vec2& point : own.points)
            point = body->settings.pose.toLocal(point) + body->origin;
        if (cut.carves || meets({own.points.front(), own.points.back()}, body->box, cutMargin))
            enqueue(scene, *body, std::move(own));
    }
}

void followBlade(Scene& scene, int blade, Vec2 point, double push, const Scope& scope)
{
    ++scene.lastCut;
    const Segment move{std::exchange(scene.blades.try_emplace(blade, point).first->second, point), point};
    std::vector<Body*> bodies = scene.bodiesIn(bounds(move).grown(cutMargin), scope);
    // A body may have moved off the blade by itself.
    for (const auto& [id, body] : scene.bodies) {
        if (!body->bladeTrails.contains(blade) || std::ranges::binary_search(bodies, id, {}, &Body::id))
            continue;
        if (body->isCuttable && !body->isLost && !body->box.isEmpty())
            extendTrail(scene, *body, blade, move, push);
        body->bladeTrails.erase(blade);
    }
    for (Body* body : bodies) {
        if (body->isCuttable)
            extendTrail(scene, *body, blade, move, push);
    }
}

void cutRopes(Scene& scene, const Segment& line)
{
    const size_t first = scene.changes.brokenJoints.size();
    for (const auto& [id, joint] : scene.joints) {
        const std::vector<Segment> ropes = ropesOf(scene, joint);
        const auto crossed = std::ranges::find_if(ropes, [&](const Segment& rope) {
            return crossProperly(rope, line) || distance(rope, line.to) <= onCutTolerance;
        });
        if (crossed != ropes.end()) {
            const Vec2 point = crossProperly(*crossed, line) ? meetingPoint(*crossed, line) : line.to;
            scene.changes.brokenJoints.push_back({id, Cause::Slice, point});
        }
    }
    for (size_t index = first; index < scene.changes.brokenJoints.size(); ++index)
        scene.remove(scene.changes.brokenJoints[index].joint);
}

void makeCuts(Scene& scene, BodyId newest, bool finishes)
{
    std::vector<std::pair<std::uint64_t, BodyKey>> turns;
    for (const BodyKey key : scene.withCuts)
        turns.emplace_back(scene.find(key)->cuts.front().turn, key);
    std::ranges::sort(turns);
    for (const auto& [turn, key] : turns) {
        Body& body = *scene.find(key);
        // A guest's shapes are gone after this call.
        if (body.id <= newest && (finishes || body.isGuest || scene.cutWork < scene.rules.workPerStep))
            scene.cutWork += work::spentOn([&] { makeCut(scene, body); });
    }
}

} // namespace kerf::fracture
