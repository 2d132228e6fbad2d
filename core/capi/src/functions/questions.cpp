#include "description.h"
#include "reading.h"
#include "writing.h"

using namespace kerf;
using namespace kerf::capi;
using kerf::fracture::Core;

const KerfResult* kerf_bodies(KerfCore* core)
{
    return serve(core, __func__, [](Call& call, Core& inner) { call.items = call.out.array(inner.bodies()); });
}

const KerfResult* kerf_tags(KerfCore* core, KerfId body)
{
    return serve(core, __func__, [&](Call& call, Core& inner) {
        if (const Tags* tags = inner.tagsOf(BodyId{body}); call.requireId(tags != nullptr, "body", body))
            call.items = call.out.one(writeTags(call.out, *tags));
    });
}

const KerfResult* kerf_describe(KerfCore* core, KerfId body, int32_t withMeshes)
{
    return serve(core, __func__, [&](Call& call, Core& inner) {
        const std::optional<fracture::Description> description = inner.describe(BodyId{body});
        if (call.requireId(description.has_value(), "body", body))
            call.items = call.out.one(writeDescription(call.out, *description, withMeshes != 0));
    });
}

const KerfResult* kerf_describe_joint(KerfCore* core, KerfId joint)
{
    return serve(core, __func__, [&](Call& call, Core& inner) {
        const fracture::NewJoint* found = inner.find(JointId{joint});
        if (call.requireId(found != nullptr, "joint", joint))
            call.items = call.out.one(writeJoint(call.out, *found));
    });
}

const KerfResult* kerf_heir(KerfCore* core, KerfId parent, double x, double y)
{
    return serve(core, __func__, [&](Call& call, Core& inner) {
        const Vec2 point = readPoint(call, {x, y}, "the point");
        if (call.hasFailed())
            return;
        const fracture::Heir heir = inner.heirOf(BodyId{parent}, point).value_or(fracture::Heir());
        call.id = plainId(heir.id);
        call.items = call.out.one(plain(heir.offset));
    });
}

const KerfResult* kerf_loads(KerfCore* core, KerfId body)
{
    return serve(core, __func__, [&](Call& call, Core& inner) {
        const BodyId id = call.body(inner, body);
        if (call.hasFailed())
            return;
        call.items = call.out.array(inner.loads(id), [](const BondLoad& load) {
            return KerfBondLoad{load.a,      load.b,     plain(load.border),
                                load.stress, load.limit, static_cast<int32_t>(load.kind)};
        });
    });
}
