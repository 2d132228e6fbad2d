#include "state/saving.h"

#include "loads/bearing.h"
#include "state/description.h"

#include <kerf/base/limits.h>
#include <kerf/layout/fault_causes.h>

namespace kerf::fracture {
namespace {

std::optional<double> ifLimited(double time)
{
    return time < unlimited ? std::optional(time) : std::nullopt;
}

bool isInWorld(Vec2 point)
{
    return limits::coordinate.contains(point.x) && limits::coordinate.contains(point.y);
}

// A cut may be asked for from further off than a file can say, so it is shortened to what can reach the body.
Ring inOwnFrame(Ring points, const Body& body)
{
    if (points.size() == 2) {
        const Segment line{points[0], points[1]};
        const Vec2 way = unitOr(line.to - line.from, {}) * (length(body.box.size()) + 1);
        if (!isInWorld(line.from - body.origin) || !isInWorld(line.to - body.origin))
            points = {nearestPoint(line, body.box.center() - way), nearestPoint(line, body.box.center() + way)};
    }
    for (Vec2& point : points) {
        point = {std::clamp(point.x - body.origin.x, limits::coordinate.min, limits::coordinate.max),
                 std::clamp(point.y - body.origin.y, limits::coordinate.min, limits::coordinate.max)};
    }
    return points;
}

template <class Item>
void keepSleepers(const Scene& scene, std::vector<Item>& items)
{
    std::erase_if(items, [&](const Item& item) { return !scene.find(item.other) || scene.find(item.other)->isGuest; });
    for (Item& item : items)
        item.other = static_cast<BodyKey>(scene.find(item.other)->id);
}

SavedBody recordOf(const Scene& scene, const Body& body, const Description& description, const std::vector<int>& bonds)
{
    SavedBody saved{.id = body.id,
                    .root = body.family->root,
                    .rootName = body.family->name,
                    .children = body.family->children,
                    .cuts = body.cuts,
                    .birth = body.birth,
                    .end = ifLimited(body.end),
                    .settlesUntil = ifLimited(body.settlesUntil),
                    .isUnbreakable = body.isUnbreakable,
                    .isSliced = body.isSliced,
                    .isLoosePart = body.isLoosePart,
                    .isDebris = scene.debris.contains(body.id),
                    .startedAsleep = body.startedAsleep,
                    .hasSeams = body.hasSeams,
                    .knowsSupports = body.knowsSupports,
                    .learns = body.bearing && body.bearing->learns};
    for (const int piece : body.pieces) {
        saved.pieces.push_back(body.graph->pieces[piece]);
        for (Segment& border : saved.pieces.back().baredBorders)
            border = {border.from - body.origin, border.to - body.origin};
    }
    const size_t holding = description.definition.bonds.size();
    for (size_t index = 0; index < bonds.size(); ++index) {
        saved.bonds.push_back(body.graph->bonds[bonds[index]]);
        if (index >= holding)
            static_cast<Bond&>(saved.bonds.back()) = description.cracks[index - holding];
    }
    for (PendingCut& cut : saved.cuts)
        cut.points = inOwnFrame(std::move(cut.points), body);
    for (const auto& [blade, trail] : body.bladeTrails)
        saved.trails.push_back({blade, inOwnFrame(trail, body)});
    if (body.bearing)
        saved.resting = body.bearing->resting;
    keepSleepers(scene, saved.resting.presses);
    keepSleepers(scene, saved.resting.pulls);
    for (Press& press : saved.resting.presses)
        press.points = {press.points[0] - body.origin, press.points[press.pointCount - 1] - body.origin};
    for (Pull& pull : saved.resting.pulls)
        pull.point -= body.origin;
    return saved;
}

void addJoints(const Scene& scene, const std::map<BodyId, int>& indexOf, SavedState& state)
{
    std::map<JointId, int> saved;
    for (const auto& [id, joint] : scene.joints) {
        const bool isGear = joint.settings.type == JointType::Gear;
        if (!indexOf.contains(joint.a) || !indexOf.contains(joint.b) ||
            (isGear && (!saved.contains(joint.joint1) || !saved.contains(joint.joint2))))
            continue;
        std::vector<LayoutJoint>& joints = state.layout.joints;
        joints.push_back({joint.tags, joint.settings, indexOf.at(joint.a), indexOf.at(joint.b),
                          isGear ? saved.at(joint.joint1) : -1, isGear ? saved.at(joint.joint2) : -1});
        // The game may have changed a body's type under a gear, and the engine could not make that again.
        if (isGear && !jointFault(state.layout, joints.size() - 1).isEmpty()) {
            joints.pop_back();
            continue;
        }
        saved[id] = static_cast<int>(state.joints.size());
        state.joints.push_back({id, joint.spring});
    }
}

} // namespace

SavedState stateOf(const Scene& scene)
{
    SavedState state{.clock = scene.clock, .preciseUntil = scene.preciseUntil, .lastId = scene.lastId};
    state.layout.gravity = scene.gravity;
    std::map<BodyId, int> indexOf;
    for (const auto& [id, body] : scene.bodies) {
        if (body->isGuest || body->isLost || !isInWorld(body->settings.pose.position))
            continue;
        std::vector<int> bonds;
        Description description = describe(*body, &bonds);
        indexOf[id] = static_cast<int>(state.bodies.size());
        state.bodies.push_back(recordOf(scene, *body, description, bonds));
        state.layout.bodies.push_back(std::move(description.definition));
        for (LayoutImage& image : description.images) {
            image.body = indexOf[id];
            state.layout.images.push_back(std::move(image));
        }
    }
    indexOf[BodyId()] = static_cast<int>(state.bodies.size());
    state.layout.bodies.emplace_back().type = BodyType::Static;
    addJoints(scene, indexOf, state);
    for (const auto& [blade, point] : scene.blades) {
        if (isInWorld(point))
            state.blades.push_back({blade, {point}});
    }
    return state;
}

} // namespace kerf::fracture
