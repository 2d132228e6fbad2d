#include "rope_editing.h"

#include "shell.h"
#include "tools/editing.h"

#include <kerf/level/edit/transform.h>
#include <kerf/level/joints.h>

namespace kerf {

Id selectedRope(const Context& context)
{
    const Level& level = context.document.level();
    const std::vector<Id>& selection = context.document.selection();
    const auto groupOf = [&](const Id& id) { return findObject(level, id)->group; };
    if (selection.empty() || !findRope(level, groupOf(selection.front())))
        return {};
    const Id group = groupOf(selection.front());
    const bool isAll = std::ranges::all_of(selection, [&](const Id& id) {
        return groupOf(id) == group && (!level.bodies.find(id) || context.scene.isEditable(id));
    });
    return isAll ? group : Id();
}

Id holderAt(const Context& context, Vec2 point, double reach, const Id& rope, const Id& otherBody)
{
    // Ground is often locked, and holding a rope does not change it.
    for (const Id& id : context.scene.objectsAt(point, reach, Locked::Include)) {
        const auto body = context.document.level().bodies.find(id);
        if (body && !body->shapes.empty() && id != otherBody && (rope.isEmpty() || body->group != rope))
            return id;
    }
    return {};
}

RopeEnd ropeEndUnder(const Context& context, const PointerEvent& event, const Id& rope, const Id& otherBody)
{
    const std::vector<Id> own = rope.isEmpty() ? std::vector<Id>() : partsOfRope(context.document.level(), rope);
    return {holderAt(context, event.world, event.reach, rope, otherBody),
            snappedPoint(context, {event.world, event.modifiers, {}, own})};
}

void fastenEnd(Level& level, Id& body, Vec2& anchor, const RopeEnd& end, bool isLoose, const Id& layer, IdSource& ids)
{
    body = end.body.isEmpty() && !isLoose ? worldBody(level, layer, ids) : end.body;
    const auto holder = level.bodies.find(body);
    anchor = holder ? withoutRoundoff(holder->pose.toLocal(end.at)) : end.at;
}

} // namespace kerf
