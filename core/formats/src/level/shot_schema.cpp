#include "level/shot_schema.h"

#include <kerf/base/limits.h>
#include <kerf/cutting/repair.h>

#include <array>
#include <utility>

namespace kerf {
namespace {

// In the order of PlayAction.
constexpr std::array<std::string_view, std::variant_size_v<PlayAction>> actionNames{
    "slice", "blade", "lift", "explode", "carve", "destroy", "reload", "throw", "launch", "grab", "drag", "release"};
constexpr std::array<std::string_view, 3> outcomeNames{"break", "hold", "endIn"};
constexpr Range actionRadius{0.001, limits::coordinate.max};
constexpr Range rubbleCount{0, limits::piecesOnImpact.max};

template <size_t... Index>
PlayAction actionOfKind(size_t kind, std::index_sequence<Index...> /*kinds*/)
{
    return std::array{PlayAction(std::in_place_index<Index>)...}[kind];
}

void describeArea(Fields& fields, Ring& outline)
{
    constexpr size_t mostPoints = 1024;
    fields.required().points("outline", outline);
    if (!fields.isReading())
        return;
    const Polygon area = tidied(Polygon{outline});
    outline = area.outline;
    const JsonValue place = fields.source()->at("outline");
    if (outline.size() < 3 || outline.size() > mostPoints)
        place.fail(Message::tr("an outline needs 3 to %1 different points").arg(mostPoints));
    else if (const std::optional<Flaw> flaw = findFlaw(area))
        place.fail(flaw->cause);
}

void describeCutStyle(Fields& fields, CutStyle& style)
{
    fields.number("push", style.push, 0, limits::coefficient);
    fields.flag("ropes", style.cutsRopes, false);
}

void describeKeys(Fields& fields, SliceAction& slice)
{
    std::vector<Vec2> line{slice.line.from, slice.line.to};
    fields.required().points("line", line);
    if (fields.isReading() && line.size() == 2 && line[0] != line[1])
        slice.line = {line[0], line[1]};
    else if (fields.isReading())
        fields.source()->at("line").fail(Message::tr("a line needs exactly two points, which must differ"));
    describeCutStyle(fields, slice);
}

void describeKeys(Fields& fields, BladeAction& blade)
{
    fields.required().point("point", blade.point, {});
    describeCutStyle(fields, blade);
}

void describeKeys(Fields& fields, BlastAction& blast)
{
    const Explosion standard;
    fields.required().point("center", blast.center, {});
    fields.required().number("radius", blast.radius, standard.radius, actionRadius);
    fields.number("energy", blast.energy, standard.energy, limits::effort);
    fields.number("speed", blast.speed, standard.speed, limits::coefficient);
    fields.number("impulse", blast.impulse, standard.impulse, limits::effort);
    fields.number("craterRadius", blast.craterRadius, standard.craterRadius, {0, actionRadius.max});
    fields.integer("rubble", blast.rubble, standard.rubble, rubbleCount);
    if (fields.isReading() && blast.rubble > 0 && blast.craterRadius == 0)
        fields.source()->at("rubble").fail(Message::tr("rubble comes out of a crater, so it needs a \"craterRadius\""));
}

void describeKeys(Fields& fields, CarveAction& carve)
{
    if (fields.has("outline", std::holds_alternative<Ring>(carve.area))) {
        if (fields.has("center", false))
            fields.source()->fail(Message::tr("a carve takes an \"outline\" or a \"center\", but not both"));
        describeArea(fields, fields.isReading() ? carve.area.emplace<Ring>() : std::get<Ring>(carve.area));
    } else {
        auto& circle = std::get<Circle>(carve.area);
        fields.required().point("center", circle.center, {});
        fields.required().number("radius", circle.radius, 0, actionRadius);
    }
    fields.integer("rubble", carve.rubble, 0, rubbleCount);
}

void describeKeys(Fields& fields, DestroyAction& destroy)
{
    fields.required().text("body", destroy.body);
}

void describeKeys(Fields& fields, ThrowAction& ball)
{
    const ThrowAction standard;
    fields.required().point("from", ball.from, {});
    fields.required().point("velocity", ball.velocity, {});
    fields.number("radius", ball.radius, standard.radius, {0.05, 50});
    fields.number("mass", ball.mass, standard.mass, {0.01, 1e4});
}

void describeKeys(Fields& fields, LaunchAction& launch)
{
    fields.required().text("body", launch.body);
    fields.required().point("velocity", launch.velocity, {});
}

void describeKeys(Fields& fields, GrabAction& grab)
{
    fields.required().point("point", grab.point, {});
    fields.number("reach", grab.reach, 0, limits::length);
}

void describeKeys(Fields& fields, DragAction& drag)
{
    fields.required().point("point", drag.point, {});
}

template <class Action>
requires std::is_empty_v<Action>
void describeKeys(Fields& /*fields*/, Action& /*action*/) {}

void describeExpectation(Fields& fields, Expectation& expected)
{
    fields.required().text("body", expected.body);
    fields.required().choice("to", expected.outcome, Expectation::Outcome::Break, outcomeNames);
    if (expected.outcome == Expectation::Outcome::EndIn &&
        fields.has("outline", std::holds_alternative<Ring>(expected.area)))
        describeArea(fields, fields.isReading() ? expected.area.emplace<Ring>() : std::get<Ring>(expected.area));
    else if (expected.outcome == Expectation::Outcome::EndIn)
        fields.required().text("area", std::get<std::string>(expected.area));
    fields.unknown(expected.unknown);
}

} // namespace

void describeAction(Fields& fields, TimedAction& timed)
{
    fields.required().number("at", timed.at, 0, limits::coefficient);
    size_t kind = timed.action.index();
    fields.required().choice("do", kind, size_t{0}, actionNames);
    if (fields.isReading())
        timed.action = actionOfKind(kind, std::make_index_sequence<actionNames.size()>());
    std::visit([&](auto& action) { describeKeys(fields, action); }, timed.action);
    fields.unknown(timed.unknown);
}

void describeShot(Fields& fields, Shot& shot)
{
    fields.required().text("name", shot.name);
    fields.number("seconds", shot.seconds, Shot().seconds, Shot::duration);
    fields.always().list("actions", shot.actions, describeAction);
    fields.list("expect", shot.expectations, describeExpectation);
    fields.unknown(shot.unknown);
}

} // namespace kerf
