#include "fuzz/target.h"

#include <kerf/base/error.h>
#include <kerf/geometry/measure.h>
#include <kerf/json/fields.h>
#include <kerf/json/writer.h>
#include <kerf/layout/layout_schema.h>
#include <kerf/runtime/lookup.h>
#include <kerf/runtime/trial.h>
#include <kerf/runtime/world.h>

#include <box2d/b2_world.h>

#include <array>
#include <random>

// Loads a layout as a game does and plays it. Box2D is built with its asserts, so whatever it cannot take aborts.

namespace kerf::fuzz {
namespace {

std::string written(Layout layout)
{
    JsonWriter writer;
    writeFields(writer, [&](Fields& fields) { describeLayout(fields, layout); });
    return orThrow(writer.finish());
}

void step(World& world, int count)
{
    for (int i = 0; i < count; ++i)
        world.step(1.0 / 60);
}

// The middle of each of the first few bodies, in the world.
std::vector<std::pair<BodyId, Vec2>> targetsIn(const World& world)
{
    std::vector<std::pair<BodyId, Vec2>> targets;
    for (const LiveBody* live : world.bodies()) {
        const LayoutBody body = world.snapshot(live->id).value();
        if (targets.size() < 4 && (!body.pieces.empty() || !body.circles.empty())) {
            const Vec2 middle =
                body.pieces.empty() ? body.circles[0].center : bounds(body.pieces[0].polygon.outline).center();
            targets.emplace_back(live->id, body.pose.toWorld(middle));
        }
    }
    return targets;
}

void play(const Layout& layout)
{
    require(tryInBox2D(layout).empty(), "Box2D takes each fixture unchanged");
    const auto physics = std::make_unique<b2World>(b2Vec2_zero);
    World world(*physics, {.debris = {.maxCount = 30}});
    require(world.load(layout).error.empty(), "what parses also loads");
    step(world, 6);
    for (const auto& [id, middle] : targetsIn(world))
        world.breakBody(id, middle, 60);
    step(world, 2);
    for (const auto& [id, middle] : targetsIn(world))
        world.slice({middle - Vec2{1, 3}, middle + Vec2{1, 3}});
    step(world, 2);
    world.explode({.radius = 10});
    if (const auto part = layout.instances.empty() ? std::nullopt : extractInstance(layout, layout.instances[0].name))
        world.spawn(*part, {{{0, 20}, 1}});
    step(world, 4);
    require(std::ssize(world.bodies()) == physics->GetBodyCount(), "each body has a record");
    require(std::ssize(world.joints()) == physics->GetJointCount(), "each joint has a record");
}

// Few changes of bytes leave JSON valid, and fewer still give a number at the edge of its range.
std::string withExtremeNumbers(std::string json, std::mt19937& random)
{
    constexpr std::array extremes{"0",     "1",  "2",    "-1",  "0.025", "1e-3", "1e-6", "1e-9", "1e-14",
                                  "1e-40", "30", "1000", "1e5", "-1e5",  "1e6",  "-1e6", "1e18", "1e30"};
    for (auto changes = 1 + random() % 3; changes > 0; --changes) {
        const size_t digit = json.find_first_of("0123456789", random() % json.size());
        const size_t start = json.find_last_not_of("0123456789.-e", digit) + 1;
        if (digit != std::string::npos)
            json.replace(start, json.find_first_not_of("0123456789.-e", digit) - start,
                         extremes[random() % extremes.size()]);
    }
    return json;
}

} // namespace

bool run(std::string_view input)
{
    const ParsedLayout parsed = parseLayout(input);
    require(parsed.layout.has_value() == parsed.error.empty(), "a refusal has a cause");
    if (!parsed.layout)
        return false;
    const std::string json = written(*parsed.layout);
    const ParsedLayout again = parseLayout(json);
    require(again.layout && written(*again.layout) == json, "what is written reads back the same");
    play(*parsed.layout);

    std::seed_seq seed(input.begin(), input.end());
    std::mt19937 random(seed);
    for (std::string variant : {json, json}) {
        for (int round = 0; round < 4; ++round) {
            std::string next = withExtremeNumbers(variant, random);
            if (const ParsedLayout changed = parseLayout(next); changed.layout) {
                play(*changed.layout);
                variant = std::move(next);
            }
        }
    }
    return true;
}

} // namespace kerf::fuzz
