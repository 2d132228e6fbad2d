#include <kerf/level/play/break_note.h>

#include <array>
#include <cmath>

namespace kerf {
namespace {

// Enough to show where it broke and to raise dust. All of them could be thousands.
constexpr size_t mostNotedEdges = 48;

std::string figureOf(double value)
{
    return value < 100 ? roundedText(value, 2) : exactText(std::round(value));
}

Message nameOf(const LiveBody* body)
{
    const LayoutBody* own = body ? &body->definition : nullptr;
    const std::string name = !own ? "" : own->cutFrom.empty() ? own->name : own->cutFrom;
    return name.empty() ? Message::tr("a body") : Message::tr("“%1”").arg(name);
}

Message reasonFor(const World& world, const SplitEvent& event)
{
    const Message body = nameOf(world.find(event.parent));
    if (event.cause == Cause::Load) {
        const std::array kinds{Message::tr("tension"), Message::tr("compression"), Message::tr("shear")};
        return Message::tr("A bond of %1 bore %2 N/m in %3, and its limit is %4 N/m.")
            .arg(body)
            .arg(figureOf(event.failure.stress))
            .arg(kinds[static_cast<size_t>(event.failure.kind)])
            .arg(figureOf(event.failure.limit));
    }
    if (event.blowEnergy <= 0)
        return {};
    const Message cost = event.brokenBonds == 1
                             ? Message::tr("this bond of %1 cost %2 J").arg(body).arg(figureOf(event.energy))
                             : Message::tr("these %1 bonds of %2 cost %3 J")
                                   .arg(event.brokenBonds)
                                   .arg(body)
                                   .arg(figureOf(event.energy));
    if (event.cause == Cause::Explosion)
        return Message::tr("The blast brought %1 J; %2.").arg(figureOf(event.blowEnergy)).arg(cost);
    const Message striker = nameOf(world.find(event.striker));
    return Message::tr("A blow from %1 brought %2 J; %3.")
        .arg(striker.text() == body.text() ? Message::tr("a piece of its own") : striker)
        .arg(figureOf(event.blowEnergy))
        .arg(cost);
}

} // namespace

BreakNote noteOf(const World& world, const SplitEvent& event)
{
    BreakNote note{.point = event.point,
                   .brokenBonds = event.brokenBonds,
                   .color = event.material.color,
                   .reason = reasonFor(world, event)};
    const size_t stride = event.freshEdges.size() / mostNotedEdges + 1;
    for (size_t index = 0; index < event.freshEdges.size(); index += stride)
        note.edges.push_back(event.freshEdges[index]);
    return note;
}

BreakNote noteOf(const World& world, const JointBreakEvent& event)
{
    BreakNote note{.point = event.point};
    if (const LiveJoint* joint = world.find(event.joint); joint && event.cause == Cause::Load) {
        note.reason = Message::tr("The joint “%1” broke under %2 N and %3 N·m.")
                          .arg(joint->tags.name.empty() ? joint->tags.id : joint->tags.name)
                          .arg(figureOf(event.force))
                          .arg(figureOf(event.torque));
    }
    return note;
}

} // namespace kerf
