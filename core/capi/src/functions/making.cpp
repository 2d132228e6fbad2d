#include "command_list.h"
#include "guest_body.h"
#include "reading.h"
#include "writing.h"

#include <kerf/runtime/lookup.h>

#include <utility>

using namespace kerf;
using namespace kerf::capi;
using kerf::fracture::Core;

namespace {

void keepLayout(Call& call, KerfCore& core, Layout layout)
{
    call.id = ++core.lastLayout;
    call.items = call.out.one(writeLayoutInfo(call.out, layout));
    core.layouts[call.id] = std::move(layout);
}

} // namespace

const KerfResult* kerf_load(KerfCore* core, const char* json, int32_t size)
{
    return serve(core, __func__, [&](Call& call, Core& /*inner*/) {
        const std::string_view text = call.text(json, size, "json");
        if (call.hasFailed())
            return;
        if (ParsedLayout parsed = parseLayout(text); parsed.layout)
            keepLayout(call, *core, std::move(*parsed.layout));
        else
            call.fail(KERF_REFUSED, parsed.error);
    });
}

const KerfResult* kerf_load_instance(KerfCore* core, KerfId layout, const char* name, int32_t size)
{
    return serve(core, __func__, [&](Call& call, Core& /*inner*/) {
        const std::string_view text = call.text(name, size, "name");
        call.requireId(core->layouts.contains(layout), "layout", layout);
        if (call.hasFailed())
            return;
        if (std::optional<Layout> part = extractInstance(core->layouts[layout], text))
            keepLayout(call, *core, std::move(*part));
        else
            call.fail(KERF_UNKNOWN_ID, "the layout has no instance of that name");
    });
}

const KerfResult* kerf_unload(KerfCore* core, KerfId layout)
{
    return serve(core, __func__, [&](Call& call, Core& /*inner*/) {
        call.requireId(core->layouts.erase(layout) > 0, "layout", layout);
    });
}

const KerfResult* kerf_spawn(KerfCore* core, KerfId layout, const KerfPose* pose, const KerfVelocity* velocity)
{
    return serve(core, __func__, [&](Call& call, Core& inner) {
        call.requireId(core->layouts.contains(layout), "layout", layout);
        const fracture::Velocity motion = readVelocity(call, velocity ? *velocity : KerfVelocity{});
        const Launch launch{readPose(call, pose ? *pose : KerfPose{}), motion.linear, motion.angular};
        if (call.hasFailed())
            return;
        const Result<fracture::Spawn> spawn = inner.spawn(core->layouts[layout], launch);
        if (!spawn)
            return call.fail(KERF_REFUSED, spawn.error().text());
        CommandList commands(call.out);
        commands.add(*spawn);
        call.items = commands.finish();
    });
}

const KerfResult* kerf_join(KerfCore* core, const KerfJointSettings* settings, KerfId a, KerfId b)
{
    return serve(core, __func__, [&](Call& call, Core& inner) {
        const KerfJointSettings given = call.one(settings, "settings");
        const JointSettings read = readJointSettings(call, given);
        const std::optional<fracture::Spring> spring = readSpring(call, given);
        const BodyId bodyA = a == 0 ? BodyId() : call.body(inner, a);
        const BodyId bodyB = call.body(inner, b);
        if (call.hasFailed())
            return;
        Result<fracture::NewJoint> joint = inner.join(read, bodyA, bodyB);
        if (!joint)
            return call.fail(KERF_REFUSED, joint.error().text());
        if (spring) {
            joint->spring = spring;
            inner.update(joint->id, joint->settings, spring);
        }
        CommandList commands(call.out);
        commands.add(*joint);
        call.items = commands.finish();
        call.id = plainId(joint->id);
    });
}

const KerfResult* kerf_add_guest(KerfCore* core)
{
    return serve(core, __func__, [](Call& call, Core& inner) { call.id = plainId(inner.addGuest()); });
}

const KerfResult* kerf_lend(KerfCore* core, KerfId guest, const KerfBodySettings* settings, const KerfMass* mass,
                            uint32_t flags, const KerfGuestShape* shapes, int32_t shapeCount, const KerfVec2* points,
                            int32_t pointCount)
{
    return serve(core, __func__, [&](Call& call, Core& inner) {
        call.requireId(inner.isGuest(BodyId{guest}), "guest", guest);
        const auto givenShapes = call.many(shapes, shapeCount, "shapes", limits::shapes);
        const auto givenPoints = call.many(points, pointCount, "points");
        LayoutBody body = readGuestShapes(call, givenShapes, givenPoints);
        static_cast<BodySettings&>(body) = readBodySettings(call, call.one(settings, "settings"));
        const KerfMass given = call.one(mass, "mass");
        body.mass = {call.number(given.mass, "the mass", limits::effort),
                     readPoint(call, given.center, "the center", limits::coordinate),
                     call.number(given.inertia, "the inertia", limits::effort)};
        body.cuttable = call.flags(flags, "flags", KERF_CUTTABLE) != 0;
        if (!call.hasFailed())
            inner.lend(BodyId{guest}, body);
    });
}
