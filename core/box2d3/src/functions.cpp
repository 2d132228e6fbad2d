#include "bodies.h"
#include "commands.h"
#include "recorder.h"
#include "reports.h"

#include <algorithm>
#include <array>

using namespace kerf::box2d3;

struct KerfB2World {
    KerfB2World(KerfCore* core, b2WorldId physics, int subStepCount) : registry(core, physics, subStepCount) {}

    Registry registry;
    Recorder recorder{registry};
    std::unordered_set<KerfId> groundless; ///< Layouts that were seen to have no static breakable.
};

namespace {

// The core gives its usual failure for a null world.
template <class Work>
const KerfResult* serve(KerfB2World* world, const Work& work)
{
    if (!world)
        return kerf_bodies(nullptr);
    Registry& registry = world->registry;
    registry.changes = {};
    registry.sweep();
    const b2Vec2 gravity = b2World_GetGravity(registry.physics);
    kerf_set_gravity(registry.core, gravity.x, gravity.y);
    return work(registry);
}

template <class Request>
const KerfResult* serveCommands(KerfB2World* world, const Request& request)
{
    return serve(world, [&](Registry& registry) { return carryOut(registry, request(registry)); });
}

bool makesStaticBreakable(const KerfResult* result)
{
    return std::ranges::any_of(itemsAt<KerfCommand>(result, result->items), [&](const KerfCommand& command) {
        const KerfNewBody* made = KERF_AT(KerfNewBody, result, command.data);
        return command.type == KERF_MAKE_BODY && made->settings.type == KERF_STATIC && (made->flags & KERF_BREAKABLE);
    });
}

// A static breakable may stand on the game's own static bodies, wherever they are.
void lendGround(Registry& registry)
{
    constexpr double wholeWorld = 1e6;
    scopeAround(registry, std::array{KerfVec2{}}, wholeWorld, Guests::Static);
}

} // namespace

KerfB2World* kerf_b2_create(b2WorldId physics, int subStepCount)
{
    KerfCore* core = b2World_IsValid(physics) && subStepCount > 0 ? kerf_create(KERF_VERSION) : nullptr;
    return core ? new KerfB2World(core, physics, subStepCount) : nullptr;
}

void kerf_b2_destroy(KerfB2World* world)
{
    delete world;
}

KerfCore* kerf_b2_core(KerfB2World* world)
{
    return world ? world->registry.core : nullptr;
}

void kerf_b2_set_pre_solve(KerfB2World* world, b2PreSolveFcn* callback, void* context)
{
    if (world)
        world->recorder.setPreSolve(callback, context);
}

const KerfResult* kerf_b2_load(KerfB2World* world, const char* json, int32_t size)
{
    const KerfResult* loaded = kerf_load(kerf_b2_core(world), json, size);
    if (loaded->status != KERF_OK)
        return serve(world, [&](Registry&) { return loaded; });
    b2World_SetGravity(world->registry.physics, toBox2D(itemsAt<KerfLayoutInfo>(loaded, loaded->items)[0].gravity));
    const KerfResult* spawned = kerf_b2_spawn(world, loaded->id, nullptr, nullptr);
    world->groundless.erase(loaded->id);
    kerf_unload(world->registry.core, loaded->id);
    return spawned;
}

const KerfResult* kerf_b2_spawn(KerfB2World* world, KerfId layout, const KerfPose* pose, const KerfVelocity* velocity)
{
    return serveCommands(world, [&](Registry& registry) {
        if (!world->groundless.contains(layout))
            lendGround(registry);
        const KerfResult* result = kerf_spawn(registry.core, layout, pose, velocity);
        if (result->status == KERF_OK && !makesStaticBreakable(result))
            world->groundless.insert(layout);
        return result;
    });
}

const KerfResult* kerf_b2_join(KerfB2World* world, const KerfJointSettings* settings, KerfId a, KerfId b)
{
    return serveCommands(world, [&](Registry& registry) { return kerf_join(registry.core, settings, a, b); });
}

const KerfResult* kerf_b2_step(KerfB2World* world, double seconds)
{
    return serveCommands(world, [&](Registry& registry) {
        // Box2D must not take a step that the core refuses.
        if (!(seconds >= 1e-6 && seconds <= 100))
            return kerf_step(registry.core, seconds, nullptr, 0, nullptr, 0, nullptr, 0);
        Recorder& noted = world->recorder;
        noted.step(seconds);
        if (kerf_has_pending_cuts(registry.core))
            tellAllStates(registry);
        return kerf_step(registry.core, seconds, noted.states.data(), countOf(noted.states), noted.contacts.data(),
                         countOf(noted.contacts), noted.forces.data(), countOf(noted.forces));
    });
}

const KerfResult* kerf_b2_slice(KerfB2World* world, const KerfSegment* line, const KerfSliceSettings* settings)
{
    return serveCommands(world, [&](Registry& registry) {
        if (settings && (settings->flags & KERF_CUTS_ROPES))
            tellAllStates(registry);
        const std::vector<KerfId> scope =
            line ? scopeAround(registry, std::array{line->from, line->to}, 0, Guests::All) : std::vector<KerfId>();
        return kerf_slice(registry.core, line, settings, scope.data(), countOf(scope));
    });
}

