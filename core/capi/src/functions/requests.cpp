#include "command_list.h"
#include "reading.h"

using namespace kerf;
using namespace kerf::capi;
using kerf::fracture::Core;

const KerfResult* kerf_slice(KerfCore* core, const KerfSegment* line, const KerfSliceSettings* settings,
                             const KerfId* scope, int32_t scopeCount)
{
    return serve(core, __func__, [&](Call& call, Core& inner) {
        const KerfSegment given = call.one(line, "line");
        const Segment segment{readPoint(call, given.from, "the line"), readPoint(call, given.to, "the line")};
        const fracture::SliceSettings read = readSliceSettings(call, settings);
        const fracture::Scope bodies = readScope(call, scope, scopeCount);
        if (!call.hasFailed())
            call.items = writeChanges(call.out, inner.slice(segment, read, bodies));
    });
}

const KerfResult* kerf_move_blade(KerfCore* core, int32_t blade, double x, double y, const KerfSliceSettings* settings,
                                  const KerfId* scope, int32_t scopeCount)
{
    return serve(core, __func__, [&](Call& call, Core& inner) {
        const Vec2 point = readPoint(call, {x, y}, "the point");
        const fracture::SliceSettings read = readSliceSettings(call, settings);
        const fracture::Scope bodies = readScope(call, scope, scopeCount);
        if (!call.hasFailed())
            call.items = writeChanges(call.out, inner.moveBlade(blade, point, read, bodies));
    });
}

const KerfResult* kerf_lift_blade(KerfCore* core, int32_t blade)
{
    return serve(core, __func__, [&](Call& /*call*/, Core& inner) { inner.liftBlade(blade); });
}

const KerfResult* kerf_place_of_blade(KerfCore* core, int32_t blade)
{
    return serve(core, __func__, [&](Call& call, Core& inner) {
        if (const std::optional<Vec2> place = inner.placeOfBlade(blade))
            call.items = call.out.one(*place);
    });
}

const KerfResult* kerf_carve(KerfCore* core, const KerfVec2* outline, int32_t pointCount, int32_t rubble,
                             const KerfId* scope, int32_t scopeCount)
{
    return serve(core, __func__, [&](Call& call, Core& inner) {
        Ring ring;
        for (const KerfVec2 point : call.many(outline, pointCount, "outline", 1024))
            ring.push_back(readPoint(call, point, "a point"));
        call.require(ring.size() >= 3, "outline", "has fewer than 3 points");
        call.require(rubble >= 0, "rubble", "is below 0");
        const fracture::Scope bodies = readScope(call, scope, scopeCount);
        if (!call.hasFailed())
            call.items = writeChanges(call.out, inner.carve(ring, rubble, bodies));
    });
}

const KerfResult* kerf_break(KerfCore* core, KerfId body, double x, double y, double energy)
{
    return serve(core, __func__, [&](Call& call, Core& inner) {
        const BodyId id = call.body(inner, body);
        const Vec2 point = readPoint(call, {x, y}, "the point");
        call.number(energy, "energy", notNegative);
        if (!call.hasFailed())
            call.items = writeChanges(call.out, inner.breakBody(id, point, energy));
    });
}

const KerfResult* kerf_explode(KerfCore* core, const KerfExplosion* explosion, const KerfId* scope, int32_t scopeCount)
{
    return serve(core, __func__, [&](Call& call, Core& inner) {
        const Explosion read = readExplosion(call, call.one(explosion, "explosion"));
        const fracture::Scope bodies = readScope(call, scope, scopeCount);
        if (!call.hasFailed())
            call.items = writeChanges(call.out, inner.explode(read, bodies));
    });
}

const KerfResult* kerf_finish_cuts(KerfCore* core)
{
    return serve(core, __func__,
                 [](Call& call, Core& inner) { call.items = writeChanges(call.out, inner.finishCuts()); });
}
