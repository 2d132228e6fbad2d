#include "edit/combining.h"

#include "breakable/pattern_basis.h"
#include "edit/inherit.h"

#include <kerf/base/error.h>
#include <kerf/cutting/booleans.h>
#include <kerf/geometry/cut.h>
#include <kerf/level/body_geometry.h>
#include <kerf/level/curves.h>
#include <kerf/level/edit/transform.h>
#include <kerf/level/paths.h>
#include <kerf/level/replace.h>

#include <unordered_set>
#include <utility>

namespace kerf {
namespace {

void reportInnerJoints(const Level& level, const Bodies& parts, std::vector<Message>& conflicts)
{
    std::unordered_set<Id> ids;
    for (const auto& part : parts)
        ids.insert(part->id);
    for (const auto& joint : level.joints.ordered()) {
        if (ids.contains(joint->bodyA) && ids.contains(joint->bodyB))
            conflicts.push_back(
                Message::tr("Both ends of %1 are now one body, so it is removed.").arg(describe(*joint)));
    }
}

} // namespace

Bodies twoOrMoreBottomFirst(const Level& level, const std::vector<Id>& ids)
{
    Bodies bodies;
    for (const Id& id : ids) {
        if (auto body = level.bodies.find(id))
            bodies.push_back(std::move(body));
    }
    if (bodies.size() < 2)
        throw Error(Message::tr("Select two or more bodies first."));
    const auto rank = [&](const Body& body) {
        const Layer* layer = body.layer.isEmpty() ? nullptr : findLayer(level, body.layer);
        return layer ? layer - level.settings.layers.data() : -1;
    };
    std::sort(bodies.begin(), bodies.end(), [&](const auto& a, const auto& b) {
        return rank(*a) != rank(*b) ? rank(*a) < rank(*b) : comesBefore(*a, *b);
    });
    return bodies;
}

Body inFrame(Body body, const Pose& frame)
{
    if (body.pose == frame)
        return body;
    const double turn = body.pose.angle - frame.angle;
    if (body.breakable) {
        pinPatterns(body);
        for (Step& step : body.breakable->steps) {
            if (auto* shatter = std::get_if<ShatterStep>(&step.action); shatter && shatter->angle)
                *shatter->angle += turn;
        }
        // The polygon of a circle does not turn with its pieces.
        for (Shape& shape : body.shapes) {
            if (turn != 0 && shape.circle() && std::ranges::count(body.breakable->pieces, shape.id, &Piece::shape) > 0)
                shape.geometry = *outlineOf(shape);
        }
    }
    if (body.texture)
        body.texture->pose.angle = withoutRoundoff(body.texture->pose.angle + turn);
    forEachLocalPoint(body, [&](Vec2& point) { point = withoutRoundoff(frame.toLocal(body.pose.toWorld(point))); });
    return body;
}

Region regionIn(const Body& body, const Pose& frame)
{
    const Body placed = inFrame(body, frame);
    Region region;
    for (const Shape& shape : placed.shapes) {
        if (std::optional<Polygon> outline = outlineOf(shape))
            region.push_back(std::move(*outline));
    }
    return region;
}

void appendParts(std::vector<Shape>& shapes, Shape model, Region parts, IdSource& ids, ShapeOrigins& origins)
{
    const Id origin = origins.contains(model.id) ? origins.at(model.id) : model.id;
    for (Polygon& part : parts) {
        model.geometry = std::move(part);
        keepCurves(shapes.emplace_back(model));
        origins[model.id] = origin;
        model.id = ids.next();
    }
}

bool clipShapes(std::vector<Shape>& shapes, const Clip& clip, IdSource& ids, ShapeOrigins& origins)
{
    bool hasChanged = false;
    for (Shape& shape : std::exchange(shapes, {})) {
        const std::optional<Polygon> outline = outlineOf(shape);
        Region parts = outline ? clip({*outline}) : Region();
        if (!outline || area(*outline) - totalArea(parts) < leastAreaChange) {
            shapes.push_back(std::move(shape));
            continue;
        }
        std::erase_if(parts, isSliver);
        appendParts(shapes, std::move(shape), std::move(parts), ids, origins);
        hasChanged = true;
    }
    return hasChanged;
}

void appendEdits(Breakable& breakable, const Breakable& other)
{
    append(breakable.steps, other.steps);
    append(breakable.anchors, other.anchors);
    append(breakable.bondEdits, other.bondEdits);
    append(breakable.regions, other.regions);
}

Body successorOf(const Body& leader, const Bodies& parts, std::vector<Message>& conflicts)
{
    Body successor = leader;
    std::unordered_set<Id> known(successor.ancestors.begin(), successor.ancestors.end());
    known.insert(successor.id);
    for (const auto& part : parts) {
        if (part->id == leader.id)
            continue;
        inherit(successor, inFrame(*part, leader.pose), conflicts);
        std::ranges::copy_if(part->ancestors, std::back_inserter(successor.ancestors),
                             [&](const Id& id) { return known.insert(id).second; });
        if (known.insert(part->id).second)
            successor.ancestors.push_back(part->id);
    }
    return successor;
}

void replaceParts(Level& level, const Bodies& parts, const Body& whole, std::vector<Message>& conflicts)
{
    reportInnerJoints(level, parts, conflicts);
    std::unordered_map<Id, Pose> frames;
    for (const auto& part : parts)
        frames.emplace(part->id, part->pose);
    std::vector<Id> gone;
    for (const auto& old : Objects(level.joints)) {
        if (frames.contains(old->bodyA) && frames.contains(old->bodyB)) {
            gone.push_back(old->id);
            continue;
        }
        level.joints.change(old->id, [&](Joint& joint) {
            for (Id* end : {&joint.bodyA, &joint.bodyB}) {
                if (const auto frame = frames.find(*end); frame != frames.end()) {
                    reframe(joint, *end, frame->second, whole.pose);
                    *end = whole.id;
                }
            }
        });
    }
    for (const auto& old : Objects(level.images)) {
        if (!frames.contains(old->body))
            continue;
        const Pose pose = poseOf(level, old->id).value_or(Pose());
        level.images.change(old->id, [&](Image& image) {
            image.pose = {withoutRoundoff(whole.pose.toLocal(pose.position)),
                          withoutRoundoff(pose.angle - whole.pose.angle)};
            image.body = whole.id;
        });
    }
    level.bodies.put(whole);
    changeProperties(level, PropertyType::Reference, [&](Property& reference) {
        if (frames.contains({reference.text}))
            reference.text = whole.id.text;
    });
    for (const auto& part : parts) {
        if (part->id != whole.id)
            gone.push_back(part->id);
    }
    removeObjects(level, std::move(gone));
}

} // namespace kerf
