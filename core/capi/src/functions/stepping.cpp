#include "command_list.h"
#include "reading.h"

using namespace kerf;
using namespace kerf::capi;
using kerf::fracture::Core;

const KerfResult* kerf_forget_body(KerfCore* core, KerfId body)
{
    return serve(core, __func__, [&](Call& call, Core& inner) {
        if (const BodyId id{body}; call.requireId(inner.isOwn(id) || inner.isGuest(id), "body", body))
            inner.forget(id);
    });
}

const KerfResult* kerf_forget_joint(KerfCore* core, KerfId joint)
{
    return serve(core, __func__, [&](Call& call, Core& inner) {
        if (call.requireId(inner.find(JointId{joint}) != nullptr, "joint", joint))
            inner.forget(JointId{joint});
    });
}

const KerfResult* kerf_update_states(KerfCore* core, const KerfBodyState* states, int32_t count)
{
    return serve(core, __func__, [&](Call& call, Core& inner) {
        const std::vector<fracture::BodyState> read = readStates(call, states, count);
        if (call.hasFailed())
            return;
        for (const fracture::BodyState& state : read)
            inner.update(state);
    });
}

const KerfResult* kerf_update_body(KerfCore* core, KerfId body, const KerfBodySettings* settings)
{
    return serve(core, __func__, [&](Call& call, Core& inner) {
        const BodyId id = call.body(inner, body);
        const BodySettings read = readBodySettings(call, call.one(settings, "settings"));
        if (!call.hasFailed())
            inner.update(id, read);
    });
}

const KerfResult* kerf_update_surface(KerfCore* core, KerfId body, const KerfShapeRef* shape,
                                      const KerfSurface* surface)
{
    return serve(core, __func__, [&](Call& call, Core& inner) {
        const BodyId id = call.body(inner, body);
        const KerfShapeRef given = call.one(shape, "shape");
        const ShapeRef ref{static_cast<ShapeRef::Kind>(call.choice(given.kind, "the kind", KERF_CHAIN)), given.key};
        const Surface read = readSurface(call, call.one(surface, "surface"));
        if (!call.hasFailed() && !inner.update(id, ref, read))
            call.fail(KERF_UNKNOWN_ID, "the body has no such shape");
    });
}

const KerfResult* kerf_update_joint(KerfCore* core, KerfId joint, const KerfJointSettings* settings)
{
    return serve(core, __func__, [&](Call& call, Core& inner) {
        const fracture::NewJoint* present = inner.find(JointId{joint});
        if (!call.requireId(present != nullptr, "joint", joint))
            return;
        const KerfJointSettings given = call.one(settings, "settings");
        const JointSettings read = readJointSettings(call, given);
        const std::optional<fracture::Spring> spring = readSpring(call, given);
        call.require(read.type == present->settings.type, "the joint's type", "cannot change");
        if (!call.hasFailed())
            inner.update(JointId{joint}, read, spring);
    });
}

const KerfResult* kerf_step(KerfCore* core, double seconds, const KerfBodyState* states, int32_t stateCount,
                            const KerfContact* contacts, int32_t contactCount, const KerfJointForce* joints,
                            int32_t jointCount)
{
    return serve(core, __func__, [&](Call& call, Core& inner) {
        const fracture::Step step{call.number(seconds, "seconds", {1e-6, 100}), readStates(call, states, stateCount),
                                  readContacts(call, contacts, contactCount),
                                  readJointForces(call, joints, jointCount)};
        if (!call.hasFailed())
            call.items = writeChanges(call.out, inner.step(step));
    });
}

int32_t kerf_is_idle(const KerfCore* core)
{
    return core && core->core.isIdle();
}

int32_t kerf_needs_precision(const KerfCore* core)
{
    return core && core->core.needsPrecision();
}

int32_t kerf_is_on_seam(const KerfCore* core, KerfId body, double x, double y, double normalX, double normalY,
                        double separation)
{
    return core && core->core.isOnSeam(BodyId{body}, {x, y}, {normalX, normalY}, separation);
}

int32_t kerf_has_pending_cuts(const KerfCore* core)
{
    return core && core->core.hasPendingCuts();
}
