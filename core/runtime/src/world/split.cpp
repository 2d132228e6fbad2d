#include "world/split.h"

#include "world/joint_moves.h"

#include <box2d/b2_body.h>

namespace kerf {
namespace {

BodyRecord& addChild(Registry& registry, const BodyRecord& parent, Fragment fragment)
{
    LayoutBody& definition = fragment.definition;
    definition.cutFrom = parent.family->name;
    definition.name = parent.family->name + '#' + std::to_string(++parent.family->children);
    BuiltBody built = createBody(registry.physics(), definition);
    BodyRecord& child = registry.add(std::move(definition), std::move(built));
    child.brokenBonds = std::move(fragment.cracks);
    child.family = parent.family;
    child.root = parent.root;
    for (size_t piece = 0; piece < fragment.origins.size(); ++piece)
        child.rootPieces[piece] = fragment.origins[piece] < 0 ? -1 : parent.rootPieces[fragment.origins[piece]];
    return child;
}

void addChildren(WorldContext& context, BodyRecord& parent, const Division& division, bool isSlice, SplitEvent& event)
{
    std::vector<BodyRecord*> children;
    std::vector<Vec2> offsets;
    for (Fragment& fragment : fragmentsOf(division)) {
        offsets.push_back(fragment.offset);
        BodyRecord& child = addChild(context.registry, parent, std::move(fragment));
        child.sliced = parent.sliced || isSlice;
        context.debris.add(child);
        children.push_back(&child);
        event.children.push_back(child.id);
    }
    for (LayoutImage image : parent.images) {
        const int group = groupNearest(division, image.pose.position);
        image.pose.position -= offsets[group];
        children[group]->images.push_back(std::move(image));
    }
    event.joints = moveJoints(context.registry, *parent.body, [&](Vec2 anchor) {
        const int group = groupNearest(division, anchor);
        return Heir{children[group]->body, offsets[group]};
    });
}

} // namespace

void splitBody(WorldContext& context, BodyRecord& parent, const Division& division, const Split& split)
{
    // Box2D carries on with a body whose solution has diverged, but aborts when asked to make one like it.
    const b2Body& body = *parent.body;
    if (!body.GetPosition().IsValid() || !body.GetLinearVelocity().IsValid() || !b2IsValid(body.GetAngle()) ||
        !b2IsValid(body.GetAngularVelocity()))
        return;
    SplitEvent event{.parent = parent.id,
                     .point = division.body.pose.toWorld(split.point),
                     .energy = split.energy,
                     .brokenBonds = split.brokenBonds};
    if (const std::optional<NearestShape> nearest = nearestShape(division.body, split.point))
        event.material = surfaceOf(division.body, nearest->shape).material;
    context.report.spentEnergy += split.energy;
    context.report.brokenBonds += split.brokenBonds;

    if (!split.reshapes) {
        parent.definition.bonds = division.body.bonds;
        parent.brokenBonds = division.cracks;
    }
    if (division.grouping.count > 1 || split.reshapes)
        addChildren(context, parent, division, split.isSlice, event);

    if (const auto& callback = split.isSlice ? context.options.onSlice : context.options.onBreak)
        callback(event);
    if (event.children.empty())
        return;
    context.registry.destroy(event.parent);
    // A gear can couple the parent's joints without hanging on the parent.
    if (!event.joints.empty())
        dropOrphanedGears(context.registry);
}

} // namespace kerf
