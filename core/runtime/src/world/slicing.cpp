#include "world/slicing.h"

#include "box2d/queries.h"
#include "breaking/slicing.h"
#include "world/split.h"

#include <kerf/runtime/convert.h>

#include <box2d/b2_fixture.h>

namespace kerf {
namespace {

// More than an outline can reach past its fixtures.
constexpr double outlineMargin = 0.05;

struct PlannedSlice {
    BodyId id{};
    Slice slice;
};

template <class Test>
bool hasFixture(const b2Body& body, Test test)
{
    const b2Fixture* fixture = body.GetFixtureList();
    while (fixture && !test(*fixture))
        fixture = fixture->GetNext();
    return fixture != nullptr;
}

bool passes(const b2Body& body, const SliceOptions& options)
{
    const auto isInCategories = [&](const b2Fixture& fixture) {
        return options.categories == SliceOptions().categories ||
               (fixture.GetFilterData().categoryBits & options.categories) != 0;
    };
    return hasFixture(body, isInCategories) && (!options.filter || options.filter(body));
}

Segment toLocal(const Segment& line, const b2Body& body)
{
    const Pose pose = poseOf(body);
    return {pose.toLocal(line.from), pose.toLocal(line.to)};
}

std::optional<PlannedSlice> planOwn(const BodyRecord& record, const Segment& line)
{
    if (!record.definition.cuttable || record.isDoomed)
        return std::nullopt;
    std::optional<Slice> slice = sliceBody(presentState(record.built, record.definition), record.brokenBonds,
                                           toLocal(line, *record.body), [](ShapeRef) { return true; });
    return slice ? std::optional(PlannedSlice{record.id, std::move(*slice)}) : std::nullopt;
}

// The game's body becomes Kerf's for the moment before it is replaced.
std::optional<PlannedSlice> planForeign(Registry& registry, b2Body& body, const Segment& line,
                                        const std::unordered_set<const b2Fixture*>& pierced)
{
    const auto isCut = [&](const b2Fixture& fixture) { return !fixture.IsSensor() && pierced.contains(&fixture); };
    if (!hasFixture(body, isCut))
        return std::nullopt;
    LayoutBody definition;
    BuiltBody built = readBody(body, definition);
    std::vector<ShapeRef> shapes;
    for (const auto& [fixture, shape] : built.shapes) {
        if (isCut(*fixture))
            shapes.push_back(shape);
    }
    std::optional<Slice> slice = sliceBody(definition, {}, toLocal(line, body),
                                           [&](ShapeRef shape) { return std::ranges::count(shapes, shape) > 0; });
    if (!slice)
        return std::nullopt;
    return PlannedSlice{registry.add(std::move(definition), std::move(built)).id, std::move(*slice)};
}

} // namespace

void sliceWorld(WorldContext& context, const Segment& line, const SliceOptions& options)
{
    Registry& registry = context.registry;
    const auto pierced = fixturesPierced(registry.physics(), line);
    // All are planned before the first callback, in which the game may destroy any of them.
    std::vector<PlannedSlice> plans;
    for (b2Body* body : bodiesAlong(registry.physics(), line, outlineMargin)) {
        if (!passes(*body, options))
            continue;
        const BodyRecord* record = registry.find(body);
        if (auto plan = record ? planOwn(*record, line) : planForeign(registry, *body, line, pierced))
            plans.push_back(std::move(*plan));
    }
    std::ranges::sort(plans, {}, &PlannedSlice::id);
    for (const auto& [id, slice] : plans) {
        BodyRecord* record = registry.find(id);
        if (record && !record->isDoomed) {
            splitBody(
                context, *record, slice.division,
                {.isSlice = true, .reshapes = slice.reshapes, .point = slice.point, .brokenBonds = slice.severedBonds});
        }
    }
}

} // namespace kerf