const KerfResult* kerf_b2_move_blade(KerfB2World* world, int32_t blade, double x, double y,
                                     const KerfSliceSettings* settings)
{
    return serveCommands(world, [&](Registry& registry) {
        tellAllStates(registry);
        const KerfResult* place = kerf_place_of_blade(registry.core, blade);
        std::vector<KerfVec2> move{{x, y}};
        std::ranges::copy(itemsAt<KerfVec2>(place, place->items), std::back_inserter(move));
        const std::vector<KerfId> scope = scopeAround(registry, move, 0, Guests::All);
        return kerf_move_blade(registry.core, blade, x, y, settings, scope.data(), countOf(scope));
    });
}

const KerfResult* kerf_b2_carve(KerfB2World* world, const KerfVec2* outline, int32_t pointCount, int32_t rubble)
{
    return serveCommands(world, [&](Registry& registry) {
        // The game's own are not carved, but a static one may hold up what is.
        const std::span points(outline, outline ? std::max(pointCount, 0) : 0);
        const std::vector<KerfId> scope = scopeAround(registry, points, 0, Guests::Static);
        return kerf_carve(registry.core, outline, pointCount, rubble, scope.data(), countOf(scope));
    });
}

const KerfResult* kerf_b2_break(KerfB2World* world, KerfId body, double x, double y, double energy)
{
    return serveCommands(world, [&](Registry& registry) {
        if (const BodyRecord* record = registry.find(body)) {
            const KerfBodyState state = readState(record->body, body);
            kerf_update_states(registry.core, &state, 1);
        }
        return kerf_break(registry.core, body, x, y, energy);
    });
}

const KerfResult* kerf_b2_explode(KerfB2World* world, const KerfExplosion* explosion)
{
    return serveCommands(world, [&](Registry& registry) {
        const KerfExplosion blast = explosion ? *explosion : KerfExplosion{};
        const std::vector<KerfId> scope =
            scopeAround(registry, std::array{blast.center}, std::max(blast.radius, blast.craterRadius), Guests::All);
        return kerf_explode(registry.core, explosion, scope.data(), countOf(scope));
    });
}

const KerfResult* kerf_b2_finish_cuts(KerfB2World* world)
{
    return serveCommands(world, [](Registry& registry) {
        tellAllStates(registry);
        return kerf_finish_cuts(registry.core);
    });
}

void kerf_b2_set_cuttable(KerfB2World* world, b2BodyId body, bool isCuttable)
{
    if (!world || !b2Body_IsValid(body))
        return;
    if (BodyRecord& record = world->registry.recordOf(body); record.isGuest)
        record.isCuttableGuest = isCuttable;
    else
        kerf_set_cuttable(world->registry.core, record.id, isCuttable);
}

const KerfResult* kerf_b2_save(KerfB2World* world)
{
    return serve(world, [](Registry& registry) {
        tellGameChanges(registry);
        return kerf_save(registry.core);
    });
}

const KerfResult* kerf_b2_restore(KerfB2World* world, const char* state, int32_t size)
{
    return serve(world, [&](Registry& registry) {
        const KerfResult* result = kerf_restore(registry.core, state, size);
        if (result->status != KERF_OK)
            return result;
        std::vector<b2BodyId> cuttable;
        for (const auto& [id, record] : registry.bodies()) {
            if (record->isCuttableGuest)
                cuttable.push_back(record->body);
        }
        // The saved ids come back, so no guest may be left under one of them.
        registry.forgetGuests();
        carryOut(registry, result);
        for (const b2BodyId body : cuttable)
            registry.recordOf(body).isCuttableGuest = true;
        return result;
    });
}

KerfB2Changes kerf_b2_changes(const KerfB2World* world)
{
    if (!world)
        return {};
    const auto& [jointMoves, shapeMoves, removals, missingJoints] = world->registry.changes;
    return {jointMoves.data(),   shapeMoves.data(),   removals.data(),   missingJoints.data(),
            countOf(jointMoves), countOf(shapeMoves), countOf(removals), countOf(missingJoints)};
}

b2BodyId kerf_b2_body(const KerfB2World* world, KerfId body)
{
    const BodyRecord* record = world ? world->registry.find(body) : nullptr;
    return record && b2Body_IsValid(record->body) ? record->body : b2_nullBodyId;
}

b2JointId kerf_b2_joint(const KerfB2World* world, KerfId joint)
{
    return world ? world->registry.joint(joint) : b2_nullJointId;
}

KerfId kerf_b2_id_of_body(const KerfB2World* world, b2BodyId body)
{
    const BodyRecord* record = world && b2Body_IsValid(body) ? world->registry.find(body) : nullptr;
    return record ? record->id : 0;
}

KerfId kerf_b2_id_of_joint(const KerfB2World* world, b2JointId joint)
{
    return world && b2Joint_IsValid(joint) ? world->registry.idOf(joint) : 0;
}
