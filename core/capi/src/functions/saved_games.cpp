#include "call.h"
#include "command_list.h"

using namespace kerf;
using namespace kerf::capi;
using kerf::fracture::Core;

const KerfResult* kerf_save(KerfCore* core)
{
    return serve(core, __func__, [](Call& call, Core& inner) {
        if (const Result<std::string> state = inner.save())
            call.items = call.out.text(*state);
        else
            call.fail(KERF_REFUSED, state.error().text());
    });
}

const KerfResult* kerf_restore(KerfCore* core, const char* state, int32_t size)
{
    return serve(core, __func__, [&](Call& call, Core& inner) {
        const std::string_view text = call.text(state, size, "state");
        if (call.hasFailed())
            return;
        const std::vector<BodyId> before = inner.bodies();
        const Result<fracture::Spawn> spawn = inner.restore(text);
        if (!spawn)
            return call.fail(KERF_REFUSED, spawn.error().text());
        CommandList commands(call.out);
        commands.removeBodies(before);
        commands.setGravity(inner.gravity());
        commands.add(*spawn);
        call.items = commands.finish();
    });
}

const KerfResult* kerf_check_state(KerfCore* core, const char* state, int32_t size)
{
    return serve(core, __func__, [&](Call& call, Core& /*inner*/) {
        if (const Message fault = Core::faultOf(call.text(state, size, "state")); !fault.isEmpty())
            call.fail(KERF_REFUSED, fault.text());
    });
}
